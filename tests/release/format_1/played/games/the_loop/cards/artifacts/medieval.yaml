# The artifacts of the Medieval era. All of them are ours.
cards:
  holy_grail:
    name: Holy Grail
    kind: artifact
    era: medieval
    dimension: spiral
    text: Remove 3 rifts from your era.

  trebuchet:
    name: Trebuchet
    kind: artifact
    era: medieval
    dimension: spiral
    text: Push up to 2 clones in your era to any other era. Remove 1 rift from your era.
    flavor: The superior way to travel.

  round_table:
    name: Round Table
    kind: artifact
    era: medieval
    dimension: star
    text: Move a teammate to your era. A teammate draws 1 card. Add 1 energy to your era.

  alchemists_still:
    name: Alchemist's Still
    kind: artifact
    era: medieval
    dimension: star
    text: Remove 2 rifts from your era. Add that much energy to your era.
    flavor: Gold was never the point.

  jousting_lance:
    name: Jousting Lance
    kind: artifact
    era: medieval
    dimension: stripe
    text: Move to an adjacent era. Destroy a clone in your era.

  plague_mask:
    name: Plague Mask
    kind: artifact
    era: medieval
    dimension: stripe
    text: Remove 2 rifts from your era. If there are no clones in your era, draw 1 card.

  excalibur:
    name: Excalibur
    kind: artifact
    era: medieval
    dimension: black_hole
    text: Destroy a clone in your era. Destroy a clone in each adjacent era. Add 2 energy to your era.
    flavor: Please return to lake after use.
