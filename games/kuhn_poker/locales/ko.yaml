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

  # On paper
  "Setting up": 게임 준비
  ? >
    Everyone puts 1 chip in the pot, and gets one card. Use the ace, which is the highest, only with three
    players.
  : >
    각자 칩 1개를 판돈에 넣고 카드를 한 장 받습니다. 가장 높은 카드인 에이스는 세 명일 때만 씁니다.
  "How to play": 게임 방법
  ? >
    In turn, pass or bet 1 chip. Once somebody has bet, each of the others answers once: to bet is to call, and to
    pass is to fold.

    Those who have not folded show their cards, and the highest takes the pot.
  : >
    차례대로 패스하거나 칩 1개를 겁니다. 누군가 걸면 나머지가 한 번씩 답합니다. 같이 걸면 콜이고 패스하면 폴드입니다.

    폴드하지 않은 사람들이 카드를 공개하고, 가장 높은 카드가 판돈을 가져갑니다.
