# The board. The map is ours, as are the last five locations.
kinds:
  place:
    is: thing
    fields:
      passage: {type: place, default: nothing}
  square: {is: place}
  mystery_square: {is: square, name: '"?" square'}
  # A room is entered by a door and holds any number of pawns. The centre is one, but has no card.
  room: {is: place}
  location: {is: room}

components:
  room:
    centre: {name: Town Centre}
  location:
    sewer: {name: Derry Sewer Entrance, passage: neibolt_house}
    neibolt_house: {name: House on Neibolt Street, passage: sewer}
    synagogue: {name: Synagogue}
    library: {name: Derry Public Library, passage: quarry}
    quarry: {name: Quarry, passage: library}
    arcade: {name: Arcade}
    barrens: {name: Barrens}
    school: {name: High School}
    pharmacy: {name: Pharmacy}

boards:
  town:
    # A small letter is a door. Squares are named by column and row: the top left "?" is g2.
    grid: |
      NNNNNN##SSSSSSSS##LLLLLL
      NNNNNN?.SSSSSSSS.?LLLLLL
      NNNNNN..sSSSSSSs..LLLLLL
      NNNNNN..SSSSSSSS..LLLLLL
      NNNNNN..SSSSSSSS..LLLLLL
      NNNNNn..SSSsSSSS..lLLLLL
      NNnNNN............LLLlLL
      #.......?......?.......#
      #......................#
      BBBBBB...CCCcCC...PPPPPP
      BBBBBb...CCCCCC...pPPPPP
      BBbBBB.?.CCCCCC.?.PPPPPP
      #........cCCCCc...PPPPPP
      #...?....CCCCCC...PPPPPP
      HHHHHH...CCCCCC...PpPPPP
      HHHHHh...CCcCCC........#
      HHHHHH..............?..#
      HhHHHH..?......?.......#
      #.................EEEEeE
      #.......AAAAaAAA..eEEEEE
      QQQQqQ..AAAAAAAA..EEEEEE
      QQQQQQ..AAAAAAAA..EEEEEE
      QQQQQq..AAAAAAAa..EEEEEE
      QQQQQQ?.AAAAAAAA.?EEEEEE
      QQQQQQ##AAAAAAAA##EEEEEE
    legend:
      ".": {each: square}
      "?": {each: mystery_square}
      "C": {area: centre, door: "c"}
      "E": {area: sewer, door: "e"}
      "N": {area: neibolt_house, door: "n"}
      "S": {area: synagogue, door: "s"}
      "L": {area: library, door: "l"}
      "Q": {area: quarry, door: "q"}
      "A": {area: arcade, door: "a"}
      "B": {area: barrens, door: "b"}
      "H": {area: school, door: "h"}
      "P": {area: pharmacy, door: "p"}
