# A made-up game for trying card text. Each test adds its own cards, as a mod.
format: 1
name: Harbours
include: [standard/phrases, phrases.yaml]
players: 2
kinds:
  seat:
    variables:
      coins: {start: 2, seen_by: everyone}
      score: {start: 0, seen_by: everyone}
      at: {start: ashby, seen_by: everyone}
  town:
    variables:
      crates: {start: 2, seen_by: everyone}
  boat:
    fields: {flag: colour}
  barge: {is: boat}
  chart: {starts_in: chest}
  card: {}
  relic: {text: standing, in_play: this in shown, you: last of seats}
components:
  colour: [red, blue]
  town: {ashby: {}, brook: {}, cove: {}, st_ives: {name: St. Ives}}
  boat: {gull: {flag: red}, tern: {flag: blue}, wren: {flag: red}}
  barge: {ox: {flag: blue}}
  chart: [north, south, west]
variables:
  shown: {type: list of relic, seen_by: everyone}
zones:
  moored: {holds: boat, per: town, seen_by: everyone}
  chest: {holds: chart, layout: pile, seen_by: nobody}
  hand: {holds: chart, per: seat, seen_by: owner}
boards:
  coast: {ring: town}
setup: |
  move [gull, tern] to moored[ashby]
  move wren to moored[brook]
  move ox to moored[cove]
  move [north, south] to hand[0]
phases:
  day: {repeat: true, may_pass: true}
actions:
  play:
    pick: played in every card
    do: play_card(played)
  unveil:
    pick: relic in every relic where relic not in shown
    do: shown += relic
  sail:
    pick: place in neighbours of me.at
    do: sail(place)
  pay_toll:
    do: me.coins -= toll
  salute:
    do: |
      as next of me: sail(cove)
endings:
  night: {when: turn > 6, score: seat.score}
