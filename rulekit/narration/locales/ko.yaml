# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The Korean that every game shares. It is model-written. See docs/translating.md.

# How a word ends: in ㄹ, in another consonant, or else in a vowel. The lone letters are the last parts of
# syllables (U+11A8 to U+11C2). Digits and Latin names go by how they are usually read aloud.
sounds:
  ㄹ: [ᆯ, 1, 7, 8, l, le, R]
  받침:
    [ᆨ, ᆩ, ᆪ, ᆫ, ᆬ, ᆭ, ᆮ, ᆰ, ᆱ, ᆲ, ᆳ, ᆴ, ᆵ, ᆶ, ᆷ, ᆸ, ᆹ, ᆺ, ᆻ, ᆼ, ᆽ, ᆾ, ᆿ, ᇀ, ᇁ, ᇂ,
     0, 3, 6, m, me, mb, n, ne, ng, ck, ook, ob, ub, ip, op, up, ap, et, ot, at]
  모음: [eet, oot, oat, eat, oop, eap, oup]

forms:
  # Particles
  을/를: {add: 를, after: {받침: 을, ㄹ: 을}}
  이/가: {add: 가, after: {받침: 이, ㄹ: 이}}
  은/는: {add: 는, after: {받침: 은, ㄹ: 은}}
  과/와: {add: 와, after: {받침: 과, ㄹ: 과}}
  으로/로: {add: 로, after: {받침: 으로}}
  이나/나: {add: 나, after: {받침: 이나, ㄹ: 이나}}

  # Counting words. An amount such as 그만큼 takes none.
  개: {add: 개, irregular: &amount {만큼: 만큼}}
  장: {add: 장, irregular: *amount}
  곳: {add: 곳, irregular: *amount}
  명: {add: 명, irregular: *amount}
  번: {add: 번, irregular: *amount}
  칸: {add: 칸, irregular: *amount}

  # Verb endings. A phrase is written in the dictionary form, ending in 다.
  ㅂ니다: {drop: 다, add: ᆸ니다, after: {받침: 습니다}, irregular: {ᆯ다: ᆸ니다}}
  고: {drop: 다, add: 고}
  거나: {drop: 다, add: 거나}
  기: {drop: 다, add: 기}
  면: {drop: 다, add: 면, after: {받침: 으면}, irregular: {묻다: 물으면, 걷다: 걸으면, 듣다: 들으면, 줍다: 주우면, 돕다: 도우면, 짓다: 지으면}}
  ㄹ: {drop: 다, add: ᆯ, after: {받침: 을, ㄹ: ""}, irregular: {묻다: 물을, 걷다: 걸을, 듣다: 들을, 줍다: 주울, 돕다: 도울, 짓다: 지을}}
  ㄴ: {drop: 다, add: ᆫ, after: {받침: 은}, irregular: {ᆯ다: ᆫ, 묻다: 물은, 걷다: 걸은, 듣다: 들은, 줍다: 주운, 돕다: 도운, 짓다: 지은}}
  # For a test, before a noun.
  는: {drop: 다, add: 는, irregular: {ᆯ다: 는, 이다: 인, 아니다: 아닌}}

  # Changes nothing. A noun can have a wording of this name, for use before 있다 or 없다.
  존재: {}

units:
  default: 개
  card: 장
  seat: 명

connectives:
  sentence: "{effect:ㅂ니다}."

  and: "{first:고} {second}"
  then: "{first:ㄴ} 다음 {second}"
  afterwards: "그런 다음 {effect}"

  may: "{effect:ㄹ} 수 있다"
  or: "{first:거나} {second}"
  or_else: "{first:거나}, {second}"
  either: "선택에 따라 {effect}"
  choose: "{thing:을/를} 고르다"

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
  repeat: "{effect:기}를 {count:번} 반복하다"

  whenever: "{trigger:ㄹ} 때마다 {effect}"
  once_a_turn: "차례마다 한 번, {trigger:ㄹ} 때 {effect}"
  once_a_game: "게임 중 한 번, {trigger:ㄹ} 때 {effect}"
  first_time: "차례마다 처음으로 {trigger:ㄹ} 때 {effect}"
  while: "{condition:는} 동안 {change}"
  whenever_this_turn: "이번 차례에 {trigger:ㄹ} 때마다 {effect}"
  next_time: "이번 차례 중 다음번에 {trigger:ㄹ} 때 {effect}"
  this_turn: "이번 차례에 {change}"

  a: "{noun} 1{unit}"
  random: "{noun} 중 무작위 1{unit}"
  each: "{noun} 각각"
  all: "{noun} 전부"
  exactly: "{noun} {count:unit}"
  up_to: "{noun} 최대 {count:unit}"
  any_number: "{noun} 중 원하는 만큼"
  one_of: "{first} 또는 {second}"
  both: "{first:과/와} {second}"

  one: "1"
  at_most: "최대 {count}"
  number_of: {plain: "{noun} 수만큼", 존재: "{noun} 수"}

  there_is: "{noun:존재 이/가} 있다"
  there_is_no: "{noun:존재 이/가} 없다"
  there_are_at_least: "{noun:존재 이/가} {count:unit} 이상 있다"
  there_are_at_most: "{noun:존재 이/가} {count:unit} 이하로 있다"
  there_are_exactly: "{noun:존재 이/가} 정확히 {count:unit} 있다"
  at_least: "{number:존재 이/가} {count} 이상이다"
  no_more_than: "{number:존재 이/가} {count} 이하이다"
  is: "{thing:이/가} {other}이다"
  is_not: "{thing:이/가} {other:이/가} 아니다"
  both_hold: "{first:고} {second}"
  either_holds: "{first:거나} {second}"

  it: 그것
  there: 그곳
  that: "그 {kind}"
  chosen: "고른 {kind}"
  them: 그것들
  those: "그 {kind}들"
  that_many: 그만큼
  this: "이 {kind}"
  any: "{kind}"

card_prompts:
  may: "{card}: {effect:ㄹ}까요?"
  or: "{card}: 하나를 고르세요."
  pick: "{card}: {effect:ㅂ니다}. {noun:을/를} 고르세요."
  amount: "{card}: {effect:ㅂ니다}. 수량을 고르세요."
  caption: "{effect:기}"

messages:
  "What do you do?": 무엇을 할까요?
  "a card": 카드 1장
  "nothing": 없음
  "none": 없음
  "yes": 예
  "no": 아니요
  "Seat {number}": "{number}번 플레이어"
  "card {slot} of {zone}": "{zone}의 {slot}번째 카드"
  "{zone} ({owner})": "{owner}의 {zone}"
  "{first} and {second}": "{first:과/와} {second}"
  "{several} and {last}": "{several}, {last}"
