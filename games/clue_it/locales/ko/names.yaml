# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Clue: IT in Korean. All in this folder is model-written. See docs/translating.md.
names:
  components:
    ben: 벤
    beverly: 베벌리
    bill: 빌
    eddie: 에디
    mike: 마이크
    richie: 리치
    stanley: 스탠리

    paper_boat: 종이보트
    bicycle: 자전거
    inhaler: 흡입기
    photo_album: 사진첩
    raincoat: 우비
    slingshot: 새총

    centre: 마을 중앙
    sewer: 데리 하수도 입구
    neibolt_house: 니볼트가의 집
    synagogue: 유대교 회당
    library: 데리 공립 도서관
    quarry: 채석장
    arcade: 오락실
    barrens: 황무지
    school: 고등학교
    pharmacy: 약국

    when_drawn: 뽑는 즉시
    any_time: 자기 차례 중 아무 때나
    on_your_turn: 자기 차례 중 언제든
    on_your_turn_to_move: 자기 차례 중 언제든, 이동할 때
    on_your_turn_to_walk: 자기 차례 중 언제든, 더 걸을 때
    before_asking: 자기 차례에 질문이나 고발을 하기 전
    before_walking: 주사위를 굴리거나 걷기 전
    before_rolling: 주사위를 굴리기 전
    instead_of_moving: 이동하는 대신
    after_rolling: 주사위를 굴린 뒤, 걷기 전
    as_it_says: 카드에 적힌 때
    after_walking: 주사위로 처음 이동한 뒤
    instead_of_asking: 질문하는 대신
    when_asking: 질문의 답을 듣기 전
    instead_of_answering: 답하는 대신
    when_another_is_shown: 다른 플레이어가 카드를 볼 때
    when_you_are_shown: 카드를 보고 난 뒤

  cards:
    red_balloon: 빨간 풍선
    add_six: 6 더하기
    unanswered: 묵묵부답
    another_turn: 추가 차례
    go_anywhere: 지름길
    peek: 엿보기
    show_everyone: 모두에게 공개
    bonus_question: 추가 질문
    local_history: 마을의 역사
    sharp_eyes: 예리한 눈
    confidante: 비밀 친구
    delivery_route: 배달 길
    fast_bike: 빠른 자전거
    motormouth: 수다쟁이
    second_opinion: 다른 소견

  kinds:
    playable: 카드
    intrigue: 음모 카드
    personality: 특성 카드
    rumor: 루머 카드
    kid: 아이
    item: 도구
    location: 장소
    place: 위치
    room: 건물
    square: 칸
    mystery_square: 물음표 칸
  fields: {moment: 사용 시점, seats_needed: 최소 인원, kid: 아이, passage: 비밀 통로}
  zones:
    undealt: 나누지 않은 카드
    envelope: 봉투
    hand: 손패
    face_up: 공개된 카드
    deck: 음모 카드 더미
    kept: 보관 중인 카드
    personality: 쓰지 않은 특성
    in_play: 사용 중인 카드
    discard: 버린 카드 더미
    turned_over: 사용한 특성
    balloons: 풍선 더미
    face_down: 뒷면 카드
    under_board: 게임판 아래의 카드
  variables:
    finished: 질문이나 고발을 마침
    extra_turns: 추가 차례
    rolled: 걷기 전
    steps: 걸음 수
    walks: 주사위를 굴린 횟수
    stuck: 길이 막힘
    rooms_left: 이번 차례에 떠난 곳
    roll_is_unused: 아직 주사위를 굴릴 수 있음
    walk_is_extra: 주사위 없이 걷는 중
    owed_a_card: 받을 카드가 있음
    backwards: 반대 순서로 답함
    dropped: 질문이 취소됨
    solver: 사건을 푼 플레이어
    at: 위치
    kid: 아이
    summoned: 머물러 질문할 수 있음
    out: 고발에 실패함
  dice: {plain_die: 일반 주사위, mystery_die: 물음표 주사위}
  options: {leftovers: 남는 카드, teams: 팀전}
  phases: {movement: 이동, arrival: 도착, summons: 호출, wrap_up: 마무리}
  actions:
    roll: 주사위 굴리기
    passage: 비밀 통로로 이동
    stay: 불려 온 곳에 머물기
    walk: 걷기
    stand_still: 제자리에 있기
    question: 질문하기
    accuse: 고발하기
    play: 카드 사용
    look: 뒷면 카드 보기
  verbs: {pick: 선택, name: 지목, show: 보여 주기, accuse: 고발, play: 카드 사용, look: 보기}
