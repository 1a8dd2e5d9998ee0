# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# The words that join a card's phrases, and the questions that a card asks.
connectives:
  sentence: "{effect:ㅂ니다}."
  sequel: "{first:ㅂ니다}. {second}"
  goal_has: "({field}: {value})"

  and: "{first:고} {second}"
  then: "{first:ㄴ} 다음 {second}"
  afterwards: "그런 다음 {effect}"

  may: "{effect:ㄹ} 수 있다"
  or: {plain: "{first:거나} {second}", 나열: &listed "{first:나열} / {second:나열}"}
  or_else: {plain: "{first:거나}, {second}", 나열: *listed}
  and_or: "{first:나열} / {second:나열} 중 원하는 것을 모두 골라 실행하다"
  either: "선택에 따라 {effect}"
  choose: "{thing:을/를} 고르다"
  search: "{source}에서 {thing:을/를} 찾다"
  guess: "{thing:을/를} 지명하다"

  if: "{condition:면} {effect}"
  only_if: "{condition:면} {effect}"
  unless: "{condition:는} 경우가 아니면 {effect}"
  otherwise: "그렇지 않으면 {effect}"
  if_done: "그렇게 했다면 {effect}"
  if_not_done: "그렇게 하지 않았다면 {effect}"

  for_each: "{noun} 1{unit}마다 {effect}"
  per: "{noun} 1{unit}당 {effect}"
  times: "{effect:기}를 {count:번} 반복하다"
  twice: "{effect:기}를 2번 반복하다"
  on_the_same: "{effect:목적어} {count:번} {effect:동사}"
  repeat: "{effect:기}를 {count:번} 반복하다"

  whenever: "{trigger:ㄹ} 때마다, {effect}"
  once_a_turn: "차례마다 한 번, {trigger:ㄹ} 때 {effect}"
  once_a_game: "게임 중 한 번, {trigger:ㄹ} 때 {effect}"
  first_time: "차례마다 처음으로 {trigger:ㄹ} 때 {effect}"
  while: "{condition:는} 동안 {change}"
  whenever_this_turn: "이번 차례에 {trigger:ㄹ} 때마다 {effect}"
  next_time: "이번 차례 중 다음번에 {trigger:ㄹ} 때 {effect}"
  this_turn: "이번 차례에 {change}"

  a: "{noun} 1{unit}"
  random: "{noun:중} 무작위 1{unit}"
  each: {plain: "{noun:각}", 주어: "{noun:은/는} 각자"}
  all: "{noun:모든}"
  exactly: "{noun} {count:unit}"
  up_to: "{noun} 최대 {count:unit}"
  any_number: {plain: "원하는 수의 {noun}", 을/를: "{noun:을/를} 원하는 만큼"}
  one_of: "{first} 또는 {second}"
  both: "{first:과/와} {second}"
  listed: "{first}, {second}"

  with: {plain: "{part:이/가} 있는 {noun}", 각: "{part:이/가} 있는 {noun:각}", 모든: "{part:이/가} 있는 {noun:모든}"}
  with_no: {plain: "{part:이/가} 없는 {noun}", 각: "{part:이/가} 없는 {noun:각}", 모든: "{part:이/가} 없는 {noun:모든}"}
  with_at_least: "{part:이/가} {count:unit} 이상 있는 {noun}"
  with_at_most: "{part:이/가} {count:unit} 이하인 {noun}"
  with_exactly: "{part:이/가} 정확히 {count:unit} 있는 {noun}"
  with_most: "{part:이/가} 가장 많은 {noun}"
  with_fewest: "{part:이/가} 가장 적은 {noun}"

  one: "1"
  at_most: "최대 {count}"
  number_of: {plain: "{noun} 수만큼", 존재: "{noun} 수"}

  there_is: "{noun:존재 이/가} 있다"
  there_is_no: "{noun:존재 이/가} 없다"
  there_are_at_least: "{noun:존재 이/가} {count:unit} 이상 있다"
  there_are_at_most: "{noun:존재 이/가} {count:unit} 이하로 있다"
  there_are_exactly: "{noun:존재 이/가} 정확히 {count:unit} 있다"
  there_are_more: "{noun:이/가} {other}보다 많다"
  there_are_fewer: "{noun:이/가} {other}보다 적다"
  at_least: "{number:존재 이/가} {count:존재} 이상이다"
  no_more_than: "{number:존재 이/가} {count:존재} 이하이다"
  equals: "{number:존재 이/가} 정확히 {count:존재}이다"
  more_than: "{number:존재 이/가} {count:존재}보다 크다"
  less_than: "{number:존재 이/가} {count:존재}보다 작다"
  is: "{thing:이/가} {other}이다"
  is_not: "{thing:이/가} {other:이/가} 아니다"
  both_hold: "{first:고} {second}"
  either_holds: "{first:거나} {second}"

  it: 그것
  there: 그곳
  that: "그 {kind}"
  chosen: "고른 {kind}"
  them: 그 각각
  those: "그 {kind} 각각"
  they: 그 대상
  of_them: {plain: 그중, 존재: 그것, 을/를: 그중에서, 이/가: 그것이}
  all_those: "그 {kind}들"
  of_those: "그 {kind}"
  that_many: {plain: 그만큼, 존재: 그 수}
  this: "이 {kind}"
  any: "{kind}"
  this_one: 이것
  this_card: 이 카드

  price: "{price:어} {effect}"
  modes: "{effect:나열} 중 서로 다른 {count}가지를 골라 실행하다"
  one_mode: "{effect:나열} 중 하나를 골라 실행하다"
  ways: {plain: "{first:거나}, {second}", 나열: *listed}
  any_order: 원하는 순서로 처리하다
  instead: "{condition:면} 그 대신 {effect}"
  amount_instead: "{condition:면} 그 수량을 {count:존재 으로/로} 바꾸다"
  other_amount: "{effect:되}, {condition:면} 그 수량을 {count:존재 으로/로} 바꾸다"
  capped: "{effect:되}, 합계는 최대 {count:존재 으로/로} 하다"

  plus: {plain: "{first:존재} 더하기 {second:존재}만큼", 존재: "{first:존재} 더하기 {second:존재}"}
  minus: {plain: "{first:존재} 빼기 {second:존재}만큼", 존재: "{first:존재} 빼기 {second:존재}"}
  double: {plain: "{count:존재}의 2배만큼", 존재: "{count:존재}의 2배"}
  half: {plain: "{count:존재}의 절반(버림)만큼", 존재: "{count:존재}의 절반(버림)"}
  half_up: {plain: "{count:존재}의 절반(올림)만큼", 존재: "{count:존재}의 절반(올림)"}
  one_or_other: "{least} 또는 {count}"
  batch: "{noun} {count:unit}"
  for_every: "{noun}마다 {effect}"
  for_each_one: "그 하나마다 {effect}"
  per_one: "그 하나마다 {effect}"
  spread: "원하는 대로 나누어 {thing}"
  split: "{effect:되}, 원하는 대로 나누어 적용하다"
  do_times: "이를 모두 {count:번} 실행하다"
  again: 이를 한 번 더 실행하다

  # What has been done. {past} is the whole phrase for its verb, without the slots.
  this_way: "이렇게 {past:동사 ㄴ} {what}"
  done_to: "{past:동사 ㄴ} {noun}"
  you_did:
    plain: "이렇게 {past:동사 ㄴ} 수량이 {count:존재} 이상이다"
    with_noun: "이렇게 {past:동사 ㄴ} {what:이/가} {count:unit} 이상이다"
  you_did_some: "이렇게 {past:동사 ㄴ} {what:이/가} 있다"
  you_did_to: "이렇게 {past:동사 ㄴ} {noun:이/가} 있다"
  you_did_not: "이렇게 {past:동사 ㄴ} {noun:이/가} 없다"
  have_done:
    plain: "이번 차례에 {past:ㄴ} 횟수가 {count:존재} 이상이다"
    with_word: "이번 차례에 {past:동사 ㄴ} {what:이/가} {count:unit} 이상이다"
    with_noun: "이번 차례에 {past:동사 ㄴ} {about:이/가} {count:unit} 이상이다"
  have_done_once: "이번 차례에 {past:ㄴ} 적이 있다"
  have_not_done:
    plain: "이번 차례에 {past:ㄴ} 적이 없다"
    with_word: "이번 차례에 {past:동사 ㄴ} {what:이/가} 없다"
    with_noun: "이번 차례에 {past:동사 ㄴ} {about:이/가} 없다"
  times_done:
    plain: "이번 차례에 {past:ㄴ} 횟수"
    with_word: "이번 차례에 {past:동사 ㄴ} {what}"
    with_noun: "이번 차례에 {past:동사 ㄴ} {about}"

  except: {plain: "{thing:을/를} 제외한 {noun}", 각: "{thing:을/를} 제외한 {noun:각}", 모든: "{thing:을/를} 제외한 {noun:모든}"}
  with_more_than: "{part:이/가} {count:unit}보다 많은 {noun}"
  with_fewer_than: "{part:이/가} {count:unit}보다 적은 {noun}"
  there_are_more_than: "{noun:존재 이/가} {count:unit}보다 많이 있다"
  there_are_fewer_than: "{noun:존재 이/가} {count:unit}보다 적게 있다"

  # Other players
  subject: "{who:주어} {effect}"
  let: "{who:이/가} {effect:게} 하다"
  you: 당신
  own: 자기
  that_player: "그 {$player}"
  doer: "{who:이/가} {deed}"
  haver: "{who}에게 {deed}"
  on_behalf: "{who:을/를} 기준으로 {deed}"
  owner: "{who:의} {thing}"
  choice_of: "{who:이/가} 고른 {thing}"
  chosen_by: "{who:이/가} 고른 {thing}"
  their_choice: "{effect:되}, 선택은 {who:이/가} 하다"
  at_random: "무작위로 {effect}"
  several_random: "{noun:중} 무작위 {count:unit}"

  # Things in zones
  from:
    plain: "{source}에 있는 {noun}"
    존재: "{source}에 {noun}"
    각: "{source}에 있는 {noun:각}"
    모든: "{source}에 있는 {noun:모든}"
  from_them: "그중 {noun}"
  owned: {plain: "{who:의} {noun}", 각: "{who:의} {noun:각}", 모든: "{who:의} {noun:모든}"}
  held_by: "{who:이/가} 가진 {noun}"
  all_owned: "보유한 {noun}"
  of_things: {plain: "{things} 중", 존재: "{things}"}
  named: {plain: "{name}", 모든: "모든 {name}"}
  either_noun: "{first} 또는 {second}"
  definite: "그 {noun}"
  the_one: "{noun}"
  bare: "{noun}"
  whole: "{source} 전체"
  some: "{count:unit}"
  some_up_to: "최대 {count:unit}"
  some_number: {plain: 원하는 수, 을/를: 원하는 만큼}
  rest: 나머지
  rest_of: "나머지 {noun}"
  anywhere: 원하는 곳
  this_from: "{source}에 있는 이 카드"

  # A roll
  face: "{count:이/가} 나오다"
  faces: "{count}~{other:이/가} 나오다"
  two_faces: "{count} 또는 {other}"
  face_or_more: "{count} 이상이 나오다"
  face_or_less: "{count} 이하가 나오다"
  even: 짝수가 나오다
  odd: 홀수가 나오다
  on_face: "{condition:면} {effect}"
  if_bare: "{condition:면} {effect}"

  # Timing
  at_moment: "{trigger}, {effect}"
  moment_last: "{trigger}, {effect}"
  now_and_then: "지금, 그리고 {trigger} {effect}"
  some_time: "다음번에 {trigger:ㄹ} 때 {effect}"
  would: "{deed:게} 되다"
  ban: "{deed:ㄹ} 수 없다"
  if_would: "{trigger:면}, {effect}"
  in_its_place: "그 대신 {effect}"
  until_next_turn: 자기 다음 차례가 시작될 때까지
  next_turn: 자기 다음 차례에
  rest_of_turn: 이번 차례에
  rest_of_game: 남은 게임 동안
  during: "{span} {effect}"
  span_last: "{span} {effect}"
  while_here: "이 카드가 {source}에 있는 동안, {effect}"
  while_more: "{condition:는} 동안, {effect}"
  power: "자기 차례에 {effect}"
  turn_power: "차례마다 한 번, {effect}"
  limited: "차례마다 한 번, {effect}"
  game_power: "게임 중 한 번, {effect}"
  play_when: "{trigger:ㄹ} 때 사용하다"
  play_at: "{trigger} 사용하다"
  play_to: "{trigger:ㄹ} 때 사용하여, {effect}"
  play_only_if: "{condition:는} 경우에만 사용할 수 있다"
  fact_first: "{fact:ㅂ니다}. {effect}"
  fact_last: "{fact:ㅂ니다}. {effect}"

card_prompts:
  may: "{card}: {effect:ㄹ}까요?"
  or: "{card}: 하나를 고르세요."
  pick: "{card}: {effect:ㅂ니다}. {noun:을/를} 고르세요."
  amount: "{card}: {effect:ㅂ니다}. 수량을 고르세요."
  caption: "{effect:ㅂ니다}"
