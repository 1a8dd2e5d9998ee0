# yaml-language-server: $schema=../../schemas/game.schema.json
# Tips for the smart bot. It takes an option whose tips add up to the most; passing is worth 0.
advice:
  terms:
    suspected:
      about: Whether your notebook still allows a kid, an item or a location.
      takes: {thing: thing}
      is: may_be_in(thing.rumor, envelope)

    suspects:
      is: each card in every rumor where may_be_in(card, envelope)

    sure:
      is: count(suspects) is count(envelope)

    safe_to_name:
      about: Nobody else can answer with it, so the answer will be about something else.
      takes: {thing: thing}
      is: not any other in others(me) where may_be_in(thing.rumor, hand[other])

    open_locations:
      is: each place in every location where suspected(place)

    kid_or_item_in_doubt:
      is: count(suspects) - count(open_locations) > 2

    goals:
      about: The rooms where you have something to do.
      gives: list of place
      do: |
        if sure or unseen_leftovers: return [centre]
        if count(open_locations) > 1: return open_locations
        return each place in every location where suspected(place) or safe_to_name(place)

    unseen_leftovers:
      is: count(each card in every rumor where may_be_in(card, face_down)) > count(face_down)

    appeal:
      about: How good a place is to end a move in.
      takes: {place: place}
      gives: number
      do: |
        let wanted = goals
        if place in wanted: return 100
        let far = min of each goal in wanted giving distance(place, goal)
        if place.passage in wanted: return 70
        if place is a location and kid_or_item_in_doubt and not finished:
          return (70 if safe_to_name(place) else 50) - far
        return 30 - far - (5 if place is a mystery_square else 0)

    goal_in_reach:
      is: any place in goals where place in destinations

  options:
    accuse_only_when_sure:
      for: accuse
      worth: 500 if sure else -500

    accuse_the_suspects:
      for: accuse
      takes: {thing: thing}
      when: suspected(thing)
      worth: 500

    name_the_suspects:
      for: name
      takes: {thing: thing}
      worth: 0 if not suspected(thing) else 10 if safe_to_name(thing) else 30

    hide_behind_your_own_cards:
      for: name
      takes: {thing: thing}
      when: safe_to_name(thing)
      worth: 10

    leave_players_in_peace:
      about: A summoned player draws a card, which may be a balloon.
      for: name
      takes: {kid: kid}
      when: any other in others(me) where other.kid is kid and kid.at is not here
      worth: -5

    keep_asking:
      for: question
      worth: 60 if not sure else -10

    look_at_the_leftovers:
      for: look
      worth: 60 if unseen_leftovers else 0

    look_at_a_new_card:
      for: look
      takes: {spot: number}
      worth: count of each zone in [envelope, hand[next of me]] where may_be_in(under_board[spot], zone)

    press_whoever_may_hold_a_suspect:
      takes: {other: seat}
      worth: count of each card in suspects where may_be_in(card, hand[other])

    head_for_a_goal:
      about: Ask in the places that you still suspect, and go to the centre once you are sure.
      takes: {place: place}  # With no "for", this also covers a card that lets you choose a place.
      worth: appeal(place)

    stay_somewhere_useful:
      for: stay
      worth: appeal(here)

    roll_otherwise:
      for: [roll, stand_still]
      worth: 60

    stop_at_a_goal:
      about: A card that took you there leaves you your roll, which you do not need.
      for: [roll, passage]
      when: [has_arrived, here in goals]
      worth: -200

    # Cards are played by their moment, so a new card needs no new tip.
    get_there_by_card:
      for: play
      takes: {card: playable}
      when:
        - card.moment in [on_your_turn_to_move, before_asking, after_walking]
        - has_arrived and here not in goals
        - goals - barred
      worth: 80

    stretch_a_short_roll:
      for: play
      takes: {card: playable}
      when:
        - card.moment in [on_your_turn_to_walk, before_walking]
        - rolled and not finished and not goal_in_reach
      worth: 90

    walk_on_to_a_goal:
      for: play
      takes: {card: playable}
      when:
        - card.moment is on_your_turn_to_walk
        - has_arrived and here not in goals
        - any place in goals - barred where place in within(here, 6, stops)
      worth: 90

    step_out_to_come_back:
      about: You cannot leave a room and enter it in one turn, so leaving after your question saves a turn.
      for: play
      takes: {card: playable}
      when:
        - card.moment is on_your_turn_to_walk
        - finished and not rolled
        - all place in goals satisfy place is here
      worth: 30

    ask_more:
      for: play
      takes: {card: playable}
      when: [card.moment is instead_of_asking, not sure]
      worth: 70

    take_what_is_free:
      for: play
      takes: {card: playable}
      when:
        - card.moment in [on_your_turn, any_time, when_asking, when_another_is_shown, when_you_are_shown, instead_of_answering]
        - phase is not "movement"
      worth: 20

    do_not_waste_cards:
      for: play
      worth: -10

    any_will_do:
      for: [pick, show]
      worth: 0
