# Other ways to speak of cards.
phrases:
  rephrasings:
    # Cards
    intrigue card from their hand: intrigue card
    intrigue card (that) they had/has kept: intrigue card
    kept card(s): kept intrigue card
    intrigue card(s) (that) you/they has kept: intrigue card
    intrigue card(s) (that) you/they is keeping/holding: intrigue card
    intrigue card(s) from their hand {end}: intrigue card
    when/after a (other) player answers your question: when someone shows you a card
    (you) show a card to answer a other player's question: you show a card
    you show a (rumor) card to a other player: you show a card
    has had to show 1 of your cards: show a card
    cancel a (kept) intrigue card as it is played: when another player plays an intrigue card, cancel it
    cancel a (kept) intrigue card as/when a other player plays it: when another player plays an intrigue card, cancel it
    cancel a (kept) intrigue card a other player (has) (just) played: when another player plays an intrigue card, cancel it
    a card in answer {end}: a card
    tell(s) everyone/everybody whether/if: say whether
    whether (or) (not) that {word}'s card is in their hand: whether they hold that {word}'s card
    each/both of you pick(s)/choose(s) {x} and show(s) it to the other:
      show that player one rumor card. that player shows you one rumor card
    each/both of you pick(s)/choose(s) {x} and let(s) the other see it:
      show that player one rumor card. that player shows you one rumor card
    (each) (of) you show(s) each/the other 1/a rumor card {end}:
      show that player one rumor card. that player shows you one rumor card
    each of you show(s) the other 1/a rumor card of your (own) choice/choosing:
      show that player one rumor card. that player shows you one rumor card
    admit it: say so
    if a other player is holding that card , they: whoever holds that card
    a other player shows you a (rumor) card: someone shows you a card
    you draw no (intrigue) card: you do not draw an intrigue card
    draw your intrigue card: draw an intrigue card
    a discarded intrigue card: an intrigue card from the discard pile
    draw {n} intrigue cards , keep: look at the top {n} intrigue cards, keep
    the top {n} intrigue card(s): the top {n} cards of the deck
    "{word}'s card {end}": "{word}'s rumor card"
    1/a (of) (the) (face) (down) card(s) under the board: a card under the board
    1 of theirs: 1 of their rumor cards
    name/pick/choose a item {end}: name an item card
    name/pick/choose a kid/character {end}: name a kid card
    name/pick/choose a location/room {end}: name a location card
    "{n} intrigue {end}": "{n} intrigue cards"
    cancel {x} , which is discarded without effect: cancel {x}
    (all) the intrigue cards (that) {x} is keeping/holding: "{x}'s kept cards"
    cancel its effect and discard both cards: cancel it
    name a item . {all} that item's (rumor) card {more}: name an item card. {all} that card {more}
    name a kid . {all} that kid's (rumor) card {more}: name a kid card. {all} that card {more}
    name a location . {all} that location's (rumor) card {more}: name a location card. {all} that card {more}
    name a item . {all} that item's (rumor) card {end}: name an item card. {all} that card
    name a kid . {all} that kid's (rumor) card {end}: name a kid card. {all} that card
    name a location . {all} that location's (rumor) card {end}: name a location card. {all} that card
    the discarded intrigue cards: the discard pile
    + {n} intrigue card(s): draw {n} intrigue cards
    all (of) a other player's intrigue cards: an other player's kept cards

    # Red balloons
    (red) balloon(s) that is out/up: balloons set aside
    (red) balloon(s) (that) (has) (been) set aside so far: balloons set aside
    (red) balloon(s) face up: balloons set aside
    face up (red) balloon(s): balloons set aside
    balloons out: balloons set aside
    "{n} or more (red) balloons is face up": there are {n} or more balloons set aside
    at least {n} (red) balloons is out/up: there are {n} or more balloons set aside
    "{n} or more (red) balloons is out/up": there are {n} or more balloons set aside
    at least {n} (red) balloons is set aside: there are {n} or more balloons set aside
    "{n} or more (red) balloons is set aside": there are {n} or more balloons set aside
    balloons {all} shuffle 1 of them: balloons {all} shuffle 1 balloon
    1 of the (red) balloons (that) (has) (been) set aside: 1 set aside balloon
    take 1 set aside balloon and shuffle it: shuffle 1 balloon
    that/the balloon: it
    no (red) balloon(s) has been set aside: there is no balloon set aside
    balloon(s) that has been set aside: set aside balloon
    (red) balloon(s) that has (already) been played/drawn: set aside balloon
    (red) balloon(s) (that) (has) (been) set aside back: balloon back
    when/whenever you draw a (red) balloon , {x} instead (of) (playing/resolving) (it): when you draw a red balloon, {x}
    (red) balloon from those that has been drawn/played: set aside balloon
    balloon . {all} instead of playing/resolving it: balloon. {all}
    (red) balloon that is (already) out: set aside balloon

    # Powers
    ask again , same location/room: ask again
    turn it back {end}: turn your personality card face up
    turn it face up (again): turn your personality card face up
    your personality card has been used: your personality card is turned over
    its power once {end}: its power again
    if you has turned your personality card over: if your personality card is turned over
    it/its power once more: it again
    once more: again
    face up (again) ./;/, (and) you may/can use it/its (power) again: face up
    "{start} (already) used your power (already) ? {all} use it again": "{all} use your power again"
    "{start} (already) used your power (already) ? {all} use it 1 more time": "{all} use your power again"
    your kid's power: your power
    your power , you may/can use it 1 more time (this) (game): your power, you may use your power again
    your power , you may/can use it again: your power, you may use your power again
    that power 1 more time (during) (this) (game): your power again
    power again this game: power again
    your power , you may/can use it once more (this) (game): your power, you may use your power again
