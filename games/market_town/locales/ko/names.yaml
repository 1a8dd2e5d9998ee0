# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Market Town in Korean. All in this folder is model-written. See docs/translating.md.
names:
  components: {action: 행동, treasure: 보물, victory: 승점, attack: 공격, reaction: 반응, duration: 지속}

  cards:
    copper: 동화
    silver: 은화
    gold: 금화
    cottage: 오두막
    manor: 저택
    castle: 성
    curse: 저주

    errand_boy: 심부름꾼
    rag_picker: 넝마주이
    land_agent: 토지 중개인
    town_crier: 포고꾼
    pie_stall: 파이 노점
    tinsmith: 땜장이
    weigh_house: 계량소
    lucky_dip: 행운 뽑기
    jumble_sale: 벼룩시장
    coaching_inn: 역참 여관
    cooper: 통장이
    auctioneer: 경매인
    town_clerk: 마을 서기
    well_digger: 우물 파는 일꾼
    pawnshop: 전당포
    encore: 앙코르
    glassblower: 유리 장인
    covered_arcade: 지붕 덮인 상가
    promissory_note: 약속 어음
    almshouse: 구빈원
    counting_room: 회계실

    toll_keeper: 통행료 징수원
    gossip: 험담꾼
    pickpocket: 소매치기
    bailiff: 집행관
    watchdog: 경비견
    alarm_bell: 경종
    herb_wife: 약초꾼

    mail_coach: 우편 마차
    town_wall: 마을 성벽
    brewery: 양조장

  kinds: {card: 카드, kingdom_card: 왕국 카드, type: 종류}
  fields: {cost: 비용, types: 종류, points: 승점}
  zones:
    supply: 공급처
    trash: 폐기장
    deck: 덱
    hand: 손패
    in_play: 사용 영역
    set_aside: 치워 둔 카드
    discard_pile: 버린 카드 더미
  variables:
    actions: 행동
    buys: 구입
    coins: 코인
    tokens: 승점 토큰
    played: 이번 차례에 사용한 카드
    has_bought: 구입을 시작함
    ignoring: 무시한 공격
    piles_at_start: 처음의 더미 수
  options: {kingdom: 왕국 카드}
  phases: {action: 행동 단계, buy: 구입 단계, clean_up: 정리 단계}
  actions: {play: 사용, play_treasures: 보물 카드 모두 사용, buy: 구입}
  verbs: {pick: 선택, name: 지명}
