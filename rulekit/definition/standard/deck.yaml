# The 52 playing cards, such as spades_queen and hearts_ten, with aces high.
# The game gives them a zone called "deck".
components:
  suit:
    clubs: {name: ♣}
    diamonds: {name: ♦}
    spades: {name: ♠}
    hearts: {name: ♥}
  rank:
    two: {name: "2", value: 2}
    three: {name: "3", value: 3}
    four: {name: "4", value: 4}
    five: {name: "5", value: 5}
    six: {name: "6", value: 6}
    seven: {name: "7", value: 7}
    eight: {name: "8", value: 8}
    nine: {name: "9", value: 9}
    ten: {name: "10", value: 10}
    jack: {name: J, value: 11}
    queen: {name: Q, value: 12}
    king: {name: K, value: 13}
    ace: {name: A, value: 14}

kinds:
  rank: {fields: {value: number}}
  card:
    one_for_each: {suit: suit, rank: rank}
    starts_in: deck

display:
  looks: {diamonds: {colour: red}, hearts: {colour: red}}

print:
  kinds:
    card: {layout: playing, corner: "{rank}", type: "{suit}"}
