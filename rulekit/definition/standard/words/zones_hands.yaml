# What can be said of a hand.
zone:
  rules:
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
    say_how_many:
      only: hand
      reads: say/announce/state/declare/reveal how many {wanted} they/you have/hold
      describes: wanted
      marks: passing
      takes: {wanted: list of KIND}
      do: |
        let total = count(each card in ZONE where card in wanted)
        declare count(each card in ZONE where card in wanted) is total
        so_many(total)
    so_many:
      only: hand
      takes: {amount: number}
      says: "{me} has {amount} of those."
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
      reads: ["keep {card}", "keep {card} in (your) hand"]
      marks: [passing, sorts_out]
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
