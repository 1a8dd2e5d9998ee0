# The artifacts of Globalization. All of them are ours.
cards:
  duct_tape:
    name: Duct Tape
    kind: artifact
    era: globalization
    dimension: spiral
    text: Remove 1 rift from your era and each adjacent era.
    flavor: If it does not hold time together, use more.

  energy_drink:
    name: Energy Drink
    kind: artifact
    era: globalization
    dimension: spiral
    text: Add 2 energy to your era. Ready an exhausted Stripe card.

  frequent_flyer_card:
    name: Frequent Flyer Card
    kind: artifact
    era: globalization
    dimension: star
    text: Move to an era with a face-up mission. Remove 1 rift from your era.

  offshore_account:
    name: Offshore Account
    kind: artifact
    era: globalization
    dimension: star
    text: Move 3 rifts from your era to any other era. Add that much energy to your era.
    flavor: Now it is somebody else's century.

  viral_video:
    name: Viral Video
    kind: artifact
    era: globalization
    dimension: stripe
    text: Pull a clone from each adjacent era to your era. Destroy a clone in your era.

  spy_satellite:
    name: Spy Satellite
    kind: artifact
    era: globalization
    dimension: stripe
    text: Reveal Foo's next era. Destroy a clone there. You may put the top Foo card on the bottom.

  world_wide_web:
    name: World Wide Web
    kind: artifact
    era: globalization
    dimension: black_hole
    text: Choose an era with an agent. Remove 3 rifts from there. Add 2 energy there.
