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
        sets: {moment: on_your_turn}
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
          - play at the start/beginning of your turn
        sets: {moment: before_rolling}
      after_rolling:
        reads: [(play) (right/just) after rolling (the) (dice), (play) (right/just) after you roll (the) (dice), (play) after your roll]
        sets: {moment: after_rolling}
      before_walking:
        reads: [(play) before walking, (play) before you walk]
        sets: {moment: before_walking}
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
          - (play) when you are asked (a) (question)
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
          - you may (then) ask (a) (question) there

    rules:  # What else a card can be played in answer to.
      you_ask:
        whenever: [you ask (a) question, you ask]
        before: collect_answers
      unanswered_question:
        whenever: [nobody can answer your question, no 1 can answer your question, nobody answers your question, your question goes/is unanswered]
        after: nobody_can_answer
      you_roll:
        whenever: you roll (the) (dice)
        after: actions.roll
      you_accuse:
        whenever: [you accuse, you make an/your accusation]
        before: make_accusation
      balloon_drawn:
        whenever: a (red) balloon is drawn/revealed
        after: set_aside
