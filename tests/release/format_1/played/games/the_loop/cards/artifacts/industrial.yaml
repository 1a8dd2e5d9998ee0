# The artifacts of the Industrial era. All of them are ours.
cards:
  steam_engine:
    name: Steam Engine
    kind: artifact
    era: industrial
    dimension: spiral
    text: Add 2 energy to your era. If you have looped at least 2 times this turn, remove 3 rifts from your era.

  assembly_line:
    name: Assembly Line
    kind: artifact
    era: industrial
    dimension: spiral
    text: Add 1 energy to your era. This turn, whenever you loop, remove 1 rift from any era.

  night_express:
    name: Night Express
    kind: artifact
    era: industrial
    dimension: star
    text: Recharge your battery. This turn, whenever you move, remove 1 rift from your era.

  tesla_coil:
    name: Tesla Coil
    kind: artifact
    era: industrial
    dimension: star
    text: Add 1 energy to your era. Add 1 energy to your era for each clone in your era.
    flavor: They conduct surprisingly well.

  dynamite:
    name: Dynamite
    kind: artifact
    era: industrial
    dimension: stripe
    text: Destroy all clones in your era. Add 2 energy to your era. Add 1 rift to your era.

  telegraph:
    name: Telegraph
    kind: artifact
    era: industrial
    dimension: stripe
    text: Use a ready card in a teammate's hand. Add 1 energy to your era.
    flavor: FOO AT LARGE STOP SEND HELP STOP

  perpetual_motion:
    name: Perpetual Motion
    kind: artifact
    era: industrial
    dimension: black_hole
    text: Add 2 energy to your era. Loops cost 1 less this turn. Draw 1 card.
