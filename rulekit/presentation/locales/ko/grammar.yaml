# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Korean particles, counting words and verb endings. See docs/translating.md.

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
  을/를: {add: 를, after: {받침: 을, ㄹ: 을}, irregular: {만큼: 만큼}}
  이/가: {add: 가, after: {받침: 이, ㄹ: 이}}
  은/는: {add: 는, after: {받침: 은, ㄹ: 은}}
  과/와: {add: 와, after: {받침: 과, ㄹ: 과}}
  으로/로: {add: 로, after: {받침: 으로}}
  이나/나: {add: 나, after: {받침: 이나, ㄹ: 이나}}
  의: {add: 의, irregular: {자기: 자기}}
  중: {add: " 중", irregular: {" 중": " 중", 그중: 그중}}
  단계: {add: " 단계", irregular: {단계: 단계, phase: phase}}

  # Counting words. An amount such as 그만큼 takes none.
  개: {add: 개, irregular: &amount {만큼: 만큼}}
  장: {add: 장, irregular: *amount}
  곳: {add: 곳, irregular: *amount}
  명: {add: 명, irregular: *amount}
  번: {add: 번, irregular: *amount}
  칸: {add: 칸, irregular: *amount}
  회: {add: 회, irregular: *amount}
  점: {add: 점, irregular: *amount}

  # Verb endings. A phrase is written in the dictionary form, ending in 다.
  ㅂ니다: {drop: 다, add: ᆸ니다, after: {받침: 습니다}, irregular: {ᆯ다: ᆸ니다}}
  고: {drop: 다, add: 고}
  거나: {drop: 다, add: 거나}
  기: {drop: 다, add: 기}
  게: {drop: 다, add: 게}
  되: {drop: 다, add: 되}
  어:  # "By doing so". The vowel follows that of the stem, and the two may run together.
    drop: 다
    add: 어
    irregular:
      {하다: 하여, ᅡ다: ᅡ, ᅥ다: ᅥ, ᅢ다: ᅢ, ᅦ다: ᅦ, ᅧ다: ᅧ, ᅵ다: ᅧ, ᅳ다: ᅥ, ᅩ다: ᅩ아, 오다: 와, 우다: 워, 으다: 아,
       ᅡᆨ다: ᅡᆨ아, ᅡᆮ다: ᅡᆮ아, ᅡᆯ다: ᅡᆯ아, ᅡᆷ다: ᅡᆷ아, ᅡᆸ다: ᅡᆸ아, ᅡᆺ다: ᅡᆺ아, ᅡᆽ다: ᅡᆽ아, ᅡᇂ다: ᅡᇂ아,
       ᅩᆯ다: ᅩᆯ아, ᅩᆸ다: ᅩᆸ아, ᅩᆽ다: ᅩᆽ아, ᅩᇂ다: ᅩᇂ아, 고르다: 골라, 부르다: 불러, 자르다: 잘라, 치르다: 치러,
       묻다: 물어, 걷다: 걸어, 듣다: 들어, 줍다: 주워, 돕다: 도와, 짓다: 지어}
  면: {drop: 다, add: 면, after: {받침: 으면}, irregular: {했다: 했다면, 묻다: 물으면, 걷다: 걸으면, 듣다: 들으면, 줍다: 주우면, 돕다: 도우면, 짓다: 지으면}}
  ㄹ: {drop: 다, add: ᆯ, after: {받침: 을, ㄹ: ""}, irregular: {묻다: 물을, 걷다: 걸을, 듣다: 들을, 줍다: 주울, 돕다: 도울, 짓다: 지을}}
  ㄴ: {drop: 다, add: ᆫ, after: {받침: 은}, irregular: {ᆯ다: ᆫ, 묻다: 물은, 걷다: 걸은, 듣다: 들은, 줍다: 주운, 돕다: 도운, 짓다: 지은}}
  # For a test, before a noun.
  는: {drop: 다, add: 는, irregular: {ᆯ다: 는, 이다: 인, 아니다: 아닌, 크다: 큰, 작다: 작은, 많다: 많은, 적다: 적은, 다르다: 다른,
       했다: 한, 되었다: 된}}

  # The verb of a phrase, and what comes before it.
  동사: {keep: last word}
  목적어: {keep: all but the last word}
  # One of several things to choose from.
  나열: {drop: 다, add: 기}
  # Whoever does a step.
  주어: {add: 는, after: {받침: 은, ㄹ: 은}}

  # A noun can have a wording of its own for each of these: before 있다 or 없다, for "each" and for "all".
  존재: {}
  각: {add: " 각각"}
  모든: {add: " 전부"}
