# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What can be said of numbers and truths: the templates of standard/words/numbers.yaml.
templates:
  # A player's number
  holding.gain: "{$name:을/를} {amount:unit} 얻다"
  holding.bare_gain: "{$name:을/를} {amount:unit} 얻다"
  holding.lose: "{$name:을/를} {amount:unit} 잃다"
  holding.lose_all: "{$name:을/를} 모두 잃다"
  holding.pay: "{$name:을/를} {amount:unit} 지불하다"
  holding.pay_bare: "{$name:을/를} {amount:unit} 지불하다"
  holding.give: "{player}에게 {$name:을/를} {amount:unit} 주다"
  holding.steal: "{player}에게서 {$name:을/를} {amount:unit} 빼앗다"
  holding.doubled: "{$name:을/를} 2배로 늘리다"
  holding.yours: {plain: "가진 {$name}", 존재: "{$name}", whose: "{whose:이/가} 가진 {$name}"}
  holding.richer: "{player}보다 {$name:이/가} 많은 {among}"
  holding.poorer: "{player}보다 {$name:이/가} 적은 {among}"
  holding.theirs: {plain: "{player:이/가} 가진 {$name}", 존재: "{player:의} {$name}", part: "{$name}"}

  # A number of the whole game
  total.add: "{$name:을/를} {amount} 늘리다"
  total.remove: "{$name:을/를} {amount} 줄이다"
  total.value: {plain: "{$name}만큼", 존재: "{$name}"}

  # A thing's number
  counter.add: "{place}에 {$name:을/를} {amount:unit} 추가하다"
  counter.bare_add: "{place}에 {$name:을/를} {amount:unit} 추가하다"
  counter.remove: "{place}에서 {$name:을/를} {amount:unit} 제거하다"
  counter.pay: "{place}에서 {$name:을/를} {amount:unit} 지불하다"
  counter.remove_all: "{place}에서 {$name:을/를} 모두 제거하다"
  counter.shift: "{origin}에서 {place:으로/로} {$name:을/를} {amount:unit} 옮기다"
  counter.shift_all: "{origin}에서 {place:으로/로} {$name:을/를} 모두 옮기다"
  counter.doubled: "{place}의 {$name:을/를} 2배로 늘리다"
  counter.trade: "{origin:과/와} {place}의 {$name:을/를} 맞바꾸다"
  counter.fill: "{place}의 {$name:을/를} {amount:unit}까지 채우다"
  counter.add_here: "현재 {$kind}에 {$name:을/를} {amount:unit} 추가하다"
  counter.pull_here: "{origin}에서 현재 {$kind:으로/로} {$name:을/를} {amount:unit} 옮기다"
  counter.send_away: "현재 {$kind}에서 {place:으로/로} {$name:을/를} {amount:unit} 옮기다"
  counter.remove_here: "현재 {$kind}에서 {$name:을/를} {amount:unit} 제거하다"
  counter.held: {plain: "{place}의 {$name}", 존재: "{place}에 {$name}", part: "{$name}"}
  counter.fuller: "{place}보다 {$name:이/가} 많은 {among}"
  counter.emptier: "{place}보다 {$name:이/가} 적은 {among}"
  counter.held_anywhere: {plain: "게임판의 {$name}", 존재: "게임판에 {$name}"}

  # A truth
  truth.those: "{$name} 상태인 {among}"
  truth.others: "{$name} 상태가 아닌 {among}"
  truth.holds: "{thing:이/가} {$name} 상태이다"
  truth.fails: "{thing:이/가} {$name} 상태가 아니다"
  truth.make: "{thing:을/를} {$name} 상태로 만들다"
  truth.unmake: "{thing}의 {$name} 상태를 해제하다"
