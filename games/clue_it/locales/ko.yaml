# yaml-language-server: $schema=../../../schemas/locale.schema.json
# Clue: IT in Korean. It is model-written. See docs/translating.md.

# Every card's text is put together from these. A verb is in its dictionary form.
phrases:
  "set {card} aside with the balloons": "{card:을/를} 풍선 더미에 따로 놓다"
  "draw an intrigue card": 음모 카드를 1장 뽑다
  "add {amount} to your roll": "주사위 결과에 {amount:을/를} 더하다"
  "roll (the) (dice) and move again": 주사위를 굴려 한 번 더 이동하다
  "move to {place}": "{place:으로/로} 이동하다"
  "take {amount} more turn(s)": "차례를 {amount:번} 더 진행하다"
  "ask a question about {place}": "{place}에 대해 질문하다"
  "ask two questions at once": 질문 두 개를 한꺼번에 하다
  "ask a bonus question about {place}": "{place}에 대해 추가로 질문하다"
  "leave the question unanswered": 이번 질문을 답 없이 끝내다
  "players answer in reverse order": 플레이어들이 반대 순서로 답하다
  "look at the card that was shown": 방금 보여 준 카드를 엿보다
  "look at a random card held by {player}": "{player}의 카드 1장을 무작위로 보다"
  "make {player} show a card to everyone": "{player:이/가} 카드 1장을 모두에게 보여 주게 하다"
  "free place(s) in town": 마을의 갈 수 있는 곳
  "any free place in town": 마을에서 막히지 않은 아무 곳
  "location(s)": 장소
  "any location": 원하는 장소 1곳
  "other location(s)": 다른 장소
  "any other location": 원하는 다른 장소 1곳
  "opponent(s)": {plain: 상대, 각: 각 상대, 모든: 모든 상대}
  "the player who answered": 답한 플레이어

units: {place: 곳, free_places: 군데}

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

