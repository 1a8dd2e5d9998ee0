# When a card may be played. Its text can say so in a sentence of its own, or at the start of one.
phrases:
  newer:
    facts:
      at_once:
        reads:
          - play at once (when) (drawn)
          - (play) when/if drawn
          - when you draw this (card)
          - (play) as soon as (you) draw/drawn (this/it) (card)
          - (play) as soon as this/it (card) is drawn
          - on draw
        sets: {moment: when_drawn}
      your_turn:
        reads: [(play) (any) (time) on your turn, your turn]
        marks: rare
        sets: {moment: any_time}
      instead_of_rolling:
        reads:
          - (play) instead of rolling/moving (this) (turn)
          - (play) instead of rolling (the) dice
          - (play) instead of your roll/move/movement
          - (play) on your turn (,) instead of rolling/moving
          - don't roll
        sets: {moment: instead_of_moving}
      before_rolling:
        reads:
          - (play) (on) (your) (turn) before rolling/moving
          - (play) before you roll/move (the) (dice)
          - play on your turn (,) before you roll/move
          - (play) at the start/beginning of your turn
        marks: rare
        sets: {moment: before_rolling}
      after_rolling:
        reads: [(play) (right/just) after rolling (the) (dice), (play) (right/just) after you roll (the) (dice), (play) after your roll]
        sets: {moment: after_rolling}
      before_walking:
        reads: [(play) before walking, (play) before you walk]
        sets: {moment: after_rolling}
      after_walking:
        reads: [(play) after walking/moving, (play) after you walk/move]
        sets: {moment: after_walking}
      before_asking:
        reads: [(play) before asking (a) (question), (play) before you ask (a/your) (question)]
        sets: {moment: before_asking}
      instead_of_asking:
        reads: (play) instead of asking (a) (question)
        sets: {moment: instead_of_asking}
      when_asking:
        reads: [(play) when/as you ask (a/your) (question), play when asking (a) (question), play with your question]
        sets: {moment: when_asking}
      instead_of_answering:
        reads:
          - (play) instead of answering (a) (question)
          - (play) instead of showing a (rumor) card
          - (play) when you would (have) (to) show a card
          - (play) when you must/would answer (a) (question)
          - (play) when you must show a (rumor) card
          - (play) when (you) (are) asked (a) question
          - (play) when (you) (are) asked
          - (play) when you are asked to show/answer (a) (card/question)
          - (play) when it is your turn to answer (a) (question)
        sets: {moment: instead_of_answering}
      when_another_is_shown:
        reads:
          - (play) when/after an other player is shown a (rumor) card
          - (play) when/after a card is shown to an other player
          - (play) when/after a/1 (other) player shows a card to an other (player)
          - (play) when/after a (other) player shows a card to someone else
          - (play) when/after a (other) player shows a card to someone other than you
        sets: {moment: when_another_is_shown}
      when_you_are_shown:
        reads:
          - (play) when/after you are shown a (rumor) card
          - (play) when/after a (other) player/opponent shows you a (rumor) card
          - (play) when/after someone shows you a (rumor) card
        sets: {moment: when_you_are_shown}
      as_always:  # These only remind.
        reads:
          - keep/hold (on) (to) (this/it) (card)
          - keep (this) (card) until (you) need/needed/used/played (it)
          - once a/per game
          - keep/use the new/second roll/result
          - you may (then) (still) ask (a) (question) there
          - you may (then) ask (a) (question) as usual/normal
          - (then) discard this (card)
          - both cards are discarded
          - the question is answered
          - hang/hold on to this (1/card)
          - the next player answers (instead)
          - it/play moves/passes (on) to the next player
          - the question moves/passes/goes (on) to the next player
          - you do not draw a (intrigue) card for the/this roll
          - they/you keep it/them
          - (the) card(s) stay(s) in their/your hand
          - answering/answers (then) continue(s) clockwise from that/there (player)
          - they don't/can't (get) (to) draw (a) (card) for it/this
          - they do not draw (a) (intrigue) card (for) (it/this)
          - they don't draw (a) (intrigue) card (for) (it/this)
          - this counts as entering (it/that) (location)

    rules:  # What else a card can be played in answer to.
      you_ask:
        whenever: [you ask (a) question, you ask]
        before: collect_answers
      unanswered_question:
        whenever: [nobody can answer your question, no 1 can answer your question]
        after: nobody_can_answer
      question_unanswered:  # Also when a card has left it so.
        whenever: [nobody answers your question, your question goes/is unanswered]
      passage_taken:
        whenever: you take/use a/the secret passage
        after: actions.passage
      question_over:
        whenever: [your question is/has (been) resolved/over, you finish asking (a) (question)]
        after: collect_answers
      question_answered:
        whenever: your question is/has (been) answered
      you_enter:
        whenever: ["you enter/reach {place}", "you move/walk to/into {place}", "you arrive/land/stop in/on {place}"]
        takes: {place: place}
        after: go_to
      you_cannot_answer:
        whenever: [you can't answer (a) (question), you are unable to answer (a) (question), you have no card to show]
        takes: {asker: seat}
      you_roll:
        whenever: you roll (the) (dice)
        marks: rare
        after: actions.roll
      you_accuse:
        whenever: [you (would) accuse, you (would) make an/your accusation]
        before: make_accusation
      balloon_drawn:
        whenever: a (red) balloon is drawn/revealed
        takes: {card: intrigue}
        after: you_draw_a_balloon
      you_are_summoned:
        whenever:
          - your pawn is moved/summoned by a (other) player's question
          - your pawn is moved/summoned by a question
          - a (other) player's question moves/summons you/yourself
          - a (other) player's question moves/summons your pawn
          - a question moves/summons your pawn
          - a question moves/summons you
          - you are summoned/moved (into/to) (a) (location) by a question
          - you are summoned/named (in) (a) (question)
          - your pawn/kid is summoned/named (in) (a) (question)
          - a (other) player moves you to a location with a/their question
        takes: {asker: seat}
      you_would_be_summoned:
        whenever:
          - your pawn would be moved/summoned by a (other) player's question
          - a (other) player's question would move/summon you/yourself
          - a (other) player's question would move/summon your pawn
          - a question would move/summon your pawn
          - a question would move/summon you
          - you would be summoned/moved (by) (a) (question)
        takes: {asker: seat}
      you_accuse_wrongly:
        whenever: [you (would) make a wrong/incorrect/false accusation, you (would) accuse wrongly/incorrectly, your accusation is wrong/incorrect]
      you_draw:
        whenever: you draw a intrigue card
      you_draw_a_balloon:
        whenever: you (would) draw/reveal a (red) balloon
        takes: {card: intrigue}
      you_play:
        whenever: you play {card}
        takes: {card: intrigue}
      you_answer:
        whenever: [you show a (rumor) card, you answer a question]
        takes: {asker: seat}

    hooks:
      summoning:
        instead: summon
        when: kid.at is not place
        do: |
          let asker = me
          let origin = kid.at
          let named = each player in others(asker) where player.kid is kid and not player.out
          for player in named:
            as player: you_would_be_summoned(asker)
          if any player in named where player in anchored: return
          summon(kid, place)
          for player in named:
            as player: you_are_summoned(asker)
          for player in named where player in anchored:
            kid.at = origin
            player.summoned = false
            owed_a_card -= player
      forgiving:
        instead: accuse_wrongly
        when: not accuser.out
        do: |
          you_accuse_wrongly
          if accuser not in forgiven: accuse_wrongly(accuser)
      cancelling:
        instead: play_card
        when: card is an intrigue and card not in copies(red_balloon)
        do: |
          move card to in_play
          as player: you_play(card)
          if card in cancelled: move card to discard
          else: play_card(player, card)
      answering:
        after: show_answer
        do: |
          as other: you_answer(asker)
      drawing:
        after: draw_intrigue
        do: |
          as player: you_draw
      ballooning:
        instead: set_aside
        when: card in in_play
        do: |
          you_draw_a_balloon(card)
          if card in in_play: set_aside(card)
      passing_on:
        after: answer
        when: not result
        do: |
          as other: you_cannot_answer(asker)
