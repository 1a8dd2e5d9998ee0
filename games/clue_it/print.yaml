# How the game looks on paper. Nothing here is a rule. The icons are ours.
print:
  icons:
    red_balloon: icons/balloon.svg
    intrigue: icons/question.svg
    mystery_square: icons/question.svg
    kid: icons/kid.svg
    location: icons/location.svg
    paper_boat: icons/paper_boat.svg
    bicycle: icons/bicycle.svg
    inhaler: icons/inhaler.svg
    photo_album: icons/photo_album.svg
    raincoat: icons/raincoat.svg
    slingshot: icons/slingshot.svg

  back: {icon: red_balloon}

  kinds:
    playable:
      footer: ["Play it **{moment}**", "{it.seats_needed if it.seats_needed > 2 else nothing} or more players"]
    piece: {layout: token, size: 15 x 15 mm}

  rules:
    Setting up: >
      Put every kid and item in the Town Centre. Each player picks a kid, and takes that kid's personality card.

      Hide one kid, one location and one item card in an envelope, unseen. Deal the other rumor cards evenly, and
      lay any that are left face up.

      Shuffle the intrigue cards. The highest roll of both dice starts. Everyone needs paper and a pencil.
