# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Kuhn Poker
about: One card each, one chip to bet, and the highest card takes the pot.
players: {min: 2, max: 3, default: 2}
include: [print.yaml]

kinds:
  card: {fields: {rank: number}, starts_in: deck}
  extra_card: {is: card, starts_in: box}
  seat:
    variables:
      stake: {start: 1, seen_by: everyone}  # The ante.

cards:
  jack: {rank: 1}
  queen: {rank: 2}
  king: {rank: 3}
  ace: {rank: 4, kind: extra_card}

zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}

variables:
  opener: {type: seat, seen_by: everyone}
  winner: {type: seat, seen_by: everyone}

setup: |
  if players is 3:
    move ace to deck
    shuffle deck
  for player in seats: move 1 from deck to hand[player]

actions:
  pass:  # After a bet, this folds.
    says: "{me} passes."
  bet:  # After a bet, this calls.
    says: "{me} bets 1."
    do: |
      me.stake += 1
      if not opener: opener = me

rules:
  pot: {is: sum of each player in seats giving player.stake}

hooks:
  showdown:  # A player whom nobody calls need not show.
    before: endings.pot_won
    do: |
      let rivals = each player in seats with highest player.stake
      if count of rivals > 1:
        for player in rivals: show hand[player] to everyone
      winner = first of each player in rivals with highest first(hand[player]).rank

endings:
  pot_won:
    when: next of me is (opener if opener else 0)  # Back at whoever bet first, or everyone has passed.
    score: (pot if seat is winner else 0) - seat.stake
    says: "{winners} takes the pot."
display:
  emblem: crown
  quiet: [opener, winner]
  looks:
    jack: {colour: blue, icon: sword}
    queen: {colour: purple, icon: gem}
    king: {colour: orange, icon: crown}
    ace: {colour: red, icon: star}
  panels:
    pot: {only: browser, lines: {chips: {text: Pot, value: pot, icon: coins, colour: yellow}}}
