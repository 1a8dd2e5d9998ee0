# Asking and answering.
variables:
  owed_a_card: {type: list of seat, seen_by: everyone}
  backwards: {start: false, resets: turn, seen_by: everyone, name: Answering in reverse}
  dropped: {start: false, resets: turn, seen_by: everyone, name: Question dropped}
  shown_card: {type: rumor, seen_by: nobody}

actions:
  question:  # In a location, you may ask about it, a kid and an item. Our ruling: once a turn.
    name: Ask a question
    during: arrival
    when: may_ask
    do: ask_about(here)

rules:
  may_ask:
    is: has_arrived and here is a location

  ask_about:
    takes: {place: location}
    do: |
      collect_answers(me, put_question(place))
      finish

  put_question:
    about: You name a kid and an item, and their pieces come. Gives the three cards that are asked for.
    takes: {place: location}
    gives: list of rumor
    do: |
      let kid = name_a_kid(kids_to_summon(place))
      let item = name_an_item
      question_stated(me, kid, item, place)
      summon(kid, place)
      item.at = place
      return [kid.rumor, item.rumor, place.rumor]

  put_bonus_question:
    about: The same, but the pieces stay where they are.
    takes: {place: location}
    gives: list of rumor
    do: |
      let kid = name_a_kid(every kid)
      let item = name_an_item
      question_stated(me, kid, item, place)
      return [kid.rumor, item.rumor, place.rumor]

  kids_to_summon:  # Our ruling: you cannot summon yourself back to where you were this turn.
    takes: {place: location}
    is: (every kid) - [me.kid] if place in rooms_left else every kid

  name_a_kid:
    takes: {kids: list of kid}
    gives: kid
    do: return ask me openly to name "Which kid do you ask about?" from kids

  name_an_item:
    gives: item
    do: return ask me openly to name "Which item do you ask about?" from every item

  question_stated:
    takes: {asker: seat, kid: kid, item: item, place: location}
    says: "{asker} asks: is it {kid}, at the {place}, with the {item}?"

  # A player whose pawn is named draws an intrigue card, and may stay and ask on their next turn.
  # Our ruling: only if the pawn really moves.
  summon:
    takes: {kid: kid, place: location}
    do: |
      if kid.at is place: return
      if kid is active.kid and kid.at is a room: rooms_left += kid.at  # Summoning yourself is leaving, too.
      kid.at = place
      for player in others(me) where player.kid is kid and not player.out:
        player.summoned = true
        owed_a_card += player

  collect_answers:  # Players answer from your left, until one of them shows you a card.
    takes: {asker: seat, named: list of rumor}
    do: |
      let answered = false
      for other in answerers(asker):
        call_on(other)
        if dropped: stop  # A card has left the question unanswered.
        if answer(other, asker, named): answered = true
        if answering_stops(answered): stop
      if not answered and not dropped: nobody_can_answer(asker)
      dropped = false
      backwards = false

  answerers:
    about: Who answers, in order.
    takes: {asker: seat}
    is: reversed(others(asker)) if backwards else others(asker)

  answering_stops:
    about: Whether the question is over, after each player's answer.
    takes: {answered: truth}
    is: answered

  call_on:
    about: A player is next to answer.
    takes: {other: seat}

  answer:
    about: One player answers. Gives whether they showed a card.
    takes: {other: seat, asker: seat, named: list of rumor}
    gives: truth
    do: |
      let matches = each card in named where card in hand[other]
      if matches is empty:
        declare hand[other] has none of named  # What is declared goes into everyone's notebook.
        return false
      declare hand[other] has some of named
      shown_card = ask other to show "Which card do you show to {asker}?" from matches
      show_answer(other, asker)
      shown_card = nothing
      return true

  show_answer:
    takes: {other: seat, asker: seat}
    do: show shown_card to asker

  nobody_can_answer:
    takes: {asker: seat}
    says: Nobody can answer.
