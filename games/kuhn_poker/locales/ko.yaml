# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  cards: {jack: 잭, queen: 퀸, king: 킹, ace: 에이스}
  kinds: {card: 카드, extra_card: 추가 카드}
  fields: {rank: 순위}
  zones: {deck: 카드 더미, hand: 손패}
  variables: {stake: 건 칩, opener: 먼저 베팅한 플레이어, winner: 승자}
  actions: {pass: 패스, bet: 베팅}
  phases: {play: 진행}

sentences:
  "Pot": 판돈
  "Kuhn Poker": 쿤 포커
  "One card each, one chip to bet, and the highest card takes the pot.":
    카드 1장씩을 받고 칩 1개를 걸 수 있습니다. 가장 높은 카드가 판돈을 가져갑니다.
  "{me} passes.": "{me:이/가} 패스했습니다."
  "{me} bets 1.": "{me:이/가} 칩 1개를 걸었습니다."
  "{winners} takes the pot.": "{winners:이/가} 판돈을 가져갑니다."
