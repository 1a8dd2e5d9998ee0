# What is in the box, and where it can lie. The locations are in town.yaml.
kinds:
  thing: {}
  piece:
    is: thing
    variables:
      at: {type: place, start: centre, seen_by: everyone, says: "{it} goes to {value}."}
  kid: {is: piece}
  item: {is: piece}

  # Every kid, item and location has a rumor card: ben.rumor is the card ben_rumor.
  rumor:
    name: rumor card
    fields: {about: thing}
    one_for_each: {about: [kid, item, location]}
    starts_in: undealt

  seat:
    variables:
      kid: {type: kid, seen_by: everyone, says: "{it} will play as {value}."}
      summoned: {start: false, seen_by: everyone, name: May stay and ask}
      extra_turns: {start: 0, seen_by: everyone}
      out: {start: false, seen_by: everyone, name: Accused wrongly}

components:
  # Beverly, Eddie, Mike and Stanley are our choice, as is every item but the paper boat.
  kid: [ben, beverly, bill, eddie, mike, richie, stanley]
  item: [paper_boat, bicycle, inhaler, photo_album, raincoat, slingshot]

zones:
  undealt: {holds: rumor, seen_by: nobody, name: Undealt cards}
  envelope: {holds: rumor, seen_by: nobody}
  hand: {holds: rumor, per: seat, seen_by: owner}
  face_up: {holds: rumor, seen_by: everyone, name: Face-up cards}

dice:
  plain_die: {faces: [1, 2, 3, 4, 5, 6]}
  mystery_die: {faces: ["?", 2, 3, 4, 5, 6], counts: {"?": 0}}
