# yaml-language-server: $schema=../../schemas/game.schema.json
format: 1
name: Connect Four
about: Drop discs into the columns, and be the first with four in a line.
players: 2

tables:
  line_length: 4

boards:
  frame:
    grid: |
      .......
      .......
      .......
      .......
      .......
      .......
    legend: {".": {each: hole}}

kinds:
  hole:
    variables:
      disc: {type: seat, seen_by: everyone}

actions:
  drop:
    pick: column in open_columns
    says: "{me} drops a disc into column {column}."
    do: |
      let hole = landing(column)
      hole.disc = me
      for line in lines(hole, line_length):
        if all other in line satisfy other.disc is me: end game four_in_a_line

rules:
  open_columns:
    is: each hole in every hole where hole.row is 1 and not hole.disc giving hole.column

  landing:
    about: A disc falls until it meets another, or the bottom.
    takes: {column: number}
    gives: hole
    do: |
      let row = 1
      while is_free(square_at(column, row + 1)): row += 1
      return square_at(column, row)

  is_free:
    takes: {hole: hole}
    is: hole and not hole.disc

endings:
  four_in_a_line:
    score: 1 if seat is active else -1
    says: "{winners} has four in a line."
  draw:
    when: turn is count of every hole
    says: The frame is full. It is a draw.

display:
  emblem: circle
  reasons:
    open_columns: A disc can only go into a column that has room.
