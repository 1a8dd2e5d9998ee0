# Cards as designers word them, for wordings.yaml.
format: 1
for: market_town

cards:
  sorter: {cost: 3, types: [action], text: "Discard up to 2 cards. +$1 for each Curse or Victory card discarded this way."}
  sifter: {cost: 3, types: [action], text: Reveal the top 4 cards of your deck. Discard any Victory cards and Treasures among them.}
  steward: {cost: 3, types: [action], text: "Look at the top 2 cards of your deck. Keep one, and the other gets trashed."}
  reprise: {cost: 3, types: [action], text: "Play a Treasure from your hand twice, then put it on top of your deck."}
  censor: {cost: 3, types: [action], text: Each other player reveals their hand. You choose a card from it. They discard it.}
  burner: {cost: 3, types: [action], text: Trash a card from your hand.}
  scavenger:
    cost: 3
    types: [action, reaction]
    text: When another player trashes a card, you may discard this from your hand to gain that card from the trash.
  estate_map: {cost: 3, types: [victory], text: 1 VP per Manor you have.}
  clean_sheet: {cost: 3, types: [victory], text: Worth 2 VP if you have no Curses.}
  empty_purse: {cost: 3, types: [action], text: "+1 Card. If you have no Victory cards in your hand, reveal it."}
  variety: {cost: 3, types: [action], text: Gain two different cards costing $3 or $6.}
  picky: {cost: 3, types: [action], text: "Reveal the top 3 cards of your deck. Discard one of them. Put the rest into your hand, and if they all have different names, +$1."}
  ledger: {cost: 3, types: [victory], text: "Worth 1 VP per 2 Manors you have (round down), plus 2 VP."}
  windfall: {cost: 3, types: [action], text: "Gain a Silver and a Copper, both to your hand."}
  capped: {cost: 3, types: [action], text: "Draw a card for each card you have in play, up to 5 cards."}
  hex: {cost: 3, types: [action], text: Each other player with no Curse in their discard pile gains one.}
  one_of_each:
    cost: 3
    types: [action]
    text: Reveal the top 3 cards of your deck. Put one Treasure and one Victory card from among them into your hand, and discard the rest.
  wager:
    cost: 3
    types: [action]
    text: Guess Action, Treasure or Victory, then reveal the top card of your deck. If you were right, +$3.
  short_hand: {cost: 3, types: [action], text: Draw 1 fewer card for your next hand.}
  toll: {cost: 3, types: [action], text: Gain a Curse unless you discard a card.}
  tithe: {cost: 3, types: [action], text: +$3. Pay 2 to gain a Gold.}
  siege: {cost: 5, types: [action, attack, duration], text: "Until your next turn, when another player buys a card, they gain a Curse."}
  bulk: {cost: 3, types: [action], text: Discard any number of Coppers. +1 Buy and +$1 for each card discarded.}
  decoy: {cost: 3, types: [action, reaction], text: "When another player plays an Attack, you may discard this from your hand to gain a Silver and ignore that Attack."}
  levy: {cost: 5, types: [action], text: +3 Cards. Each other player with 2 or more cards in hand puts one of them on their deck.}
  hideout: {cost: 3, types: [action, reaction], text: "When another player plays an Attack, you may reveal this card from your hand and put it on top of your deck."}
  opener: {cost: 3, types: [action], text: "On play: +1 Card."}
  panner: {cost: 3, types: [action], text: Reveal the top 3 cards of your deck. Keep the Silvers and Golds in your hand and discard the rest.}
  round_of_ale: {cost: 3, types: [action], text: "Each other player may draw a card, and you get +1 Buy."}
  stock_take: {cost: 3, types: [action], text: "Reveal your hand. If no two of the revealed cards have the same name, +$3."}
  lease: {cost: 3, types: [action, duration], text: You get 2 Actions and 1 coin this turn and next turn.}
