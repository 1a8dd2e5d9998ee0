# Two players, or teams. Our ruling: a team shares one seat.
zones:
  under_board: {holds: rumor, layout: row, seen_by: nobody, name: Cards under the board}

hooks:
  put_cards_under_board:  # Before the deal, some rumor cards go face down under the board.
    before: deal_hands
    when: players is 2 or teams
    do: move under_board_cards from undealt to under_board

  look_when_nobody_answers:  # If no other side can answer, the asker looks at one of them in secret.
    after: nobody_can_answer
    when: under_board
    do: look_under_board(asker)

rules:
  look_under_board:  # Our ruling: you pick by position, and positions never change.
    takes: {asker: seat}
    do: |
      let spot = ask asker openly to look "Look at which card under the board?" from 1..count(under_board)
      show under_board[spot] to asker
