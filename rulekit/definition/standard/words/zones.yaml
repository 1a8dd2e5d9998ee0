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
      reads: ["put/move/return/take {card} (back) into $zone", "take {card} back into $zone"]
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

    # A hand
    draw:
      only: hand
      reads: ["draw {amount} (more/new) $kind", "draw {amount} $kind from (the) (top) (of) your/the deck"]
      reads_as: action
      marks: [direct, draws]
      takes: {amount: number}
      gives: list of KIND
      do: |
        let drawn = empty
        repeat amount times:
          let card = deck_top_card
          if not card: stop
          move card to ZONE
          drawn += card
        return drawn
    plus_cards:
      only: hand
      reads: (get/gain) + {amount} $kind
      reads_as: action
      marks: [draws, passing]
      takes: {amount: number}
      gives: list of KIND
      do: return draw(amount)
    draw_until:
      only: hand
      reads:
        - draw ($kind) until you have {amount} ($kind)
        - draw ($kind) until you have {amount} ($kind) in $zone
        - draw (back) up to {amount} ($kind) in $zone
        - draw back (up) to {amount} ($kind)
        - draw to {amount} ($kind)
      reads_as: action
      marks: [draws, passing, towards]
      takes: {amount: number}
      gives: list of KIND
      do: return draw(max(0, amount - count(ZONE)))
    draw_choosily:
      only: hand
      reads: draw until you have {amount} $kind in $zone , skipping any {wanted} you choose/wish/want (to)
      reads_as: action
      describes: wanted
      marks: passing
      takes: {amount: number, wanted: list of KIND}
      gives: list of KIND
      do: |
        let skipped = empty
        while count(ZONE) < amount:
          let card = deck_top_card
          if not card: stop
          show card to me
          if ask me "Skip a card?" from (each one in [card] where one in wanted) or pass:
            show card to everyone
            move card to SET_ASIDE
            skipped += card
          else:
            draw(1)
        return skipped
    owner:
      only: hand
      takes: {card: KIND}
      gives: PLAYER
      do: |
        for player in all_players:
          if card in ZONE(player): return player
          for pile in PILES(player):
            if card in pile: return player
        return YOU
    holder:
      only: hand
      reads:
        - whoever holds/has {card}
        - the $player who holds/has {card}
        - the $player holding {card}
        - "{card}'s holder/owner"
      marks: by_name
      takes: {card: KIND}
      gives: PLAYER
      do: |
        for player in all_players:
          if any copy in copies(card) where copy in ZONE(player):
            declare ZONE(player) has some of copies(card)
            return player
          declare ZONE(player) has none of copies(card)
        return nothing
    holds_card:
      only: hand
      reads: ["you have/hold {card} (in) (their/your) (hand)", "you are holding {card}"]
      marks: [rare, by_name]
      takes: {card: KIND}
      gives: truth
      do: |
        if any copy in copies(card) where copy in ZONE:
          declare ZONE has some of copies(card)
          return true
        declare ZONE has none of copies(card)
        return false
      reads_as: value
    fuller:
      only: hand
      reads: "{among} with more $kind (in) (hand) than {player}"
      takes: {among: list of PLAYER, player: PLAYER}
      gives: list of PLAYER
      is: each one in among where count(ZONE(one)) > count(ZONE(player))
    emptier:
      only: hand
      reads: "{among} with fewer/less $kind (in) (hand) than {player}"
      takes: {among: list of PLAYER, player: PLAYER}
      gives: list of PLAYER
      is: each one in among where count(ZONE(one)) < count(ZONE(player))
    held:
      only: hand
      reads: $kind held by {player}
      part: $kind
      reads_as: noun
      marks: rare
      takes: {player: PLAYER}
      gives: number
      is: count(ZONE(player))
    discard:
      only: hand
      reads: discard {card}
      marks: direct
      twice: anew
      takes: {card: KIND}
      gives: truth
      do: |
        let player = owner(card)
        if card in DISCARD_PILE(player): return false
        move card to DISCARD_PILE(player)
        return true
    discard_down:
      only: hand
      reads:
        - discard ($kind) down to {amount} ($kind)
        - discard ($kind) down to {amount} ($kind) in $zone
        - discard ($kind) until you have {amount} ($kind)
        - discard ($kind) until you have {amount} ($kind) in $zone
      reads_as: action
      marks: [passing, towards]
      takes: {amount: number}
      gives: list of KIND
      do: |
        let chosen = down_to(amount)
        for card in chosen: discard(card)
        return chosen
    stack_down:
      only: hand
      reads: put $kind from $zone on/onto (top) (of) their/your deck until you have {amount} $kind in hand
      marks: passing
      takes: {amount: number}
      do: |
        for card in down_to(amount): deck_put_on_top(card)
    down_to:
      only: hand
      takes: {amount: number}
      gives: list of KIND
      do: |
        let chosen = empty
        repeat count(ZONE) - amount times:
          chosen += ask me "Which card do you give up?" from (each card in ZONE where card not in chosen)
        return chosen
    show_instead:
      only: hand
      reads:
        - reveal/show a/your/their $name with no {wanted}
        - reveal/show your/their $name if they/you have no {wanted}
      describes: wanted
      marks: [fallback, passing]
      takes: {wanted: list of KIND}
      do: show ZONE to everyone
    show_empty_handed:
      only: hand
      reads: [reveal/show (that) they/you can't, reveal/show your/their $name if they/you can't]
      marks: [fallback, passing]
      do: show ZONE to everyone
    give:
      only: hand
      reads: ["give/pass/hand {card} to {player}", "give/pass/hand {player} {card}"]
      marks: [direct, at_once]
      takes: {card: KIND, player: PLAYER}
      gives: truth
      do: |
        if card in ZONE(player): return false
        move card to ZONE(player)
        return true
    pass_left:
      only: hand
      reads: ["pass {card} (to) (the/their/your) left", "pass {card} clockwise", "pass {card} on"]
      marks: [at_once, passing]
      takes: {card: KIND}
      gives: truth
      do: return give(card, left)
    pass_right:
      only: hand
      reads: ["pass {card} (to) (the/their/your) right", "pass {card} counterclockwise"]
      marks: [at_once, passing]
      takes: {card: KIND}
      gives: truth
      do: return give(card, right)
    steal:
      only: hand
      reads: steal/take {card} from {player}
      owner: player
      takes: {card: KIND, player: PLAYER}
      gives: truth
      do: return card in ZONE(player) and give(card, YOU)
    take:
      only: hand
      reads: take/steal {card}
      marks: [rare, passing]
      among: elsewhere
      takes: {card: KIND}
      gives: truth
      do: return put(card)
    keep:
      only: hand
      reads: keep {card}
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: return card in ZONE or put(card)
    swap:
      only: hand
      reads: swap {card} with/for {other}
      marks: direct
      takes: {card: KIND, other: KIND}
      gives: truth
      do: |
        let one = owner(card)
        let two = owner(other)
        if one is two or card not in ZONE(one) or other not in ZONE(two): return false
        return give(card, two) and give(other, one)
    swap_with:
      only: hand
      reads: swap {card} with {player}
      marks: passing
      takes: {card: KIND, player: PLAYER}
      gives: truth
      do: |
        let other = ask SEAT(player) "Which card do you give?" from ZONE(player)
        return other is not nothing and swap(card, other)
    swap_hands:
      only: hand
      reads: swap (your) $name with {player}
      marks: passing
      takes: {player: PLAYER}
      do: |
        let theirs = each card in ZONE(player)
        for card in ZONE: give(card, player)
        for card in theirs: give(card, YOU)
    play:
      only: hand
      reads: play {card}
      marks: direct
      twice: same
      takes: {card: KIND}
      gives: truth
      do: |
        move card to IN_PLAY
        resolve card
        return true
    play_in_place:
      only: hand
      reads: play {card} , leaving it there
      marks: passing
      takes: {card: KIND}
      do: resolve card
    replay:
      only: hand
      reads: ["play {card} again", "replay {card}"]
      marks: passing
      among: in_play
      takes: {card: KIND}
      gives: truth
      do: return play(card)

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
      reads: gain {card}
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
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: return put(card)
    aside_face_up:
      only: set_aside
      reads: ["set/put aside {card} face up", "set/put {card} aside face up"]
      marks: passing
      takes: {card: KIND}
      gives: truth
      do: |
        show card to everyone
        return put(card)

