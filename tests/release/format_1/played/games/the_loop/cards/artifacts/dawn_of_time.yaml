# The artifacts of the Dawn of Time. All of them are ours.
cards:
  first_fire:
    name: First Fire
    kind: artifact
    era: dawn_of_time
    dimension: spiral
    text: Add 3 energy to your era.
    flavor: Patent pending.

  square_wheel:
    name: Square Wheel
    kind: artifact
    era: dawn_of_time
    dimension: spiral
    text: Move to the next era. Remove 2 rifts from your era.
    flavor: It only goes forward, and not gladly.

  mammoth_stampede:
    name: Mammoth Stampede
    kind: artifact
    era: dawn_of_time
    dimension: star
    text: Push all clones in your era to an adjacent era. Add 1 energy to your era.

  cave_painting:
    name: Cave Painting
    kind: artifact
    era: dawn_of_time
    dimension: star
    text: Reveal Foo's next era. Remove 3 rifts from there.
    flavor: It shows a small man with a large machine.

  flint_spear:
    name: Flint Spear
    kind: artifact
    era: dawn_of_time
    dimension: stripe
    text: Destroy a clone in an adjacent era. Add 1 energy to your era.

  primordial_soup:
    name: Primordial Soup
    kind: artifact
    era: dawn_of_time
    dimension: stripe
    text: Add 1 energy to your era and each adjacent era.

  dinosaur_killer:
    name: Dinosaur Killer
    kind: artifact
    era: dawn_of_time
    dimension: black_hole
    text: Choose an era. Destroy all clones there. Remove 2 rifts from there.
    flavor: Some collateral damage is expected.
