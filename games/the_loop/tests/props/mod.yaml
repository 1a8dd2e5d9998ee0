# What the scenarios play with, so that rebalancing the real cards, powers and clones breaks none of them.
format: 1
for: the_loop

components:
  agent:  # without powers
    tester: {home: medieval}
    partner: {home: industrial}

change:
  components.clone:
    knight_foo.doom: renaissance
    friar_foo.doom: dawn_of_time
    jester_foo.doom: industrial
    stoker_foo.doom: globalization
  components.mission:
    staff_cuts.slots: 2
    under_his_nose.slots: 2
    double_take.slots: 2

cards:
  # Energy
  charge: {dimension: spiral, text: "Add 2 energy to your era."}
  charge_foo: {dimension: spiral, text: "Add 2 energy to Foo's era."}
  dark_charge: {dimension: black_hole, text: "Add 2 energy to your era."}
  siphon: {dimension: star, text: "Move 2 energy from Foo's era to your era."}
  drain: {dimension: star, text: "Move all energy from Foo's era to your era."}
  supply_teammate: {dimension: star, text: "Choose a teammate. Add 2 energy to their era."}
  send_energy: {dimension: star, text: "Move 2 energy from your era to Foo's era."}
  buy_a_card: {dimension: star, text: "Spend 2 energy. If you do, draw 1 card."}
  if_drained: {dimension: star, text: "If there is no energy in your era, add 3 energy to your era."}
  charge_per_rift: {dimension: star, text: "Add 1 energy to your era for each rift in Foo's era."}

  # Rifts
  mend: {dimension: spiral, text: "Remove 2 rifts from your era."}
  mend_anywhere: {dimension: star, text: "Remove 1 rift from any era."}
  mend_all: {dimension: star, text: "Remove all rifts from your era."}
  tear: {dimension: star, text: "Add 2 rifts to your era."}
  shift_rifts: {dimension: star, text: "Move 2 rifts from your era to the next era."}

  # Eras
  charge_adjacent: {dimension: star, text: "Add 1 energy to each adjacent era."}
  charge_previous: {dimension: star, text: "Add 1 energy to the previous era."}
  charge_beside_foo: {dimension: star, text: "Add 1 energy to each era beside Foo's era."}
  charge_vortexes: {dimension: star, text: "Add 1 energy to each vortex era."}
  charge_agents: {dimension: star, text: "Add 1 energy to each era with an agent."}
  charge_clones: {dimension: star, text: "Add 1 energy to each era with a clone."}
  charge_missions: {dimension: star, text: "Add 1 energy to each era with a face-up mission."}

  # Clones
  watch_pushes: {dimension: star, text: "This turn, whenever you move a clone, add 1 energy there."}
  long_push: {dimension: star, text: "Push a clone in your era to Industrial."}
  bounty: {dimension: star, text: "Push a clone in your era to an adjacent era. If it is destroyed, add 3 energy to your era."}
  zap: {dimension: stripe, text: "Destroy a clone in your era."}
  shove: {dimension: stripe, text: "Push a clone in your era to an adjacent era."}
  hurl: {dimension: stripe, text: "Push a clone in your era to any other era."}
  hasten: {dimension: stripe, text: "Push a clone in your era 1 step toward its doom."}

  # Agents
  jump: {dimension: stripe, text: "Move to any other era."}
  hop: {dimension: stripe, text: "Move to an era 2 or fewer steps away."}
  stride: {dimension: stripe, text: "Move 2 eras."}
  leap: {dimension: star, text: "Add 1 energy to your era. Move 2 eras. Add 2 energy there."}
  huddle: {dimension: stripe, text: "Add 1 energy to your era for each agent in your era."}
  watch_uses: {dimension: star, text: "This turn, whenever you use a card, add 1 energy to your era for each other exhausted card."}
  call_absent: {dimension: star, text: "V-Girl draws a card. Move V-Girl to your era."}
  buddy_up: {dimension: star, text: "Add 1 energy to your era for each teammate in your era."}
  send_teammate: {dimension: stripe, text: "Move a teammate to any era."}
  recharge: {dimension: stripe, text: "Recharge your battery."}

  # Cards
  draw_two: {dimension: star, text: "Draw 2 cards."}
  share: {dimension: star, text: "Each teammate draws 1 card."}
  borrow: {dimension: star, text: "Use a ready card in a teammate's hand."}
  refresh: {dimension: star, text: "Ready an exhausted Spiral card."}
  lucky_draw: {dimension: spiral, text: "Draw a card. If it is a Star card, use it."}
  burn_star: {dimension: spiral, text: "Discard a card. If it is a Star card, add 3 energy to your era."}
  spend_some: {dimension: spiral, text: "Spend up to 3 energy. Remove that many rifts from your era."}
  dive: {dimension: spiral, text: "Move to an era with a vortex."}
  swap: {dimension: star, text: "Discard a card. Draw 1 card."}
  loot: {dimension: star, text: "Take an artifact in your era into your hand."}
  salvage: {dimension: star, text: "Take the top card of the destroyed pile into your hand."}

  # Foo's deck
  peek: {dimension: star, text: "Look at the top 2 Foo cards."}
  foresee: {dimension: star, text: "Reveal Foo's next era. Add 1 energy there."}
  if_faced: {dimension: star, text: "If Foo faces your era, add 3 energy to your era."}
  bury: {dimension: star, text: "Put the top Foo card on the bottom."}

  # Loops, and text that lasts
  discount: {dimension: black_hole, text: "Loops cost 1 less this turn."}
  second_wind: {dimension: spiral, text: "If you have looped at least 1 time this turn, add 3 energy to your era."}
  watch_cards: {dimension: black_hole, text: "This turn, whenever you use a Spiral card, add 1 energy to Foo's era."}
  watch_moves: {dimension: black_hole, text: "This turn, whenever you move, add 1 energy to Foo's era."}
