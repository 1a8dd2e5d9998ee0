# What can be said of the other zones that have a role.
zone:
  rules:
    # The deck's own words
    put_back:
      only: chief
      reads: ["put/return {cards} back (on) (top)", "put/leave {cards} (back) on top", "return {cards}", "put/return {cards} (back) on top of the/that/its deck/pile"]
      marks: passing
      takes: {cards: list of KIND}
      do: |
        for card in reversed(cards): back(card, false)
    leave:
      only: chief
      reads: ["leave {cards} there", "leave {cards} where it/they is"]
      marks: passing
      takes: {cards: list of KIND}
      do: return
    order_back:
      only: chief
      reads:
        - put/return {cards} (back) (on) (top) in any/either order
        - put/return {cards} back (on) (top) in the order of your choice
        - rearrange/reorder {cards} (in) (any) (order)
      marks: passing
      takes: {cards: list of KIND}
      do: |
        for card in in_order(cards): back(card, false)
    bury:
      only: chief
      reads: ["put/move/return {cards} (back) on/to/at the bottom", "bury {cards}", "put/move/return {cards} (back) on/to/at the bottom of the/that/its/their deck/pile", "put {cards} on/at the bottom in any order"]
      marks: passing
      takes: {cards: list of KIND}
      do: |
        for card in cards: back(card, true)
    back:  # Into the pile where it was looked at, and otherwise the deck.
      only: chief
      takes: {card: KIND, bottom: truth}
      do: |
        for player in all_players:
          for pile in PILES(player):
            if card in pile:
              if bottom: move card under pile
              else: move card to pile
              return
        if bottom: put_under(card)
        else: put_on_top(card)

    # The trash, the supply, and cards that are set aside
    trash:
      only: trash
      reads: ["trash {card}", "remove {card} from the game"]
      marks: direct
      twice: anew
      takes: {card: KIND}
      gives: truth
      do: |
        if card in ZONE: return false
        move card to ZONE
        return true
    gain:
      only: supply
      reads: ["gain {card}", "take {card} from the supply"]
      among: supply
      marks: direct
      twice: anew
      takes: {card: KIND}
      gives: truth
      do: |
        move card to DISCARD_PILE
        return true
    gain_to_hand:
      only: supply
      reads: ["gain {card} to/in (your) hand", "gain {card} , putting it into your hand"]
      among: supply
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: |
        if not gain(card): return false
        if card in DISCARD_PILE: hand_put(card)
        return true
    gain_to_deck:
      only: supply
      reads: ["gain {card} to/on (the) (top) (of) (your) deck", "gain {card} , putting it on (top) (of) your deck"]
      among: supply
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: |
        if not gain(card): return false
        if card in DISCARD_PILE: deck_put_on_top(card)
        return true
    return_to_pile:
      only: supply
      reads: return {card} to its/their pile
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: return put(card)
    aside:
      only: set_aside
      reads: ["set/put aside {card} (face) (down)", "set/put {card} aside (face) (down)"]
      marks: [passing, parks]
      takes: {card: KIND}
      gives: truth
      do: return put(card)
    aside_face_up:
      only: set_aside
      reads: ["set/put aside {card} face up", "set/put {card} aside face up"]
      marks: [passing, parks]
      takes: {card: KIND}
      gives: truth
      do: |
        show card to everyone
        return put(card)
