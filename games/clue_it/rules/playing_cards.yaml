# Drawing and playing intrigue cards, and using powers.
# A card's `moment` says when it can be played, so a new card needs no new rule.
kinds:
  playable:
    name: card
    fields:
      moment: {type: moment, default: on_your_turn}  # Its text can say so too.
      seats_needed: {type: number, default: 2}
  intrigue: {is: playable, name: intrigue card, starts_in: deck}
  personality: {is: playable, name: personality card, fields: {kid: kid}}

components:
  moment:
    when_drawn: {name: as soon as it is drawn}
    # Your own turn: see `timely`.
    on_your_turn: {name: at any time on your turn}
    on_your_turn_to_move: {name: "any time on your turn, to move"}
    on_your_turn_to_walk: {name: "any time on your turn, to walk"}
    before_asking: {name: "on your turn, before you ask or accuse"}
    before_walking: {name: "before you roll, or before you walk"}
    before_rolling: {name: before you roll}
    instead_of_moving: {name: in place of your move}
    after_rolling: {name: "after you roll, before you walk"}
    after_walking: {name: after your first rolled move}
    instead_of_asking: {name: in place of your question}
    # In the middle of a question: see the hooks.
    when_asking: {name: before your question is answered}
    instead_of_answering: {name: in place of answering}
    when_another_is_shown: {name: as another player is shown a card}
    when_you_are_shown: {name: after you are shown a card}
    any_time: {name: any time on your turn}  # It leaves you your roll, whatever it does.
    as_it_says: {name: when its text says}

zones:
  deck: {holds: intrigue, layout: pile, seen_by: nobody, name: Intrigue deck}
  kept: {holds: intrigue, per: seat, seen_by: owner, name: Kept cards}
  personality: {holds: personality, per: seat, seen_by: everyone, name: Unused power}
  in_play: {holds: playable, seen_by: everyone, name: Card in play}
  discard: {holds: intrigue, seen_by: everyone, name: Discard pile}
  turned_over: {holds: personality, per: seat, seen_by: everyone, name: Used power}
  balloons: {holds: intrigue, seen_by: everyone}

actions:
  play:  # On your turn, play as many cards as you like.
    during: [movement, arrival, wrap_up]
    pick: card in cards_of(me) where timely(card.moment)
    do: play_card(me, card)

rules:
  draw_intrigue:  # Some cards are played at once, and the others kept. Our ruling: an empty deck gives nothing.
    takes: {player: seat}
    do: |
      if deck is empty or player.out: return
      let card = top(deck)
      if card.moment is when_drawn:
        play_at_once(player, card)
      else:
        move card to kept[player]
        declare kept[player] has none of intrigue_for(when_drawn)  # So the others can tell that it is no balloon.

  play_at_once:
    takes: {player: seat, card: intrigue}
    says: "{player} turns up an intrigue card."
    do: play_card(player, card)

  play_card:  # An intrigue card is discarded for good. A power is turned over, so it works once a game.
    takes: {player: seat, card: playable}
    do: |
      let origin = player.kid.at
      move card to in_play
      as player: resolve card
      if card.moment is instead_of_moving and own_move_is_left:
        roll_is_unused = false
        if here is origin and not player.summoned: stuck = true  # You ask or accuse only where you enter.
        end_move
      if card not in in_play: return
      if card is a personality: move card to turned_over[player]
      else: move card to discard

  cards_of:
    about: The cards that a player could play, at the right moment.
    takes: {player: seat}
    is: each card in kept[player] + personality[player] where players >= card.seats_needed

  intrigue_for:
    takes: {moment: moment}
    is: each card in every intrigue where card.moment is moment

  timely:
    about: Whether it is that moment of your own turn.
    takes: {moment: moment}
    gives: truth
    do: |
      if moment is before_asking: return not finished
      if moment is before_walking: return rolled or phase is "movement"
      if moment in [before_rolling, instead_of_moving]: return own_move_is_left
      if moment is after_rolling: return rolled and not walk_is_extra
      if moment is after_walking: return walks is 1 and not rolled and not finished
      if moment is instead_of_asking: return may_ask
      return moment in any_time_moments

  any_time_moments:
    about: These last for your whole turn. They differ in what the card is for, which the smart bot goes by.
    is: "[on_your_turn, on_your_turn_to_move, on_your_turn_to_walk, any_time]"

  might_play:  # Our ruling: being asked gives nothing away, so it never depends on which cards you keep.
    about: Whether, for all that the others know, a player has a card for this moment.
    takes: {player: seat, moment: moment}
    gives: truth
    do: |
      if player.out: return false
      if kept[player] and intrigue_for(moment): return true
      return any card in personality[player] where card.moment is moment and players >= card.seats_needed

  offer:
    about: A player may play one card in the middle of a question.
    takes: {player: seat, moment: moment}
    do: |
      if not might_play(player, moment): return
      let fitting = each card in cards_of(player) where card.moment is moment
      let chosen = ask player to play "Play a card {moment}?" from fitting or pass
      if chosen: play_card(player, chosen)

hooks:
  asker_may_react:  # Such as Eddie's power.
    before: collect_answers
    do: offer(asker, when_asking)

  answerer_may_react:  # Such as Unanswered.
    after: call_on
    do: offer(other, instead_of_answering)

  onlookers_may_react:  # Such as Peek and Stanley's power. Our ruling: clockwise from the asker.
    after: show_answer
    do: |
      for player in others(asker) where player is not other: offer(player, when_another_is_shown)

  asker_may_follow_up:  # Such as Beverly's power.
    after: show_answer
    do: offer(asker, when_you_are_shown)