sentences:
  "Clue: IT": 클루 잇
  "Pennywise has chosen a kid, a place and a lure. Be the first to name all three.":
    페니와이즈가 노릴 아이와 장소, 꾀어낼 도구를 정했습니다. 셋을 가장 먼저 맞히세요.

  # On paper
  "Play it **{moment}**": "사용 시점: **{moment}**"
  "{it.seats_needed if it.seats_needed > 2 else nothing} or more players":
    "{it.seats_needed if it.seats_needed > 2 else nothing}명 이상"
  "Setting up": 준비
  ? >
    Put every kid and item in the Town Centre. Each player picks a kid, and takes that kid's personality card.

    Hide one kid, one location and one item card in an envelope, unseen. Deal the other rumor cards evenly, and lay
    any that are left face up.

    Shuffle the intrigue cards. The highest roll of both dice starts. Everyone needs paper and a pencil.
  : >
    모든 아이와 도구를 마을 중앙에 놓습니다. 각자 아이를 고르고, 그 아이의 특성 카드를 가져갑니다.

    아이, 장소, 도구 카드를 한 장씩 보지 않고 봉투에 넣습니다. 나머지 루머 카드를 똑같이 나누고, 남는 카드는 앞면으로 놓습니다.

    음모 카드를 섞습니다. 주사위 두 개를 굴려 가장 높은 사람이 시작합니다. 각자 종이와 연필이 필요합니다.

  # Questions
  "Which kid will you play?": 어느 아이를 맡을까요?
  "Make your move.": 어떻게 이동할까요?
  "What do you do now?": 이제 무엇을 할까요?
  "Play a card before your turn ends?": 차례를 마치기 전에 카드를 사용할까요?
  "Play a card {moment}?": "카드를 사용할까요? ({moment})"
  "Which kid do you ask about?": 어느 아이에 대해 질문할까요?
  "Which item do you ask about?": 어느 도구에 대해 질문할까요?
  "Which card do you show to {asker}?": "{asker}에게 어느 카드를 보여 줄까요?"
  "Which card do you show to everyone?": 모두에게 어느 카드를 보여 줄까요?
  "Which kid will be taken?": 어느 아이가 잡혀갈까요?
  "Where?": 장소는 어디일까요?
  "With which item as the lure?": 어떤 도구로 꾀어낼까요?
  "Look at which card under the board?": 게임판 아래의 어느 카드를 볼까요?
  "If you are right you win. If you are wrong you take no more turns.": 맞히면 승리하고, 틀리면 더는 차례를 진행하지 못합니다.
  "You cannot also accuse this turn.": 이번 차례에는 고발할 수 없게 됩니다.

  # Events
  "{it} will play as {value}.": "{it:이/가} {value:을/를} 맡았습니다."
  "{it} goes to {value}.": "{it:이/가} {value:으로/로} 이동했습니다."
  "{me} has nowhere to go.": "{me:은/는} 갈 곳이 없습니다."
  "{asker} asks: is it {kid}, at the {place}, with the {item}?":
    "{asker}의 질문: {place}에서 {item:으로/로} {kid:을/를} 노리는 걸까요?"
  "Nobody can answer.": 아무도 답하지 못했습니다.
  "{accuser} accuses: it is {kid}, at the {place}, with the {item}!":
    "{accuser}의 고발: {place}에서 {item:으로/로} {kid:을/를} 노립니다!"
  "{accuser} takes no more turns, but still answers questions.":
    "{accuser:은/는} 더는 차례를 진행하지 못하지만, 질문에는 계속 답합니다."
  "{to} is dealt {cards}.": "{to:이/가} {cards:을/를} 받았습니다."
  "{player} rolls to see who starts.": "{player:이/가} 순서를 정할 주사위를 굴립니다."
  "{player} turns up an intrigue card.": "{player:이/가} 음모 카드를 펼쳤습니다."
  "{count} card(s) go under the board.": "카드 {count}장을 게임판 아래에 넣었습니다."
  "Left face up: {cards}.": "앞면으로 남은 카드: {cards}"
  "{to} draws {cards}.": "{to:이/가} {cards:을/를} 뽑았습니다."
  "{from} plays {cards}: {text}": "{from:이/가} ‘{cards}’ 카드를 사용했습니다: {text}"
  "{cards} is drawn: {text}": "‘{cards}’ 카드가 나왔습니다: {text}"

  # The screen
  "Your hand": 내 손패
  "You can play": 사용할 수 있는 카드
  "Face up": 공개된 카드
  "Balloons": 빨간 풍선
  "out": 탈락
  "in your hand": 내 손패
  "face up": 공개됨
  "Sling": 새총
  "Bike": 자전거
  "seen: {player}": "본 카드: {player}"
  "seen": 본 카드
  "needs {card.seats_needed} players": "{card.seats_needed}명부터 사용 가능"
  "Sewer": 하수도
  "Neibolt": 니볼트가
  "Library": 도서관
  "School": 학교
  "Centre": 중앙
  "Boat": 보트
  "Album": 사진첩
  "{active} may walk {steps} step(s).": "{active:은/는} {steps}칸까지 걸을 수 있습니다."
  "{count of under_board} card(s) under the board": "게임판 아래의 카드 {count of under_board}장"
  "{count of face_down} card(s) face down": "뒷면 카드 {count of face_down}장"
  "Secret passage to {here.passage}": "{here.passage:으로/로} 가는 비밀 통로"
  "keeps {count of kept[player]}": "음모 카드 {count of kept[player]}장"
  "Ask about the {here}": "{here}에서 질문하기"

  # The lobby
  "Whether the cards left over from the deal lie face up, or face down for a harder game.":
    나누고 남은 카드를 앞면으로 둘지, 더 어렵게 뒷면으로 둘지 정합니다.
  "open": 앞면
  "hidden": 뒷면
  "Each seat is a team that shares one kid, hand and notebook.": 자리마다 한 팀이 아이, 손패, 노트를 함께 씁니다.

  # How to play
  ? |
    The envelope holds one kid, one location and one item. Find out which, by learning where the other cards
    are.
    On your turn, roll and walk up to that many squares, or take a secret passage, which the map marks with
    "→". In a location, ask about a kid and an item there. The first player after you who holds one of the
    three cards shows it to you alone. Your notes show what you know.
    When you are sure, walk into the Town Centre and accuse. If you are wrong, you take no more turns.
    Rolling a "?" or stopping on one draws an intrigue card. With {balloons_to_end} red balloon(s) drawn,
    the game ends and nobody wins.
  : >
    봉투에는 아이, 장소, 도구 카드가 1장씩 들어 있습니다. 나머지 카드가 어디에 있는지 알아내어 봉투 속 카드를 맞히세요.

    자기 차례에는 주사위를 굴려 나온 수까지 걷거나, 지도에 "→"로 표시된 비밀 통로로 이동합니다. 장소에 들어가면 그 장소와
    아이, 도구를 묶어 질문합니다. 세 카드 중 하나를 가진 첫 번째 플레이어가 그 카드를 질문한 사람에게만 보여 줍니다. 알아낸
    내용은 노트에서 볼 수 있습니다.

    확신이 서면 마을 중앙으로 가서 고발하세요. 틀리면 더는 차례를 진행하지 못합니다.

    주사위에서 "?"가 나오거나 "?" 칸에 멈추면 음모 카드를 뽑습니다. 빨간 풍선이 {balloons_to_end}개 나오면
    게임이 끝나고 아무도 이기지 못합니다.

  # Why not
  "You must roll the dice before you walk.": 걸으려면 먼저 주사위를 굴려야 합니다.
  "You have rolled, so you must walk first.": 주사위를 굴렸으니 먼저 걸어야 합니다.
  "You may stay only if another player's question has brought you here since your last turn.":
    지난 차례 뒤에 다른 플레이어의 질문으로 불려 왔을 때만 머물 수 있습니다.
  "You may roll or take a passage once in a turn, and you have done so or given it up.":
    주사위나 비밀 통로는 차례마다 한 번만 쓸 수 있는데, 이미 썼거나 포기했습니다.
  "You cannot go back into a room that you left this turn.": 이번 차례에 떠난 건물에는 다시 들어갈 수 없습니다.
  "No secret passage starts where you are.": 지금 있는 곳에는 비밀 통로가 없습니다.
  "The passage from here leads to {here.passage}.": 이곳의 비밀 통로는 {here.passage:으로/로} 이어집니다.
  "A walk of up to {steps} step(s) must end on a free square, or in a room that you have not left this turn.":
    "{steps}칸 안에 있는 빈 칸이나, 이번 차례에 떠나지 않은 건물까지만 걸을 수 있습니다."
  "You can stand still only when there is nowhere to walk to.": 걸어갈 곳이 없을 때만 제자리에 있을 수 있습니다.
  "It comes after your move, and only once in a turn.": 이동을 마친 뒤에, 차례마다 한 번만 할 수 있습니다.
  "You were hemmed in, so you lose your question this turn.": 길이 막혀 이번 차례에는 질문할 수 없습니다.
  "You can only ask in a location. A street or the Town Centre will not do.":
    질문은 장소 안에서만 할 수 있습니다. 길이나 마을 중앙에서는 할 수 없습니다.
  "You must be in the Town Centre.": 마을 중앙에 있어야 합니다.
  "No cards lie face down in this game.": 이 게임에는 뒷면으로 놓인 카드가 없습니다.
  ? |
    You can only play an intrigue card that you keep, or your unused power if there are players enough for it.
  : >-
    보관 중인 음모 카드나, 인원 조건이 맞는 쓰지 않은 특성만 사용할 수 있습니다.
  "{card} is played {card.moment}.": "‘{card}’ 카드의 사용 시점: {card.moment}"

  # Endings
  "{winners} solved the mystery.": "{winners:이/가} 사건을 해결했습니다."
  "Every accusation was wrong. Nobody wins.": 모든 고발이 틀렸습니다. 승자는 없습니다.
  "The last red balloon floats up, and Pennywise strikes. Nobody wins.":
    마지막 빨간 풍선이 떠오르고 페니와이즈가 덮쳐 옵니다. 승자는 없습니다.
