# The artifacts of the Renaissance. All of them are ours.
cards:
  flying_machine:
    name: Flying Machine
    kind: artifact
    era: renaissance
    dimension: spiral
    text: Move to any other era. Add 1 energy to your era.
    flavor: It worked on paper.

  printing_press:
    name: Printing Press
    kind: artifact
    era: renaissance
    dimension: spiral
    text: Draw 1 card. Ready an exhausted Star card.

  galileos_spyglass:
    name: Galileo's Spyglass
    kind: artifact
    era: renaissance
    dimension: star
    text: Look at the top 3 Foo cards. Remove 2 rifts from any era.

  vanishing_point:
    name: Vanishing Point
    kind: artifact
    era: renaissance
    dimension: star
    text: Choose an era. Push each clone there 1 step toward its doom. Remove 1 rift from there.

  medici_purse:
    name: Medici Purse
    kind: artifact
    era: renaissance
    dimension: stripe
    text: Add 2 energy to your era. You may spend 2 energy. If you do, take an artifact from any era into your hand.

  borgia_ring:
    name: Borgia Ring
    kind: artifact
    era: renaissance
    dimension: stripe
    text: Destroy a clone in Foo's era. Add 1 energy to Foo's era.
    flavor: Do try the wine, Doctor.

  mona_lisas_smile:
    name: Mona Lisa's Smile
    kind: artifact
    era: renaissance
    dimension: black_hole
    text: Draw 2 cards. Use a ready card in a teammate's hand. Add 1 energy to your era.
    flavor: She knows how it ends.
