# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  zones: {deck: 카드 더미, hand: 손패, played: 낸 카드, won: 가져온 카드, passing: 넘길 카드}
  variables: {points: 벌점, taken: 이번 판, broken: 하트가 깨짐, led: 처음 나온 무늬, trumps: 으뜸 무늬, leader: 선, last_trick: 지난 트릭}
  phases: {trick: 트릭}
  actions: {play: 내기}
  verbs: {give: 넘기기}

sentences:
  "Hearts": 하트
  "Avoid the hearts and the queen of spades, or else take them all.": 하트와 스페이드 퀸을 피하세요. 아니면 모두 가져오세요.
  "Hearts are broken.": 하트가 깨졌습니다.
  "Which card do you play?": 어느 카드를 낼까요?
  "Which cards go to {receiver(player)}?": "{receiver(player)}에게 어느 카드를 넘길까요?"
  "{shooter} shoots the moon! Everyone else gets {all_points} points.":
    "{shooter:이/가} 벌점 카드를 모두 모았습니다! 나머지는 {all_points}점씩 받습니다."
  "The fewest points win: {winners}.": "벌점이 가장 적은 승자: {winners}"
  ? |
    Each heart that you take costs 1 point, and the queen of spades {queen_points}. The fewest points win.
    Take all of them, and everyone else gets {all_points} instead.
    Before a deal is played you pass {cards_passed} cards: left, then right, then across, then not at all.
    Follow suit if you can. The highest card of the suit that was led takes the trick, and leads next.
  : |
    가져온 하트는 1장에 1점, 스페이드 퀸은 {queen_points}점의 벌점입니다. 벌점이 가장 적으면 이깁니다.
    벌점 카드를 모두 가져오면 대신 나머지가 {all_points}점씩 받습니다.
    판을 시작하기 전에 {cards_passed}장을 넘깁니다. 왼쪽, 오른쪽, 맞은편 순서이고 네 번째 판에는 넘기지 않습니다.
    처음 나온 무늬가 있으면 그 무늬를 내야 합니다. 그 무늬의 가장 높은 카드가 트릭을 가져가고 다음에 먼저 냅니다.
  "Trick": 트릭
  "Last trick": 지난 트릭
  "{player.points} point(s)": "{player.points}점"
  "{from} passes {cards} to {to}.": "{from:이/가} {to}에게 {cards:을/를} 넘겼습니다."
  "You can only play a card that you hold.": 손에 든 카드만 낼 수 있습니다.
  "You must follow suit.": 처음 나온 무늬를 내야 합니다.
  "The two of clubs opens each deal.": 매 판은 클럽 2로 시작합니다.
  "Hearts are not broken yet.": 아직 하트가 깨지지 않았습니다.
  "No penalty card may go on the first trick.": 첫 트릭에는 벌점 카드를 낼 수 없습니다.

  # On paper
  "Each deal": 매 판
  ? >
    Deal 13 cards each, and pass. Whoever then holds the two of clubs leads it. Aces are high.

    Unless you hold nothing else, play no heart or queen of spades on the first trick, and lead no heart until one
    of those has been played.

    Add up the points after each deal, and stop when somebody has {limit}.
  : >
    13장씩 나누고 카드를 넘깁니다. 그다음 클럽 2를 가진 사람이 그 카드를 먼저 냅니다. 에이스가 가장 높습니다.

    다른 카드가 없을 때가 아니면 첫 트릭에 하트나 스페이드 퀸을 낼 수 없고, 그중 하나가 나오기 전에는 하트를 먼저 낼 수
    없습니다.

    판이 끝날 때마다 벌점을 더하고, 누군가 {limit}점이 되면 끝냅니다.
