# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Tic-tac-toe
about: Be the first to mark three squares in a line.
players: 2

boards:
  board:
    grid: |
      ...
      ...
      ...
    legend: {".": {each: square}}

kinds:
  square:
    variables:
      mark: {type: seat, seen_by: everyone}

actions:
  mark:
    pick: square in every square where not square.mark
    says: "{me} marks {square}."
    do: |
      square.mark = me
      for line in lines(square, 3):
        if all other in line satisfy other.mark is me: end game three_in_a_line

endings:
  three_in_a_line:
    score: 1 if seat is active else -1
    says: "{winners} has three in a line."
  draw:
    when: turn is count of every square
    says: The board is full. It is a draw.

display:
  emblem: square
  reasons:
    every square: You can only mark a square of the board, such as B2.
    not square.mark: "{square} is already marked."
