# Each agent's six starting cards. All of them are ours. The text is the rule: see docs/card-text.md.
cards:
  # Mr. Time makes energy, and does everything twice.
  pocket_watch:
    name: Pocket Watch
    kind: starting_card
    agent: mr_time
    dimension: star
    text: Add 2 energy to your era.
    flavor: It is always right. The rest of the world adjusts.
  patch_kit:
    name: Patch Kit
    kind: starting_card
    agent: mr_time
    dimension: spiral
    text: Remove 2 rifts from your era.
    flavor: Needle, thread and a spare Tuesday.
  stitch_in_time:
    name: Stitch in Time
    kind: starting_card
    agent: mr_time
    dimension: spiral
    text: Remove 1 rift from an adjacent era.
  stern_look:
    name: Stern Look
    kind: starting_card
    agent: mr_time
    dimension: spiral
    text: Push a clone in your era to an adjacent era.
  tea_break:
    name: Tea Break
    kind: starting_card
    agent: mr_time
    dimension: spiral
    text: Add 1 energy to your era. Reveal Foo's next era.
    flavor: It is four o'clock somewhen.
  second_thoughts:
    name: Second Thoughts
    kind: starting_card
    agent: mr_time
    dimension: stripe
    text: Either ready an exhausted Spiral card or move to an adjacent era.

  # Time Prowler keeps moving, and drags clones along.
  rooftop_run:
    name: Rooftop Run
    kind: starting_card
    agent: time_prowler
    dimension: stripe
    text: Move to an adjacent era. Remove 1 rift from your era.
  grappling_line:
    name: Grappling Line
    kind: starting_card
    agent: time_prowler
    dimension: stripe
    text: Pull a clone from an adjacent era to your era.
  spare_cell:
    name: Spare Cell
    kind: starting_card
    agent: time_prowler
    dimension: stripe
    text: Either add 1 energy to your era or recharge your battery.
  ambush:
    name: Ambush
    kind: starting_card
    agent: time_prowler
    dimension: stripe
    text: Either destroy a clone in your era or remove 1 rift from your era.
    flavor: She had been waiting there since next week.
  stakeout:
    name: Stakeout
    kind: starting_card
    agent: time_prowler
    dimension: star
    text: Look at the top 2 Foo cards. Remove 1 rift from an adjacent era.
  back_alley:
    name: Back Alley
    kind: starting_card
    agent: time_prowler
    dimension: spiral
    text: Move to an era 2 or fewer steps away.

  # V-Girl closes rifts from afar.
  v_beam:
    name: V-Beam
    kind: starting_card
    agent: v_girl
    dimension: star
    text: Remove 1 rift from an era 2 or fewer steps away.
  victory_pose:
    name: Victory Pose
    kind: starting_card
    agent: v_girl
    dimension: star
    text: Add 1 energy to your era.
    flavor: Strictly speaking, the victory comes later.
  cape_sweep:
    name: Cape Sweep
    kind: starting_card
    agent: v_girl
    dimension: star
    text: Remove 1 rift from each adjacent era.
  vigil:
    name: Vigil
    kind: starting_card
    agent: v_girl
    dimension: star
    text: Remove 1 rift from Foo's era.
  vault_kick:
    name: Vault Kick
    kind: starting_card
    agent: v_girl
    dimension: stripe
    text: Move to an adjacent era. Push a clone in your era to an adjacent era.
  velvet_lasso:
    name: Velvet Lasso
    kind: starting_card
    agent: v_girl
    dimension: spiral
    text: Move 2 rifts from an adjacent era to your era. Remove 1 rift from your era.

  # Robofinisher 404 hunts clones.
  force_quit:
    name: Force Quit
    kind: starting_card
    agent: robofinisher_404
    dimension: stripe
    text: Destroy a clone in your era.
    flavor: Clone not found.
  piston_punch:
    name: Piston Punch
    kind: starting_card
    agent: robofinisher_404
    dimension: stripe
    text: Push a clone in an adjacent era 1 step toward its doom.
  dynamo_heart:
    name: Dynamo Heart
    kind: starting_card
    agent: robofinisher_404
    dimension: star
    text: Add 1 energy to your era. Add 1 energy to the next era.
  spot_weld:
    name: Spot Weld
    kind: starting_card
    agent: robofinisher_404
    dimension: spiral
    text: Either remove 1 rift from your era or add 1 energy to your era.
  homing_rivet:
    name: Homing Rivet
    kind: starting_card
    agent: robofinisher_404
    dimension: spiral
    text: Spend 1 energy. If you do, destroy a clone in an adjacent era.
  reboot:
    name: Reboot
    kind: starting_card
    agent: robofinisher_404
    dimension: star
    text: Discard a card. Draw 1 card.
    flavor: Have you tried turning yourself off and on again?

  # Cztwyzzek works through the rest of the team.
  hive_whisper:
    name: Hive Whisper
    kind: starting_card
    agent: cztwyzzek
    dimension: spiral
    text: Either use a ready card in a teammate's hand or draw 1 card.
  spore_cloud:
    name: Spore Cloud
    kind: starting_card
    agent: cztwyzzek
    dimension: spiral
    text: Choose an era with an agent. Add 1 energy there.
  rift_snack:
    name: Rift Snack
    kind: starting_card
    agent: cztwyzzek
    dimension: spiral
    text: Choose an era with an agent. Remove 1 rift from there.
    flavor: Tastes like Thursday.
  long_tentacle:
    name: Long Tentacle
    kind: starting_card
    agent: cztwyzzek
    dimension: star
    text: Move a teammate to your era. Add 1 energy to your era.
  unspeakable_name:
    name: Unspeakable Name
    kind: starting_card
    agent: cztwyzzek
    dimension: star
    text: Choose an era with an agent. Push a clone there 1 step toward its doom.
    flavor: Clones leave rather than try to pronounce it.
  osmosis:
    name: Osmosis
    kind: starting_card
    agent: cztwyzzek
    dimension: stripe
    text: Move 2 energy from an adjacent era to your era.
