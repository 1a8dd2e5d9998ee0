# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What can be said of zones: the templates of standard/words/zones*.yaml and sites.yaml.
templates:
  zone.source: "{$zone}"
  zone.put: "{card:을/를} {$zone}에 넣다"
  zone.is_empty: "{$zone:이/가} 비어 있다"
  zone.lies_in: "{card:이/가} {$zone}에 있다"
  zone.of_player:
    plain: "{player:의} {$name}에 있는 {$kind}"
    존재: "{player:의} {$name}에 {$kind}"
    part: "{$name}의 {$kind}"
  zone.mix: "{$zone:을/를} 섞다"

  # Piles
  zone.top_cards: "{$zone} 맨 위 {$kind} {amount:unit}"
  zone.top_card: "{$zone} 맨 위 {$kind}"
  zone.own_top_cards: "{$zone} 맨 위 {amount:unit}"
  zone.own_top_card: "{$zone} 맨 위 {$kind}"
  zone.bottom_card: "{$zone} 맨 아래 {$kind}"
  zone.bottom_cards: "{$zone} 맨 아래 {$kind} {amount:unit}"
  zone.put_on_top: "{card:을/를} {$zone} 맨 위에 놓다"
  zone.topdeck: "{card:을/를} {$zone} 맨 위에 놓다"
  zone.stack: "{cards:을/를} 원하는 순서로 {$zone} 맨 위에 놓다"
  zone.put_under: "{card:을/를} {$zone} 맨 아래에 놓다"
  zone.shuffle_in: "{cards:을/를} {$zone}에 넣고 섞다"
  zone.dig: "{wanted:이/가} {amount:unit} 나올 때까지 {$zone} 맨 위부터 {$kind:을/를} 공개하다"
  zone.dig_for: "{wanted:이/가} 나올 때까지 {$zone} 맨 위부터 {$kind:을/를} 공개하다"
  zone.put_back: "{cards:을/를} 더미 맨 위에 되돌려 놓다"
  zone.order_back: "{cards:을/를} 원하는 순서로 더미 맨 위에 되돌려 놓다"
  zone.leave: "{cards:을/를} 그대로 두다"
  zone.bury: "{cards:을/를} 더미 맨 아래에 놓다"

  # A hand
  zone.draw: "{$kind:을/를} {amount:unit} 뽑다"
  zone.plus_cards: "{$kind:을/를} {amount:unit} 뽑다"
  zone.draw_until: "{$zone:이/가} {amount:unit 이/가} 될 때까지 {$kind:을/를} 뽑다"
  zone.draw_choosily: "원하지 않는 {wanted:은/는} 따로 치워 두면서 {$zone:이/가} {amount:unit 이/가} 될 때까지 {$kind:을/를} 뽑다"
  zone.holder: "{card:을/를} 가진 {$player}"
  zone.holds_card: "{card:을/를} 가지고 있다"
  zone.fuller: "{player}보다 {$name}의 {$kind:이/가} 많은 {among}"
  zone.emptier: "{player}보다 {$name}의 {$kind:이/가} 적은 {among}"
  zone.held: {plain: "{player:이/가} 가진 {$kind}", 존재: "{player}에게 {$kind}", part: "{$kind}"}
  zone.say_how_many: "{wanted:을/를} 몇 장 가지고 있는지 밝히다"
  zone.discard: "{card:을/를} 버리다"
  zone.discard_down: "{$zone:이/가} {amount:unit 이/가} 될 때까지 {$kind:을/를} 버리다"
  zone.stack_down: "{$zone:이/가} {amount:unit 이/가} 될 때까지 {$kind:을/를} 덱 맨 위에 놓다"
  zone.show_instead: "{wanted:이/가} 없다면 {$zone:을/를} 공개하다"
  zone.show_empty_handed: "그럴 수 없다면 {$zone:을/를} 공개하다"
  zone.give: "{card:을/를} {player}에게 주다"
  zone.pass_left: "{card:을/를} 왼쪽 {$player}에게 넘기다"
  zone.pass_right: "{card:을/를} 오른쪽 {$player}에게 넘기다"
  zone.steal: "{player}에게서 {card:을/를} 빼앗다"
  zone.take: "{card:을/를} {$zone:으로/로} 가져오다"
  zone.keep: "{card:을/를} {$zone:으로/로} 가져오다"
  zone.swap: "{card:을/를} {other:과/와} 맞바꾸다"
  zone.swap_with: "{player:과/와} {card:을/를} 맞바꾸다"
  zone.swap_hands: "{player:과/와} {$name} 전체를 맞바꾸다"
  zone.play: "{card:을/를} 사용하다"
  zone.play_in_place: "{card:을/를} 그 자리에 둔 채 사용하다"
  zone.replay: "{card:을/를} 다시 사용하다"

  # The trash, the supply, and cards that are set aside
  zone.trash: "{card:을/를} 폐기하다"
  zone.gain: "{card:을/를} 획득하다"
  zone.gain_to_hand: "{card:을/를} 손패로 획득하다"
  zone.gain_to_deck: "{card:을/를} 덱 맨 위로 획득하다"
  zone.return_to_pile: "{card:을/를} {$name}에 되돌려 놓다"
  zone.aside: {plain: "{card:을/를} 따로 치워 두다", 동사: 치워 두다}
  zone.aside_face_up: {plain: "{card:을/를} 앞면으로 따로 치워 두다", 동사: 치워 두다}

  # A zone that each place has
  site.those_in: {plain: "{place}에 있는 {$kind}", 존재: "{place}에 {$kind}", part: "{$kind}"}
  site.placed: {plain: "게임판에 있는 {among}", 존재: "게임판에 {among}"}
  site.where_is: "{thing:이/가} 있는 {$place}"
  site.carry: "{thing:을/를} {place:으로/로} 옮기다"
  site.carry_clockwise: "{thing:을/를} 시계 방향으로 {steps:칸} 옮기다"
  site.carry_back: "{thing:을/를} 반시계 방향으로 {steps:칸} 옮기다"
  site.carry_steps: "{thing:을/를} {steps:칸} 옮기다"
  site.bring: "{thing:을/를} 함께 데려가다"
  site.carry_toward: "{thing:을/를} {place} 쪽으로 {steps}칸 옮기다"
  site.trade: "{origin:과/와} {place}의 {$kind:을/를} 맞바꾸다"
