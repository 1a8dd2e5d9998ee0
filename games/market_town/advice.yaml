# Tips for the smart bot: play all that you can, buy money early and points late.
advice:
  terms:
    castles_left: {is: count of in_supply(first(copies(castle)))}
    actions_owned:
      is: count of each card in discard_pile[me] + hand[me] + in_play[me] where action in card.types
    is_junk:
      takes: {card: card}
      is: card is curse or (castles_left > 4 and (card is cottage or card is copper))
    wish:
      about: How much you want to own one more of a card.
      takes: {card: card}
      gives: number
      do: |
        if card is castle: return 100
        if victory in card.types: return 15 * card.points + 30 if castles_left <= card.points + 1 else -1
        if card.cost is 0: return -1
        if treasure in card.types: return 10 * card.cost + 5
        return 10 * card.cost - 8 * actions_owned

  options:
    play_what_you_have: {for: play, takes: {card: card}, worth: 200 + card.cost}
    all_treasures_at_once: {for: play_treasures, worth: 300}
    buy_what_you_wish: {for: buy, takes: {card: card}, worth: wish(card)}
