# The board, and Dr. Foo's cards and machine.
kinds:
  era:
    variables:
      rifts: {start: 0, seen_by: everyone, says: "{it} now has {value} rift(s)."}
      energy: {start: 0, seen_by: everyone, says: "{it} now has {value} energy."}
      vortex: {start: false, seen_by: everyone}
  foo_card:
    name: Foo card
    one_for_each: {era: era}
    starts_in: foo_deck

components:
  era:  # clockwise
    dawn_of_time: {name: Dawn of Time}
    medieval: {name: Medieval}
    renaissance: {name: Renaissance}
    industrial: {name: Industrial}
    globalization: {name: Globalization}
    age_of_robots: {name: Age of Robots}
    end_of_times: {name: End of Times}

boards:
  timeline: {ring: era}

zones:
  foo_deck: {name: Foo deck, holds: foo_card, layout: pile, seen_by: nobody}
  foo_played: {name: played Foo cards, holds: foo_card, layout: row, seen_by: everyone}

dice:
  # Where a rift lands, seen from Foo's era. Our ruling: the odds are equal.
  machine:
    faces: [previous, own, next]
    counts: {previous: -1, own: 0, next: 1}
