# Card texts, and random positions to try them in.
format: 1
for: the_loop
options:
  trial: {min: 0, max: 999, default: 0, about: The serial of the text that is tried.}
  partner: {min: 0, max: 999, default: 0, about: The serial of a second text.}
kinds:
  trial_card: {is: card, fields: {serial: number}}
  trial_power: {is: agent, fields: {serial: number}}
  trial_mission: {is: mission, fields: {serial: number}, starts_in: box}
hooks:
  trial_team:
    instead: choose_agents
    do: |
      let tried = first of each agent in every trial_power where agent.serial is trial
      if tried:
        recruit(tried, active)
        move (each card in every starting_card where card.agent is mr_time) to draw_pile[active]
      else:
        recruit(mr_time, active)
      for seat in others(active): recruit(first of ([v_girl, robofinisher_404] - team), seat)
  trial_position:
    after: deal_first_hands
    do: |
      repeat 8 times: place_clone
      repeat 3 times: place_artifact
      destroy_artifact(top(artifact_deck))
      for era in every era:
        era.rifts = random([0, 0, 1, 1, 2, 3])
        era.energy = random([0, 1, 2, 4])
      let torn = random(every era)
      torn.vortex = random([true, false])
      for agent in team: agent.era = random(every era)
      let leader = first of team
      move random([1, 2, 3]) from artifact_deck to hand[leader]
      for card in every trial_card where card.serial in [trial, partner]: move card to hand[leader]
      for mission in every trial_mission where mission.serial in [trial, partner]:
        move mission to face_up[random(every era)]
