# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What can be said of boards and pieces: the templates of standard/words/boards.yaml.
templates:
  board.one: "{$place}"
  board.adjacent_to: {plain: "{place}에 인접한 {among}", 각: "{place}에 인접한 {among:각}"}
  board.within_reach_of: "{place}에서 {steps:칸} 이내의 {among}"
  board.is_adjacent: "{place:이/가} {other}에 인접해 있다"
  board.clockwise_of: "{place}에서 시계 방향으로 {steps:칸} 떨어진 {$place}"
  board.counterclockwise_of: "{place}에서 반시계 방향으로 {steps:칸} 떨어진 {$place}"
  board.after: "{place}의 다음 {$place}"
  board.before: "{place}의 이전 {$place}"
  board.next_place: "다음 {$place}"
  board.previous_place: "이전 {$place}"
  board.adjacent: {plain: "인접한 {among}", 각: "인접한 {among:각}", whose: "{whose}에게 인접한 {among}"}
  board.within_reach: {plain: "{steps:칸} 이내의 {among}", whose: "{whose}에게서 {steps:칸} 이내의 {among}"}
  board.that_far: "정확히 {steps:칸} 떨어진 {among}"
  board.other: "다른 {among}"
  board.nearest: "가장 가까운 {among}"
  board.farthest: "가장 먼 {among}"

  marker.place: "{$name:이/가} 있는 {$place}"
  marker.beside: {plain: "{$name}에 인접한 {among}", 각: "{$name}에 인접한 {among:각}"}
  marker.is_in: "{$name:이/가} {place}에 있다"
  marker.send: "{$name:을/를} {place:으로/로} 옮기다"

  piece.send: "{piece:을/를} {place:으로/로} 옮기다"
  piece.place_of: "{piece:이/가} 있는 {$place}"
  piece.those_in: {plain: "{place}에 있는 {among}", 존재: "{place}에 {among}", 각: "{place}에 있는 {among:각}"}
  piece.pieces_in: {plain: "{place}에 있는 {$kind}", 존재: "{place}에 {$kind}", part: "{$kind}"}
  piece.is_in: "{piece:이/가} {place}에 있다"
  piece.swap: "{piece:과/와} {other}의 위치를 맞바꾸다"
  piece.send_clockwise: "{piece:을/를} 시계 방향으로 {steps:칸} 옮기다"
  piece.send_back: "{piece:을/를} 반시계 방향으로 {steps:칸} 옮기다"
  piece.send_steps: "{piece:을/를} {steps:칸} 옮기다"

  # The players' own pieces
  piece.go: "{place:으로/로} 이동하다"
  piece.go_clockwise: "시계 방향으로 {steps:칸} 이동하다"
  piece.go_back: "반시계 방향으로 {steps:칸} 이동하다"
  piece.go_steps: "{steps:칸} 이동하다"
  piece.arrived: "{place}에 들어가다"
  piece.go_toward: "{place} 쪽으로 {steps}칸 이동하다"
  piece.departed: "{place:을/를} 떠나다"
  piece.here: {plain: "현재 {$place}", whose: "{whose:이/가} 있는 {$place}"}
  piece.came_from: "방금 떠난 {$place}"
  piece.you_are_in: "{place}에 있다"
  piece.with_you: {plain: "같은 {$place}에 있는 {among}", whose: "{whose:과/와} 같은 {$place}에 있는 {among}"}
  piece.alone: "현재 {$place}에 혼자 있다"
  piece.together: "{player:과/와} 같은 {$place}에 있다"
  piece.trade_places: "{player:과/와} 위치를 맞바꾸다"
  piece.join: "{player:이/가} 있는 {$place:으로/로} 이동하다"
  piece.your_pawn: {plain: 자기 말, whose: "{whose:의} 말"}
  piece.any_pawn: 다른 말
  piece.rival_pawn: 상대의 말
  piece.send_player: "{player:을/를} {place:으로/로} 이동시키다"
  piece.players_in: {plain: "{place}에 있는 {among}", 존재: "{place}에 {among}", 각: "{place}에 있는 {among:각}"}
  piece.company: {plain: "{place}에 있는 다른 {$player}", 존재: "{place}에 다른 {$player}", part: "다른 {$player}"}
  piece.player_is_in: "{player:이/가} {place}에 있다"
