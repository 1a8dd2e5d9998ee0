# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The printed rules.
sentences:
  "What you need": 준비물
  ? >
    Some counters, for VP tokens.
  : >
    승점 토큰으로 쓸 말 몇 개.

  "Setting up": 게임 준비
  ? >
    Sort the cards into piles by name. The supply is the Coppers, Silvers, Golds, Cottages, Manors, Castles and
    Curses, and {kingdom_piles} other pile(s), picked at random.

    Each player shuffles {starting_deck.coppers} Copper(s) and {starting_deck.cottages} Cottage(s) into a deck,
    and draws {hand_size}. Then cut these piles down:

    - 2 players: {pile_sizes[2].victory} card(s) in each Victory pile, and {pile_sizes[2].curses} Curse(s)

    - 3 players: {pile_sizes[3].victory} card(s) in each Victory pile, and {pile_sizes[3].curses} Curse(s)

    - 4 players: {pile_sizes[4].victory} card(s) in each Victory pile, and {pile_sizes[4].curses} Curse(s)
  : >
    카드를 이름별 더미로 나눕니다. 동화, 은화, 금화, 오두막, 저택, 성, 저주와 무작위로 고른 더미
    {kingdom_piles}개가 공급처입니다.

    각자 동화 {starting_deck.coppers}장과 오두막 {starting_deck.cottages}장을 섞어 덱을 만들고
    {hand_size}장을 뽑습니다. 그다음 더미의 장수를 맞춥니다.

    - 2명: 승점 카드 더미마다 {pile_sizes[2].victory}장, 저주 {pile_sizes[2].curses}장

    - 3명: 승점 카드 더미마다 {pile_sizes[3].victory}장, 저주 {pile_sizes[3].curses}장

    - 4명: 승점 카드 더미마다 {pile_sizes[4].victory}장, 저주 {pile_sizes[4].curses}장

  "A turn": 차례 진행
  ? >
    You start with 1 Action, 1 Buy and no coins. Cards give you more, for this turn only.

    **1. Action phase.** Spend an Action to play an Action card from your hand, and do what it says. Go on while
    you have Actions.

    **2. Buy phase.** Play Treasures from your hand for their coins. Then spend a Buy, and the coins in a card's
    corner, to gain it. Go on while you have Buys, but play no more Treasures.

    **3. Clean-up phase.** Discard your hand and your cards in play, and draw {hand_size} card(s). The player on
    your left is next.
  : >
    행동 1, 구입 1, 코인 0으로 시작합니다. 카드로 늘어난 것은 이번 차례에만 씁니다.

    **1. 행동 단계.** 행동을 1 써서 손의 행동 카드를 사용하고 적힌 대로 합니다. 행동이 남아 있으면 계속할 수 있습니다.

    **2. 구입 단계.** 손의 보물 카드를 사용해 코인을 얻습니다. 그다음 구입 1과 카드 모서리에 적힌 코인을 내고 그 카드를
    얻습니다. 구입이 남아 있으면 계속할 수 있지만 보물 카드는 더 사용할 수 없습니다.

    **3. 정리 단계.** 손패와 사용한 카드를 모두 버리고 {hand_size}장을 뽑습니다. 다음은 왼쪽 사람의 차례입니다.

  "Words on the cards": 카드의 용어
  ? >
    **Gain** a card: take it from the supply into your discard pile. **Trash** it: put it in a shared pile, out of
    your deck. **Reveal** it: show it to everyone.

    **+2 Cards:** draw two. When you need a card from an empty deck, shuffle your discard pile into a new one.
    **+$2:** two more coins. **+1 VP:** take a token.

    An **Attack** harms the other players. A **Reaction** is used from your hand, at the moment that it names. A
    **Duration** stays in play until the end of your next turn.
  : >
    **얻기:** 공급처의 카드를 자기 버린 카드 더미에 놓습니다. **폐기:** 모두가 함께 쓰는 폐기장에 놓아 덱에서 뺍니다.
    **공개:** 모두에게 보여 줍니다.

    **카드 +2:** 두 장을 뽑습니다. 덱이 비었는데 카드가 필요하면 버린 카드 더미를 섞어 새 덱을 만듭니다. **코인
    +2:** 이번 차례의 코인이 2 늘어납니다. **승점 +1:** 토큰을 하나 가져옵니다.

    **공격** 카드는 다른 플레이어에게 피해를 줍니다. **반응** 카드는 적힌 시점에 손에서 씁니다. **지속** 카드는 다음
    자기 차례가 끝날 때까지 사용 영역에 남습니다.

  "Winning": 승리
  ? >
    The game ends after a turn in which the Castles, or any {piles_to_close} piles, have run out, or else after
    {last_round} turns each.

    Add up the VP of all your cards and tokens. The most VP wins, and players who tie share the win.
  : >
    성 더미나 아무 더미 {piles_to_close}개가 떨어진 차례가 끝나면, 또는 각자 {last_round}차례를 하고 나면
    게임이 끝납니다.

    자기 카드와 토큰의 승점을 모두 더합니다. 가장 높은 사람이 이기고, 같으면 함께 이깁니다.
