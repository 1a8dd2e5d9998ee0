# The harder game: the cards left over from the deal lie face down.
zones:
  face_down: {holds: rumor, seen_by: nobody, name: Face-down cards}

hooks:
  hide_leftovers:
    instead: lay_out_leftovers
    when: leftovers is "hidden"
    do: move undealt to face_down

actions:
  look:
    name: Look at the face-down cards
    about: You cannot also accuse this turn.
    during: arrival
    when: [here is centre, has_arrived, face_down]
    do: |
      show face_down to me
      finish
