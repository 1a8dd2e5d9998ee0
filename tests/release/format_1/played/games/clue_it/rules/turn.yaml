# The shape of a turn: move, then perhaps ask or accuse.
turns:
  first: highest_roller
  next: next_player
  end: active.summoned = false  # C12. Our ruling: the right to stay lapses after one turn.

phases:
  movement:  # C12: there is no passing. Making a move ends the phase.
    prompt: Make your move.
    repeat: true

  arrival:  # Ask, accuse, or move again by a card or a power.
    prompt: What do you do now?
    repeat: true
    may_pass: not rolled

  summons:  # C24
    when: owed_a_card
    do: |
      for player in owed_a_card: draw_intrigue(player)
      owed_a_card = empty

  wrap_up:  # C23
    when: [finished, "might_play(me, on_your_turn)"]
    prompt: Play a card before your turn ends?
    repeat: true
    may_pass: true

variables:
  finished: {start: false, resets: turn, seen_by: everyone, name: Has asked or accused}

rules:
  finish:
    about: Asking, accusing or looking is the last thing that a player does in a turn.
    do: |
      finished = true
      end phase

  next_player:
    gives: seat
    do: |
      if active.extra_turns > 0 and not active.out:  # C36
        active.extra_turns -= 1
        return active
      let player = next of active
      while player.out: player = next of player  # C28. Our ruling: their turns are skipped.
      return player
