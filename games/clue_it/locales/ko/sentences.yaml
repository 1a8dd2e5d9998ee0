# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Questions, events and the screen.
sentences:
  "Clue: IT": 클루 잇
  "Pennywise has chosen a kid, a place and a lure. Be the first to name all three.":
    페니와이즈가 노릴 아이와 장소, 꾀어낼 도구를 정했습니다. 셋을 가장 먼저 맞히세요.

  # On paper
  "Play it **{moment}**": "사용 시점: **{moment}**"
  "{it.seats_needed if it.seats_needed > 2 else nothing} or more players":
    "{it.seats_needed if it.seats_needed > 2 else nothing}명 이상"

  # Questions
  "Which kid will you play?": 어느 아이를 맡을까요?
  "Make your move.": 어떻게 이동할까요?
  "What do you do now?": 이제 무엇을 할까요?
  "Play a card before your turn ends?": 차례를 마치기 전에 카드를 사용할까요?
  "Play a card {moment}?": "카드를 사용할까요? ({moment})"
  "Which kid do you ask about?": 어느 아이에 대해 질문할까요?
  "Which item do you ask about?": 어느 도구에 대해 질문할까요?
  "Reroll the ordinary die, and not the one with the question mark?": 물음표 주사위가 아닌 일반 주사위를 다시 굴릴까요?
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

  # The tables, as the studio shows them
  "Most Teams": 최대 팀 수
  "Under Board Cards": 게임판 아래의 카드 수
  "Balloons To End": 게임을 끝내는 풍선 수
