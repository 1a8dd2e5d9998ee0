# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Yacht
about: Roll five dice up to three times, and fill in one of your twelve boxes each turn.
players: {min: 1, max: 4, default: 2}
include: [advice.yaml, print.yaml]

tables:
  dice_count: 5
  most_rerolls: 2
  straight_points: 30
  yacht_points: 50

dice:
  die: {faces: [1, 2, 3, 4, 5, 6]}

kinds:
  category:
    fields: {face: {type: number, default: 0}}
  seat:
    variables:
      filled: {type: list of category, seen_by: everyone}
      entries: {type: list of number, seen_by: everyone}  # What was written in each of those.

components:
  category:
    ones: {face: 1}
    twos: {face: 2}
    threes: {face: 3}
    fours: {face: 4}
    fives: {face: 5}
    sixes: {face: 6}
    full_house: {name: Full house}
    four_alike: {name: Four alike}
    little_straight: {name: Little straight}
    big_straight: {name: Big straight}
    choice: {}
    yacht: {}

variables:
  dice: {type: list of number, resets: turn, seen_by: everyone, says: "The dice show {value}."}
  rerolls: {start: 0, resets: turn, seen_by: everyone}

rounds:
  end: |
    if round is count of every category: end game sheets_full

phases:
  rolling:
    do: |
      rerolls = most_rerolls
      throw(empty)
    repeat: true
    prompt: "You have {dice}."

actions:
  reroll:
    name: Roll again
    cost: 1 from rerolls
    do: throw(ask me openly to keep "Which dice do you keep?" for up to dice_count - 1 from dice)

  score:
    pick: category in every category where category not in me.filled
    says: "{me} scores {worth(category)} for {category}."
    do: |
      me.filled += category
      me.entries += worth(category)
      end turn

rules:
  throw:
    about: Rolls the dice that were not kept.
    takes: {kept: list of number}
    do: |
      let faces = kept
      while count of faces < dice_count: faces += roll(die)
      dice = each face in faces sorted by face

  showing:
    takes: {face: number}
    is: count of each one in dice where one is face

  worth:
    about: What the dice score in a box. They are in order, so the middle one is among any three or more alike.
    takes: {category: category}
    gives: number
    do: |
      let alike = showing(dice[3])
      if category is full_house: return sum of dice if alike is 3 and count of distinct of dice is 2 else 0
      if category is four_alike: return 4 * dice[3] if alike >= 4 else 0
      if category is little_straight: return straight_points if dice is 1..5 else 0
      if category is big_straight: return straight_points if dice is 2..6 else 0
      if category is choice: return sum of dice
      if category is yacht: return yacht_points if alike is dice_count else 0
      return category.face * showing(category.face)

  entry:
    takes: {player: seat, category: category}
    is: player.entries[position(category, player.filled)]

endings:
  sheets_full:
    score: sum of seat.entries
    says: "Every box is filled. The highest total wins: {winners}."

display:
  emblem: dice
  help: |
    Roll five dice. Twice in a turn you may keep some and roll the rest again. Then score them in a box that is still empty.
    Ones to Sixes: the sum of those dice. Full house: three alike and a pair, for the sum of all. Four alike: the sum of those four.
    Little straight (1 to 5) and Big straight (2 to 6): {straight_points}. Choice: the sum of all. Yacht, five alike: {yacht_points}.
  labels: {category: "{worth(it)}"}
  quiet: [die, reroll, filled, entries]
  panels:
    dice:
      title: Dice
      when: dice
      lines:
        faces: {for: face in dice, die: face}
        rerolls: {text: Rerolls, meter: rerolls, out_of: most_rerolls}
    totals:
      for: player in seats
      title: "{player}"
      lines:
        total: "Total: {sum of player.entries}"
        boxes: {only: terminal, for: box in player.filled, text: "{box} {entry(player, box)}"}
    sheets:
      only: browser
      for: player in seats
      title: "{player}"
      lines:
        boxes: {for: box in every category, text: "{box}", value: "entry(player, box) if box in player.filled else nothing"}
  reasons:
    1 from rerolls: You have rolled three times.
    category not in me.filled: That box is filled.
