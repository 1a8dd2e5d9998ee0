# Card texts, and random positions to try them in.
format: 1
for: harbours
options:
  trial: {min: 0, max: 999, default: 0, about: The serial of the text that is tried.}
  partner: {min: 0, max: 999, default: 0, about: The serial of a second text.}
kinds:
  trial_card: {is: card, fields: {serial: number}}
  trial_relic: {is: relic, fields: {serial: number}}
change:
  setup: |
    for boat in every boat: move boat to moored[random(every town)]
    for town in every town: town.crates = random([0, 1, 2, 3, 4])
    for seat in seats:
      seat.coins = random([0, 1, 2, 3, 5])
      seat.at = random(every town)
    move random([0, 1, 2]) from chest to hand[0]
    playable = [wages, haul, storm]
    for card in every trial_card where card.serial in [trial, partner]: playable += card
    veiled = each relic in every trial_relic where relic.serial in [trial, partner]
  actions.play.pick: played in playable
  actions.unveil.pick: relic in veiled - shown
variables:
  playable: {type: list of card, seen_by: everyone}
  veiled: {type: list of relic, seen_by: everyone}
cards:
  wages: {text: Gain 2 coins.}
  haul: {text: Take 2 crates from a town.}
  storm: {text: Sink a boat in a town.}
  text1: {kind: trial_card, serial: 1, text: "Gain three coins! Score that many points."}
  text2: {kind: trial_card, serial: 2, text: "Gain seven coins! Score that many points."}
  text3: {kind: trial_card, serial: 3, text: "Gain twelve coins! Score that many points."}
  text4: {kind: trial_card, serial: 4, text: "Gain twenty coins! Score that many points."}
  text5: {kind: trial_card, serial: 5, numbers: {"steps": 4}, text: "Gain {steps} coins! Score that many points."}
  text6: {kind: trial_card, serial: 6, text: "Gain four coins, score five points, gain six coins, score eight points, gain nine coins and score ten points."}
  text7: {kind: trial_card, serial: 7, text: "Score eleven points. Score thirteen points. Score fourteen points. Score fifteen points. Score sixteen points. Score seventeen points. Score eighteen points. Score nineteen points."}
  text8: {kind: trial_card, serial: 8, text: "Gain a coin and score 2 points."}
  text9: {kind: trial_card, serial: 9, text: "Gain a coin, and score 2 points."}
  text10: {kind: trial_card, serial: 10, text: "Gain a coin then score 2 points."}
  text11: {kind: trial_card, serial: 11, text: "Gain a coin, then score 2 points."}
  text12: {kind: trial_card, serial: 12, text: "Gain a coin and then score 2 points."}
  text13: {kind: trial_card, serial: 13, text: "Gain a coin, and then score 2 points."}
  text14: {kind: trial_card, serial: 14, text: "Gain a coin. Then score 2 points."}
  text15: {kind: trial_card, serial: 15, text: "Gain a coin. Then, score 2 points."}
  text16: {kind: trial_card, serial: 16, text: "Rest, gain 1 coin, then sail to the next town."}
  text17: {kind: trial_card, serial: 17, text: "You may gain 1 coin and score 1 point. Rest."}
  text18: {kind: trial_card, serial: 18, text: "You may pay 2 coins. If you do, score 5 points."}
  text19: {kind: trial_card, serial: 19, text: "You may pay 2 coins. If you did, score 5 points."}
  text20: {kind: trial_card, serial: 20, text: "You may pay 3 coins. If you don't, gain 1 coin."}
  text21: {kind: trial_card, serial: 21, text: "You may pay 3 coins. If you didn't, gain 1 coin."}
  text22: {kind: trial_card, serial: 22, text: "You may pay 3 coins. If you can't, gain 1 coin."}
  text23: {kind: trial_card, serial: 23, text: "You may pay 3 coins. If you cannot, gain 1 coin."}
  text24: {kind: trial_card, serial: 24, text: "You may pay 3 coins. If you do not, gain 1 coin."}
  text25: {kind: trial_card, serial: 25, text: "You may pay 3 coins. If you did not, gain 1 coin."}
  text26: {kind: trial_card, serial: 26, text: "Pay 3 coins. If you can't, rest. Otherwise, score 1 point."}
  text27: {kind: trial_card, serial: 27, text: "Pay 2 coins. If you do, score 1 point. If you don't, score 2 points. Gain 1 coin."}
  text28: {kind: trial_card, serial: 28, text: "Pay up to 4 coins. Score that many points."}
  text29: {kind: trial_card, serial: 29, text: "Bribe with up to 4 coins. If you do, score that many points."}
  text30: {kind: trial_card, serial: 30, text: "Bribe with 2 coins. If you do, you may sink a boat in your town. If you do, rest."}
  text31: {kind: trial_card, serial: 31, text: "You may take 2 crates from your town and pay 1 coin. If you do, rest."}
  text32: {kind: trial_card, serial: 32, text: "Take 1 crate from your town or pay 2 coins. If you do, rest."}
  text33: {kind: trial_card, serial: 33, text: "Gain 1 coin or score 1 point."}
  text34: {kind: trial_card, serial: 34, text: "Gain 1 coin, or score 1 point."}
  text35: {kind: trial_card, serial: 35, text: "Gain 1 coin; or score 1 point."}
  text36: {kind: trial_card, serial: 36, text: "Either gain 1 coin, gain 2 coins or sail to a nearby town."}
  text37: {kind: trial_card, serial: 37, text: "Choose one: gain 1 coin, gain 2 coins or sail to a nearby town."}
  text38: {kind: trial_card, serial: 38, text: "You may rest or gain 1 coin."}
  text39: {kind: trial_card, serial: 39, text: "Sink a boat in your town or burn a chart in your hand."}
  text40: {kind: trial_card, serial: 40, text: "Gain 1 coin and rest, or sink a boat in a nearby town. Score 1 point."}
  text41: {kind: trial_card, serial: 41, text: "Choose a town. Sail there. Take 1 crate from it."}
  text42: {kind: trial_card, serial: 42, text: "Pick a town. Sail there. Take 1 crate from it."}
  text43: {kind: trial_card, serial: 43, text: "Choose a nearby town. Choose a boat there. Tow it to your town."}
  text44: {kind: trial_card, serial: 44, text: "Choose a town. Add 1 crate to the next town. Take 2 crates from the chosen town."}
  text45: {kind: trial_card, serial: 45, text: "Choose 2 towns. Add 1 crate to them."}
  text46: {kind: trial_card, serial: 46, text: "Choose 2 towns. Add 1 crate to each of them."}
  text47: {kind: trial_card, serial: 47, text: "Choose 2 towns. Add 1 crate to those towns."}
  text48: {kind: trial_card, serial: 48, text: "Choose 2 towns. Add 1 crate to each of those towns."}
  text49: {kind: trial_card, serial: 49, text: "Choose up to 3 towns. Sail to one of them."}
  text50: {kind: trial_card, serial: 50, text: "Choose up to 3 towns. Sail to one of those towns."}
  text51: {kind: trial_card, serial: 51, text: "If there are exactly zero crates in your town, rest."}
  text52: {kind: trial_card, serial: 52, text: "Choose a town. Sink their flagship."}
  text53: {kind: trial_card, serial: 53, text: "Choose a town. Sink the flagship of that town."}
  text54: {kind: trial_card, serial: 54, text: "Choose 2 boats in your town. Parade them. Tow them to the next town."}
  text55: {kind: trial_card, serial: 55, text: "Sink your town's flagship. If you do, rest."}
  text56: {kind: trial_card, serial: 56, text: "If the flagship of your town is a red boat in your town, rest."}
  text57: {kind: trial_card, serial: 57, text: "If your town is deserted, rest."}
  text58: {kind: trial_card, serial: 58, text: "If your town is deserted rest."}
  text59: {kind: trial_card, serial: 59, text: "If you are not in Ashby, sail to Ashby, otherwise, sail to St. Ives."}
  text60: {kind: trial_card, serial: 60, text: "If you are not in Ashby, sail to Ashby; otherwise, sail to St. Ives."}
  text61: {kind: trial_card, serial: 61, text: "Rest, if a nearby town is deserted."}
  text62: {kind: trial_card, serial: 62, text: "Rest, unless a nearby town is deserted."}
  text63: {kind: trial_card, serial: 63, text: "Rest if a nearby town is deserted."}
  text64: {kind: trial_card, serial: 64, text: "Rest unless a nearby town is deserted."}
  text65: {kind: trial_card, serial: 65, text: "If each nearby town has a boat, rest. Otherwise, gain 1 coin. Score 1 point."}
  text66: {kind: trial_card, serial: 66, text: "If each nearby town has a boat, rest. If not, gain 1 coin. Score 1 point."}
  text67: {kind: trial_card, serial: 67, text: "If your town is deserted, gain 1 coin and rest. Score 1 point."}
  text68: {kind: trial_card, serial: 68, text: "If your town has a boat, you may sink a boat there. If you do, rest."}
  text69: {kind: trial_card, serial: 69, text: "For each boat in your town, gain 1 coin and tow it to a nearby town."}
  text70: {kind: trial_card, serial: 70, text: "For every boat in your town, gain 1 coin and tow it to a nearby town."}
  text71: {kind: trial_card, serial: 71, text: "Score 2 points for each crate in your town."}
  text72: {kind: trial_card, serial: 72, text: "Score 2 points for every crate in your town."}
  text73: {kind: trial_card, serial: 73, text: "Score 2 points per crate in your town."}
  text74: {kind: trial_card, serial: 74, text: "For each crate in your town, add 1 crate to your town."}
  text75: {kind: trial_card, serial: 75, text: "For each nearby town, for each boat there, score 1 point."}
  text76: {kind: trial_card, serial: 76, text: "For each town, you may take 1 crate from it. If you do, gain 1 coin."}
  text77: {kind: trial_card, serial: 77, text: "Take 1 crate from a town twice."}
  text78: {kind: trial_card, serial: 78, text: "Take 1 crate from a town 3 times."}
  text79: {kind: trial_card, serial: 79, text: "Take 1 crate from a town up to 2 times."}
  text80: {kind: trial_card, serial: 80, text: "2 times, sail to a nearby town and take 1 crate from there."}
  text81: {kind: trial_card, serial: 81, text: "3 times: sail to a nearby town and take 1 crate from there."}
  text82: {kind: trial_card, serial: 82, text: "Do this 2 times: sail to a nearby town and take 1 crate from there."}
  text83: {kind: trial_card, serial: 83, text: "Up to 3 times, sail to a nearby town and take 1 crate from there."}
  text84: {kind: trial_card, serial: 84, text: "Take 3 crates from your town. That many times, gain 2 coins."}
  text85: {kind: trial_card, serial: 85, text: "Sail to a town."}
  text86: {kind: trial_card, serial: 86, text: "Sail to any town."}
  text87: {kind: trial_card, serial: 87, text: "Sail to a town of your choice."}
  text88: {kind: trial_card, serial: 88, text: "Sail to any other town of your choice."}
  text89: {kind: trial_card, serial: 89, text: "Sail to another town."}
  text90: {kind: trial_card, serial: 90, text: "Sail to a random town."}
  text91: {kind: trial_card, serial: 91, text: "Sail to a nearby town at random."}
  text92: {kind: trial_card, serial: 92, text: "Sail to a farthest town."}
  text93: {kind: trial_card, serial: 93, text: "Take 1 crate from each town. Score that many points."}
  text94: {kind: trial_card, serial: 94, text: "Take 1 crate from every nearby town. Score that many points."}
  text95: {kind: trial_card, serial: 95, text: "Take 1 crate from all towns. Score that many points."}
  text96: {kind: trial_card, serial: 96, text: "Take 1 crate from all the other towns. Score that many points."}
  text97: {kind: trial_card, serial: 97, text: "Take 1 crate from 2 towns. Score that many points."}
  text98: {kind: trial_card, serial: 98, text: "Take 1 crate from 3 different towns. Score that many points."}
  text99: {kind: trial_card, serial: 99, text: "Take 1 crate from up to 2 towns. Score that many points."}
  text100: {kind: trial_card, serial: 100, text: "Take 1 crate from up to 2 different nearby towns. Score that many points."}
  text101: {kind: trial_card, serial: 101, text: "Take 1 crate from any number of towns. Score that many points."}
  text102: {kind: trial_card, serial: 102, text: "Sink 2 boats in your town. If you do, rest."}
  text103: {kind: trial_card, serial: 103, text: "Sink up to 2 boats in your town. If you do, rest."}
  text104: {kind: trial_card, serial: 104, text: "Sink all boats in your town. If you do, rest."}
  text105: {kind: trial_card, serial: 105, text: "Sink any number of boats in your town. If you do, rest."}
  text106: {kind: trial_card, serial: 106, text: "Parade each boat in your town."}
  text107: {kind: trial_card, serial: 107, text: "Parade up to 3 boats in a nearby town."}
  text108: {kind: trial_card, serial: 108, text: "Parade all red boats in each town."}
  text109: {kind: trial_card, serial: 109, text: "Parade 2 boats in Ashby."}
  text110: {kind: trial_card, serial: 110, text: "Sink a blue boat in a town."}
  text111: {kind: trial_card, serial: 111, text: "Sink a blue boat in each town."}
  text112: {kind: trial_card, serial: 112, text: "Sink a blue boat in a town beside the next town."}
  text113: {kind: trial_card, serial: 113, text: "Sink a chart in your hand."}
  text114: {kind: trial_card, serial: 114, text: "Add 1 crate to your town or a nearby town."}
  text115: {kind: trial_card, serial: 115, text: "Add 1 crate to Ashby, Brook, or Cove."}
  text116: {kind: trial_card, serial: 116, text: "Add 1 crate to your town and each nearby town."}
  text117: {kind: trial_card, serial: 117, text: "Add 1 crate to Ashby, Cove, and St. Ives."}
  text118: {kind: trial_card, serial: 118, text: "Add 1 crate to a nearby town and the next town."}
  text119: {kind: trial_card, serial: 119, text: "Add 1 crate to each town with a crate."}
  text120: {kind: trial_card, serial: 120, text: "Add 1 crate to each town with any crates."}
  text121: {kind: trial_card, serial: 121, text: "Add 1 crate to each town that has a boat."}
  text122: {kind: trial_card, serial: 122, text: "Add 1 crate to each town with no boats."}
  text123: {kind: trial_card, serial: 123, text: "Add 1 crate to each town without a boat."}
  text124: {kind: trial_card, serial: 124, text: "Add 1 crate to each town without crates."}
  text125: {kind: trial_card, serial: 125, text: "Add 1 crate to each town that has no crates."}
  text126: {kind: trial_card, serial: 126, text: "Add 1 crate to each town with 2 or more crates."}
  text127: {kind: trial_card, serial: 127, text: "Add 1 crate to each town with at least 3 crates."}
  text128: {kind: trial_card, serial: 128, text: "Add 1 crate to each town with 2 or fewer crates."}
  text129: {kind: trial_card, serial: 129, text: "Add 1 crate to each town with 1 or less crates."}
  text130: {kind: trial_card, serial: 130, text: "Add 1 crate to each town with at most 2 crates."}
  text131: {kind: trial_card, serial: 131, text: "Add 1 crate to each town with exactly 2 crates."}
  text132: {kind: trial_card, serial: 132, text: "Sail to the town with the most crates."}
  text133: {kind: trial_card, serial: 133, text: "Sail to the town with the fewest crates."}
  text134: {kind: trial_card, serial: 134, text: "Sail to the town with the least crates."}
  text135: {kind: trial_card, serial: 135, text: "Add 1 crate to each nearby town with the most boats."}
  text136: {kind: trial_card, serial: 136, text: "Add 1 crate to each nearby town with the fewest boats."}
  text137: {kind: trial_card, serial: 137, text: "Score the number of boats in your town points."}
  text138: {kind: trial_card, serial: 138, text: "Score your purse points."}
  text139: {kind: trial_card, serial: 139, text: "Take up to 3 crates from your town. Gain that much coins."}
  text140: {kind: trial_card, serial: 140, text: "If there is a boat in your town, rest."}
  text141: {kind: trial_card, serial: 141, text: "If there's a boat in your town, rest."}
  text142: {kind: trial_card, serial: 142, text: "If there are any boat in your town, rest."}
  text143: {kind: trial_card, serial: 143, text: "If there is no boat in your town, rest."}
  text144: {kind: trial_card, serial: 144, text: "If there's no boat in your town, rest."}
  text145: {kind: trial_card, serial: 145, text: "If you have a chart in your hand, rest."}
  text146: {kind: trial_card, serial: 146, text: "If you have any chart in your hand, rest."}
  text147: {kind: trial_card, serial: 147, text: "If you have no chart in your hand, rest."}
  text148: {kind: trial_card, serial: 148, text: "If there are 2 or more crates in your town, rest."}
  text149: {kind: trial_card, serial: 149, text: "If there are at least 3 crates in your town, rest."}
  text150: {kind: trial_card, serial: 150, text: "If there are 2 or fewer crates in your town, rest."}
  text151: {kind: trial_card, serial: 151, text: "If there are 1 or less crates in your town, rest."}
  text152: {kind: trial_card, serial: 152, text: "If there are at most 2 crates in your town, rest."}
  text153: {kind: trial_card, serial: 153, text: "If there are exactly 2 crates in your town, rest."}
  text154: {kind: trial_card, serial: 154, text: "If you have 2 or more charts in your hand, rest."}
  text155: {kind: trial_card, serial: 155, text: "If you have at least 1 charts in your hand, rest."}
  text156: {kind: trial_card, serial: 156, text: "If you have 1 or fewer charts in your hand, rest."}
  text157: {kind: trial_card, serial: 157, text: "If you have 0 or less charts in your hand, rest."}
  text158: {kind: trial_card, serial: 158, text: "If you have at most 1 charts in your hand, rest."}
  text159: {kind: trial_card, serial: 159, text: "If you have exactly 1 charts in your hand, rest."}
  text160: {kind: trial_card, serial: 160, text: "If there are more crates in your town than boats in the next town, rest."}
  text161: {kind: trial_card, serial: 161, text: "If there are fewer crates in your town than boats in the next town, rest."}
  text162: {kind: trial_card, serial: 162, text: "If there are less crates in your town than boats in the next town, rest."}
  text163: {kind: trial_card, serial: 163, text: "If your town has a boat, rest."}
  text164: {kind: trial_card, serial: 164, text: "If your town has any crates, rest."}
  text165: {kind: trial_card, serial: 165, text: "If your town has boats, rest."}
  text166: {kind: trial_card, serial: 166, text: "If your town has no boats, rest."}
  text167: {kind: trial_card, serial: 167, text: "If your town has no crates, rest."}
  text168: {kind: trial_card, serial: 168, text: "If the next town has 2 or more crates, rest."}
  text169: {kind: trial_card, serial: 169, text: "If the next town has at least 3 crates, rest."}
  text170: {kind: trial_card, serial: 170, text: "If the next town has 2 or fewer crates, rest."}
  text171: {kind: trial_card, serial: 171, text: "If the next town has 1 or less crates, rest."}
  text172: {kind: trial_card, serial: 172, text: "If the next town has at most 2 crates, rest."}
  text173: {kind: trial_card, serial: 173, text: "If the next town has exactly 2 crates, rest."}
  text174: {kind: trial_card, serial: 174, text: "If your town has more crates than boats, rest."}
  text175: {kind: trial_card, serial: 175, text: "If your town has more crates than the next town, rest."}
  text176: {kind: trial_card, serial: 176, text: "If your town has fewer crates than boats, rest."}
  text177: {kind: trial_card, serial: 177, text: "If your town has fewer crates than the next town, rest."}
  text178: {kind: trial_card, serial: 178, text: "If your town has less crates than boats, rest."}
  text179: {kind: trial_card, serial: 179, text: "If your town has less crates than the next town, rest."}
  text180: {kind: trial_card, serial: 180, text: "If your purse is 2 or more, rest."}
  text181: {kind: trial_card, serial: 181, text: "If your purse is at least 3, rest."}
  text182: {kind: trial_card, serial: 182, text: "If your purse is 2 or fewer, rest."}
  text183: {kind: trial_card, serial: 183, text: "If your purse is 1 or less, rest."}
  text184: {kind: trial_card, serial: 184, text: "If your purse is at most 2, rest."}
  text185: {kind: trial_card, serial: 185, text: "Take 3 crates from a town. If that many is 2 or more, rest."}
  text186: {kind: trial_card, serial: 186, text: "Take 3 crates from a town. If that many is at most 1, rest."}
  text187: {kind: trial_card, serial: 187, text: "If your town is Ashby, rest."}
  text188: {kind: trial_card, serial: 188, text: "If your town is Brook or Cove, rest."}
  text189: {kind: trial_card, serial: 189, text: "If your town is not Ashby, rest."}
  text190: {kind: trial_card, serial: 190, text: "If your town is not Brook or Cove, rest."}
  text191: {kind: trial_card, serial: 191, text: "If your town isn't Ashby, rest."}
  text192: {kind: trial_card, serial: 192, text: "If your town isn't Brook or Cove, rest."}
  text193: {kind: trial_card, serial: 193, text: "If your town has a boat and the next town has 2 or more crates, rest."}
  text194: {kind: trial_card, serial: 194, text: "If your town has a boat or the next town has 2 or more crates, rest."}
  text195: {kind: trial_card, serial: 195, text: "Draw a chart. If it is West, burn it. Otherwise, score 1 point."}
  text196: {kind: trial_card, serial: 196, text: "Draw a chart. You may burn that chart. If you do, gain 2 coins."}
  text197: {kind: trial_card, serial: 197, text: "Burn a random chart in your hand. If it is North, rest."}
  text198: {kind: trial_card, serial: 198, text: "Sail to a nearby town. Add 1 crate there. Take 1 crate from each town beside it."}
  text199: {kind: trial_card, serial: 199, text: "Tow a boat in a nearby town to here. Sink that boat."}
  text200: {kind: trial_card, serial: 200, text: "Take 2 crates from each nearby town. If you do, rest."}
  text201: {kind: trial_card, serial: 201, text: "This turn, whenever you sail, gain 1 coin."}
  text202: {kind: trial_card, serial: 202, text: "This turn when you sail, gain 1 coin."}
  text203: {kind: trial_card, serial: 203, text: "This turn, each time you sail, gain 1 coin."}
  text204: {kind: trial_card, serial: 204, text: "For the rest of the turn, whenever you sail, gain 1 coin."}
  text205: {kind: trial_card, serial: 205, text: "For the rest of this turn, when you sail, gain 1 coin."}
  text206: {kind: trial_card, serial: 206, text: "Until end of turn, whenever you sail, gain 1 coin."}
  text207: {kind: trial_card, serial: 207, text: "Until the end of this turn, when you sail, gain 1 coin."}
  text208: {kind: trial_card, serial: 208, text: "Whenever you take crates this turn, score that many points."}
  text209: {kind: trial_card, serial: 209, text: "When you take crates this turn, score that many points."}
  text210: {kind: trial_card, serial: 210, text: "Each time you take crates this turn, score that many points."}
  text211: {kind: trial_card, serial: 211, text: "This turn, whenever you gain coins, gain 1 coin."}
  text212: {kind: trial_card, serial: 212, text: "This turn, whenever you gain coins, you may take that many crates from a town. If you do, rest."}
  text213: {kind: trial_card, serial: 213, text: "This turn, whenever you sail to Ashby or Cove, take 1 crate from there."}
  text214: {kind: trial_card, serial: 214, text: "This turn, whenever you sail, take up to 2 crates from there or gain 1 coin."}
  text215: {kind: trial_card, serial: 215, text: "This turn, whenever you sink a boat, if your town is deserted, rest. Otherwise, score 1 point."}
  text216: {kind: trial_card, serial: 216, text: "This turn, whenever you play a card, score 1 point."}
  text217: {kind: trial_card, serial: 217, text: "Choose a town. This turn, whenever you gain coins, add 1 crate to the chosen town."}
  text218: {kind: trial_card, serial: 218, text: "Choose a boat in a town. This turn, whenever you gain coins, tow it to a nearby town."}
  text219: {kind: trial_card, serial: 219, text: "Pay up to 3 coins. The next time you sail this turn, score that many points."}
  text220: {kind: trial_card, serial: 220, text: "You may pay 1 coin. If you do, this turn, whenever you take crates, rest."}
  text221: {kind: trial_card, serial: 221, text: "The next time you sail this turn, gain 2 coins."}
  text222: {kind: trial_card, serial: 222, text: "This turn, the next time you sail, gain 2 coins."}
  text223: {kind: trial_card, serial: 223, text: "The next time you take crates from your town this turn, you may sail to a nearby town."}
  text224: {kind: trial_card, serial: 224, text: "The next time you gain coins this turn, if your town has a boat, sink a boat in your town."}
  text225: {kind: trial_card, serial: 225, text: "This turn, your tolls cost 1 less."}
  text226: {kind: trial_card, serial: 226, text: "For the rest of the turn, your tolls cost 1 less."}
  text227: {kind: trial_card, serial: 227, text: "Until the end of the turn, your tolls cost 1 less."}
  text228: {kind: trial_card, serial: 228, text: "Your tolls cost 1 less this turn."}
  text229: {kind: trial_card, serial: 229, text: "Your tolls cost 1 less for the rest of this turn."}
  text230: {kind: trial_card, serial: 230, text: "Your tolls cost 1 less until end of turn."}
  text231: {kind: trial_card, serial: 231, text: "Pay up to 2 coins. Your tolls cost that much less this turn."}
  text232: {kind: trial_relic, serial: 232, text: "Whenever you sail, gain 1 coin."}
  text233: {kind: trial_relic, serial: 233, text: "When you sail, gain 1 coin."}
  text234: {kind: trial_relic, serial: 234, text: "Each time you sail, gain 1 coin."}
  text235: {kind: trial_relic, serial: 235, text: "Whenever you sail to a town with a boat, take 1 crate from there. Score that many points."}
  text236: {kind: trial_relic, serial: 236, text: "Whenever you sail to Cove, take 1 crate from there. Score that many points."}
  text237: {kind: trial_relic, serial: 237, text: "Whenever you sail to any town, take 1 crate from there. Score that many points."}
  text238: {kind: trial_relic, serial: 238, text: "Whenever you gain coins, gain that many coins."}
  text239: {kind: trial_relic, serial: 239, text: "Whenever you take crates from a nearby town, you may sail there. If you do, rest. Otherwise, score 1 point."}
  text240: {kind: trial_relic, serial: 240, text: "Whenever you take crates, add that many crates to another town."}
  text241: {kind: trial_relic, serial: 241, text: "Whenever you sink a boat, draw a chart."}
  text242: {kind: trial_relic, serial: 242, text: "Whenever you sink Gull or Ox, draw a chart."}
  text243: {kind: trial_relic, serial: 243, text: "Whenever you play a card, pay 1 coin. If you can't, hide this relic."}
  text244: {kind: trial_relic, serial: 244, text: "Whenever you sail, sail to the next town."}
  text245: {kind: trial_relic, serial: 245, text: "Once a turn, when you sail, score 1 point."}
  text246: {kind: trial_relic, serial: 246, text: "Once a turn, whenever you sail, score 1 point."}
  text247: {kind: trial_relic, serial: 247, text: "Once per turn, when you sail, score 1 point."}
  text248: {kind: trial_relic, serial: 248, text: "Once per turn, whenever you sail, score 1 point."}
  text249: {kind: trial_relic, serial: 249, text: "Once each turn, when you sail, score 1 point."}
  text250: {kind: trial_relic, serial: 250, text: "Once each turn, whenever you sail, score 1 point."}
  text251: {kind: trial_relic, serial: 251, text: "Once a game, when you gain coins, rest."}
  text252: {kind: trial_relic, serial: 252, text: "Once per game, when you gain coins, rest."}
  text253: {kind: trial_relic, serial: 253, text: "Once a turn, when you sail, you may take up to 2 crates from a town."}
  text254: {kind: trial_relic, serial: 254, text: "Once a game, when you sail, you may take up to 2 crates from a town."}
  text255: {kind: trial_relic, serial: 255, text: "Once a turn, when you sail, if your town has a boat, score 1 point."}
  text256: {kind: trial_relic, serial: 256, text: "Once a game, when you sail, if your town has a boat, score 1 point."}
  text257: {kind: trial_relic, serial: 257, text: "Once a turn, when you sail, sink a boat in your town."}
  text258: {kind: trial_relic, serial: 258, text: "Once a turn, when you gain coins, rest or sail to a nearby town."}
  text259: {kind: trial_relic, serial: 259, text: "The first time you sail each turn, you may gain 2 coins."}
  text260: {kind: trial_relic, serial: 260, text: "The first time each turn you sail, you may gain 2 coins."}
  text261: {kind: trial_relic, serial: 261, text: "The first time each turn that you sail, you may gain 2 coins."}
  text262: {kind: trial_relic, serial: 262, text: "The first time you sail to Brook or Cove each turn, score 3 points."}
  text263: {kind: trial_relic, serial: 263, text: "The first time you sail each turn, if your town has a boat, rest."}
  text264: {kind: trial_relic, serial: 264, text: "Your tolls cost 1 less."}
  text265: {kind: trial_relic, serial: 265, text: "While your town has a boat, your tolls cost 1 less."}
  text266: {kind: trial_relic, serial: 266, text: "Your tolls cost 3 less while you are not in Ashby."}
  text267: {kind: trial_card, serial: 267, text: "Gain 2 coins."}
  text268: {kind: trial_card, serial: 268, text: "Pay 2 coins."}
  text269: {kind: trial_card, serial: 269, text: "Bribe with 2 coins."}
  text270: {kind: trial_card, serial: 270, text: "Score 2 points."}
  text271: {kind: trial_card, serial: 271, text: "Rest."}
  text272: {kind: trial_card, serial: 272, text: "Take 2 crates from your town."}
  text273: {kind: trial_card, serial: 273, text: "Add 2 crates to your town."}
  text274: {kind: trial_card, serial: 274, text: "Sail to your town."}
  text275: {kind: trial_card, serial: 275, text: "Sink the flagship of Ashby."}
  text276: {kind: trial_card, serial: 276, text: "Tow the flagship of Ashby to your town."}
  text277: {kind: trial_card, serial: 277, text: "Parade the flagship of Ashby."}
  text278: {kind: trial_card, serial: 278, text: "Draw a chart."}
  text279: {kind: trial_card, serial: 279, text: "Burn a chart in your hand."}
  text280: {kind: trial_card, serial: 280, text: "For each town, gain 2 coins."}
  text281: {kind: trial_card, serial: 281, text: "For each nearby town, gain 2 coins."}
  text282: {kind: trial_card, serial: 282, text: "For each other town, gain 2 coins."}
  text283: {kind: trial_card, serial: 283, text: "For each town beside your town, gain 2 coins."}
  text284: {kind: trial_card, serial: 284, text: "For each boat in your town, gain 2 coins."}
  text285: {kind: trial_card, serial: 285, text: "For each chart in your hand, gain 2 coins."}
  text286: {kind: trial_card, serial: 286, text: "For each Red boat in your town, gain 2 coins."}
  text287: {kind: trial_card, serial: 287, text: "For each town with a boat, gain 2 coins."}
  text288: {kind: trial_card, serial: 288, text: "For each farthest town, gain 2 coins."}
  text289: {kind: trial_card, serial: 289, text: "For each crate in your town, gain 2 coins."}
  text290: {kind: trial_card, serial: 290, text: "Take 2 crates from the next town."}
  text291: {kind: trial_card, serial: 291, text: "Gain your purse coin."}
  text292: {kind: trial_card, serial: 292, text: "Gain 2 coins if your town is deserted."}
  text293: {kind: trial_card, serial: 293, text: "Gain 2 coins if you are not in your town."}
  text294: {kind: trial_relic, serial: 294, text: "Whenever you gain coins, gain 2 coins."}
  text295: {kind: trial_relic, serial: 295, text: "Whenever you take crates, gain 2 coins."}
  text296: {kind: trial_relic, serial: 296, text: "Whenever you take crates from a town, gain 2 coins."}
  text297: {kind: trial_relic, serial: 297, text: "Whenever you sail, gain 2 coins."}
  text298: {kind: trial_relic, serial: 298, text: "Whenever you sail to a town, gain 2 coins."}
  text299: {kind: trial_relic, serial: 299, text: "Whenever you sink a barge, gain 2 coins."}
  text300: {kind: trial_relic, serial: 300, text: "Whenever you play a card, gain 2 coins."}
  text301: {kind: trial_card, serial: 301, text: "Gain 2 coins and pay 2 coins."}
  text302: {kind: trial_card, serial: 302, text: "Gain 2 coins then pay 2 coins."}
  text303: {kind: trial_card, serial: 303, text: "Then, gain 2 coins."}
  text304: {kind: trial_card, serial: 304, text: "You may gain 2 coins."}
  text305: {kind: trial_card, serial: 305, text: "Gain 2 coins or pay 2 coins."}
  text306: {kind: trial_card, serial: 306, text: "Gain 2 coins, or pay 2 coins."}
  text307: {kind: trial_card, serial: 307, text: "Either gain 2 coins or pay 2 coins."}
  text308: {kind: trial_card, serial: 308, text: "Choose a town. Take 2 crates from it."}
  text309: {kind: trial_card, serial: 309, text: "If your town is deserted, gain 2 coins."}
  text310: {kind: trial_card, serial: 310, text: "If your town is deserted, gain 2 coins, otherwise, pay 2 coins."}
  text311: {kind: trial_card, serial: 311, text: "Gain 2 coins unless your town is deserted."}
  text312: {kind: trial_card, serial: 312, text: "You may gain 2 coins. Otherwise, gain 2 coins."}
  text313: {kind: trial_card, serial: 313, text: "You may gain 2 coins. If you do, gain 2 coins."}
  text314: {kind: trial_card, serial: 314, text: "You may gain 2 coins. If you don't, gain 2 coins."}
  text315: {kind: trial_card, serial: 315, text: "Gain 2 coins for each town."}
  text316: {kind: trial_card, serial: 316, text: "Gain 2 coins 2 times."}
  text317: {kind: trial_card, serial: 317, text: "Gain 2 coins twice."}
  text318: {kind: trial_card, serial: 318, text: "2 times, gain 2 coins."}
  text319: {kind: trial_relic, serial: 319, text: "Once a turn, whenever you sail gain 2 coins."}
  text320: {kind: trial_relic, serial: 320, text: "Once a game, whenever you sail gain 2 coins."}
  text321: {kind: trial_relic, serial: 321, text: "The first time you sail each turn, gain 2 coins."}
  text322: {kind: trial_relic, serial: 322, text: "While your town is deserted, your toll cost 2 less."}
  text323: {kind: trial_card, serial: 323, text: "This turn, whenever you sail gain 2 coins."}
  text324: {kind: trial_card, serial: 324, text: "This turn, your toll cost 2 less."}
  text325: {kind: trial_card, serial: 325, text: "Take 2 crates from a town."}
  text326: {kind: trial_card, serial: 326, text: "Take 2 crates from a random town."}
  text327: {kind: trial_card, serial: 327, text: "Take 2 crates from each town."}
  text328: {kind: trial_card, serial: 328, text: "Take 2 crates from all the towns."}
  text329: {kind: trial_card, serial: 329, text: "Take 2 crates from 2 towns."}
  text330: {kind: trial_card, serial: 330, text: "Take 2 crates from up to 2 towns."}
  text331: {kind: trial_card, serial: 331, text: "Take 2 crates from any number of towns."}
  text332: {kind: trial_card, serial: 332, text: "Take 2 crates from your town or the next town."}
  text333: {kind: trial_card, serial: 333, text: "Take 2 crates from your town and the next town."}
  text334: {kind: trial_card, serial: 334, text: "Take 2 crates from your town, the next town or a town."}
  text335: {kind: trial_card, serial: 335, text: "For each town with a crate, gain 2 coins."}
  text336: {kind: trial_card, serial: 336, text: "For each town with no crates, gain 2 coins."}
  text337: {kind: trial_card, serial: 337, text: "For each town with 2 or more crates, gain 2 coins."}
  text338: {kind: trial_card, serial: 338, text: "For each town with 2 or fewer crates, gain 2 coins."}
  text339: {kind: trial_card, serial: 339, text: "For each town with exactly 2 crates, gain 2 coins."}
  text340: {kind: trial_card, serial: 340, text: "Take 2 crates from the town with the most crates."}
  text341: {kind: trial_card, serial: 341, text: "Take 2 crates from the town with the fewest crates."}
  text342: {kind: trial_card, serial: 342, text: "Gain a coin."}
  text343: {kind: trial_card, serial: 343, text: "Gain up to 2 coins."}
  text344: {kind: trial_card, serial: 344, text: "Gain the number of towns coin."}
  text345: {kind: trial_card, serial: 345, text: "Gain 2 coins if there is a town."}
  text346: {kind: trial_card, serial: 346, text: "Gain 2 coins if there is no town."}
  text347: {kind: trial_card, serial: 347, text: "Gain 2 coins if there are 2 or more towns."}
  text348: {kind: trial_card, serial: 348, text: "Gain 2 coins if there are 2 or fewer towns."}
  text349: {kind: trial_card, serial: 349, text: "Gain 2 coins if there are exactly 2 towns."}
  text350: {kind: trial_card, serial: 350, text: "Gain 2 coins if there are more towns than towns."}
  text351: {kind: trial_card, serial: 351, text: "Gain 2 coins if there are fewer towns than towns."}
  text352: {kind: trial_card, serial: 352, text: "Gain 2 coins if your town has a crate."}
  text353: {kind: trial_card, serial: 353, text: "Gain 2 coins if your town has no crates."}
  text354: {kind: trial_card, serial: 354, text: "Gain 2 coins if your town has 2 or more crates."}
  text355: {kind: trial_card, serial: 355, text: "Gain 2 coins if your town has 2 or fewer crates."}
  text356: {kind: trial_card, serial: 356, text: "Gain 2 coins if your town has exactly 2 crates."}
  text357: {kind: trial_card, serial: 357, text: "Gain 2 coins if your town has more crates than crate."}
  text358: {kind: trial_card, serial: 358, text: "Gain 2 coins if your town has fewer crates than crate."}
  text359: {kind: trial_card, serial: 359, text: "Gain 2 coins if your purse is 2 or more."}
  text360: {kind: trial_card, serial: 360, text: "Gain 2 coins if your purse is 2 or fewer."}
  text361: {kind: trial_card, serial: 361, text: "Gain 2 coins if your town is the next town."}
  text362: {kind: trial_card, serial: 362, text: "Gain 2 coins if your town is not the next town."}
  text363: {kind: trial_card, serial: 363, text: "Gain 2 coins if your town is deserted and there is a town."}
  text364: {kind: trial_card, serial: 364, text: "Gain 2 coins if your town is deserted or there is a town."}
  text365: {kind: trial_relic, serial: 365, text: "Whenever you sail, add a crate to it."}
  text366: {kind: trial_relic, serial: 366, text: "Whenever you sail, add a crate to there."}
  text367: {kind: trial_card, serial: 367, text: "If your town is deserted, gain 2 coins. Take 2 crates from that town."}
  text368: {kind: trial_card, serial: 368, text: "Take 2 crates from a town. Take 2 crates from the chosen town."}
  text369: {kind: trial_relic, serial: 369, text: "Whenever you sail, take a crate from them twice."}
  text370: {kind: trial_card, serial: 370, text: "Take 2 crates from up to 2 towns. Take 2 crates from those towns."}
  text371: {kind: trial_relic, serial: 371, text: "Whenever you sail, take a crate from they twice."}
  text372: {kind: trial_relic, serial: 372, text: "Whenever you sail, parade their flagship."}
  text373: {kind: trial_card, serial: 373, text: "Take 2 crates from up to 2 towns. For each of them, gain 2 coins."}
  text374: {kind: trial_card, serial: 374, text: "Take 2 crates from up to 2 towns. Rest for each of those towns."}
  text375: {kind: trial_card, serial: 375, text: "You may gain 2 coins. Gain that many coin."}
