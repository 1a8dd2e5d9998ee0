# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The LOOP in Korean. All in this folder is model-written. See docs/translating.md.
names:
  components:
    dawn_of_time: 태초
    medieval: 중세
    renaissance: 르네상스
    industrial: 산업 시대
    globalization: 세계화 시대
    age_of_robots: 로봇 시대
    end_of_times: 종말의 시대

    spiral: 나선
    star: 별
    stripe: 줄무늬
    black_hole: 블랙홀

    mr_time: 미스터 타임
    time_prowler: 타임 프라울러
    v_girl: 브이걸
    robofinisher_404: 로보피니셔 404
    cztwyzzek: 츠트위젝

    mend_the_timeline: 시간선 수선
    blow_the_fuses: 퓨즈 끊기
    under_his_nose: 등잔 밑이 어둡다
    pincer_movement: 협공 작전
    echoes_of_history: 역사의 메아리
    staff_cuts: 인원 감축
    family_reunion: 가족 상봉
    leave_no_trace: 흔적 지우기
    anachronism_overload: 시대착오 과부하
    double_take: 한 번 더

    cave_foo: 원시인 푸
    shaman_foo: 주술사 푸
    mammoth_foo: 매머드 푸
    lava_foo: 용암 푸
    knight_foo: 기사 푸
    friar_foo: 수도사 푸
    jester_foo: 광대 푸
    plague_foo: 역병 푸
    painter_foo: 화가 푸
    doge_foo: 총독 푸
    fencer_foo: 검객 푸
    bard_foo: 음유시인 푸
    stoker_foo: 화부 푸
    baron_foo: 남작 푸
    chimney_foo: 굴뚝 푸
    zeppelin_foo: 비행선 푸
    tourist_foo: 관광객 푸
    broker_foo: 중개인 푸
    selfie_foo: 셀카 푸
    disco_foo: 디스코 푸
    cyber_foo: 사이버 푸
    drone_foo: 드론 푸
    chrome_foo: 크롬 푸
    beta_foo: 베타 푸
    ghost_foo: 유령 푸
    hermit_foo: 은둔자 푸
    ashen_foo: 잿빛 푸
    last_foo: 최후의 푸

  cards:
    pocket_watch: 회중시계
    patch_kit: 수선 도구
    stitch_in_time: 제때 한 땀
    stern_look: 매서운 눈초리
    tea_break: 티타임
    second_thoughts: 다시 생각하기
    rooftop_run: 지붕 질주
    grappling_line: 갈고리 밧줄
    spare_cell: 예비 전지
    ambush: 매복
    stakeout: 잠복근무
    back_alley: 뒷골목
    v_beam: 브이 광선
    victory_pose: 승리의 포즈
    cape_sweep: 망토 휘두르기
    vigil: 불침번
    vault_kick: 날아차기
    velvet_lasso: 벨벳 올가미
    force_quit: 강제 종료
    piston_punch: 피스톤 펀치
    dynamo_heart: 발전기 심장
    spot_weld: 점용접
    homing_rivet: 유도 리벳
    reboot: 재부팅
    hive_whisper: 군체의 속삭임
    spore_cloud: 포자 구름
    rift_snack: 균열 간식
    long_tentacle: 긴 촉수
    unspeakable_name: 부를 수 없는 이름
    osmosis: 삼투

    first_fire: 최초의 불
    square_wheel: 네모난 바퀴
    mammoth_stampede: 매머드 떼의 질주
    cave_painting: 동굴 벽화
    flint_spear: 부싯돌 창
    primordial_soup: 원시 수프
    dinosaur_killer: 공룡 멸종 운석
    holy_grail: 성배
    trebuchet: 투석기
    round_table: 원탁
    alchemists_still: 연금술사의 증류기
    jousting_lance: 마상 시합용 창
    plague_mask: 역병 의사의 가면
    excalibur: 엑스칼리버
    flying_machine: 비행 장치
    printing_press: 인쇄기
    galileos_spyglass: 갈릴레오의 망원경
    vanishing_point: 소실점
    medici_purse: 메디치의 돈주머니
    borgia_ring: 보르자의 반지
    mona_lisas_smile: 모나리자의 미소
    steam_engine: 증기 기관
    assembly_line: 조립 라인
    night_express: 야간 급행열차
    tesla_coil: 테슬라 코일
    dynamite: 다이너마이트
    telegraph: 전신기
    perpetual_motion: 영구 기관
    duct_tape: 청테이프
    energy_drink: 에너지 음료
    frequent_flyer_card: 마일리지 카드
    offshore_account: 역외 계좌
    viral_video: 화제의 영상
    spy_satellite: 첩보 위성
    world_wide_web: 월드 와이드 웹
    nanobot_swarm: 나노봇 떼
    tractor_beam: 견인 광선
    scrap_recycler: 고철 재활용기
    fusion_cell: 핵융합 전지
    overclocker: 오버클러커
    laser_scalpel: 레이저 메스
    the_singularity: 특이점
    last_candle: 마지막 촛불
    entropy_siphon: 엔트로피 흡입기
    backward_hourglass: 거꾸로 흐르는 모래시계
    lost_property_box: 분실물 보관함
    doomsday_clock: 종말 시계
    final_curtain: 피날레
    heat_death: 우주의 열죽음

  kinds:
    card: 카드
    starting_card: 시작 카드
    artifact: 유물
    foo_card: 푸 카드
    era: 시대
    mission: 임무
    agent: 에이전트
    clone: 복제품
    dimension: 차원
  fields:
    dimension: 차원
    agent: 에이전트
    era: 시대
    home: 시작 시대
    appears_in: 등장 시대
    doom: 소멸 시대
    slots: 칸 수
    eras: 대상 시대
    every_era: 모든 시대
  zones:
    clone_bag: 복제품 주머니
    clones: 복제품
    hand: 손패
    draw_pile: 카드 더미
    discards: 버린 카드 더미
    just_discarded: 이번 차례에 버린 카드
    turned_up: 펼친 카드
    artifact_deck: 유물 더미
    artifacts: 유물
    destroyed: 파괴된 카드 더미
    foo_deck: 푸 카드 더미
    foo_played: 공개된 푸 카드
    mission_deck: 쓰지 않은 임무
    face_down: 뒷면 임무
    face_up: 임무
    archived: 보관소
    lost: 사라진 임무
  variables:
    team: 참가한 에이전트
    you: 차례인 에이전트
    foo_era: 닥터 푸의 시대
    cycle: 주기
    readied: 이번 차례에 효과로 준비된 카드
    in_use: 사용 중인 카드
    loops_made: 이번 차례의 루프 횟수
    era: 시대
    player: 플레이어
    battery_full: 배터리 충전됨
    ready: 준비됨
    rifts: 균열
    energy: 에너지
    vortex: 볼텍스
    damage: 피해
    marked: 표시한 시대
  dice: {machine: 기계}
  options: {difficulty: 난이도, agents: 에이전트 수}
  phases: {foo: 닥터 푸, actions: 행동, add_card: 카드 추가, archive: 임무 보관, end_of_turn: 차례 종료}
  actions: {use: 사용, loop: 루프, free_move: 배터리로 이동, move: 이동, take: 가져오기, archive: 보관}
  verbs: {take: 가져오기, pick: 선택, give: 주기, activate: 차례 시작}
