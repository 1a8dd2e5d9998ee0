# yaml-language-server: $schema=../../schemas/game.schema.json
# An unofficial implementation of Antoine Bauza's game.
format: 1
name: Hanabi
about: Build five fireworks together, seeing every hand but your own.
players: {min: 2, max: 5, default: 2}
include: [advice.yaml, print.yaml]

tables:
  hand_size: {2: 5, 3: 5, 4: 4, 5: 4}  # By the number of players.
  most_hints: 8
  top_rank: 5

components:
  colour: [red, yellow, green, white, blue]

kinds:
  colour:
    variables:
      firework: {start: 0, seen_by: everyone, says: "The {it} firework reaches {value}."}
  card:
    one_for_each: {colour: colour, rank: [1, 2, 3, 4, 5]}
    copies: {1: 3, 2: 2, 3: 2, 4: 2, 5: 1}
    starts_in: deck
    variables:  # What hints have said, which shows even to the card's holder.
      told_colour: {name: told, type: colour, seen_by: everyone, says: "The hint marks {it}."}
      told_rank: {name: told, type: number, start: nothing, seen_by: everyone, says: "The hint marks {it}."}

zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, layout: row, seen_by: others}
  played: {holds: card, seen_by: everyone}
  discards: {holds: card, seen_by: everyone}

variables:
  hints: {start: 0, seen_by: everyone}
  fuses: {start: 3, seen_by: everyone, says: "A misfire! {value} fuse(s) left."}
  last_turn: {type: number, start: nothing, seen_by: everyone}

setup: |
  hints = most_hints
  for player in seats: move hand_size[players] from deck to hand[player]

actions:
  play:
    pick: card in hand[me]
    do: |
      if card.rank is card.colour.firework + 1: launch(card)
      else: misfire(card)
      draw

  discard:
    when: hints < most_hints
    pick: card in hand[me]
    do: |
      move card to discards
      hints += 1
      draw

  hint_colour:
    name: Name a colour to
    pick: friend in others(me)
    cost: 1 from hints
    do: |
      let colour = ask me openly to colour "Which colour?" from each card in hand[friend] giving card.colour
      for card in point_out(friend, each card in every card where card.colour is colour):
        card.told_colour = colour

  hint_rank:
    name: Name a rank to
    pick: friend in others(me)
    cost: 1 from hints
    do: |
      let rank = ask me openly to rank "Which rank?" from each card in hand[friend] giving card.rank
      for card in point_out(friend, each card in every card where card.rank is rank):
        card.told_rank = rank

rules:
  launch:
    takes: {card: card}
    do: |
      move card to played
      card.colour.firework += 1
      if all colour in every colour satisfy colour.firework is top_rank: end game perfect_show
      if card.rank is top_rank: hints = min(hints + 1, most_hints)

  misfire:
    takes: {card: card}
    do: |
      move card to discards
      fuses -= 1
      if fuses is 0: end game explosion

  draw:
    about: After the last card is drawn, everyone has one more turn.
    do: |
      if deck is empty: return
      move 1 from deck to hand[me]
      if deck is empty: last_turn = turn + players

  point_out:
    about: A hint says of every card in the hand whether it fits. Gives those that do.
    takes: {friend: seat, fitting: list of card}
    gives: list of card
    do: |
      for card in hand[friend]:
        if card in fitting: declare slot of card has some of fitting
        else: declare slot of card has none of fitting
      return each card in hand[friend] where card in fitting

endings:
  perfect_show:
    winners: everyone
    score: count of played
    says: Every firework is complete. A perfect show!
  out_of_cards:
    when: turn is last_turn
    winners: nobody
    score: count of played
    says: "The show ends with {count of played} point(s)."
  explosion:
    says: The last fuse burns down, and the show is lost.

display:
  emblem: sparkles
  panels:
    fireworks:
      only: browser
      lines:
        heights: {for: colour in every colour, text: "{colour}", meter: colour.firework, out_of: top_rank}
    tokens:
      only: browser
      lines:
        hints: {text: Hints, meter: hints, out_of: most_hints, colour: blue, icon: lightbulb}
        fuses: {text: Fuses, value: fuses, colour: red, icon: bomb}
  moves:
    drawn: {from: deck, to: hand, says: "{to} draws {cards}."}
    launched: {from: hand, to: played, says: "{from} plays {cards}."}
    discarded: {from: hand, to: discards, says: "{from} discards {cards}."}
  quiet: [played]
  reasons:
    hand[me]: You can only pick a card in your own hand.
    hints < most_hints: You cannot discard while you have all {most_hints} hint token(s).
    others(me): A hint goes to another player.
    1 from hints: No hint token is left. A discard wins one back.
