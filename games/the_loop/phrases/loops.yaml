# What card text can say about loops.
rules:
  has_looped:
    reads: you have looped at least {amount} time(s) this turn
    example: If you have looped at least once this turn, draw 1 card.
    takes: {amount: number}
    gives: truth
    is: loops_made >= amount

  cheaper_loops:  # Keep this to Black Hole cards: a card that a loop readies would make loops free for ever.
    reads: loop(s) cost(s) {amount} less
    example: Loops cost 1 less this turn.
    adjusts: loop_cost
    takes: {amount: number, result: number}
    gives: number
    is: max(0, result - amount)

  # What missions, powers and cards can wait for, with "whenever".

  looped:
    whenever: [you loop, "you loop in {place}"]
    takes: {place: era}
