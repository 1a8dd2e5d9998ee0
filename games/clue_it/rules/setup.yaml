# Setting up. Every piece starts in the centre, and the intrigue deck starts shuffled.
setup: |
  for player in seats: pick_kid(player)
  fill_envelope
  deal_hands
  lay_out_leftovers

rules:
  pick_kid:  # Each player picks a kid, and takes that kid's personality card.
    takes: {player: seat}
    do: |
      let taken = each other in seats where other.kid giving other.kid
      player.kid = ask player openly to pick "Which kid will you play?" from (every kid) - taken
      move (each card in every personality where card.kid is player.kid) to personality[player]

  fill_envelope:  # One kid, one location and one item, unseen.
    do: |
      hide_one_of(each kid in every kid giving kid.rumor)
      hide_one_of(each place in every location giving place.rumor)
      hide_one_of(each item in every item giving item.rumor)

  hide_one_of:
    takes: {cards: list of rumor}
    do: |
      move random(cards) to envelope
      declare envelope has some of cards

  deal_hands:  # Everyone gets the same number, so a few may be left over.
    do: |
      let share = count(undealt) / players
      for player in seats: move share from undealt to hand[player]

  lay_out_leftovers:
    do: move undealt to face_up

  highest_roller:  # The highest roll starts. Our ruling: a "?" counts 0 and draws nothing, and those tied roll again.
    gives: seat
    do: |
      let rollers = seats
      while count(rollers) > 1:
        let best_roll = -1  # Any roll beats this.
        let leaders = empty
        for player in rollers:
          let total = opening_roll(player)
          if total > best_roll:  # This player takes the lead alone.
            best_roll = total
            leaders = [player]
          else if total is best_roll:  # This player shares the lead.
            leaders += player
        rollers = leaders  # If several lead, only they roll again.
      return first of rollers

  opening_roll:
    takes: {player: seat}
    gives: number
    says: "{player} rolls to see who starts."
    do: return roll(plain_die) + roll(mystery_die)