site:  # A zone that each place has, such as the ships in a port.
  rules:
    those_in:
      reads: $kind in/from/on {place}
      takes: {place: PLACE}
      gives: list of KIND
      is: ZONE(place)
    placed:
      reads: ["{among} anywhere", "{among} (anywhere) on the board/map", "{among} in play"]
      takes: {among: list of KIND}
      gives: list of KIND
      marks: locates
      is: each thing in among where where_is(thing) is not nothing
    where_is:
      reads: ["{thing}'s $place", "the $place (where) {thing} is (in)"]
      takes: {thing: KIND}
      gives: PLACE
      is: first(each place in every PLACE where thing in ZONE(place))
    carry:
      reads: move/put {thing} to {place}
      marks: direct
      twice: anew
      takes: {thing: KIND, place: PLACE}
      gives: truth
      do: |
        if thing in ZONE(place): return false
        move thing to ZONE(place)
        return true
    carry_clockwise:
      only: ring
      reads: ["move/push {thing} {steps} ($place/step/space) clockwise/forward"]
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let place = where_is(thing)
        if not place: return false
        let moved = false
        repeat steps times:
          if thing not in ZONE(place): stop
          place = next(place, BOARD)
          if carry(thing, place): moved = true
        return moved
    carry_back:
      only: ring
      reads: ["move/push {thing} {steps} ($place/step/space) counterclockwise/backward"]
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let place = where_is(thing)
        if not place: return false
        let moved = false
        repeat steps times:
          if thing not in ZONE(place): stop
          place = previous(place, BOARD)
          if carry(thing, place): moved = true
        return moved
    carry_steps:
      reads: move/push {thing} {steps} $place/step/space
      marks: passing
      takes: {thing: KIND, steps: number}
      gives: truth
      do: |
        let origin = where_is(thing)
        if not origin: return false
        let goal = ask me openly "Where to?" from (each place in every PLACE where distance(origin, place, BOARD) is steps)
        return goal is not nothing and carry(thing, goal)
    left_behind:
      only: here
      gives: list of KIND
      is: (each thing in ZONE(piece_origin)) if piece_origin else empty
    bring:
      only: here
      reads: ["bring/take/carry/drag {thing} (along) with you", "bring/take/carry/drag {thing} along", "bring along {thing}"]
      among: left_behind
      marks: passing
      takes: {thing: KIND}
      gives: truth
      do: return thing in left_behind and carry(thing, HERE)
