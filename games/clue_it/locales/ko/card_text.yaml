# yaml-language-server: $schema=../../../../schemas/locale.schema.json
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

  # Cards
  "draw {amount} (more) (intrigue) card(s)": "음모 카드를 {amount:장} 뽑다"
  "put {card} into your hand": "{card:을/를} 가져오다"
  "set {card} aside": "{card:을/를} 풍선 더미에 따로 놓다"
  "cancel/negate/counter {card}": "{card}의 효과를 취소하다"
  "look at a/1 (random) (rumor) card under the board": 게임판 아래의 카드 1장을 확인하다
  "look at a/1 (random) card in/from the envelope (at) (random)": 봉투 속 카드 1장을 무작위로 확인하다
  "say/announce/state whether/if you/they hold/have {card}": "{card:을/를} 가지고 있는지 밝히다"
  "your personality card is face down": 특성 카드를 이미 사용했다
  "you draw a intrigue card": 음모 카드를 뽑다
  "you (would) draw/reveal a (red) balloon": 빨간 풍선을 뽑다
  "you play {card}": "{card:을/를} 사용하다"
  "refresh/restore/regain your (used) personality (card/power)": 사용한 특성 카드를 다시 앞면으로 돌리다
  "shuffle {amount} (red) balloon(s) (back) into the (intrigue) deck": "풍선 더미의 {amount:장 을/를} 음모 카드 더미에 넣고 섞다"
  "discard/remove/pop {amount} (set) (aside) (red) balloon(s)": "풍선 더미에서 {amount:장 을/를} 버리다"
  "(red) balloon(s) in play": {plain: 풍선 더미의 빨간 풍선, 존재: 풍선 더미에 빨간 풍선}
  "a (red) balloon is drawn/revealed": 빨간 풍선이 나오다
  "{thing}'s (rumor) card": "{thing} 카드"
  "kid/character (rumor) card(s)": 아이 카드
  "item (rumor) card(s)": 도구 카드
  "location (rumor) card(s)": 장소 카드

  "the question goes on until 1 more card is shown": 카드를 1장 더 볼 때까지 질문을 이어 가다
  "the answer is shown to everyone": 답으로 보여 주는 카드를 모두에게 공개하다
  "you have not asked (a) (question) (this) (turn)": 이번 차례에 아직 질문하지 않았다
  "whoever answers shows every named card": 답하는 플레이어는 질문받은 카드를 가진 대로 모두 보여 주다
  "ask about 2 items": 아이 대신 도구 2개에 대해 질문하다
  "the question is answered": 질문에는 평소처럼 답하다
  # Moving
  "move {piece} to {place}": "{piece:을/를} {place:으로/로} 옮기다"
  "{piece} return(s)/go(es)/move(s) (back) to {place}": "{piece:을/를} {place:으로/로} 옮기다"
  "swap (the) (places/positions) (of) {piece} with/and {other}": "{piece:과/와} {other}의 위치를 맞바꾸다"
  "+ {amount} square(s)/space(s)/step(s)": "걸을 수 있는 거리를 {amount:칸} 늘리다"
  "subtract {amount} from your roll": "주사위 결과에서 {amount:을/를} 빼다"
  "double your/the (dice) roll/movement/result/total": 주사위 결과를 2배로 하다
  "reroll": 주사위를 다시 굴리다
  "reroll {amount} (of) (the/your) die/dice": "주사위를 {amount:개} 다시 굴리다"
  "subtract {amount} from your roll , to a minimum of {least}": "주사위 결과에서 {amount:을/를} 빼되 최소 {least:으로/로} 하다"
  "move to {piece}": "{piece:이/가} 있는 곳으로 이동하다"
  "other pawn(s)/kid(s) in {place}": {plain: "{place}에 있는 다른 말", 존재: "{place}에 다른 말"}
  "other pawn(s)/kid(s)": 다른 말
  "you roll (the) (dice)": 주사위를 굴리다
  "use/take a/the secret passage": 비밀 통로로 이동하다
  "you take/use a/the secret passage": 비밀 통로로 이동하다
  "treat your/the roll as {amount}": "주사위 결과를 {amount:존재 으로/로} 치다"
  "move {piece} up to {amount} square(s)/space(s)/step(s)": "{piece:을/를} 최대 {amount:칸} 옮기다"
  "roll (the) dice": 주사위를 굴려 이동하다
  "roll 1 more/extra/additional die": 주사위를 1개 더 굴리다
  "roll(s) only 1 die": 다음 이동 때 주사위를 1개만 굴리다
  "stay put": 제자리에 머물다
  "you can't enter {place}": "{place}에 들어갈 수 없다"
  "reverse (the) turn order": 차례의 진행 방향을 반대로 바꾸다
  "wherever {piece} is": "{piece:이/가} 있는 장소"
  "{among} outside a/any location/room": "장소 밖에 있는 {among}"
  "{among} with/that (has) a secret passage": "비밀 통로가 있는 {among}"
  "this location/room": {plain: 현재 장소, whose: "{whose:이/가} 있는 장소"}
  "{piece}'s (current) location/room": "{piece:이/가} 있는 장소"
  "{player}'s (current) location/room": "{player:이/가} 있는 장소"
  "the pawn of {player}": "{player:의} 말"
  "pawn(s) in {place}": {plain: "{place}에 있는 말", 존재: "{place}에 말", 각: "{place}에 있는 각 말"}
  "pawn(s)": 말
  "item(s) (piece/pieces) in {place}": {plain: "{place}에 있는 도구", 존재: "{place}에 도구", 각: "{place}에 있는 각 도구"}
  "item(s) (piece/pieces)": 도구
  "you enter/reach {place}": "{place}에 들어가다"

  # Questions
  "show nothing": 답하기를 거부하다
  "{player} answers first": "{player:이/가} 가장 먼저 답하다"
  "ask about {place}": "{place}에 대해 질문하다"
  "you ask": 질문하다
  "ask (a/your) question (here/there)": 현재 장소에서 질문하다
  "ask again": 한 번 더 질문하다
  "answering/answers do/does not stop": 다른 모든 플레이어가 질문에 답하다
  "(you) don't draw a (intrigue) card": 음모 카드를 뽑지 않다
  "you can't answer (a) (question)": 질문에 답하지 못하다
  "you finish asking (a) (question)": 질문을 마치다
  "your question is/has (been) answered": 질문에 답을 받다
  "you answer a question": 질문에 답하여 카드를 보여 주다
  "your pawn is moved/summoned by a question": 질문 때문에 불려 가다
  "you would be summoned/moved (by) (a) (question)": 질문 때문에 불려 가게 되다
  "accuse (from) (anywhere/here)": 지금 있는 곳에서 고발하다
  "(you) stay/remain in the game": 탈락하지 않다
  "you (would) accuse": 고발하다
  "you (would) accuse wrongly/incorrectly": 틀린 고발을 하다
  "nobody answers your question": {plain: 질문에 아무도 답하지 못하다, whose: "{whose:의} 질문에 아무도 답하지 못하다"}

  # When a card is played
  "on draw": 뽑는 즉시 사용하다
  "your turn": 자기 차례에 사용하다
  "don't roll": 주사위를 굴려 이동하는 대신 사용하다
  "(play) before you roll/move (the) (dice)": 주사위를 굴리기 전에 사용하다
  "(play) after your roll": 주사위를 굴린 뒤에 사용하다
  "(play) before walking": 걷기 전에 사용하다
  "(play) after walking/moving": 이동한 뒤에 사용하다
  "(play) before asking (a) (question)": 질문하기 전에 사용하다
  "(play) instead of asking (a) (question)": 질문하는 대신 사용하다
  "play with your question": 질문할 때 사용하다
  "(play) instead of answering (a) (question)": 질문에 답하는 대신 사용하다
  "(play) when/after an other player is shown a (rumor) card": 다른 플레이어가 카드를 볼 때 사용하다
  "(play) when/after you are shown a (rumor) card": 누군가 보여 준 카드를 본 뒤에 사용하다

  # Reminders
  "once a/per game": 게임 중 한 번만 사용하다
  "keep/hold (on) (to) (this/it) (card)": 이 카드를 보관하다
  "keep (this) (card) until (you) need/needed/used/played (it)": 사용할 때까지 이 카드를 보관하다
  "keep/use the new/second roll/result": 새로 나온 결과를 따르다
  "you may (then) (still) ask (a) (question) there": 그곳에서 질문할 수 있다
  "you may (then) ask (a) (question) as usual/normal": 평소처럼 질문할 수 있다
  "(then) discard this (card)": 이 카드를 버리다
  "both cards are discarded": 두 카드를 모두 버리다
  "hang/hold on to this (1/card)": 이 카드를 보관하다
  "the next player answers (instead)": &next 질문은 다음 플레이어에게 넘어가다
  "it/play moves/passes (on) to the next player": *next
  "the question moves/passes/goes (on) to the next player": *next
  "answering/answers (then) continue(s) clockwise from that/there (player)": 답은 거기서부터 시계 방향으로 이어지다
  "you do not draw a (intrigue) card for the/this roll": 이 주사위로는 음모 카드를 뽑지 않다
  "they don't/can't (get) (to) draw (a) (card) for it/this": &no_card 그 플레이어는 이 때문에 카드를 뽑지 않다
  "they do not draw (a) (intrigue) card (for) (it/this)": *no_card
  "they don't draw (a) (intrigue) card (for) (it/this)": *no_card
  "they/you keep it/them": &kept 카드는 가진 사람이 그대로 가지다
  "(the) card(s) stay(s) in their/your hand": *kept
  "this counts as entering (it/that) (location)": 그 장소에 들어간 것으로 치다
  "{player} is skipped (for/in) (this/the/that) (question)": "{player:을/를} 이번 질문에서 건너뛰다"
  "kept intrigue card(s)": 보관하는 음모 카드
  nobody can answer your question: {plain: 질문에 답할 수 있는 사람이 없다, whose: "{whose:의} 질문에 답할 수 있는 사람이 없다"}
  "the asker": 질문한 플레이어

# Where a name would not fit a sentence, or there is none.
words:
  kept cards: 보관 영역
  piece: 말
  ask: 질문
  accuse: 고발
  use a secret passage: 비밀 통로 이동
  balloons to end: 게임을 끝내는 풍선 수
  most teams: 최대 팀 수
  under board cards: 게임판 아래의 카드 수

units: {place: 곳, free_places: 군데, kid: 명, pawns_in: 개, rumor: 장, playable: 장, balloons_up: 장}
