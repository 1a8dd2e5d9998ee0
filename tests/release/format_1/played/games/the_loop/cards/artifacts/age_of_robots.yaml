# The artifacts of the Age of Robots. All of them are ours.
cards:
  nanobot_swarm:
    name: Nanobot Swarm
    kind: artifact
    era: age_of_robots
    dimension: spiral
    text: Remove 1 rift from Foo's era. Remove 1 rift from each era beside Foo's era.

  tractor_beam:
    name: Tractor Beam
    kind: artifact
    era: age_of_robots
    dimension: spiral
    text: Pull a clone from any other era to your era. Add 1 energy to your era.

  scrap_recycler:
    name: Scrap Recycler
    kind: artifact
    era: age_of_robots
    dimension: star
    text: Destroy a clone in your era. This turn, whenever you destroy a clone, add 2 energy to your era.

  fusion_cell:
    name: Fusion Cell
    kind: artifact
    era: age_of_robots
    dimension: star
    text: Add 1 energy to your era. Add 2 energy to any other era.

  overclocker:
    name: Overclocker
    kind: artifact
    era: age_of_robots
    dimension: stripe
    text: Discard a card. Draw 2 cards.
    flavor: The warranty ran out in the past.

  laser_scalpel:
    name: Laser Scalpel
    kind: artifact
    era: age_of_robots
    dimension: stripe
    text: Either remove 3 rifts from an adjacent era or destroy 2 clones in an adjacent era.

  the_singularity:
    name: The Singularity
    kind: artifact
    era: age_of_robots
    dimension: black_hole
    text: Ready all exhausted cards. Add 1 energy to your era.
