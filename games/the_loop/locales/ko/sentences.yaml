# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Questions, events and the screen.
sentences:
  "The LOOP": 더 루프
  "Dr. Foo's machine is wrecking history. Team up as time agents and sabotage it.":
    닥터 푸의 기계가 역사를 망가뜨리고 있습니다. 시간 에이전트가 되어 함께 기계를 사보타지하세요.
  "Employee of the Month, of the Year or of Eternity.": 이달의 직원, 올해의 직원, 영겁의 직원 중 하나입니다.
  "How many agents a solo player leads.": 혼자 할 때 이끄는 에이전트의 수입니다.
  "month": 이달의 직원
  "year": 올해의 직원
  "eternity": 영겁의 직원

  # On paper
  "energy": 에너지
  "rift": 균열
  "clone": 복제품
  "Starts in **{home}**": "시작: **{home}**"
  "From {appears_in}": "등장: {appears_in}"
  "Doom: **{doom}**": "소멸: **{doom}**"

  # Questions
  "What do you do?": 무엇을 할까요?
  "Take an artifact for your draw pile?": 유물을 카드 더미로 가져올까요?
  "Move to which era?": 어느 시대로 이동할까요?
  "Archive the mission?": 임무를 보관할까요?
  "Which artifact goes on top of your draw pile?": 어느 유물을 카드 더미 맨 위에 놓을까요?
  "Which agent do you take?": 어느 에이전트를 맡을까요?
  "Which agent gets {card}?": "{card:을/를} 어느 에이전트에게 줄까요?"
  "Which agent takes the turn?": 어느 에이전트가 차례를 진행할까요?
  "Carry out the text of one of your ready cards, which becomes exhausted.": 손에 있는 준비된 카드 1장을 고갈시키고 그 효과를 적용합니다.
  "Ready your exhausted cards of one dimension. Each loop of a turn costs more energy.":
    한 차원의 고갈된 카드를 모두 준비시킵니다. 한 차례에 루프를 거듭할수록 에너지가 더 듭니다.
  "Empty your battery to go to an adjacent era.": 배터리를 써서 인접 시대로 이동합니다.
  "Step to an adjacent era, paying with the energy where you stand.": 현재 시대의 에너지를 지불하고 인접 시대로 이동합니다.
  "Put an artifact from your era on top of your draw pile.": 현재 시대의 유물 1장을 자기 카드 더미 맨 위에 놓습니다.
  "Archive the full mission in your era.": 현재 시대에 있는, 칸을 다 채운 임무를 보관합니다.

  # Events
  "{seat} takes {agent}.": "{seat:이/가} {agent:을/를} 맡았습니다."
  "Dr. Foo turns to face {value}.": "닥터 푸가 {value:을/를} 향해 돌아섰습니다."
  "Dr. Foo begins cycle {value}.": "닥터 푸가 {value}번째 주기를 시작합니다."
  "{it} is now in {value}.": "{it:이/가} {value}에 도착했습니다."
  "{it} now has {value} rift(s).": "{it}의 균열이 {value}개가 되었습니다."
  "{it} now has {value} energy.": "{it}의 에너지가 {value}개가 되었습니다."
  "A clone is destroyed in {place}.": "{place}에서 복제품이 파괴되었습니다."
  "{amount} rift(s) fall into the machine.": "균열 {amount}개가 기계 속으로 떨어집니다."
  "{card} is ready again.": "{card:이/가} 다시 준비되었습니다."
  "{card} stays exhausted: effects can ready a card only once a turn.":
    "{card:은/는} 고갈된 채로 남습니다. 효과로는 한 차례에 한 번만 준비시킬 수 있습니다."
  "{you} uses {card}.": "{you:이/가} {card:을/를} 사용했습니다."
  "{you} loops {dimension}.": "{you:이/가} {dimension} 차원을 루프했습니다."
  "{you} empties the battery.": "{you:이/가} 배터리를 썼습니다."
  "{you}'s battery is full.": "{you}의 배터리가 충전되었습니다."
  "{mission} is hit: {mission.damage} of {slots_of(mission)}.":
    "‘{mission}’ 임무가 진행되었습니다: {mission.damage}/{slots_of(mission)}"
  "{you} sabotages the machine: {mission} is done!": "{you:이/가} 기계를 사보타지했습니다. ‘{mission}’ 임무 완수!"
  "Time tears open: a vortex swallows {place}!": "시간이 찢어지고 볼텍스가 {place:을/를} 집어삼켰습니다!"
  "A clone appears in {to}.": "{to}에 복제품이 나타났습니다."
  "A clone goes from {from} to {to}.": "복제품이 {from}에서 {to:으로/로} 옮겨졌습니다."
  "New in {to}: {cards}.": "{to}에 유물이 나타났습니다: {cards}"
  "A mission opens in {to}: {cards}.": "{to}에 임무가 공개되었습니다: {cards}"
  "The mission {cards} is lost.": "‘{cards}’ 임무가 사라졌습니다."
  "{to} gets {cards}.": "{to:이/가} {cards:을/를} 손에 넣었습니다."
  "{to} puts {cards} on the draw pile.": "{to:이/가} {cards:을/를} 카드 더미 맨 위에 놓았습니다."
  "{from} discards {cards}.": "{from:이/가} {cards:을/를} 버렸습니다."
  "Destroyed: {cards}.": "{cards:이/가} 파괴되었습니다."

  # The screen
  "DR. FOO": 닥터 푸
  "VORTEX": 볼텍스
  "Rifts": 균열
  "Energy {it.energy}": "에너지 {it.energy}"
  "Clone→{clone.doom}": "복제품→{clone.doom}"
  "in {holder(it)}, dies in {it.doom}": "{holder(it)}에 있음, {it.doom}에서 소멸"
  "{it.rifts} rift(s)": "균열 {it.rifts}"
  "{it.energy} energy": 에너지 {it.energy}
  "{count of clones[it]} clone(s)": "복제품 {count of clones[it]}"
  "MEGA VORTEX": 메가 볼텍스
  "{you} is in a mega vortex. Ending your actions here loses the game for everyone.":
    "{you:이/가} 메가 볼텍스에 있습니다. 여기서 행동을 마치면 모두 패배합니다."
  "Robo": 로보
  "Prowler": 프라울러
  "Dawn": 태초
  "Renaiss.": 르네상스
  "Industr.": 산업
  "Global.": 세계화
  "Robots": 로봇
  "End": 종말
  "to play": 현재 차례
  "Battery": 배터리
  "Power": 능력
  "Turned up": 펼친 카드
  "{card} ({card.dimension}, used)": "{card} ({card.dimension}, 고갈)"
  "still to mark: {listed_eras(mission) - mission.marked}": "남은 시대: {listed_eras(mission) - mission.marked}"
  "Sabotaged": 사보타지
  "Vortexes": 볼텍스
  "Cycle {cycle} of {cycles}": "주기 {cycle}/{cycles}"
  "A loop costs {loop_cost}": "루프 비용 {loop_cost}"
  "Draw pile {count of draw_pile[me]}": "카드 더미 {count of draw_pile[me]}장"
  "Seen in the Foo deck: {era}": "푸 카드 더미에서 본 시대: {era}"
  "Foo has yet to face {(every era) - (each card in foo_played giving card.era)}":
    "닥터 푸가 아직 향하지 않은 시대: {(every era) - (each card in foo_played giving card.era)}"
  "In Foo's range": 사정권
  "Foo will face it": 푸가 향할 예정
  "Dr. Foo": 닥터 푸
  "Clone: dies in {it.doom}": "복제품: {it.doom}에서 소멸"
  "{move_cost} energy": "에너지 {move_cost}"
  "{loop_cost} energy: readies {each card in hand[you] where card.dimension is dimension and not card.ready}":
    "에너지 {loop_cost}: {each card in hand[you] where card.dimension is dimension and not card.ready} 준비"

  # How to play
  ? |
    You win together by archiving {missions_to_win} mission(s). Fill a mission's slots by doing what it
    says, then end your actions in its era.
    Each turn Dr. Foo adds clones ({clones_this_turn} in this cycle), faces an era and drops
    {rift_drop.base} rift(s) on and beside it, and {rift_drop.per_clone} more for each clone there. An era
    holds {rifts_per_era} rift(s), and one more makes it a vortex.
    You lose to a second vortex in one era, to more than {supply.vortexes} vortex(es) in all, or when Dr.
    Foo ends cycle {cycles}. In each cycle he faces every era once.
    {"You also lose by ending a turn in a mega vortex." if difficulties[difficulty].mega_vortexes else ""}
    On your turn, use your cards, move, and loop to ready your used cards of one dimension. A move costs
    {move_cost} energy from your era, or your battery. A turn's first loop costs {energy_costs.first_loop},
    and each later one {energy_costs.each_further_loop} more. A full hand is {hand_size} card(s).
    A clone is destroyed when it is moved into the era that it shows. At the terminal, that era follows an
    arrow, "!" marks a mission and "+" an artifact, and "Pass" ends your actions.
  : >
    임무를 {missions_to_win}개 보관하면 다 함께 승리합니다. 임무에 적힌 일을 해서 칸을 채운 뒤, 그 시대에서 행동을
    마치세요.

    차례마다 닥터 푸는 복제품을 늘리고(이번 주기에는 {clones_this_turn}개), 한 시대를 향한 다음, 그 시대와 양옆에
    균열을 {rift_drop.base}개 떨어뜨립니다. 그 시대의 복제품 1개당 균열이 {rift_drop.per_clone}개씩
    늘어납니다. 한 시대에는 균열이 {rifts_per_era}개까지 쌓이고, 하나가 더 떨어지면 볼텍스가 됩니다.

    한 시대에 두 번째 볼텍스가 열리거나, 볼텍스가 {supply.vortexes}개를 넘거나, {cycles}번째 주기가 끝나면
    패배합니다. 닥터 푸는 한 주기에 모든 시대를 한 번씩 향합니다.
    {"You also lose by ending a turn in a mega vortex." if difficulties[difficulty].mega_vortexes else ""}

    자기 차례에는 카드를 사용하고, 이동하고, 루프해서 한 차원의 고갈된 카드를 모두 준비시킵니다. 이동에는 현재 시대의 에너지
    {move_cost}개나 배터리를 씁니다. 한 차례의 첫 루프에는 에너지가 {energy_costs.first_loop}개 들고,
    그 뒤로는 {energy_costs.each_further_loop}개씩 더 듭니다. 손패는 {hand_size}장까지 채웁니다.

    복제품은 거기 적힌 소멸 시대로 옮기면 파괴됩니다. 터미널에서는 그 시대가 화살표 뒤에 나오고, "!"는 임무, "+"는
    유물이며, "패스"를 고르면 행동을 마칩니다.
  "You also lose by ending a turn in a mega vortex.":
    이 난이도에서는 모든 볼텍스가 메가 볼텍스입니다. 그곳에서 차례를 마쳐도 패배합니다.

  # Why not
  "You can only use a card in {you}'s hand.": "{you}의 손에 있는 카드만 사용할 수 있습니다."
  "{card} is exhausted. A loop or another card can ready it.":
    "{card:은/는} 고갈되었습니다. 루프나 다른 카드로 준비시킬 수 있습니다."
  "A loop must ready an exhausted card in your hand, and Black Hole cards cannot be looped.":
    루프는 손에 있는 고갈된 카드를 준비시켜야 하며, 블랙홀 카드는 루프할 수 없습니다.
  "This loop costs {loop_cost} energy, and {here} has {here.energy}.":
    이번 루프에는 에너지가 {loop_cost}개 드는데, {here}에는 {here.energy}개 있습니다.
  "A move costs {move_cost} energy, and {here} has {here.energy}.":
    이동에는 에너지가 {move_cost}개 드는데, {here}에는 {here.energy}개 있습니다.
  "Your battery is empty. It is recharged when your turn ends.": 배터리가 비었습니다. 차례가 끝나면 충전됩니다.
  "You can only go to an era next to yours, which means {adjacent_eras}.":
    인접 시대인 {adjacent_eras:으로/로}만 갈 수 있습니다.
  "You can only take an artifact that lies in your era.": 현재 시대에 놓인 유물만 가져올 수 있습니다.
  "You can only archive a mission that lies face up in your era.": 현재 시대에 공개된 임무만 보관할 수 있습니다.
  "{mission} still has empty slots.": ‘{mission}’ 임무에는 아직 빈 칸이 있습니다.

  # Endings
  "The machine coughs, sparks and falls apart. Time is safe, and you all win!":
    기계가 덜컹거리며 불꽃을 튀기더니 무너져 내립니다. 시간을 지켜 냈습니다. 모두의 승리입니다!
  "A second vortex opens in the same era, and time comes apart. Dr. Foo wins.":
    같은 시대에 두 번째 볼텍스가 열려 시간이 산산조각 납니다. 닥터 푸의 승리입니다.
  "The timeline cannot bear another vortex. Dr. Foo wins.": 시간선이 더는 볼텍스를 버티지 못합니다. 닥터 푸의 승리입니다.
  "The machine completes its last cycle. Dr. Foo wins.": 기계가 마지막 주기를 마쳤습니다. 닥터 푸의 승리입니다.
  "{you} lingers in a mega vortex and is lost to time. Dr. Foo wins.":
    "{you:이/가} 메가 볼텍스에 머물다 시간 속으로 사라졌습니다. 닥터 푸의 승리입니다."

  # Flavor
  "The warranty ran out in the past.": 보증 기간은 과거에 끝났다.
  "Patent pending.": 특허 출원 중.
  "It only goes forward, and not gladly.": 앞으로만 간다. 그것도 마지못해.
  "It shows a small man with a large machine.": 커다란 기계 옆에 조그만 남자가 그려져 있다.
  "Some collateral damage is expected.": 약간의 부수적 피해가 예상됩니다.
  "Everything turns up in the end.": 끝에 가면 다 나오게 되어 있다.
  "At last, some peace and quiet.": 드디어 좀 조용하군.
  "If it does not hold time together, use more.": 시간이 안 붙으면 더 감으면 된다.
  "Now it is somebody else's century.": 이제 남의 세기 일이다.
  "They conduct surprisingly well.": 녀석들, 의외로 전기가 잘 통한다.
  "FOO AT LARGE STOP SEND HELP STOP": 푸 도주중 급 지원 요망
  "The superior way to travel.": 한 수 위의 이동 수단.
  "Gold was never the point.": 애초에 금이 목적이 아니었다.
  "Please return to lake after use.": 사용 후에는 호수에 반납해 주세요.
  "It worked on paper.": 도면에서는 잘 날았다.
  "Do try the wine, Doctor.": 와인 한잔 드셔 보시죠, 박사님.
  "She knows how it ends.": 그녀는 결말을 알고 있다.
  "It is always right. The rest of the world adjusts.": 이 시계는 언제나 맞다. 세상이 거기에 맞출 뿐.
  "Needle, thread and a spare Tuesday.": 바늘과 실, 그리고 여분의 화요일 하나.
  "It is four o'clock somewhen.": 어느 시대인가는 지금 오후 네 시다.
  "She had been waiting there since next week.": 그녀는 다음 주부터 거기서 기다리고 있었다.
  "Strictly speaking, the victory comes later.": 엄밀히 말하면 승리는 나중 일이다.
  "Clone not found.": 복제품을 찾을 수 없습니다.
  "Have you tried turning yourself off and on again?": 본인을 껐다가 다시 켜 보셨나요?
  "Tastes like Thursday.": 목요일 맛이 난다.
  "Clones leave rather than try to pronounce it.": 복제품들은 발음해 보느니 차라리 떠난다.

  # The tables, as the studio shows them
  "Setup Table": 인원별 준비
  "How many clones and artifacts the game starts with, by the number of players.":
    인원에 따라 처음에 놓는 복제품과 유물의 수입니다.
  "Clones": 복제품
  "Artifacts": 유물
  "Opening": 시작 배치
  "So many eras start with rifts, and the others with energy.":
    이만큼의 시대는 균열을, 나머지는 에너지를 가지고 시작합니다.
  "Eras": 시대
  "Energy": 에너지
  "Difficulties": 난이도
  "A harder game starts with more clones, and ending your turn in a mega vortex loses it.":
    어려울수록 복제품이 많고, 메가 볼텍스에서 차례를 마치면 패배합니다.
  "Extra Clones": 추가 복제품
  "Mega Vortexes": 메가 볼텍스
  "Cycles": 주기
  "You lose when the last cycle ends. Each cycle needs its number of clones a turn, and those numbers are ours.":
    마지막 주기가 끝나면 패배합니다. 주기마다 차례당 복제품 수가 있어야 합니다.
  "Clones Per Cycle": 주기별 복제품
  "Supply": 공급처
  "All that the box holds.": 상자에 든 전체 수량입니다.
  "Hand Size": 손패 장수
  "Open Missions": 공개 임무
  "So many are kept face up.": 항상 이만큼을 공개해 둡니다.
  "Artifacts Per Turn": 차례당 유물
  "They appear in Dr. Foo's phase.": 푸 박사의 단계에 등장합니다.
  "Rift Drop": 떨어지는 균열
  "Each turn: the base, and more for each clone in Foo's era.":
    차례마다 기본 수량에, 푸의 시대에 있는 복제품마다 더합니다.
  "Base": 기본
  "Per Clone": 복제품마다
  "Rifts Per Era": 시대당 균열
  "One more makes a vortex.": 이보다 많아지면 볼텍스가 생깁니다.
  "Energy Costs": 에너지 비용
  "Step": 이동
  "First Loop": 첫 루프
  "Each Further Loop": 이후 루프마다
  "Spare Rewards": 추가 보상
  "Archiving turns up an artifact for each player, and so many more.":
    임무를 완수하면 인원수보다 이만큼 많은 유물을 공개합니다.
  "Missions To Win": 승리에 필요한 임무
