# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What can be said of players, turns, actions and dice: the templates of standard/words/players.yaml.
templates:
  players.others: {plain: "다른 {$player}", 각: "다른 각 {$player}", 모든: "다른 모든 {$player}", 은/는: "다른 {$player:은/는}"}
  players.all_players: {plain: "{$player}", 각: "각 {$player}", 모든: "모든 {$player}", 은/는: "모든 {$player:은/는}"}
  players.everybody: {plain: "모든 {$player}", 주어: "모든 {$player:은/는} 각자"}
  players.everybody_else: {plain: "다른 모든 {$player}", 주어: "다른 {$player:은/는} 각자"}
  players.left: "왼쪽 {$player}"
  players.right: "오른쪽 {$player}"
  players.beside: "바로 옆 {$player}"
  players.whose_turn: "현재 차례인 {$player}"
  players.your_turn: {plain: 자기 차례이다, whose: "{whose:의} 차례이다"}
  players.tally_up: "{amount:을/를} 세어 두다"

  turn.extra_turn: "차례를 {amount:번} 더 진행하다"
  turn.skip_turn: 다음 차례를 건너뛰다
  turn.end_turn: 차례를 마치다
  turn.turn_starts: {plain: 자기 차례를 시작할 때, whose: "{whose:의} 차례가 시작될 때"}
  turn.your_turns_start: {plain: 자기 차례를 시작할 때마다, whose: "{whose:의} 차례가 시작될 때마다"}
  turn.your_turns_end: {plain: 자기 차례를 마칠 때마다, whose: "{whose:의} 차례가 끝날 때마다"}
  turn.each_turn_starts: 매 차례가 시작될 때
  turn.each_turn_ends: 매 차례가 끝날 때
  turn.next_turn_starts: {plain: 자기 다음 차례를 시작할 때, whose: "{whose:의} 다음 차례가 시작될 때"}
  turn.next_turn_ends: {plain: 자기 다음 차례를 마칠 때, whose: "{whose:의} 다음 차례가 끝날 때"}
  turn.turn_ends: {plain: 차례를 마칠 때, whose: "{whose:의} 차례가 끝날 때"}
  turn.you_start: {plain: 자기 차례를 시작하다, whose: "{whose:이/가} 차례를 시작하다"}
  turn.you_end: {plain: 자기 차례를 마치다, whose: "{whose:이/가} 차례를 마치다"}
  turn.you_start_in: "{place}에서 차례를 시작하다"
  turn.you_end_in: "{place}에서 차례를 마치다"
  turn.you_act: 행동을 하나 마치다

  phase.starts: "{$name:단계 이/가} 시작될 때"
  phase.next_starts: "다음 {$name:단계 이/가} 시작될 때"
  phase.ends: "{$name:단계 이/가} 끝날 때"

  action.cheaper: "{$name} 비용이 {amount} 줄어들다"
  action.dearer: "{$name} 비용이 {amount} 늘어나다"
  action.priced: "{$name} 비용이 {amount:존재 이/가} 되다"
  action.free: "{$name}에 비용이 들지 않다"
  action.free_there: "{picked:으로/로}의 {$name}에 비용이 들지 않다"
  action.cheaper_here: "{place}에서의 {$name} 비용이 {amount} 줄어들다"
  action.first_free: "차례마다 첫 {$name}에는 비용이 들지 않다"
  action.first_cheaper: "차례마다 첫 {$name} 비용이 {amount} 줄어들다"
  action.next_free: "다음 {$name} 1번에는 비용이 들지 않다"
  action.next_cheaper: "다음 {$name} 1번의 비용이 {amount} 줄어들다"
  action.forbidden: "{$name:을/를} 할 수 없다"
  action.forbidden_for: "{$name} 대상으로 {picked:을/를} 고를 수 없다"
  action.done: "{$name:을/를} 하다"

  die.throw: "{$name:을/를} 굴리다"
  die.throw_the_die: "{$name:을/를} 굴리다"

  setting.value: {plain: "{$name}만큼", 존재: "{$name}"}
  setting.set: "{$name:이/가} {amount:존재 이/가} 되다"
  setting.raised: "{$name:이/가} {amount} 늘어나다"
  setting.lowered: "{$name:이/가} {amount} 줄어들다"
