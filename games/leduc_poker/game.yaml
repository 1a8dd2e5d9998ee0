# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Leduc Poker
about: One card each and one on the table, with a round of betting before it and one after.
players: 2
include: [print.yaml]

tables:
  raise_size: {1: 2, 2: 4}  # By round.
  raises_per_round: 2
  pair_bonus: 10

kinds:
  card: {fields: {rank: number}, starts_in: deck}
  seat:
    variables:
      stake: {start: 1, seen_by: everyone}  # The ante.
      has_acted: {start: false, seen_by: everyone}

cards:
  jack: {rank: 1, copies: 2}
  queen: {rank: 2, copies: 2}
  king: {rank: 3, copies: 2}

zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  table: {holds: card, seen_by: everyone}

variables:
  round: {start: 1, seen_by: everyone}
  raises: {start: 0, seen_by: everyone}

setup: |
  for player in seats: move 1 from deck to hand[player]

turns:
  next: rival if me.has_acted else 0  # Seat 0 opens each round.

actions:
  fold:
    when: me.stake < rival.stake
    says: "{me} folds."
    do: end game folded
  call:
    says: "{me} calls."
    do: |
      me.stake = rival.stake
      me.has_acted = true
      if rival.has_acted: end_round
  raise:
    when: raises < raises_per_round
    says: "{me} raises by {raise_size[round]}."
    do: |
      me.stake = rival.stake + raise_size[round]
      me.has_acted = true
      raises += 1

rules:
  rival:
    is: next of me

  end_round:
    do: |
      if round is 2:
        for player in seats: show hand[player] to everyone
        if strength(me) is strength(rival): end game split_pot
        end game showdown
      round = 2
      raises = 0
      for player in seats: player.has_acted = false
      move 1 from deck to table

  strength:
    about: A pair with the table beats any single card.
    takes: {player: seat}
    gives: number
    do: |
      let rank = first(hand[player]).rank
      return rank + pair_bonus if rank is first(table).rank else rank

endings:
  folded:
    score: -active.stake if seat is active else active.stake
    says: "{winners} takes the pot."
  showdown:
    score: seat.stake if strength(seat) > strength(next of seat) else -seat.stake
    says: "{winners} has the better hand."
  split_pot:
    says: The hands are equal, and the pot is split.

display:
  emblem: spade
  quiet: [has_acted, raises]
  looks: {jack: {colour: blue, icon: sword}, queen: {colour: purple, icon: gem}, king: {colour: orange, icon: crown}}
  panels:
    pot:
      only: browser
      lines:
        chips: {text: Pot, value: sum of each player in seats giving player.stake, icon: coins, colour: yellow}
    stakes:
      only: browser
      for: player in seats
      lines: {stake: {text: Stake, value: player.stake}}
  moves:
    turned_up: {from: deck, to: table, says: "Turned up: {cards}."}
  reasons:
    me.stake < rival.stake: There is no raise to fold to. You can call for nothing.
    raises < raises_per_round: A round has at most {raises_per_round} raise(s).
