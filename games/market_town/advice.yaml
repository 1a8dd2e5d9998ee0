# Tips for the smart bot: play all that you can, buy money early and points late.
advice:
  terms:
    castles_left: {is: count of in_supply(first(copies(castle)))}
    actions_owned:
      is: count of each card in discard_pile[me] + hand[me] + in_play[me] where action in card.types

  options:
    play_what_you_have:
      about: A card that stays in your hand is only discarded, so play it, and the dearest first.
      for: play
      takes: {card: card}
      worth: 200 + card.cost

    all_treasures_at_once:
      about: You cannot play a Treasure once you have bought something.
      for: play_treasures
      worth: 300

    buy_castles:
      about: They give the most points for the room that they take in your deck.
      for: buy
      takes: {card: card}
      when: card is castle
      worth: 100

    buy_small_points_late:
      about: They clog your hand, so they are worth it only when the Castles are nearly gone.
      for: buy
      takes: {card: card}
      when: [victory in card.types, card is not castle]
      worth: 15 * card.points + 30 if castles_left <= card.points + 1 else -1

    leave_free_cards:
      about: They make your hands worse than they are.
      for: buy
      takes: {card: card}
      when: [victory not in card.types, card.cost is 0]
      worth: -1

    buy_the_best_money:
      about: Better Treasures bring you sooner to the price of a Castle.
      for: buy
      takes: {card: card}
      when: [treasure in card.types, victory not in card.types, card.cost > 0]
      worth: 10 * card.cost + 5

    buy_a_few_dear_actions:
      about: You get only one Action a turn, so each further Action card is of less use.
      for: buy
      takes: {card: card}
      when: [treasure not in card.types, victory not in card.types, card.cost > 0]
      worth: 10 * card.cost - 8 * actions_owned
