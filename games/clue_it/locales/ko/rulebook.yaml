# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The printed rules.
sentences:
  "What you need": 준비물
  ? >
    An envelope, and paper and a pencil for each player. Two dice: on one of them, read the 1 as the "?".
  : >
    봉투 하나, 각자 쓸 종이와 연필. 주사위 두 개. 그중 하나는 1을 "?"로 봅니다.

  "Setting up": 게임 준비
  ? >
    Put every kid and item in the Town Centre. Each player picks a kid, and takes that kid's personality card.

    Sort the rumor cards. Hide one kid, one location and one item in the envelope, unseen. Shuffle the others,
    deal them evenly, and lay any that are left face up.

    Shuffle the intrigue cards. The highest roll of both dice starts, and play goes to the left.
  : >
    모든 아이와 도구를 마을 중앙에 놓습니다. 각자 아이를 고르고, 그 아이의 특성 카드를 가져갑니다.

    루머 카드를 종류별로 나눠 아이, 장소, 도구를 한 장씩 보지 않고 봉투에 넣습니다. 나머지는 섞어 똑같이 나누고, 남는 카드는
    앞면으로 놓습니다.

    음모 카드를 섞습니다. 주사위 두 개를 굴려 가장 높은 사람이 시작하고, 왼쪽으로 돌아갑니다.

  "A turn": 차례 진행
  ? >
    **1. Move.** Roll both dice, and walk up to that many squares along rows and columns. Or take your location's
    secret passage, with no roll.

    - A door counts as a step. You stop on entering a location or a "?" square.

    - You may pass a pawn, but not end on its square, nor go back into a location that you left this turn.

    - If another player's question brought you to your location, you may stay and ask there.

    **2. Ask.** In a location that you have just reached, you may name a kid and an item, and bring both there.
    Your question is about those two and that location.

    Players answer in turn, from your left. The first who holds any of the three cards shows one to you alone.
    Note it down: it is not in the envelope. Your turn then ends.

    **Or accuse.** On the turn that you enter the Town Centre, you may name a kid, a location and an item, and
    look in the envelope in secret.
  : >
    **1. 이동.** 주사위 두 개를 굴려 그 수까지 가로세로로 걷습니다. 주사위를 굴리지 않고 지금 장소의 비밀 통로로 가도
    됩니다.

    - 문을 지나는 것도 한 걸음입니다. 장소나 "?" 칸에 들어가면 멈춥니다.

    - 다른 말을 지나갈 수는 있지만 그 칸에 멈출 수는 없습니다. 이번 차례에 나온 장소로 다시 들어갈 수 없습니다.

    - 다른 사람의 질문으로 불려 왔다면 그 자리에 머물러 질문할 수 있습니다.

    **2. 질문.** 방금 도착한 장소에서 아이와 도구를 하나씩 지목하고 그곳으로 데려옵니다. 그 둘과 그 장소에 대한 질문입니다.

    왼쪽 사람부터 차례로 답합니다. 세 카드 중 하나라도 가진 첫 사람이 한 장을 나에게만 보여 줍니다. 봉투에 없는 카드이니 적어
    두세요. 그러면 차례가 끝납니다.

    **또는 고발.** 마을 중앙에 들어간 차례에는 아이, 장소, 도구를 하나씩 말하고 봉투를 혼자 확인할 수 있습니다.

  "Intrigue cards and powers": 음모 카드와 능력
  ? >
    Draw an intrigue card when you roll the "?", which adds no steps, and when you stop on a "?" square. Draw one
    too after another player's question has moved your pawn.

    Each card says when to play it. Keep it face down until then, and discard it afterwards. Red balloons stay
    face up.

    The power on your personality card works once a game.
  : >
    주사위에서 "?"가 나오거나(걸음 수는 0입니다) "?" 칸에 멈추면 음모 카드를 한 장 뽑습니다. 다른 사람의 질문으로 내 말이
    옮겨졌을 때도 질문이 끝난 뒤 뽑습니다.

    카드마다 사용 시점이 적혀 있습니다. 그때까지 뒷면으로 가지고 있다가 쓰고 나면 버립니다. 빨간 풍선은 앞면으로 남겨 둡니다.

    특성 카드의 능력은 게임에서 한 번만 씁니다.

  "Winning and losing": 승리와 패배
  ? >
    If your accusation is right, show the envelope: you win. If it is wrong, you take no more turns and play no
    cards, but still answer questions.

    Nobody wins if everyone is wrong, or once {balloons_to_end} red balloon(s) have been drawn.
  : >
    고발이 맞으면 봉투를 공개하고 승리합니다. 틀리면 더는 차례를 갖거나 카드를 쓸 수 없지만, 질문에는 계속 답합니다.

    모두 틀리거나 빨간 풍선이 {balloons_to_end}장 나오면 아무도 이기지 못합니다.

  "Other ways to play": 다른 방식
  ? >
    **Two players, or up to {most_teams} teams.** A team shares one kid, hand and notebook. Before the deal, put
    {under_board_cards} rumor card(s) face down by the board. When nobody can answer your question, look at one of
    them in secret.

    **Harder.** Lay the leftover cards face down. On entering the Town Centre, you may look at them in place of
    accusing.
  : >
    **두 명 또는 {most_teams}팀까지의 팀전.** 한 팀은 아이, 손패, 수첩을 함께 씁니다. 카드를 나누기 전에 루머
    카드 {under_board_cards}장을 판 옆에 뒷면으로 놓습니다. 내 질문에 아무도 답하지 못하면 그중 한 장을 혼자
    봅니다.

    **더 어렵게.** 남는 카드를 뒷면으로 놓습니다. 마을 중앙에 들어가면 고발 대신 그 카드들을 볼 수 있습니다.
