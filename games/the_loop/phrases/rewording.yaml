# Help for whoever writes a new card.
phrases:
  icons:  # A card may write {energy}, :energy: or the mark, in place of the word.
    energy: ⚡
    rift: []
    clone: []

  examples:  # For the standard phrases that no card of ours uses.
    and: Move to an adjacent era and draw a card.
    then: Draw 2 cards, then discard a card.
    afterwards: Draw 2 cards. Then discard a card.
    or_else: Discard a card and draw a card, or add 1 energy to your era.
    if_else: If Foo faces your era, draw a card; otherwise, move to Foo's era.
    only_if: Draw a card if Foo faces your era.
    unless: Add 1 rift to your era unless Foo faces your era.
    otherwise: If your era has no rifts, draw 2 cards. Otherwise, remove 1 rift from it.
    if_not_done: Spend 1 energy. If you can't, add 1 rift to your era.
    for_each: For each clone in your era, push it to an adjacent era.
    times: Remove 1 rift from any era 3 times.
    twice: Remove 1 rift from an adjacent era twice.
    repeat: Up to 3 times, remove 1 rift from any era.
    once_a_game: Once a game, when you loop, you may draw 2 cards.
    first_time: The first time you loop each turn, draw a card.
    while: While Foo faces your era, loops cost 1 less.
    next_time: The next time you move this turn, draw a card.
    random: Discard a random card. Draw 2 cards.
    any_number: Discard any number of cards. Draw that many cards.
    with_no: Add 1 energy to each era with no rifts.
    with_at_least: Remove 1 rift from each era with 2 or more rifts.
    with_at_most: Move to an era with at most 1 rift.
    with_exactly: Remove 1 rift from each era with exactly 3 rifts.
    with_most: Remove 1 rift from each era with the most rifts.
    with_fewest: Add 2 energy to the era with the least energy.
    the: Remove 2 rifts from the era with the most rifts.
    one_time: If you have looped at least once this turn, draw a card.
    two_times: If you have looped at least twice this turn, draw 2 cards.
    one: Remove a rift from your era.
    at_most: Spend up to 3 energy. Remove that many rifts from Foo's era.
    number_of: If the number of rifts in Foo's era is at least 2, draw a card.
    there_is: If there is a clone in your era, draw a card.
    there_are_at_least: If there are 2 or more clones in your era, draw 2 cards.
    there_are_at_most: If you have 2 or fewer cards in your hand, draw a card.
    there_are_exactly: If there are exactly 3 rifts in your era, remove 2 rifts from it.
    has: If an adjacent era has a rift, draw a card.
    has_no: If your era has no rifts, draw a card.
    has_at_least: If Foo's era has 2 or more clones, move there.
    has_at_most: If your era has at most 1 energy, add 3 energy there.
    has_exactly: If your era has exactly 1 rift, draw a card.
    there_are_more: If there are more rifts in Foo's era than clones in your era, draw a card.
    there_are_fewer: If there are fewer clones in your era than cards in your hand, draw a card.
    has_more: If your era has more rifts than energy, add 3 energy to it.
    has_fewer: If your era has fewer rifts than Foo's era, move to Foo's era.
    at_least: If the number of rifts in Foo's era is at least 2, draw a card.
    no_more_than: If the number of rifts in your era is at most 1, draw a card.
    is: If your era is Foo's era, draw a card.
    is_not: Draw a card. If it is not a Star card, discard it.
    both_hold: If Foo faces your era and there is a clone there, draw 2 cards.
    either_holds: If your era has a rift or your era has a clone, draw a card.
    it: Draw a card. If it is a Star card, use it.
    chosen: Choose an era. Move 1 rift from your era to the chosen era.
    them: Choose 2 eras. Remove 1 rift from each of them.
    they: Move a teammate to an adjacent era. They draw a card.
    their: Choose a teammate. Remove 2 rifts from their era.
    those: Choose up to 2 clones in your era. Destroy those clones.
    of_them: Draw 2 cards. Discard one of them.
    of_those: Destroy all clones in your era. Draw a card for each of those clones.
    this_one: Ready all exhausted Star cards except this one.
    must: Draw 2 cards. You must discard a card.
    if_able: Destroy a clone in your era, if able.
    price: Spend 1 energy to destroy a clone in an adjacent era.
    modes: "Choose two different: draw a card; move 1 era; recharge your battery."
    ways: "Choose one: draw a card; move 1 era; recharge your battery."
    any_order: "Choose two: draw a card; move 1 era; recharge your battery. Resolve in any order."
    instead: Draw a card. If Foo faces your era, recharge your battery instead.
    amount_instead: Remove 1 rift from your era. If Foo faces your era, remove 3 instead.
    capped: Add 1 energy to your era for each clone in your era, max 4.
    equal_to: Add energy to your era equal to the number of clones in your era.
    plus: Draw cards equal to the number of clones in your era plus 1.
    minus: Draw cards equal to 3 minus the number of rifts in your era.
    double: Remove 2 rifts from your era. Add twice that much energy to your era.
    half: Draw cards equal to half the number of cards in your hand, rounded down.
    half_up: Draw cards equal to half the number of clones in your era, rounded up.
    this_way: Destroy all clones in your era. Draw a card for each clone destroyed this way.
    you_did: Remove 3 rifts from your era. If you removed 2 or more, draw a card.
    you_did_some: Destroy a clone in your era. If you destroyed a clone, draw a card.
    except: Move to an era other than Foo's era.
    with_more_than: Remove 1 rift from each era with more than 1 rift.
    with_fewer_than: Add 1 energy to each era with fewer than 2 energy.
    there_are_more_than: If there are more than 2 clones in your era, draw a card.
    there_are_fewer_than: If you have fewer than 3 cards in your hand, draw a card.
    has_more_than: If Foo's era has more than 1 clone, move there.
    has_fewer_than: If your era has fewer than 2 energy, add 2 energy there.
