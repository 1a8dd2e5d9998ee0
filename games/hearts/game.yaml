# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Hearts
about: Avoid the hearts and the queen of spades, or else take them all.
players: 4
include: [standard/deck, standard/dealing, standard/tricks, advice.yaml, print.yaml]

options:
  deals: {values: [to_100, one], about: "Play until someone has 100 points, or just one deal."}
  first_pass: {values: [left, right, across, none], about: Where cards are passed in the first deal.}

tables:
  limit: 100
  cards_passed: 3
  queen_points: 13
  all_points: 26
  passing_order: [left, right, across, none]

kinds:
  seat:
    variables:
      points: {start: 0, seen_by: everyone}
      taken: {name: This deal, start: 0, resets: round, seen_by: everyone}

zones:
  passing: {holds: card, per: seat, seen_by: owner}

variables:
  broken: {name: Hearts are broken, start: false, resets: round, seen_by: everyone, says: Hearts are broken.}
  last_trick: {type: list of card, resets: round, seen_by: everyone}

rounds:
  start: |
    gather
    deal(13)
    if direction is not "none": pass_cards
    for player in seats where clubs_two in hand[player]:
      show clubs_two to everyone
      leader = player
  first: leader
  until: all player in seats satisfy hand[player] is empty
  end: |
    let shooter = first of each player in seats where player.taken is all_points
    if shooter: shoot_the_moon(shooter)
    for player in seats: player.points += player.taken
    if deals is "one" or (any player in seats where player.points >= limit): end game fewest_points

turns:
  next: next_to_play

phases:
  trick: {prompt: "Which card do you play?"}

actions:
  play:
    pick: card in hand[me] where follows_suit(card) and may_open(card) and may_lead(card) and may_drop(card)
    do: |
      play_to_trick(card)
      if penalty(card) > 0: broken = true

hooks:
  count_penalties:
    after: take_trick
    do: winner.taken = sum of each card in won[winner] giving penalty(card)
  remember_the_trick:
    before: take_trick
    do: last_trick = each player in [leader] + others(leader) giving first of played[player]

rules:
  penalty:
    takes: {card: card}
    is: queen_points if card is spades_queen else 1 if card.suit is hearts else 0

  direction:
    is: passing_order[(position(first_pass, passing_order) + round - 2) mod count of passing_order + 1]

  receiver:
    takes: {giver: seat}
    is: next of giver if direction is "left" else previous of giver if direction is "right" else others(giver)[2]

  pass_cards:
    about: Everyone chooses before anyone sees what they get.
    do: |
      for player in seats:
        let cards = ask player to give "Which cards go to {receiver(player)}?" for cards_passed from hand[player]
        move cards to passing[player]
      for player in seats: move passing[player] to hand[receiver(player)]

  may_open:
    about: The two of clubs opens each deal.
    takes: {card: card}
    is: card is clubs_two or clubs_two not in hand[me]

  may_lead:
    about: A heart is led only once a penalty card has been played, or from a hand of nothing else.
    takes: {card: card}
    is: led or broken or card.suit is not hearts or (all other in hand[me] satisfy other.suit is hearts)

  may_drop:
    about: No penalty card goes on the first trick, unless the hand has nothing else.
    takes: {card: card}
    is: count of hand[me] < 13 or penalty(card) is 0 or (all other in hand[me] satisfy penalty(other) > 0)

  shoot_the_moon:
    takes: {shooter: seat}
    says: "{shooter} shoots the moon! Everyone else gets {all_points} points."
    do: |
      for player in seats: player.taken = 0 if player is shooter else all_points

endings:
  fewest_points:
    score: -seat.points
    says: "The fewest points win: {winners}."

display:
  emblem: heart
  help: |
    Each heart that you take costs 1 point, and the queen of spades {queen_points}. The fewest points win.
    Take all of them, and everyone else gets {all_points} instead.
    Before a deal is played you pass {cards_passed} cards: left, then right, then across, then not at all.
    Follow suit if you can. The highest card of the suit that was led takes the trick, and leads next.
  quiet: [deck, passing, won, led, leader, last_trick]
  panels:
    last_trick:
      title: Last trick
      when: last_trick
      lines:
        names: {only: terminal, text: "{last_trick}"}
        cards: {only: browser, for: card in last_trick, text: "{card}"}
        taker: "→ {leader}"
    trick:
      only: terminal
      title: Trick
      lines:
        cards: {for: "player in [leader] + others(leader) where played[player]", text: "{player}: {first of played[player]}"}
    scores:
      for: player in seats
      title: "{player}"
      lines: {points: "{player.points} point(s)", taken: {when: player.taken > 0, text: "+{player.taken}"}}
  moves:
    dealt: {from: deck, to: hand}
    passed: {from: passing, to: hand, says: "{from} passes {cards} to {to}."}
  reasons:
    hand[me]: You can only play a card that you hold.
    follows_suit(card): You must follow suit.
    may_open(card): The two of clubs opens each deal.
    may_lead(card): Hearts are not broken yet.
    may_drop(card): No penalty card may go on the first trick.
