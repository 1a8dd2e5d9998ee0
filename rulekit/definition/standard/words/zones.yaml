# What can be said of zones. `only: deck` is for the zone that has that role, and DECK is the deck for these cards.
zone:
  hooks:
    reshuffle:  # The new cards go under those that are left.
      only: [deck, with_discard_pile, refills]
      before: refill
      when: [count(ZONE) < amount, DISCARD_PILE is not empty]
      do: |
        let left_over = top(ZONE, count(ZONE))
        move DISCARD_PILE to ZONE
        shuffle ZONE
        move reversed(left_over) to ZONE
  rules:
    source:
      reads: $zone
      reads_as: source
      gives: list of KIND
      is: ZONE
    put:
      only: not pile
      reads: ["put/move/return/take {card} (back) into $zone", "take {card} and put it/them into $zone"]
      marks: direct
      twice: anew
      takes: {card: KIND}
      gives: truth
      do: |
        if card in ZONE: return false
        move card to ZONE
        return true
    is_empty:
      reads: $zone is empty
      gives: truth
      is: count(ZONE) is 0
    lies_in:
      only: open
      reads: "{card} is (still) in $zone"
      marks: rare
      takes: {card: KIND}
      gives: truth
      is: card in ZONE
    of_player:
      only: owned
      reads: $kind in the $name of {player}
      part: [$kind in (their) $name]
      reads_as: noun
      takes: {player: PLAYER}
      gives: number
      is: count(ZONE(player))
    mix:
      only: [pile]
      reads: shuffle/reshuffle $zone
      marks: direct
      do: shuffle ZONE

    # Piles
    refill:
      only: pile
      takes: {amount: number}
    top_cards:
      only: pile
      reads:
        - (the) top {amount} ($kind) of/from/in $zone
        - "{amount} $kind from the top of $zone"
        - the top {amount} $name $kind
        - the next {amount} $kind of/from/in $zone
      reads_as: value
      takes: {amount: number}
      gives: list of KIND
      do: |
        refill(amount)
        return top(ZONE, amount)
    top_card:
      only: pile
      reads:
        - (the) top/topmost/next ($kind) of/from/in $zone
        - the top/next $name $kind
        - the $kind on top of $zone
      gives: KIND
      do: return first(top_cards(1))
    own_top_cards:
      only: chief
      reads: (the/your) top/next {amount} $sort
      reads_as: value
      marks: rare
      takes: {amount: number}
      gives: list of KIND
      do: return top_cards(amount)
    own_top_card:
      only: chief
      reads: ["(the/your) top $sort", "the next $sort"]
      marks: rare
      gives: KIND
      do: return top_card
    bottom_card:
      only: pile
      reads: the bottom ($kind) of/from $zone
      gives: KIND
      do: |
        refill(1)
        return last(top(ZONE, count(ZONE)))
    bottom_cards:
      only: pile
      reads: the bottom {amount} ($kind) of/from $zone
      reads_as: value
      takes: {amount: number}
      gives: list of KIND
      do: |
        refill(amount)
        return first(reversed(top(ZONE, count(ZONE))), amount)
    put_on_top:
      only: pile
      reads:
        - put/move/return {card} (back) on top of $zone
        - put/move/return {card} (back) on/onto/to/into $zone
        - put/move/return {card} (back) on/to the top of $zone
        - take {card} and put it/them on/onto (top) (of) $zone
      marks: direct
      twice: anew
      takes: {card: KIND}
      gives: truth
      do: |
        move card to ZONE
        return true
    topdeck:
      only: [deck, pile]
      reads: topdeck {card}
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: return put_on_top(card)
    stack:
      only: pile
      reads: put/return {cards} (back) on/onto/to (top) (of) $zone in any/either order
      takes: {cards: list of KIND}
      do: |
        for card in in_order(cards): put_on_top(card)
    put_under:
      only: pile
      reads:
        - put/move/return {card} (back) on/to/at the bottom of $zone
        - put/move {card} under/beneath $zone
      marks: direct
      takes: {card: KIND}
      gives: truth
      do: |
        move card under ZONE
        return true
    shuffle_in:
      only: pile
      reads: shuffle {cards} (back) into $zone
      takes: {cards: list of KIND}
      do: |
        for card in cards: put_on_top(card)
        mix
    in_order:  # Bottom first.
      takes: {cards: list of KIND}
      gives: list of KIND
      do: |
        let ordered = empty
        repeat count(cards) - 1 times:
          ordered += ask me "Which card goes highest?" from cards - ordered
        return reversed(ordered + (cards - ordered))
    dig:
      only: pile
      reads:
        - reveal/flip $kind from (the) (top) (of) $zone until you reveal/find/hit {amount} {wanted}
        - turn over/up $kind from (the) (top) (of) $zone until you reveal/find/hit {amount} {wanted}
      reads_as: action
      describes: wanted
      marks: finds
      takes: {amount: number, wanted: list of KIND}
      gives: list of KIND
      do: |
        let seen = empty
        while count(each card in seen where card in wanted) < amount:
          let more = top_cards(count(seen) + 1) - seen
          if more is empty: stop
          show more to everyone
          seen += more
        return seen

    dig_for:
      only: pile
      reads: reveal/flip $kind from (the) (top) (of) $zone until you reveal/find/hit {wanted}
      reads_as: action
      describes: wanted
      marks: [finds, passing, rare]
      takes: {wanted: list of KIND}
      gives: list of KIND
      do: return dig(1, wanted)
