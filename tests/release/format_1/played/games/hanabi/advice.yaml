# yaml-language-server: $schema=../../schemas/game.schema.json
# Tips for the smart bot: a careful partner, who plays only what is sure and follows no conventions.
advice:
  terms:
    is_next:
      takes: {card: card}
      is: card.rank is card.colour.firework + 1

    could_be:
      about: What a card in your own hand may be, by its hints and your notebook.
      takes: {card: card}
      is: |
        each other in every card where may_be_in(other, hand[me])
          and card.told_colour in [nothing, other.colour] and card.told_rank in [nothing, other.rank]

    cards_in_sight:
      gives: list of card
      do: |
        let cards = hand[next of me] + empty
        for friend in others(me) where friend is not next of me: cards += hand[friend]
        return cards

    news:
      takes: {card: card}
      is: 10 if is_next(card) else 1

  options:
    play_what_is_sure:
      for: play
      takes: {card: card}
      worth: 100 if (all other in could_be(card) satisfy is_next(other)) else -100

    discard_what_is_useless:
      for: discard
      takes: {card: card}
      when: all other in could_be(card) satisfy other.rank <= other.colour.firework
      worth: 20

    discard_the_oldest_unknown:
      for: discard
      takes: {card: card}
      when: [not card.told_colour, card.told_rank is nothing]
      worth: 15 - position(card, hand[me])

    point_out_a_rank:
      for: hint_rank
      takes: {friend: seat}
      worth: 50 if (any card in hand[friend] where is_next(card) and card.told_rank is nothing) else 5

    point_out_a_colour:
      for: hint_colour
      takes: {friend: seat}
      worth: 40 if (any card in hand[friend] where is_next(card) and not card.told_colour) else 5

    name_a_rank_that_is_next:
      for: rank
      takes: {rank: number}
      worth: sum of each card in cards_in_sight where card.rank is rank and card.told_rank is nothing giving news(card)

    name_a_colour_that_is_next:
      for: colour
      takes: {colour: colour}
      worth: sum of each card in cards_in_sight where card.colour is colour and not card.told_colour giving news(card)
