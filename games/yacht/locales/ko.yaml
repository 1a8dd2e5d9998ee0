# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  components: {ones: 1의 눈, twos: 2의 눈, threes: 3의 눈, fours: 4의 눈, fives: 5의 눈, sixes: 6의 눈, full_house: 풀 하우스,
               four_alike: 같은 눈 넷, little_straight: 작은 스트레이트, big_straight: 큰 스트레이트, choice: 초이스, yacht: 요트}
  dice: {die: 주사위}
  variables: {dice: 주사위, rerolls: 다시 굴리기, filled: 채운 칸, entries: 적은 점수}
  phases: {rolling: 굴리기}
  actions: {reroll: 다시 굴리기, score: 점수 적기}
  verbs: {keep: 남기기}

sentences:
  "Yacht": 요트
  "Roll five dice up to three times, and fill in one of your twelve boxes each turn.":
    주사위 다섯 개를 세 번까지 굴려, 차례마다 열두 칸 가운데 하나를 채우세요.
  "You have {dice}.": "나온 눈: {dice}"
  "Which dice do you keep?": 어느 주사위를 남길까요?
  "{me} scores {worth(category)} for {category}.": "{me:이/가} {category} 칸에 {worth(category)}점을 적었습니다."
  "Every box is filled. The highest total wins: {winners}.": "모든 칸을 채웠습니다. 합계가 가장 높은 승자: {winners}"
  ? |
    Roll five dice. Twice in a turn you may keep some and roll the rest again. Then score them in a box that is still empty.
    Ones to Sixes: the sum of those dice. Full house: three alike and a pair, for the sum of all. Four alike: the sum of those four.
    Little straight (1 to 5) and Big straight (2 to 6): {straight_points}. Choice: the sum of all. Yacht, five alike: {yacht_points}.
  : |
    주사위 다섯 개를 굴립니다. 한 차례에 두 번, 일부를 남기고 나머지를 다시 굴릴 수 있습니다. 그다음 빈칸 하나에 점수를 적습니다.
    1의 눈부터 6의 눈까지: 그 눈의 합. 풀 하우스: 같은 눈 셋과 둘, 모든 눈의 합. 같은 눈 넷: 그 넷의 합.
    작은 스트레이트(1~5)와 큰 스트레이트(2~6): {straight_points}점. 초이스: 모든 눈의 합. 요트(같은 눈 다섯): {yacht_points}점.
  "Dice": 주사위
  "Rerolls": 다시 굴리기
  "The dice show {value}.": "주사위의 눈: {value}"
  "Total: {sum of player.entries}": "합계: {sum of player.entries}"
  "You have rolled three times.": 이미 세 번 굴렸습니다.
  "That box is filled.": 이미 채운 칸입니다.

  # On paper
  "What you need": 준비물
  ? >
    Five dice, and a sheet of paper with the twelve boxes for each player. A box that the dice do not fit scores
    0.
  : >
    주사위 다섯 개와, 사람마다 열두 칸을 적은 종이. 주사위가 맞지 않는 칸에는 0점을 적습니다.
