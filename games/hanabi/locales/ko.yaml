# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  components: {red: 빨강, yellow: 노랑, green: 초록, white: 하양, blue: 파랑}
  kinds: {card: 카드}
  fields: {colour: 색, rank: 숫자}
  zones: {deck: 카드 더미, hand: 손패, played: 쏘아 올린 카드, discards: 버린 카드}
  variables: {firework: 불꽃, told_colour: 들은 색, told_rank: 들은 숫자, hints: 힌트 토큰, fuses: 도화선, last_turn: 마지막 차례}
  actions: {play: 내기, discard: 버리기, hint_colour: 색 알려 주기, hint_rank: 숫자 알려 주기}
  verbs: {colour: 색, rank: 숫자}
  phases: {play: 진행}

sentences:
  "Hanabi": 하나비
  "Build five fireworks together, seeing every hand but your own.":
    자기 손패만 보지 못한 채, 함께 다섯 가지 불꽃을 완성하세요.
  "The {it} firework reaches {value}.": "{it} 불꽃이 {value}까지 올라갔습니다."
  "The hint marks {it}.": "힌트가 가리키는 카드: {it}"
  "A misfire! {value} fuse(s) left.": 불발입니다! 도화선이 {value}개 남았습니다.
  "Hints": 힌트 토큰
  "Fuses": 도화선
  "Which colour?": 어느 색을 알려 줄까요?
  "Which rank?": 어느 숫자를 알려 줄까요?
  "Every firework is complete. A perfect show!": 모든 불꽃을 완성했습니다. 완벽한 공연입니다!
  "The show ends with {count of played} point(s).": 공연이 {count of played}점으로 끝났습니다.
  "The last fuse burns down, and the show is lost.": 마지막 도화선이 타 버려 공연을 망쳤습니다.
  "{to} draws {cards}.": "{to:이/가} {cards:을/를} 뽑았습니다."
  "{from} plays {cards}.": "{from:이/가} {cards:을/를} 냈습니다."
  "You can only pick a card in your own hand.": 자기 손에 있는 카드만 고를 수 있습니다.
  "You cannot discard while you have all {most_hints} hint token(s).":
    힌트 토큰 {most_hints}개가 모두 남아 있을 때는 버릴 수 없습니다.
  "A hint goes to another player.": 힌트는 다른 플레이어에게만 줄 수 있습니다.
  "No hint token is left. A discard wins one back.": 힌트 토큰이 없습니다. 카드를 버리면 1개를 되찾습니다.
  "{from} discards {cards}.": "{from:이/가} {cards:을/를} 버렸습니다."

  # On paper
  "Setting up": 게임 준비
  ? >
    Lay out {most_hints} counters as hints, and 3 as fuses. Deal {hand_size[2]} cards each, or {hand_size[4]} with
    four or five players. Hold yours facing away, so that only the others see them.
  : >
    힌트 토큰 {most_hints}개와 도화선 3개를 놓습니다. 카드를 {hand_size[2]}장씩, 4~5명이면
    {hand_size[4]}장씩 나눕니다. 자기 카드는 다른 사람만 보이게 돌려 듭니다.
  "A turn": 차례 진행
  ? >
    Do one of these:

    - **Give a hint.** Spend a hint, and name a colour or a rank that another player holds. Point out all their
    cards that have it.

    - **Play a card,** and draw. Each colour's firework is built from 1 up to {top_rank}, and finishing one wins
    back a hint. A card that does not come next is discarded, and burns a fuse.

    - **Discard a card** to win back a spent hint, and draw.
  : >
    다음 중 하나를 합니다.

    - **힌트 주기:** 힌트 토큰을 하나 쓰고 다른 사람이 가진 색이나 숫자 하나를 말합니다. 그에 맞는 카드를 모두 가리킵니다.

    - **카드 내기:** 내고 한 장 뽑습니다. 불꽃은 색마다 1부터 {top_rank}까지 쌓고, 완성하면 힌트 토큰을 하나
    되찾습니다. 순서에 맞지 않는 카드는 버리고 도화선을 하나 태웁니다.

    - **카드 버리기:** 쓴 힌트 토큰을 하나 되찾고 한 장 뽑습니다.
  "How it ends": 게임 종료
  ? >
    You all win if every firework is finished, and lose if the last fuse burns. After the last card is drawn,
    everyone has one more turn, and you score a point for each card in the fireworks.
  : >
    불꽃을 모두 완성하면 다 함께 이기고, 마지막 도화선이 타면 집니다. 마지막 카드를 뽑으면 모두 한 차례씩 더 하고, 쌓은
    카드마다 1점을 얻습니다.
