# More ways to change questions and accusations. They are tried only if a text cannot be read without them.
phrases:
  newer:
    rules:
      refuse:  # The question goes on to the next player, and nobody learns anything.
        marks: passing
        reads: [refuse (to) (answer/show), refuse to answer a/the/that question, refuse to show a card, show nothing, (you) are skipped, skip your answer, (you) don't (have) (to) answer, (you) do not (have) (to) answer, pass without showing (a) (card)]
        do: excused += me
      answer_first:
        reads: ["{player} answers first", "(the) answers begin/start with {player}"]
        takes: {player: seat}
        do: first_to_answer = player
      pass_over_player:
        reads: ["{player} is skipped (for/in) (this/the/that) (question)", "skip {player} (for/in) (this/the/that) (question)"]
        takes: {player: seat}
        do: excused += player
      the_asker:
        reads: [the asker, the asking player, the player who (just) asked (the/that) (question)]
        gives: seat
        is: last_asker
      ask_anywhere:
        marks: passing
        reads: ["ask (a/your) question as if/though you were in {place}", "ask about {place}"]
        takes: {place: location}
        do: ask_about(place)
      no_summons_card:
        reads:
          - (you) do not draw a (intrigue) card (for) (that/the) question
          - (you) do not draw a (intrigue) card
          - (you) don't draw a (intrigue) card
        do: owed_a_card -= me
      all_answer:
        reads:
          - each/every (other) player/opponent (must) answer(s) (it)
          - each/every (other) player/opponent (must) answer(s) your/the/that/this question
          - answering/answers do/does not stop
          - answering/answers doesn't/don't stop
        do: everyone_answers = true
      one_more_answer:
        reads: the question goes on until 1 more card is shown
        do: answers_owed += 1
      answer_openly:
        reads: the answer is shown to everyone
        do: open_answers = true
      answer_in_full:
        reads: whoever answers shows every named card
        do: full_answers = true
      ask_two_items:
        marks: passing
        reads: ask about 2 items
        sets: {moment: instead_of_asking}
        do: |
          if here is not a location: return
          let one = name_an_item
          let other = ask me openly to name "Which item do you ask about?" from (every item) - [one]
          one.at = here
          other.at = here
          collect_answers(me, [one.rumor, other.rumor, here.rumor])
          finish
      ask_here:
        reads: ask (a/your) question (here/there)
        marks: [rare, passing]
        do: |
          if here is not a location: return
          if phase is "movement" and own_move_is_left: stay_put
          else: collect_answers(me, put_question(here))
      ask_again:
        marks: passing
        reads: [ask a other/second/extra/additional/bonus/new question (here/there), ask again, ask 1 more question]
        do: |
          if here is a location: collect_answers(me, put_question(here))
      accuse_here:
        marks: passing
        reads:
          - make a/your accusation (from) (anywhere/here)
          - make a/your accusation from wherever/where you are
          - make a/your accusation without being in the centre/center
          - accuse (from) (anywhere/here)
        do: |
          if finished or me is not active: return
          make_accusation(me)
          finish
      stay_in_the_game:
        reads: [(you) are not eliminated/out, (you) stay/remain in the game, (you) are not out of the game]
        do: forgiven += me
      not_yet_asked:
        reads: you have not asked (a) (question) (this) (turn)
        gives: truth
        is: not finished
      say_whether:
        reads:
          - say/announce/state whether/if you/they hold/have {card}
          - say/announce/state whether or not you/they hold/have {card}
        marks: by_name
        takes: {card: rumor}
        do: |
          if card in hand[me]: show card to everyone
          else: declare hand[me] has none of [card]

    variables:
      excused: {type: list of seat, resets: turn}
      forgiven: {type: list of seat, resets: turn}
      everyone_answers: {type: truth, resets: turn}
      open_answers: {type: truth, resets: turn}
      full_answers: {type: truth, resets: turn}
      answers_owed: {type: number, resets: turn}
      answers_given: {type: number, resets: turn}
      last_asker: {type: seat}
      first_to_answer: {type: seat, resets: turn}

    hooks:
      noting_who_summons:
        before: put_question
        do: last_asker = me
      noting_who_is_answered:
        before: collect_answers
        do: last_asker = asker
      say_nothing:
        instead: answer
        when: other in excused
        do: |
          excused -= other
          return false
      begin_elsewhere:
        adjust: answerers
        when: first_to_answer in result
        is: "[first_to_answer] + others(first_to_answer) - [asker]"
      hear_them_all:
        adjust: answering_stops
        when: everyone_answers
        is: "false"
      counting_answers:
        after: show_answer
        do: answers_given += 1
      counting_afresh:
        after: collect_answers
        do: |
          let was_answered = answers_given > 0
          answers_given = 0
          answers_owed = 0
          if was_answered: question_answered
          else: question_unanswered
      hear_one_more:
        adjust: answering_stops
        when: answers_given <= answers_owed
        is: "false"
      show_them_all:
        after: show_answer
        when: open_answers
        do: show shown_card to everyone
      show_the_others:
        after: answer
        when: [full_answers, result]
        do: show (each card in named where card in hand[other]) to asker