cards:
  text1: {kind: trial_card, serial: 1, dimension: spiral, text: "Take an artifact in an adjacent era into your hand. Use it."}
  text2: {kind: trial_card, serial: 2, dimension: stripe, text: "Take an artifact from an adjacent era into your hand. Use it."}
  text3: {kind: trial_card, serial: 3, dimension: star, text: "Take the top card of the destroyed pile into your hand. If it is a Spiral card, draw a card."}
  text4: {kind: trial_card, serial: 4, dimension: spiral, text: "Push a clone from an adjacent era to your era. If it was destroyed, add 2 energy to your era."}
  text5: {kind: trial_card, serial: 5, dimension: stripe, text: "Pull a clone from an adjacent era to your era. If it was destroyed, add 2 energy to your era."}
  text6: {kind: trial_card, serial: 6, dimension: star, text: "Move a clone from an adjacent era to your era. If it was destroyed, add 2 energy to your era."}
  text7: {kind: trial_card, serial: 7, dimension: spiral, text: "Push a clone in any era 2 steps toward its doom. If it is destroyed, draw a card. Otherwise, add 1 energy here."}
  text8: {kind: trial_card, serial: 8, dimension: stripe, text: "Push a clone in any era 2 steps towards its doom. If it is destroyed, draw a card. Otherwise, add 1 energy here."}
  text9: {kind: trial_card, serial: 9, dimension: star, text: "Push each clone in your era 1 step toward its doom."}
  text10: {kind: trial_card, serial: 10, dimension: spiral, text: "Push a clone in your era up to 3 steps toward its doom."}
  text11: {kind: trial_card, serial: 11, dimension: stripe, text: "Destroy a clone in each adjacent era."}
  text12: {kind: trial_card, serial: 12, dimension: star, text: "Destroy all clones in an adjacent era. Add that much energy to your era."}
  text13: {kind: trial_card, serial: 13, dimension: spiral, text: "Destroy a random clone in Dr. Foo's era."}
  text14: {kind: trial_card, serial: 14, dimension: stripe, text: "Destroy up to 2 clones in your era. For each of them, add 1 energy to the next era."}
  text15: {kind: trial_card, serial: 15, dimension: star, text: "Destroy 2 clones in your era. If you do, draw a card. If you don't, add 1 rift here."}
  text16: {kind: trial_card, serial: 16, dimension: spiral, text: "Destroy any number of clones in your era. That many times, remove 1 rift from any era."}
  text17: {kind: trial_card, serial: 17, dimension: stripe, text: "Destroy a clone in the era with the most clones."}
  text18: {kind: trial_card, serial: 18, dimension: star, text: "Move 2 clones in your era to an adjacent era."}
  text19: {kind: trial_card, serial: 19, dimension: spiral, text: "Move all clones in your era to an adjacent era. Add 1 energy there."}
  text20: {kind: trial_card, serial: 20, dimension: stripe, text: "For each clone in your era, move it to an era beside Foo's era."}
  text21: {kind: trial_card, serial: 21, dimension: star, text: "Move up to 3 energy from an adjacent era to the current era."}
  text22: {kind: trial_card, serial: 22, dimension: spiral, text: "Move up to 3 energy from an adjacent era to your current era."}
  text23: {kind: trial_card, serial: 23, dimension: stripe, text: "Move all the energy from each adjacent era to your era. If that many is 2 or more, draw a card."}
  text24: {kind: trial_card, serial: 24, dimension: star, text: "Move 1 energy from your era to each adjacent era."}
  text25: {kind: trial_card, serial: 25, dimension: spiral, text: "Spend 2 energy. If you do, remove all the rifts in an era. If you can't, add 1 energy to your era."}
  text26: {kind: trial_card, serial: 26, dimension: stripe, text: "Spend up to 3 energy. Draw that many cards."}
  text27: {kind: trial_card, serial: 27, dimension: star, text: "You may spend 1 energy. If you do, move to any era. Otherwise, draw a card."}
  text28: {kind: trial_card, serial: 28, dimension: spiral, text: "Spend 3 energy. If you can't, add 1 rift to your era. Otherwise, draw 2 cards."}
  text29: {kind: trial_card, serial: 29, dimension: stripe, text: "Look at the top 3 cards of the Foo deck."}
  text30: {kind: trial_card, serial: 30, dimension: star, text: "Look at the top Foo card. Add 1 energy there."}
  text31: {kind: trial_card, serial: 31, dimension: spiral, text: "Look at the top card of the Foo deck. Add 1 energy there."}
  text32: {kind: trial_card, serial: 32, dimension: stripe, text: "Reveal Foo's next era. If it has 2 or more rifts, put the top Foo card on the bottom."}
  text33: {kind: trial_card, serial: 33, dimension: star, text: "Reveal Foo's next era. You may move there. If you do, draw a card."}
  text34: {kind: trial_card, serial: 34, dimension: spiral, text: "Draw 3 cards. Discard 2 of them."}
  text35: {kind: trial_card, serial: 35, dimension: stripe, text: "Draw 2 cards. Use one of them."}
  text36: {kind: trial_card, serial: 36, dimension: star, text: "Draw 2 cards. Discard one of those cards."}
  text37: {kind: trial_card, serial: 37, dimension: spiral, text: "Draw 2 cards. For each of them, if it is a Star card, add 1 energy to your era."}
  text38: {kind: trial_card, serial: 38, dimension: stripe, text: "Draw up to 2 cards. Add that many rifts to the previous era."}
  text39: {kind: trial_card, serial: 39, dimension: star, text: "Draw a card. If it is a Star card or it is a Stripe card, use it twice."}
  text40: {kind: trial_card, serial: 40, dimension: spiral, text: "Draw a card. Discard it unless it is a Spiral card."}
  text41: {kind: trial_card, serial: 41, dimension: stripe, text: "A teammate draws 2 cards. Add 1 energy to their era."}
  text42: {kind: trial_card, serial: 42, dimension: star, text: "Each other agent draws a card."}
  text43: {kind: trial_card, serial: 43, dimension: spiral, text: "Choose a teammate. Add 1 energy to their era. They draw a card."}
  text44: {kind: trial_card, serial: 44, dimension: stripe, text: "Choose a teammate. Move them to your era."}
  text45: {kind: trial_card, serial: 45, dimension: star, text: "Choose an era with a teammate. A teammate there draws a card."}
  text46: {kind: trial_card, serial: 46, dimension: spiral, text: "Move a teammate to an adjacent era. That teammate draws a card."}
  text47: {kind: trial_card, serial: 47, dimension: stripe, text: "Move each teammate to Foo's era."}
  text48: {kind: trial_card, serial: 48, dimension: star, text: "Each agent in your era draws a card."}
  text49: {kind: trial_card, serial: 49, dimension: spiral, text: "V-Girl draws a card."}
  text50: {kind: trial_card, serial: 50, dimension: stripe, text: "If there is another agent in an adjacent era, draw a card."}
  text51: {kind: trial_card, serial: 51, dimension: star, text: "Use another card. Ready it."}
  text52: {kind: trial_card, serial: 52, dimension: spiral, text: "Use a random ready card. If you do, add 1 energy here."}
  text53: {kind: trial_card, serial: 53, dimension: stripe, text: "Use a card in another agent's hand."}
  text54: {kind: trial_card, serial: 54, dimension: star, text: "Use up to 2 ready cards. Discard them."}
  text55: {kind: trial_card, serial: 55, dimension: spiral, text: "Use 2 ready cards. Ready an exhausted Star or Stripe card."}
  text56: {kind: trial_card, serial: 56, dimension: stripe, text: "Use a ready card. Ready all exhausted cards. Add that much energy to your era."}
  text57: {kind: trial_card, serial: 57, dimension: star, text: "Ready this card. If you do, add 1 energy to your era."}
  text58: {kind: trial_card, serial: 58, dimension: spiral, text: "Discard this card. Draw 2 cards."}
  text59: {kind: trial_card, serial: 59, dimension: stripe, text: "Discard another ready Spiral card. If you do, destroy a clone in any era."}
  text60: {kind: trial_card, serial: 60, dimension: star, text: "Discard a card. If it is a Star card, add 3 energy to your era. Otherwise, add 1 energy to your era."}
  text61: {kind: trial_card, serial: 61, dimension: spiral, text: "Discard all the other cards in your hand. Draw that many cards."}
  text62: {kind: trial_card, serial: 62, dimension: stripe, text: "Discard a Black Hole card or a Star card. If you don't, add a rift to your era."}
  text63: {kind: trial_card, serial: 63, dimension: star, text: "Discard a card at random. If it isn't a Stripe card, recharge your battery and draw a card."}
  text64: {kind: trial_card, serial: 64, dimension: spiral, text: "Deal 2 damage to a face-up mission in any era."}
  text65: {kind: trial_card, serial: 65, dimension: stripe, text: "Deal 1 damage to each face-up mission in each era."}
  text66: {kind: trial_card, serial: 66, dimension: star, text: "Choose a face-up mission in an era. Mark your era on it. Deal 1 damage to that mission."}
  text67: {kind: trial_card, serial: 67, dimension: spiral, text: "Move 2 eras. Add 1 energy to your era."}
  text68: {kind: trial_card, serial: 68, dimension: stripe, text: "Move up to 3 eras. Remove a rift from your era."}
  text69: {kind: trial_card, serial: 69, dimension: star, text: "Move to another era. Remove 1 rift from each era beside it."}
  text70: {kind: trial_card, serial: 70, dimension: spiral, text: "Move to an era 2 or fewer steps away. Destroy a clone there."}
  text71: {kind: trial_card, serial: 71, dimension: stripe, text: "Move to Medieval, Industrial or Foo's era."}
  text72: {kind: trial_card, serial: 72, dimension: star, text: "Move to your era or an adjacent era. Add 1 energy there."}
  text73: {kind: trial_card, serial: 73, dimension: spiral, text: "Move to a vortex. If you can't, draw a card."}
  text74: {kind: trial_card, serial: 74, dimension: stripe, text: "Add 1 energy to each vortex era and each era with no clones."}
  text75: {kind: trial_card, serial: 75, dimension: star, text: "Move to the adjacent era with the fewest clones."}
  text76: {kind: trial_card, serial: 76, dimension: spiral, text: "Move to a random era. Add two energy there."}
  text77: {kind: trial_card, serial: 77, dimension: stripe, text: "Remove 2 rifts from your era. If you do, draw a card."}
  text78: {kind: trial_card, serial: 78, dimension: star, text: "Remove up to 2 rifts from an adjacent era. If you do, add that much energy there."}
  text79: {kind: trial_card, serial: 79, dimension: spiral, text: "Remove 1 rift from each adjacent era. If you did, draw a card."}
  text80: {kind: trial_card, serial: 80, dimension: stripe, text: "Remove 1 rift from 2 different eras. If you did not, draw a card."}
  text81: {kind: trial_card, serial: 81, dimension: star, text: "Remove 1 rift from up to 3 different eras. Add 1 energy to each of those eras."}
  text82: {kind: trial_card, serial: 82, dimension: spiral, text: "Remove 1 rift from Medieval, Renaissance and Age of Robots."}
  text83: {kind: trial_card, serial: 83, dimension: stripe, text: "Remove 1 rift from each era with an agent."}
  text84: {kind: trial_card, serial: 84, dimension: star, text: "Remove all rifts from the era with the most energy."}
  text85: {kind: trial_card, serial: 85, dimension: spiral, text: "Remove 1 rift from each teammate's era."}
  text86: {kind: trial_card, serial: 86, dimension: stripe, text: "Add 2 rifts to an adjacent era. Draw that many cards."}
  text87: {kind: trial_card, serial: 87, dimension: star, text: "Move 2 rifts from an era with no energy to an era without any rifts."}
  text88: {kind: trial_card, serial: 88, dimension: spiral, text: "Choose an adjacent era. Move 1 rift from Foo's era to the chosen era."}
  text89: {kind: trial_card, serial: 89, dimension: stripe, text: "Choose an adjacent era. Add 1 energy there for each clone there."}
  text90: {kind: trial_card, serial: 90, dimension: star, text: "Add 1 energy to your era per artifact in Foo's era."}
  text91: {kind: trial_card, serial: 91, dimension: spiral, text: "Add the number of clones in your era energy to the next era."}
  text92: {kind: trial_card, serial: 92, dimension: stripe, text: "Add 1 energy to each era with an artifact."}
  text93: {kind: trial_card, serial: 93, dimension: star, text: "Add 1 energy to each era with exactly 1 clone."}
  text94: {kind: trial_card, serial: 94, dimension: spiral, text: "For each era with 2 or more rifts, you may remove 1 rift from it."}
  text95: {kind: trial_card, serial: 95, dimension: stripe, text: "For each adjacent era, if it has a clone, destroy a clone there. Otherwise, add 1 energy there."}
  text96: {kind: trial_card, serial: 96, dimension: star, text: "For each rift in your era, destroy a clone in an adjacent era or add 1 energy to your era."}
  text97: {kind: trial_card, serial: 97, dimension: spiral, text: "For each teammate, move them to an adjacent era."}
  text98: {kind: trial_card, serial: 98, dimension: stripe, text: "If Foo is in an adjacent era, move to Foo's era."}
  text99: {kind: trial_card, serial: 99, dimension: star, text: "If Foo faces your era or there is a clone in your era, draw a card. If not, add 1 energy here."}
  text100: {kind: trial_card, serial: 100, dimension: spiral, text: "If each adjacent era has a rift, draw a card."}
  text101: {kind: trial_card, serial: 101, dimension: stripe, text: "If an adjacent era has no clones, draw a card."}
  text102: {kind: trial_card, serial: 102, dimension: star, text: "If your era has more clones than rifts, draw a card; otherwise, add 1 energy to your era."}
  text103: {kind: trial_card, serial: 103, dimension: spiral, text: "If your era has less energy than Foo's era, add 2 energy to your era."}
  text104: {kind: trial_card, serial: 104, dimension: stripe, text: "If your era has a vortex, draw 2 cards. Otherwise, move to a vortex era."}
  text105: {kind: trial_card, serial: 105, dimension: star, text: "If you have at most 4 cards in your hand, draw a card."}
  text106: {kind: trial_card, serial: 106, dimension: spiral, text: "If you have looped at least once this turn, draw a card. Otherwise, add 2 energy here."}
  text107: {kind: trial_card, serial: 107, dimension: stripe, text: "Either destroy a clone in your era, remove 1 rift from your era or draw a card."}
  text108: {kind: trial_card, serial: 108, dimension: star, text: "Draw a card or draw 2 cards or add 1 energy here."}
  text109: {kind: trial_card, serial: 109, dimension: spiral, text: "Remove 1 rift from your era and draw a card, or move to an adjacent era and add 1 energy there."}
  text110: {kind: trial_card, serial: 110, dimension: stripe, text: "Up to 2 times, push a clone in your era to an adjacent era."}
  text111: {kind: trial_card, serial: 111, dimension: star, numbers: {"steps": 4}, text: "Add {steps} energy to your era."}
  text112: {kind: trial_card, serial: 112, dimension: spiral, text: "REMOVE   two RIFT from foo’s era"}
  text113: {kind: trial_card, serial: 113, dimension: stripe, text: "This turn, whenever you move a clone, add 1 energy to your era."}
  text114: {kind: trial_card, serial: 114, dimension: star, text: "This turn, whenever you destroy a clone, add 1 energy there."}
  text115: {kind: trial_card, serial: 115, dimension: spiral, text: "Draw a card. This turn, whenever you use a card, you may move to an adjacent era."}
  text116: {kind: trial_card, serial: 116, dimension: stripe, text: "This turn, whenever you use a Spiral card, remove 1 rift from an adjacent era."}
  text117: {kind: trial_card, serial: 117, dimension: star, text: "This turn, whenever you use an artifact, draw a card."}
  text118: {kind: trial_card, serial: 118, dimension: spiral, text: "This turn, whenever you add energy, add 1 energy there."}
  text119: {kind: trial_card, serial: 119, dimension: stripe, text: "This turn, whenever you add energy to your era, remove that many rifts from your era."}
  text120: {kind: trial_card, serial: 120, dimension: star, text: "This turn, whenever you remove a rift from your era, add 1 energy to an adjacent era."}
  text121: {kind: trial_card, serial: 121, dimension: spiral, text: "Choose an era. This turn, whenever you move, add 1 energy to the chosen era."}
  text122: {kind: trial_card, serial: 122, dimension: stripe, text: "Choose an era. This turn, whenever you loop in any era, move 1 rift from there to the chosen era."}
  text123: {kind: trial_card, serial: 123, dimension: star, text: "Choose a teammate. The next time you loop this turn, they draw a card."}
  text124: {kind: trial_card, serial: 124, dimension: spiral, text: "Spend up to 2 energy. The next time you move this turn, draw that many cards."}
  text125: {kind: trial_card, serial: 125, dimension: stripe, text: "The next time you use a card this turn, ready it."}
  text126: {kind: trial_card, serial: 126, dimension: star, text: "The next time you remove a rift this turn, you may destroy a clone in any era."}
  text127: {kind: trial_card, serial: 127, dimension: spiral, text: "Ready this card. This turn, whenever you move, add 1 energy to your era."}
  text128: {kind: trial_card, serial: 128, dimension: black_hole, text: "Loops cost 2 less this turn."}
  text129: {kind: trial_card, serial: 129, dimension: star, text: "The next time you move this turn, ready this card."}
  text130: {kind: trial_card, serial: 130, dimension: spiral, text: "This turn, whenever you use a card, you may discard this card."}
  text131: {kind: trial_card, serial: 131, dimension: black_hole, text: "If your era has a rift, loops cost 1 less this turn."}
  text132: {kind: trial_power, serial: 132, home: medieval, text: "Whenever you move, if there is a clone in your era, draw a card."}
  text133: {kind: trial_power, serial: 133, home: medieval, text: "Whenever you move to Foo's era, add 2 energy there."}
  text134: {kind: trial_power, serial: 134, home: medieval, text: "Whenever you move to an era with a clone, you may destroy a clone there. If you do, draw a card."}
  text135: {kind: trial_power, serial: 135, home: medieval, text: "Whenever you move a clone, add 1 energy there."}
  text136: {kind: trial_power, serial: 136, home: medieval, text: "Whenever you move a clone into any era, add 1 energy there."}
  text137: {kind: trial_power, serial: 137, home: medieval, text: "Whenever you destroy a clone in your era, draw a card."}
  text138: {kind: trial_power, serial: 138, home: medieval, text: "Whenever you add energy, add 1 energy there."}
  text139: {kind: trial_power, serial: 139, home: medieval, text: "Whenever you add energy to an adjacent era, remove that many rifts from there."}
  text140: {kind: trial_power, serial: 140, home: medieval, text: "Whenever you use a card, if it is a Star card, add 1 energy to your era. Otherwise, you may move to the next era."}
  text141: {kind: trial_power, serial: 141, home: medieval, text: "Whenever you use a Stripe card, remove 1 rift from your era. Draw a card."}
  text142: {kind: trial_power, serial: 142, home: medieval, text: "Whenever you remove a rift, add 1 energy to that era."}
  text143: {kind: trial_power, serial: 143, home: medieval, text: "Whenever you remove a rift from an adjacent era, you may move there."}
  text144: {kind: trial_power, serial: 144, home: medieval, text: "Whenever you remove the last rift from your era, draw a card."}
  text145: {kind: trial_power, serial: 145, home: medieval, text: "Whenever you loop, remove 1 rift from there."}
  text146: {kind: trial_power, serial: 146, home: medieval, text: "Once a turn, when you move, you may draw a card."}
  text147: {kind: trial_power, serial: 147, home: medieval, text: "Once a turn, when you move, if your era has a rift, remove 1 rift from your era."}
  text148: {kind: trial_power, serial: 148, home: medieval, text: "Once a turn, when you use a card, destroy a clone in your era."}
  text149: {kind: trial_power, serial: 149, home: medieval, text: "Once a game, when you move, you may add 3 energy to an era."}
  text150: {kind: trial_power, serial: 150, home: medieval, text: "Once a game, when you use an artifact, draw 2 cards."}
  text151: {kind: trial_power, serial: 151, home: medieval, text: "Once a turn, when agents come to stand in both eras beside Foo's, draw a card."}
  text152: {kind: trial_power, serial: 152, home: medieval, text: "The first time you move each turn, you may draw a card."}
  text153: {kind: trial_power, serial: 153, home: medieval, text: "The first time you use a Star card each turn, add 1 energy to an adjacent era."}
  text154: {kind: trial_power, serial: 154, home: medieval, text: "Loops cost 1 less."}
  text155: {kind: trial_power, serial: 155, home: medieval, text: "While your era has a rift, loops cost 1 less."}
  text156: {kind: trial_power, serial: 156, home: medieval, text: "Loops cost 2 less while there are no clones in your era."}
  text157: {kind: trial_mission, serial: 157, every_era: true, text: "Whenever you move, mark your era on this mission."}
  text158: {kind: trial_mission, serial: 158, slots: 9, text: "Whenever you move to Medieval, Industrial or Foo's era, deal 2 damage to this mission."}
  text159: {kind: trial_mission, serial: 159, every_era: true, text: "Whenever you loop in an era with a clone, mark that era on this mission."}
  text160: {kind: trial_mission, serial: 160, slots: 9, text: "Whenever you add energy, deal that much damage to this mission."}
  text161: {kind: trial_mission, serial: 161, slots: 9, text: "Whenever you use a Spiral card, deal 1 damage to this mission for each rift in your era."}
  text162: {kind: trial_mission, serial: 162, slots: 9, text: "Whenever you use a card, you may spend 1 energy. If you do, deal 2 damage to this mission."}
  text163: {kind: trial_mission, serial: 163, slots: 9, text: "Whenever you remove a rift from Foo's era, deal 1 damage to this mission."}
  text164: {kind: trial_mission, serial: 164, every_era: true, text: "Whenever you destroy a clone in any era, mark that era on this mission and add 1 energy there."}
  text165: {kind: trial_mission, serial: 165, slots: 9, text: "Whenever you move a clone into an adjacent era, deal 1 damage to this mission."}
  text166: {kind: trial_mission, serial: 166, slots: 9, text: "Whenever agents come to stand in both eras beside Foo's, deal 3 damage to this mission."}
  text167: {kind: trial_mission, serial: 167, slots: 9, text: "Once a turn, when you use a card, deal 1 damage to this mission. If you do, add 1 energy to your era."}
  text168: {kind: trial_mission, serial: 168, slots: 9, text: "Once a game, when you loop, deal up to 3 damage to this mission."}
  text169: {kind: trial_mission, serial: 169, slots: 9, text: "The first time you remove a rift each turn, deal 1 damage to this mission."}
  text170: {kind: trial_mission, serial: 170, slots: 9, text: "While Foo faces your era, loops cost 2 less."}
  text171: {kind: trial_card, serial: 171, dimension: star, text: "Take an artifact in your era into your hand."}
  text172: {kind: trial_card, serial: 172, dimension: spiral, text: "Push a clone in your era to an adjacent era."}
  text173: {kind: trial_card, serial: 173, dimension: stripe, text: "Push a clone in Foo's era 1 step toward its doom."}
  text174: {kind: trial_card, serial: 174, dimension: star, text: "Destroy a clone in your era."}
  text175: {kind: trial_card, serial: 175, dimension: spiral, text: "Add 2 energy to your era."}
  text176: {kind: trial_card, serial: 176, dimension: stripe, text: "Move 2 energy from an adjacent era to your era."}
  text177: {kind: trial_card, serial: 177, dimension: star, text: "Move all energy from an adjacent era to your era."}
  text178: {kind: trial_card, serial: 178, dimension: spiral, text: "You may spend 1 energy. If you do, draw 2 cards."}
  text179: {kind: trial_card, serial: 179, dimension: stripe, text: "Look at the top 2 Foo cards."}
  text180: {kind: trial_card, serial: 180, dimension: star, text: "Reveal Foo's next era. Remove 1 rift from there."}
  text181: {kind: trial_card, serial: 181, dimension: spiral, text: "Reveal Foo's next era. Destroy a clone there. You may put the top Foo card on the bottom."}
  text182: {kind: trial_card, serial: 182, dimension: stripe, text: "Draw a card. If it is a Star card, use it."}
  text183: {kind: trial_card, serial: 183, dimension: star, text: "Each teammate draws 1 card."}
  text184: {kind: trial_card, serial: 184, dimension: spiral, text: "Use a ready card in a teammate's hand."}
  text185: {kind: trial_card, serial: 185, dimension: stripe, text: "Ready an exhausted card."}
  text186: {kind: trial_card, serial: 186, dimension: star, text: "Discard a ready card. If you do, draw 2 cards."}
  text187: {kind: trial_mission, serial: 187, slots: 9, text: "Whenever you loop, deal 1 damage to this mission."}
  text188: {kind: trial_card, serial: 188, dimension: stripe, text: "Move to an adjacent era."}
  text189: {kind: trial_card, serial: 189, dimension: star, text: "Move up to 2 eras."}
  text190: {kind: trial_card, serial: 190, dimension: spiral, text: "Move a teammate to your era."}
  text191: {kind: trial_card, serial: 191, dimension: stripe, text: "Either add 1 energy to your era or recharge your battery."}
  text192: {kind: trial_card, serial: 192, dimension: star, text: "Remove 2 rifts from your era."}
  text193: {kind: trial_card, serial: 193, dimension: spiral, text: "Remove all rifts from your era."}
  text194: {kind: trial_card, serial: 194, dimension: stripe, text: "Add 1 rift to Foo's era."}
  text195: {kind: trial_card, serial: 195, dimension: star, text: "Move 2 rifts from your era to an adjacent era."}
  text196: {kind: trial_card, serial: 196, dimension: spiral, text: "Take an artifact from an adjacent era into your hand."}
  text197: {kind: trial_card, serial: 197, dimension: stripe, text: "Destroy a clone in an adjacent era."}
  text198: {kind: trial_card, serial: 198, dimension: star, text: "If there is no energy in your era, add 3 energy to your era."}
  text199: {kind: trial_card, serial: 199, dimension: spiral, text: "Remove 1 rift from any era."}
  text200: {kind: trial_card, serial: 200, dimension: stripe, text: "Move to any other era."}
  text201: {kind: trial_card, serial: 201, dimension: star, text: "Remove 1 rift from each adjacent era."}
  text202: {kind: trial_card, serial: 202, dimension: spiral, text: "Remove 1 rift from each era beside Foo's era."}
  text203: {kind: trial_card, serial: 203, dimension: stripe, text: "Move to an era 2 or fewer steps away."}
  text204: {kind: trial_card, serial: 204, dimension: star, text: "Remove 1 rift from each vortex era."}
  text205: {kind: trial_card, serial: 205, dimension: spiral, text: "Move to an era with a face-up mission."}
  text206: {kind: trial_card, serial: 206, dimension: stripe, text: "Discard a card."}
  text207: {kind: trial_card, serial: 207, dimension: star, text: "Discard a card in a teammate's hand."}
  text208: {kind: trial_card, serial: 208, dimension: spiral, text: "Discard a ready card."}
  text209: {kind: trial_card, serial: 209, dimension: stripe, text: "Add 1 energy to your era for each exhausted card."}
  text210: {kind: trial_card, serial: 210, dimension: star, text: "Ready an exhausted Star card."}
  text211: {kind: trial_card, serial: 211, dimension: spiral, text: "Add 1 energy to your era for each agent in your era."}
  text212: {kind: trial_card, serial: 212, dimension: stripe, text: "A teammate draws 1 card."}
  text213: {kind: trial_card, serial: 213, dimension: star, text: "If there is a teammate in your era, draw 1 card."}
  text214: {kind: trial_card, serial: 214, dimension: spiral, text: "Add 1 energy to your era for each rift in Foo's era."}
  text215: {kind: trial_card, serial: 215, dimension: stripe, text: "If your era has a vortex, draw 1 card."}
  text216: {kind: trial_card, serial: 216, dimension: star, text: "Take the top card of the destroyed pile into your hand."}
  text217: {kind: trial_card, serial: 217, dimension: spiral, text: "Add 1 energy to your era."}
  text218: {kind: trial_card, serial: 218, dimension: stripe, text: "Remove 1 rift from Foo's era."}
  text219: {kind: trial_card, serial: 219, dimension: star, text: "Remove 1 rift from a teammate's era."}
  text220: {kind: trial_card, serial: 220, dimension: spiral, text: "Move to the next era."}
  text221: {kind: trial_card, serial: 221, dimension: stripe, text: "Remove 1 rift from the previous era."}
  text222: {kind: trial_card, serial: 222, dimension: star, text: "Push a clone in your era to an adjacent era. If it is destroyed, draw 1 card."}
  text223: {kind: trial_card, serial: 223, dimension: spiral, text: "If Foo faces your era, draw 1 card."}
  text224: {kind: trial_card, serial: 224, dimension: stripe, text: "If you have looped at least once this turn, draw 1 card."}
  text225: {kind: trial_power, serial: 225, home: medieval, text: "Whenever you move a clone, spend 2 energy."}
  text226: {kind: trial_mission, serial: 226, slots: 9, text: "Whenever you move a clone into Foo's era, deal 1 damage to this mission."}
  text227: {kind: trial_power, serial: 227, home: medieval, text: "Whenever you destroy a clone, remove 1 rift from that era."}
  text228: {kind: trial_power, serial: 228, home: medieval, text: "Whenever you destroy a clone in an era, spend 2 energy."}
  text229: {kind: trial_power, serial: 229, home: medieval, text: "Whenever you add energy, spend 2 energy."}
  text230: {kind: trial_mission, serial: 230, slots: 9, text: "Whenever you add energy to Foo's era, deal that much damage to this mission."}
  text231: {kind: trial_power, serial: 231, home: medieval, text: "Whenever you use a card, spend 2 energy."}
  text232: {kind: trial_card, serial: 232, dimension: spiral, text: "This turn, whenever you use a Star card, add 1 energy to your era."}
  text233: {kind: trial_mission, serial: 233, slots: 9, text: "Whenever you use an artifact, deal 1 damage to this mission."}
  text234: {kind: trial_power, serial: 234, home: medieval, text: "Once a turn, when you loop, add 1 energy to your era."}
  text235: {kind: trial_mission, serial: 235, slots: 9, text: "Whenever you loop in Foo's era, deal 1 damage to this mission."}
  text236: {kind: trial_mission, serial: 236, slots: 9, text: "Once a turn, when agents come to stand in both eras beside Foo's, deal 1 damage to this mission."}
  text237: {kind: trial_card, serial: 237, dimension: star, text: "Recharge your battery. This turn, whenever you move, remove 1 rift from your era."}
  text238: {kind: trial_power, serial: 238, home: medieval, text: "Whenever you move to an era, spend 2 energy."}
  text239: {kind: trial_mission, serial: 239, every_era: true, text: "Whenever you remove a rift, mark that era on this mission."}
  text240: {kind: trial_power, serial: 240, home: medieval, text: "Whenever you remove a rift from an era, spend 2 energy."}
  text241: {kind: trial_power, serial: 241, home: medieval, text: "Whenever you remove the last rift from an era, add 1 energy there."}
  text242: {kind: trial_card, serial: 242, dimension: black_hole, text: "Loops cost 1 less this turn."}
  text243: {kind: trial_card, serial: 243, dimension: star, text: "Move to an adjacent era and draw a card."}
  text244: {kind: trial_card, serial: 244, dimension: spiral, text: "Draw 2 cards, then discard a card."}
  text245: {kind: trial_card, serial: 245, dimension: stripe, text: "Draw 2 cards. Then discard a card."}
  text246: {kind: trial_card, serial: 246, dimension: star, text: "Remove 2 rifts from the previous era. You may move to the previous era."}
  text247: {kind: trial_card, serial: 247, dimension: spiral, text: "Discard a card and draw a card, or add 1 energy to your era."}
  text248: {kind: trial_card, serial: 248, dimension: stripe, text: "Choose an era with an agent. Add 1 energy there."}
  text249: {kind: trial_card, serial: 249, dimension: star, text: "Remove 2 rifts from your era. If there are no clones in your era, draw 1 card."}
  text250: {kind: trial_card, serial: 250, dimension: spiral, text: "If Foo faces your era, draw a card; otherwise, move to Foo's era."}
  text251: {kind: trial_card, serial: 251, dimension: stripe, text: "Draw a card if Foo faces your era."}
  text252: {kind: trial_card, serial: 252, dimension: star, text: "Add 1 rift to your era unless Foo faces your era."}
  text253: {kind: trial_card, serial: 253, dimension: spiral, text: "If your era has no rifts, draw 2 cards. Otherwise, remove 1 rift from it."}
  text254: {kind: trial_card, serial: 254, dimension: stripe, text: "Spend 1 energy. If you do, destroy a clone in an adjacent era."}
  text255: {kind: trial_card, serial: 255, dimension: star, text: "Spend 1 energy. If you can't, add 1 rift to your era."}
  text256: {kind: trial_card, serial: 256, dimension: spiral, text: "For each clone in your era, push it to an adjacent era."}
  text257: {kind: trial_card, serial: 257, dimension: stripe, text: "Add 1 energy to your era. Add 1 energy to your era for each clone in your era."}
  text258: {kind: trial_card, serial: 258, dimension: star, text: "Remove 1 rift from any era 3 times."}
  text259: {kind: trial_card, serial: 259, dimension: spiral, text: "Remove 1 rift from an adjacent era twice."}
  text260: {kind: trial_card, serial: 260, dimension: stripe, text: "Up to 3 times, remove 1 rift from any era."}
  text261: {kind: trial_power, serial: 261, home: medieval, text: "Once a game, when you loop, you may draw 2 cards."}
  text262: {kind: trial_power, serial: 262, home: medieval, text: "The first time you loop each turn, draw a card."}
  text263: {kind: trial_power, serial: 263, home: medieval, text: "While Foo faces your era, loops cost 1 less."}
  text264: {kind: trial_card, serial: 264, dimension: star, text: "The next time you move this turn, draw a card."}
  text265: {kind: trial_card, serial: 265, dimension: black_hole, text: "Add 2 energy to your era. Loops cost 1 less this turn. Draw 1 card."}
  text266: {kind: trial_card, serial: 266, dimension: stripe, text: "Discard a card. Draw 1 card."}
  text267: {kind: trial_card, serial: 267, dimension: star, text: "Discard a random card. Draw 2 cards."}
  text268: {kind: trial_card, serial: 268, dimension: spiral, text: "Remove 1 rift from each era."}
  text269: {kind: trial_card, serial: 269, dimension: stripe, text: "Ready all exhausted cards. Add 1 energy to your era."}
  text270: {kind: trial_card, serial: 270, dimension: star, text: "Either remove 3 rifts from an adjacent era or destroy 2 clones in an adjacent era."}
  text271: {kind: trial_card, serial: 271, dimension: spiral, text: "Push up to 2 clones in your era to any other era. Remove 1 rift from your era."}
  text272: {kind: trial_card, serial: 272, dimension: stripe, text: "Discard any number of cards. Draw that many cards."}
  text273: {kind: trial_mission, serial: 273, every_era: true, text: "Whenever you loop in Medieval, Industrial or Age of Robots, mark that era on this mission."}
  text274: {kind: trial_card, serial: 274, dimension: spiral, text: "Add 1 energy to your era and each adjacent era."}
  text275: {kind: trial_card, serial: 275, dimension: stripe, text: "Add 1 energy to each era with no rifts."}
  text276: {kind: trial_card, serial: 276, dimension: star, text: "Remove 1 rift from each era with 2 or more rifts."}
  text277: {kind: trial_card, serial: 277, dimension: spiral, text: "Move to an era with at most 1 rift."}
  text278: {kind: trial_card, serial: 278, dimension: stripe, text: "Remove 1 rift from each era with exactly 3 rifts."}
  text279: {kind: trial_card, serial: 279, dimension: star, text: "Remove 1 rift from each era with the most rifts."}
  text280: {kind: trial_card, serial: 280, dimension: spiral, text: "Add 2 energy to the era with the least energy."}
  text281: {kind: trial_card, serial: 281, dimension: stripe, text: "Remove 2 rifts from the era with the most rifts."}
  text282: {kind: trial_card, serial: 282, dimension: star, text: "If you have looped at least once this turn, draw a card."}
  text283: {kind: trial_card, serial: 283, dimension: spiral, text: "If you have looped at least twice this turn, draw 2 cards."}
  text284: {kind: trial_card, serial: 284, dimension: stripe, text: "Remove a rift from your era."}
  text285: {kind: trial_card, serial: 285, dimension: star, text: "Spend up to 3 energy. Remove that many rifts from Foo's era."}
  text286: {kind: trial_card, serial: 286, dimension: spiral, text: "If the number of rifts in Foo's era is at least 2, draw a card."}
  text287: {kind: trial_card, serial: 287, dimension: stripe, text: "If there is a clone in your era, draw a card."}
  text288: {kind: trial_card, serial: 288, dimension: star, text: "If there are 2 or more clones in your era, draw 2 cards."}
  text289: {kind: trial_card, serial: 289, dimension: spiral, text: "If you have 2 or fewer cards in your hand, draw a card."}
  text290: {kind: trial_card, serial: 290, dimension: stripe, text: "If there are exactly 3 rifts in your era, remove 2 rifts from it."}
  text291: {kind: trial_card, serial: 291, dimension: star, text: "If there are more rifts in Foo's era than clones in your era, draw a card."}
  text292: {kind: trial_card, serial: 292, dimension: spiral, text: "If there are fewer clones in your era than cards in your hand, draw a card."}
  text293: {kind: trial_card, serial: 293, dimension: stripe, text: "If an adjacent era has a rift, draw a card."}
  text294: {kind: trial_card, serial: 294, dimension: star, text: "If your era has no rifts, draw a card."}
  text295: {kind: trial_card, serial: 295, dimension: spiral, text: "If Foo's era has 2 or more clones, move there."}
  text296: {kind: trial_card, serial: 296, dimension: stripe, text: "If your era has at most 1 energy, add 3 energy there."}
  text297: {kind: trial_card, serial: 297, dimension: star, text: "If your era has exactly 1 rift, draw a card."}
  text298: {kind: trial_card, serial: 298, dimension: spiral, text: "If your era has more rifts than energy, add 3 energy to it."}
  text299: {kind: trial_card, serial: 299, dimension: stripe, text: "If your era has fewer rifts than Foo's era, move to Foo's era."}
  text300: {kind: trial_card, serial: 300, dimension: star, text: "If the number of rifts in your era is at most 1, draw a card."}
  text301: {kind: trial_card, serial: 301, dimension: spiral, text: "If your era is Foo's era, draw a card."}
  text302: {kind: trial_card, serial: 302, dimension: stripe, text: "Draw a card. If it is not a Star card, discard it."}
  text303: {kind: trial_card, serial: 303, dimension: star, text: "If Foo faces your era and there is a clone there, draw 2 cards."}
  text304: {kind: trial_card, serial: 304, dimension: spiral, text: "If your era has a rift or your era has a clone, draw a card."}
  text305: {kind: trial_card, serial: 305, dimension: stripe, text: "Choose an era. Move 1 rift from your era to the chosen era."}
  text306: {kind: trial_card, serial: 306, dimension: star, text: "Choose 2 eras. Remove 1 rift from each of them."}
  text307: {kind: trial_card, serial: 307, dimension: spiral, text: "Choose up to 2 clones in your era. Destroy those clones."}
  text308: {kind: trial_card, serial: 308, dimension: stripe, text: "Move a teammate to an adjacent era. They draw a card."}
  text309: {kind: trial_card, serial: 309, dimension: star, text: "Choose a teammate. Remove 2 rifts from their era."}
  text310: {kind: trial_card, serial: 310, dimension: spiral, text: "Draw 2 cards. Discard one of them."}
  text311: {kind: trial_card, serial: 311, dimension: stripe, text: "Destroy all clones in your era. Draw a card for each of those clones."}
  text312: {kind: trial_card, serial: 312, dimension: star, text: "Remove 2 rifts from your era. Add that much energy to your era."}
