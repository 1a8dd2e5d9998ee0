# The intrigue cards (C33 to C40). The numbers of copies are ours, but for the balloons.
cards:
  red_balloon:  # C33
    kind: intrigue
    copies: 8
    moment: when_drawn
    text: Set this card aside with the balloons.
    effect: |
      move this to balloons
      if count(balloons) >= balloons_to_end: last_balloon

  add_six:  # C34
    kind: intrigue
    copies: 3
    moment: before_walking
    text: Add 6 to your roll.
    effect: steps += 6

  unanswered:  # C35
    kind: intrigue
    copies: 3
    moment: instead_of_answering
    text: The question stays unanswered.
    effect: dropped = true

  another_turn:  # C36
    kind: intrigue
    copies: 2
    moment: on_your_turn
    text: Take 1 more turn.
    effect: extra_turns += 1

  go_anywhere:  # C37
    kind: intrigue
    copies: 3
    moment: before_asking
    text: Move to any place in town.
    effect: go_to(any_place)

  peek:  # C38
    kind: intrigue
    copies: 2
    moment: when_another_is_shown
    text: Look at the card that was shown.
    effect: show shown_card to me

  show_everyone:  # C39
    kind: intrigue
    copies: 2
    moment: when_drawn
    text: Another player shows a card to everyone.
    effect: |
      let other = ask me openly to pick "Which player?" from others(me)
      let card = ask other to show "Which card do you show to everyone?" from hand[other]
      show card to everyone

  bonus_question:  # C40
    kind: intrigue
    copies: 2
    moment: when_drawn
    text: Ask a bonus question about any location.
    effect: |
      let place = ask me openly to name "Which location do you ask about?" from every location
      collect_answers(me, put_question(place, false))

rules:
  any_place:
    gives: place
    do: return ask me openly to go "Where do you go?" from (every place) - barred - [here]
