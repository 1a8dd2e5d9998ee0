# What card text can say about Dr. Foo and his deck. Our ruling: whatever one player looks at, all see.
rules:
  look_at_foo_deck:
    reads: ["look at the top {amount} Foo card(s)", "look at the top {amount} card(s) of the Foo deck"]
    example: Look at the top 2 Foo cards.
    takes: {amount: number}
    do: show top(foo_deck, amount) to everyone

  reveal_next_era:
    about: Shows the top Foo card and gives its era, or nothing when the deck is empty.
    reads: [reveal Foo's next era, look at the top Foo card, look at the top card of the Foo deck]
    reads_as: action
    example: Reveal Foo's next era. Remove 1 rift from there.
    gives: era
    do: |
      if foo_deck is empty: return nothing
      let card = top(foo_deck)
      show card to everyone
      return card.era

  foo_faces:
    reads: ["Foo faces {place}", "Foo is in {place}"]
    example: If Foo faces your era, draw 1 card.
    takes: {place: era}
    gives: truth
    is: foo_era is place

  bury_foo_card:
    reads: put the top Foo card on the bottom
    do: move top(foo_deck) under foo_deck
