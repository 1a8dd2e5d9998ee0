# Setting up (C5 to C11). Every piece starts in the centre, and the intrigue deck starts shuffled.
setup: |
  for player in seats: pick_kid(player)
  fill_envelope
  deal_hands
  lay_out_leftovers

rules:
  pick_kid:  # C6
    takes: {player: seat}
    do: |
      let taken = each other in seats where other.kid giving other.kid
      player.kid = ask player openly to pick "Which kid will you play?" from (every kid) - taken
      move (each card in every personality where card.kid is player.kid) to personality[player]

  fill_envelope:  # C7
    do: |
      hide_one_of(each kid in every kid giving kid.rumor)
      hide_one_of(each place in every location giving place.rumor)
      hide_one_of(each item in every item giving item.rumor)

  hide_one_of:
    takes: {cards: list of rumor}
    do: |
      move random(cards) to envelope
      declare envelope has some of cards

  deal_hands:  # C8
    do: |
      let share = count(undealt) / players
      for player in seats: move share from undealt to hand[player]

  lay_out_leftovers:
    do: move undealt to face_up

  highest_roller:  # C11. Our ruling: a "?" counts 0 and draws nothing, and those tied roll again.
    gives: seat
    do: |
      let leaders = seats
      while count(leaders) > 1:
        let best = -1
        for player in leaders:
          let total = opening_roll(player)
          if total > best:
            best = total
            leaders = [player]
          else if total is best:
            leaders += player
      return first of leaders

  opening_roll:
    takes: {player: seat}
    gives: number
    says: "{player} rolls to see who starts."
    do: return roll(plain_die) + roll(mystery_die)
