# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  cards: {jack: 잭, queen: 퀸, king: 킹}
  kinds: {card: 카드}
  fields: {rank: 순위}
  zones: {deck: 카드 더미, hand: 손패, table: 바닥}
  variables: {stake: 건 칩, has_acted: 행동함, round: 라운드, raises: 레이즈 횟수}
  actions: {fold: 폴드, call: 콜, raise: 레이즈}
  phases: {play: 진행}

sentences:
  "Leduc Poker": 르덕 포커
  "One card each and one on the table, with a round of betting before it and one after.":
    카드 1장씩을 받고, 바닥에 1장을 펼치기 전과 후에 한 라운드씩 베팅합니다.
  "{me} folds.": "{me:이/가} 폴드했습니다."
  "{me} calls.": "{me:이/가} 콜했습니다."
  "{me} raises by {raise_size[round]}.": "{me:이/가} {raise_size[round]}만큼 레이즈했습니다."
  "{winners} takes the pot.": "{winners:이/가} 판돈을 가져갑니다."
  "{winners} has the better hand.": "{winners}의 패가 더 좋습니다."
  "The hands are equal, and the pot is split.": 패가 같아 판돈을 나눕니다.
  "There is no raise to fold to. You can call for nothing.":
    받아야 할 레이즈가 없습니다. 칩을 더 내지 않고 콜할 수 있습니다.
  "A round has at most {raises_per_round} raise(s).":
    레이즈는 라운드마다 {raises_per_round}번까지만 할 수 있습니다.
  "Pot": 판돈
  "Stake": 건 칩
  "Turned up: {cards}.": "펼친 카드: {cards}"

  # On paper
  "Setting up": 게임 준비
  ? >
    Each player puts 1 chip in the pot, and gets one card.
  : >
    각자 칩 1개를 판돈에 넣고 카드를 한 장 받습니다.
  "How to play": 게임 방법
  ? >
    Take turns to call, to raise, or to fold to a raise, which gives up the pot. A round has at most
    {raises_per_round} raise(s), and ends with a call once both have acted.

    In the first round a raise is {raise_size[1]} chip(s). Then turn up a card, and bet again with raises of
    {raise_size[2]}. The same player opens both rounds.

    A pair with the card on the table takes the pot, or else the higher card does. Equal hands split it.
  : >
    번갈아 콜하거나, 레이즈하거나, 레이즈를 받고 폴드해 판돈을 넘깁니다. 레이즈는 라운드마다
    {raises_per_round}번까지이고, 둘 다 행동한 뒤 콜이 나오면 라운드가 끝납니다.

    첫 라운드의 레이즈는 칩 {raise_size[1]}개입니다. 그다음 카드를 한 장 펼치고 {raise_size[2]}개씩
    레이즈하는 라운드를 합니다. 두 라운드 모두 같은 사람이 먼저 합니다.

    바닥의 카드와 짝이 맞으면 판돈을 가져가고, 아니면 높은 카드가 가져갑니다. 패가 같으면 나눕니다.
