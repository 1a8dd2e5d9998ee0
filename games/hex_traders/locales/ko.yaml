# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  components: {timber: 목재, stone: 석재, wool: 양모, salt: 소금, hall: 회관}
  zones: {market: 시장, wares: 물자}
  dice: {die: 주사위}
  variables: {has_offered: 제안함, yields: 산물, number: 숫자, owner: 주인, building: 건물}
  phases: {harvest: 수확, business: 장사}
  actions: {lay_path: 길 놓기, set_up_post: 교역소 세우기, build_hall: 회관 짓기, swap: 시장에서 바꾸기, bargain: 거래하기}
  verbs: {offer: 제안, settle: 자리 잡기, take: 가져오기}

sentences:
  "Setting up": 게임 준비
  ? >
    Write a good and a number from 1 to 5 on each land, spread evenly and at random. Each player needs counters of
    one colour, and sets up a post. Then each sets up another, in reverse order.
  : 땅마다 상품 하나와 1부터 5까지의 숫자 하나를 고르게, 무작위로 적습니다. 각자 한 색의 말을 준비해 교역소를 하나씩 세우고, 역순으로 하나씩 더 세웁니다.
  "Hex Traders": 육각 섬의 상인들
  "Set up trading posts around an island, link them by paths, and bargain for what your own land lacks.":
    섬 곳곳에 교역소를 세워 길로 잇고, 내 땅에 없는 것은 흥정으로 구하세요.
  "{me} lays a path at {path}.": "{me:이/가} {path}에 길을 놓았습니다."
  "{me} sets up a post at {site}.": "{me:이/가} {site}에 교역소를 세웠습니다."
  "{me} builds a hall at {site}.": "{me:이/가} {site}에 회관을 지었습니다."
  "{me} swaps {market_rate} {sold} for 1 {bought}.": "{me:이/가} {sold} {market_rate}개를 {bought} 1개로 바꿨습니다."
  "The season ends. The most points win: {winners}.": "장사철이 끝났습니다. 점수가 가장 높은 승자: {winners}"
  "Where do you set up a post?": 어디에 교역소를 세울까요?
  "A fair! Which good do you take?": 장날입니다! 어느 물자를 가져올까요?
  ? |
    Each turn a die is rolled. Every land with that number gives its good to each post on its corners, and two to a hall. On a 6, everyone takes any one good.
    A path costs {path_price}, and must join your posts or paths. A post costs {post_price}, and goes at the end of your path, but never next to another post.
    A hall costs {hall_price}, and replaces one of your posts. A post is worth 1 point, and a hall 2.
    The market swaps {market_rate} of one good for 1 of another. Once a turn you may make another player an offer.
    The game ends with the round in which someone has {goal[players]} points, or with round {last_round}.
  : |
    차례마다 주사위를 굴립니다. 그 숫자의 땅은 모서리의 교역소마다 산물을 1개, 회관에는 2개 줍니다. 6이 나오면 모두 원하는 물자를 1개 가져옵니다.
    길의 값은 {path_price}이고, 내 교역소나 길에 이어야 합니다. 교역소의 값은 {post_price}이고, 내 길 끝에 세우되 다른 교역소 바로 옆은 안 됩니다.
    회관의 값은 {hall_price}이고, 내 교역소 하나를 대신합니다. 교역소는 1점, 회관은 2점입니다.
    시장에서는 같은 물자 {market_rate}개를 다른 물자 1개로 바꿉니다. 한 차례에 한 번 다른 플레이어에게 거래를 제안할 수 있습니다.
    누군가 {goal[players]}점이 된 라운드나 {last_round}라운드가 끝나면 게임이 끝납니다.
  "Points": 점수
  "Prices": 값
  "Path: {path_price}": "길: {path_price}"
  "Post: {post_price}": "교역소: {post_price}"
  "Hall: {hall_price}": "회관: {hall_price}"
  "A path costs {path_price}.": "길을 놓으려면 {path_price:이/가} 필요합니다."
  "A post costs {post_price}.": "교역소를 세우려면 {post_price:이/가} 필요합니다."
  "A hall costs {hall_price}.": "회관을 지으려면 {hall_price:이/가} 필요합니다."
  "A post cannot stand at or next to another.": 다른 교역소가 있는 자리나 그 바로 옆에는 세울 수 없습니다.
  "None of your paths leads there.": 그곳으로 이어진 내 길이 없습니다.
  "You have made your offer for this turn.": 이번 차례에는 이미 제안했습니다.
  "{to} gets {cards}.": "{to:이/가} {cards:을/를} 얻었습니다."
  "{from} hands {cards} to {to}.": "{from:이/가} {to}에게 {cards:을/를} 건넸습니다."
  "There is a path there already.": "이미 길이 있습니다."
  "A path must join your posts or paths.": "길은 내 교역소나 길에 이어야 합니다."
  "A hall replaces a post of your own.": "회관은 내 교역소 자리에 짓습니다."
  "That is a hall already.": "이미 회관입니다."
  "The market wants {market_rate} of one good.": "시장에서는 같은 물자 {market_rate}개를 받습니다."
  "You swap for a different good.": "다른 물자로만 바꿀 수 있습니다."
  "The market has run out of {bought}.": "시장에 {bought:이/가} 없습니다."
  "You have nothing to offer.": "내놓을 물자가 없습니다."
  "You trade with another player.": "거래는 다른 플레이어와 합니다."
  "They have nothing to trade.": "상대에게 물자가 없습니다."
