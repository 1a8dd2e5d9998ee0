# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The printed rules.
sentences:
  "What you need": 준비물
  ? >
    {supply.rifts} red counters for rifts, {supply.energy} green ones for energy, and {supply.vortexes} marker(s)
    for vortexes.

    A pawn for each agent, and a coin for its battery. A die, a marker for Dr. Foo, a bag for the clones, and a pencil to
    tick the missions' slots.
  : >
    균열로 쓸 빨간 말 {supply.rifts}개, 에너지로 쓸 초록 말 {supply.energy}개, 볼텍스 표시
    {supply.vortexes}개.

    에이전트마다 말 하나와 배터리로 쓸 동전 하나. 주사위, 닥터 푸 표시, 복제품을 담을 주머니, 임무의 칸에 표시할 연필.

  "Setting up": 게임 준비
  ? >
    Lay a mission face down in each era. Put the clones in the bag. Shuffle the artifacts, and the Foo cards.

    Each player takes an agent, and puts its pawn where it starts. Shuffle its starting cards into a draw pile,
    and draw {hand_size}. Hands lie face up, and batteries start full.

    Turn up {opening.eras} Foo card(s). Each of those eras gets {opening.rifts} rift(s), and its mission is turned
    up. Every other era gets {opening.energy} energy. Shuffle the Foo cards again.

    Draw clones and artifacts, and put each in the era that it is from:

    - 1 player: {setup_table[1].clones} clone(s) and {setup_table[1].artifacts} artifact(s)

    - 2 players: {setup_table[2].clones} clone(s) and {setup_table[2].artifacts} artifact(s)

    - 3 players: {setup_table[3].clones} clone(s) and {setup_table[3].artifacts} artifact(s)

    - 4 players: {setup_table[4].clones} clone(s) and {setup_table[4].artifacts} artifact(s)
  : >
    시대마다 임무를 하나씩 뒷면으로 놓습니다. 복제품은 주머니에 넣고, 유물과 푸 카드는 따로 섞습니다.

    각자 에이전트를 골라 그 시작 시대에 말을 놓습니다. 시작 카드를 섞어 카드 더미를 만들고 {hand_size}장을 뽑습니다.
    손패는 모두에게 보이게 놓고, 배터리는 충전된 채로 시작합니다.

    푸 카드를 {opening.eras}장 펼칩니다. 그 시대에는 균열을 {opening.rifts}개씩 놓고 임무를 공개합니다.
    나머지 시대에는 에너지를 {opening.energy}개씩 놓습니다. 푸 카드는 다시 섞습니다.

    복제품과 유물을 뽑아 각각 적힌 시대에 놓습니다.

    - 1명: 복제품 {setup_table[1].clones}개, 유물 {setup_table[1].artifacts}장

    - 2명: 복제품 {setup_table[2].clones}개, 유물 {setup_table[2].artifacts}장

    - 3명: 복제품 {setup_table[3].clones}개, 유물 {setup_table[3].artifacts}장

    - 4명: 복제품 {setup_table[4].clones}개, 유물 {setup_table[4].artifacts}장

  "A turn": 차례 진행
  ? >
    **1. Dr. Foo.** Draw clones, and put each in its era: {clones_per_cycle[1]} in the first cycle,
    {clones_per_cycle[2]} in the second, and {clones_per_cycle[3]} in the third. Put {artifacts_per_turn}
    artifact(s) out in the same way.

    Turn up a Foo card. Dr. Foo faces that era, and drops {rift_drop.base} rift(s), and {rift_drop.per_clone} more
    for each clone there. Roll a die for each. On 1 or 2 it lands in the previous era, on 3 or 4 in his own, and
    on 5 or 6 in the next, which is clockwise.

    **2. Actions.** Do these as often as you can, in any order:

    - **Use** a ready card. Do as much of its text as you can, and turn it sideways: it is exhausted.

    - **Move** to an adjacent era. Pay {energy_costs.step} energy from your era, or empty your battery.

    - **Loop.** Ready all your exhausted cards of one dimension, but never Black Hole. A turn's first loop costs
    {energy_costs.first_loop} energy from your era, and each later one {energy_costs.each_further_loop} more than
    the last.

    **3. Add a card.** You may put an artifact from your era on top of your draw pile.

    **4. Archive.** If your era has a mission whose slots are full, you may archive it. Then turn up an artifact
    for each player, and {spare_rewards} more. Starting with you, each puts one on their draw pile. The rest are
    destroyed.

    **5. End.** Recharge your battery, and discard your hand. Everyone's cards become ready. If no Foo card is
    left, shuffle them all: a new cycle begins. Draw {hand_size} card(s), and shuffle your discards when your pile
    runs out. The player on your left is next.
  : >
    **1. 닥터 푸.** 복제품을 뽑아 각각 적힌 시대에 놓습니다. 첫 주기에는 {clones_per_cycle[1]}개, 둘째
    주기에는 {clones_per_cycle[2]}개, 셋째 주기에는 {clones_per_cycle[3]}개입니다. 유물도 같은
    방법으로 {artifacts_per_turn}장 놓습니다.

    푸 카드를 한 장 펼칩니다. 닥터 푸가 그 시대를 향하고 균열을 {rift_drop.base}개, 그곳의 복제품 1개당
    {rift_drop.per_clone}개씩 더 떨어뜨립니다. 균열마다 주사위를 굴려 1이나 2면 이전 시대, 3이나 4면 그
    시대, 5나 6이면 시계 방향의 다음 시대에 놓습니다.

    **2. 행동.** 다음을 원하는 순서로, 할 수 있는 만큼 합니다.

    - **사용:** 준비된 카드의 효과를 할 수 있는 데까지 처리하고 옆으로 돌립니다. 그 카드는 고갈됩니다.

    - **이동:** 인접 시대로 갑니다. 현재 시대의 에너지를 {energy_costs.step}개 내거나 배터리를 비웁니다.

    - **루프:** 한 차원의 고갈된 카드를 모두 준비시킵니다. 블랙홀은 고를 수 없습니다. 한 차례의 첫 루프에는 현재 시대의
    에너지가 {energy_costs.first_loop}개 들고, 그 뒤로는
    {energy_costs.each_further_loop}개씩 더 듭니다.

    **3. 카드 추가.** 현재 시대의 유물 한 장을 자기 카드 더미 위에 놓을 수 있습니다.

    **4. 보관.** 현재 시대의 임무에 칸이 다 찼다면 보관할 수 있습니다. 그러면 유물을 인원수보다
    {spare_rewards}장 많이 펼칩니다. 나부터 한 장씩 골라 자기 카드 더미 위에 놓고, 남은 것은 파괴합니다.

    **5. 마무리.** 배터리를 충전하고 손패를 버립니다. 모두의 카드가 준비됩니다. 푸 카드가 떨어졌다면 모두 섞고 새 주기를
    시작합니다. 카드를 {hand_size}장 뽑습니다. 더미가 떨어지면 버린 카드를 섞어 씁니다. 다음은 왼쪽 사람의 차례입니다.

  "On the board": 판 위의 것들
  ? >
    **Vortexes.** An era holds {rifts_per_era} rift(s). One more makes a vortex there: the era loses its rifts,
    its mission and its artifacts, and later artifacts are destroyed as they come. Rifts go on landing there. No
    card or power can make a vortex.

    **Clones** move era by era. One that enters its doom is destroyed, and goes back in the bag.

    **Missions.** Each time that you do what a face-up mission says, during your actions, tick one of its slots.
    You can be anywhere. While fewer than {open_missions} are face up, turn up the next, looking clockwise from
    the era that Dr. Foo faces.

    **Powers** work only during their own agent's actions.
  : >
    **볼텍스.** 한 시대에는 균열이 {rifts_per_era}개까지 쌓이고, 하나가 더 떨어지면 볼텍스가 됩니다. 그 시대의
    균열, 임무, 유물은 없어지고, 나중에 오는 유물도 파괴됩니다. 균열은 계속 떨어집니다. 카드나 능력으로는 볼텍스를 만들 수
    없습니다.

    **복제품**은 한 시대씩 움직입니다. 소멸 시대에 들어가면 파괴되어 주머니로 돌아갑니다.

    **임무.** 행동 중에 공개된 임무에 적힌 일을 할 때마다 칸 하나에 표시합니다. 어느 시대에 있든 됩니다. 공개된 임무가
    {open_missions}개보다 적으면, 닥터 푸가 향한 시대부터 시계 방향으로 찾아 다음 임무를 공개합니다.

    **능력**은 그 에이전트의 행동 중에만 적용됩니다.

  "Winning and losing": 승리와 패배
  ? >
    You all win as soon as you archive {missions_to_win} mission(s).

    You all lose to a second vortex in one era, to more than {supply.vortexes} vortex(es) in all, or when cycle
    {cycles} ends.
  : >
    임무를 {missions_to_win}개 보관하면 곧바로 다 함께 승리합니다.

    한 시대에 두 번째 볼텍스가 열리거나, 볼텍스가 {supply.vortexes}개를 넘거나, {cycles}번째 주기가 끝나면 다
    함께 패배합니다.

  "Other ways to play": 다른 방식
  ? >
    **Harder.** Start with {difficulties.year.extra_clones} more clone(s) as Employee of the Year, or
    {difficulties.eternity.extra_clones} more as Employee of Eternity. In both, you lose if an agent ends its turn
    in a vortex.

    **Alone.** Lead two to four agents, with all their cards in one draw pile. In place of drawing a hand, turn up
    cards one by one. A starting card goes to its agent, and you give out any other. The first agent to hold
    {hand_size} takes the turn, and only that agent discards after it.
  : >
    **더 어렵게.** 올해의 직원은 복제품을 {difficulties.year.extra_clones}개, 영겁의 직원은
    {difficulties.eternity.extra_clones}개 더 놓고 시작합니다. 둘 다 에이전트가 볼텍스에서 차례를
    마치면 패배합니다.

    **혼자서.** 에이전트를 2~4명 맡고, 모든 카드를 한 더미로 섞습니다. 손패를 뽑는 대신 한 장씩 펼칩니다. 시작 카드는 그
    에이전트에게 주고, 다른 카드는 원하는 에이전트에게 줍니다. 먼저 {hand_size}장이 된 에이전트가 차례를 진행하고, 그
    에이전트만 손패를 버립니다.
