# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Every card's text is put together from these. A verb is in its dictionary form.
phrases:
  # Eras
  "your era": {plain: 현재 시대, whose: "{whose:이/가} 있는 시대"}
  "Foo's era": 닥터 푸의 시대
  "{agent}'s era": "{agent:이/가} 있는 시대"
  "the next era": 다음 시대
  "the previous era": 이전 시대
  "era(s)": {plain: 시대, 각: 각 시대, 모든: 모든 시대}
  "other era(s)": {plain: 다른 시대, 각: 다른 각 시대, 모든: 다른 모든 시대}
  "any era": 원하는 시대 1곳
  "any other era": 원하는 다른 시대 1곳
  "adjacent era(s)": {plain: 인접 시대, 각: 각 인접 시대, 모든: 모든 인접 시대}
  "era(s) beside {place}": {plain: "{place}에 인접한 시대", 각: "{place}에 인접한 각 시대"}
  "era(s) {steps} or fewer step(s) away": {plain: "{steps:칸} 이내의 시대", 각: "{steps:칸} 이내의 각 시대"}
  "vortex era(s)": {plain: 볼텍스가 있는 시대, 각: 볼텍스가 있는 각 시대}
  "face-up mission(s) in {place}": {plain: "{place}의 공개된 임무", 존재: "{place}에 공개된 임무"}

  # What an era is "with"
  "rift(s)": 균열
  "vortex(es)": 볼텍스
  "energy": 에너지
  "clone(s)": 복제품
  "agent(s)": 에이전트
  "artifact(s)": 유물
  "face-up mission(s)": 공개된 임무

  # Rifts
  "remove {amount} rift(s) from/in {place}": "{place}에서 균열을 {amount:개} 제거하다"
  "remove all (the) rifts from/in {place}": "{place}에서 균열을 모두 제거하다"
  "add {amount} rift(s) to {place}": "{place}에 균열을 {amount:개} 추가하다"
  "move {amount} rift(s) from {origin} to {place}": "{origin}에서 {place:으로/로} 균열을 {amount:개} 옮기다"
  "rift(s) in {place}": {plain: "{place}의 균열", 존재: "{place}에 균열"}
  "vortex(es) in {place}": {plain: "{place}의 볼텍스", 존재: "{place}에 볼텍스"}
  "you remove a rift": 균열을 제거하다
  "you remove a rift from {place}": "{place}에서 균열을 제거하다"
  "you remove the last rift from {place}": "{place}의 마지막 균열을 제거하다"

  # Energy
  "add {amount} energy to {place}": "{place}에 에너지를 {amount:개} 추가하다"
  "move {amount} energy from {origin} to {place}": "{origin}에서 {place:으로/로} 에너지를 {amount:개} 옮기다"
  "move all (the) energy from {origin} to {place}": "{origin}에서 {place:으로/로} 에너지를 모두 옮기다"
  "spend {amount} energy": "에너지를 {amount:개} 지불하다"
  "energy in {place}": {plain: "{place}의 에너지", 존재: "{place}에 에너지"}
  "you add energy": 에너지를 추가하다
  "you add energy to {place}": "{place}에 에너지를 추가하다"

  # Clones
  "push/pull/move {clone} to {place}": "{clone:을/를} {place:으로/로} 옮기다"
  "push {clone} {steps} step(s) toward/towards its doom": "{clone:을/를} 소멸 시대 쪽으로 {steps:칸} 밀다"
  "destroy {clone}": "{clone:을/를} 파괴하다"
  "{clone} is/was destroyed": "{clone:이/가} 파괴되었다"
  "{clone} dies/died": "{clone:이/가} 파괴되었다"
  "{clone}'s doom/destruction (era)": "{clone}의 소멸 시대"
  "clone(s) in/from {place}":
    plain: "{place}의 복제품"
    존재: "{place}에 복제품"
    각: "{place}의 각 복제품"
    모든: "{place}의 모든 복제품"
  "clone in Foo's era": 닥터 푸의 시대에 있는 복제품
  "a clone in each adjacent era": 각 인접 시대의 복제품 1개씩
  "a clone from each adjacent era": 각 인접 시대의 복제품 1개씩
  "you move a clone": 복제품을 옮기다
  "you move a clone into {place}": "복제품을 {place:으로/로} 옮기다"
  "you destroy a clone": 복제품을 파괴하다
  "you destroy a clone in {place}": "{place}에서 복제품을 파괴하다"

  # Agents
  "move to {place}": "{place:으로/로} 이동하다"
  "move {steps} era(s)": "{steps:칸} 이동하다"
  "move {agent} to {place}": "{agent:을/를} {place:으로/로} 이동시키다"
  "recharge your battery": {plain: 배터리를 충전하다, whose: "{whose:의} 배터리를 충전하다"}
  "drain/empty/spend/discharge your battery": {plain: 배터리를 소모하다, whose: "{whose:의} 배터리를 소모하다"}
  "you use/drain/empty/spend/flip your battery": 배터리를 사용하다
  "your battery is (still) full/charged": 배터리가 충전되어 있다
  "your battery is empty/drained/spent": 배터리가 비어 있다
  "your free move may go (up) (to) {amount} era(s)": "배터리로 최대 {amount:곳} 떨어진 시대까지 이동할 수 있다"
  "that loop readied {amount} or more cards": "그 루프로 카드를 {amount:장} 이상 준비했다"
  "{among} (,) including/counting this (1/card)": "이 카드를 포함한 {among}"
  "that era had {amount} rift(s)": "그 시대에 균열이 {amount:개} 있었다"
  "that era had {amount} or more rifts": "그 시대에 균열이 {amount:개} 이상 있었다"
  "you have used cards of {amount} different dimensions this turn": "이번 차례에 서로 다른 차원 {amount}가지의 카드를 사용했다"
  "you have used {amount} cards of the same dimension this turn": "이번 차례에 같은 차원의 카드를 {amount:장} 사용했다"
  "agent(s) in {place}": {plain: "{place}의 에이전트", 존재: "{place}에 에이전트", 각: "{place}의 각 에이전트"}
  "teammate(s)": {plain: 동료, 각: 각 동료, 모든: 모든 동료}
  "teammate(s) in {place}": {plain: "{place}의 동료", 존재: "{place}에 동료", 각: "{place}의 각 동료"}
  "you move": 이동하다
  "you move to {place}": "{place:으로/로} 이동하다"

  # Cards
  "draw {amount} card(s)": "카드를 {amount:장} 뽑다"
  "{agent} draw(s) {amount} card(s)": "{agent:이/가} 카드를 {amount:장} 뽑다"
  "use {card}": "{card:을/를} 사용하다"
  "ready {card}": "{card:을/를} 준비시키다"
  "discard {card}": "{card:을/를} 버리다"
  "take {card} into your hand":
    {plain: "{card:을/를} 손으로 가져오다", whose: "{card:을/를} {whose:의} 손으로 가져오다"}
  "copy/repeat/resolve {card}'s effect/ability": "{card}의 효과를 복사하다"
  "look at {cards}": "{cards:을/를} 확인하다"
  "(other) card(s)": 카드
  "card(s) in a teammate's hand": 동료의 카드
  "ready card in a teammate's hand": 동료의 손에 있는 준비된 카드
  "(other) ready {among}": {plain: "준비된 {among}", 모든: "준비된 모든 {among}"}
  "(other) exhausted {among}": {plain: "고갈된 {among}", 모든: "고갈된 모든 {among}"}
  "(other) {dimension} {among}": "{dimension} {among}"
  "artifact(s) in/from {place}": {plain: "{place}의 유물", 존재: "{place}에 유물"}
  "the top card of the destroyed pile": 파괴된 카드 더미의 맨 위 카드
  "you use a card": 카드를 사용하다
  "you use a {dimension} card": "{dimension} 카드를 사용하다"
  "you finish using {card}": "{card}의 사용을 마치다"
  "you use an artifact": 유물을 사용하다

  # Loops
  "you loop": 루프하다
  "you loop in {place}": "{place}에서 루프하다"
  "you loop {dimension} (cards)": "{dimension} 차원으로 루프하다"
  "you perform/make/do/complete a loop": 루프하다
  "you perform/make/do/complete a loop in {place}": "{place}에서 루프하다"
  "you have looped at least {amount} time(s) this turn": "이번 차례에 {amount:번} 이상 루프했다"
  "loop(s) cost(s) {amount} less": "루프 비용이 {amount} 줄어들다"

  # Dr. Foo and the missions
  "look at the top {amount} Foo card(s)": "푸 카드 더미 맨 위의 {amount:장 을/를} 확인하다"
  "reveal Foo's next era": 닥터 푸가 다음에 향할 시대를 공개하다
  "Foo faces {place}": "닥터 푸가 {place:을/를} 향하고 있다"
  "Foo is facing {place}": "닥터 푸가 {place:을/를} 향하고 있다"
  "the era faced by Foo": 닥터 푸의 시대
  "Foo drops {amount} fewer/less rift(s)": "닥터 푸가 균열을 {amount:개} 적게 떨어뜨리다"
  "next time Foo drops {amount} fewer rift(s)": "다음번에 닥터 푸가 떨어뜨리는 균열을 {amount:개} 줄이다"
  "next time Foo generates {amount} fewer clone(s)": "다음번에 닥터 푸가 만드는 복제품을 {amount:개} 줄이다"
  "{card} shows/names/is {place}": "{card}에 적힌 시대가 {place}이다"
  "{card}'s era": "{card}에 적힌 시대"
  "put the top Foo card on the bottom": 맨 위의 푸 카드를 더미 맨 아래에 놓다
  "deal {amount} damage to {mission}": "{mission}에 피해를 {amount} 주다"
  "(deal) {amount} damage": "이 임무에 피해를 {amount} 주다"
  "slots: {slots}": "이 임무의 칸 수는 {slots}이다"
  "every era counts": 모든 시대를 표시해야 하다
  "mark {place} on {mission}": "{mission}에 {place:을/를} 표시하다"
  "agents come to stand in both eras beside Foo's": 닥터 푸의 시대 양옆에 모두 에이전트가 서게 되다

  # Reminders
  "it/they arrive(s) ready": 그 카드는 준비된 상태로 들어오다
  "it/they stay(s) ready/exhausted": 그 카드의 상태는 바뀌지 않다
  "this does not count as a loop/move": 이것은 루프나 이동으로 치지 않다
  "this is not a loop": 이것은 루프가 아니다
  "this does not count as removing/adding (it/them/rifts/energy)": 이것은 제거하거나 추가한 것으로 치지 않다
  "this costs no energy": 여기에는 에너지가 들지 않다
  "this (move) is free": 여기에는 비용이 들지 않다
  "this does not use your battery": 여기에는 배터리를 쓰지 않다
  "(moved) energy (moved) (this) (way) is not considered/counted added": &moved 옮긴 에너지는 추가한 것으로 치지 않다
  "(moved) energy (moved) (this) (way) does not count as added": *moved

templates:
  zone.trash: "{card:을/를} 파괴하다"

# Where a name would not fit a sentence, or there is none.
words:
  Foo: 닥터 푸
  move: 이동
  ready: 준비
  artifacts per turn: 차례마다 나오는 유물 수
  cycles: 주기 수
  missions to win: 승리에 필요한 임무 수
  open missions: 공개된 임무 수
  rifts per era: 시대의 균열 한도
  spare rewards: 여분의 보상 수

units: {era: 곳, agent: 명, clone: 개, foo_card: 장}
