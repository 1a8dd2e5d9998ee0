# The shape of a turn: move, then perhaps ask or accuse.
turns:
  first: highest_roller
  next: next_player
  end: active.summoned = false  # Our ruling: the right to stay lapses after one turn.

phases:
  movement:  # You must move, so there is no passing. Making a move ends the phase.
    prompt: Make your move.
    repeat: true

  arrival:  # Ask, accuse, or move again by a card or a power.
    prompt: What do you do now?
    repeat: true
    may_pass: not rolled

  summons:  # Each player whose pawn the question moved draws an intrigue card.
    when: owed_a_card
    do: |
      for player in owed_a_card: draw_intrigue(player)
      owed_a_card = empty

  wrap_up:  # Our ruling: after a question or a look you may still play cards, but a move leads to nothing more.
    when: [finished, "any moment in any_time_moments where might_play(me, moment)"]
    prompt: Play a card before your turn ends?
    repeat: true
    may_pass: not rolled

variables:
  finished: {start: false, resets: turn, seen_by: everyone, name: Has asked or accused}

rules:
  finish:
    about: A turn has one question, one accusation or one look.
    do: |
      finished = true
      end phase

  next_player:
    gives: seat
    do: |
      if active.extra_turns > 0 and not active.out:
        active.extra_turns -= 1
        return active
      let player = next of active
      while player.out: player = next of player  # Our ruling: whoever accused wrongly is skipped.
      return player
