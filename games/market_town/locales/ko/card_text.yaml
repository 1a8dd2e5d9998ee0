# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The game's own phrases. All other words of a card come from the names. A verb is in its dictionary form.
phrases:
  "play {card}": "{card:을/를} 사용하다"
  "you play {card}": "{card:을/를} 사용하다"
  "gain {card}": "{card:을/를} 획득하다"
  "you buy {card}": "{card:을/를} 구입하다"
  "{card}'s cost": {plain: "{card}의 비용만큼", 존재: "{card}의 비용"}
  "{card} has no effect on you": "{card}의 영향을 받지 않다"
  "empty (supply) pile(s)": 공급처의 빈 더미
  "(worth) {points} VP": {plain: "승점 {points}점의 가치가 있다", ㅂ니다: "승점 {points}점"}
  "(worth) - {points} VP": {plain: "승점 -{points}점의 가치가 있다", ㅂ니다: "승점 -{points}점"}
  "worth {amount} (more) VP": "승점 {amount:점}의 가치가 있다"

words:
  actions: 행동 기회
  buys: 구입 기회
  empty piles: 빈 더미 수
  kingdom piles: 왕국 카드 더미 수
  last round: 마지막 라운드
  piles to close: 장이 파하는 빈 더미 수

units: {actions: 회, buys: 회, cost: 코인}

sentences: {"$1": 1코인, "$2": 2코인, "$3": 3코인, "1 VP": 1점, "3 VP": 3점, "6 VP": 6점, "-1 VP": -1점}
