# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Questions, events and the screen.
sentences:
  Market Town: 마켓 타운
  "Buy cards from a shared supply, and own the most points when the market closes.":
    공급처에서 카드를 사 모아, 장이 파할 때 가장 많은 승점을 차지하세요.
  "Whether the supply has ten kingdom piles, picked at random, or all of them.":
    공급처에 왕국 카드를 무작위로 10종만 놓을지, 모두 놓을지 정합니다.
  ten: 10종
  all: 모두

  "Play an Action card?": 행동 카드를 사용할까요?
  "Play Treasures, then buy.": 보물 카드를 사용한 뒤 카드를 구입하세요.
  "An Action card takes one of your Actions. Treasures are played before you buy.":
    행동 카드를 사용하면 행동이 1회 듭니다. 보물 카드는 구입하기 전에 사용합니다.
  "{it} now has {value} VP token(s).": "{it}의 승점 토큰이 {value}개가 되었습니다."
  "The market closes. The richest in town: {winners}.": "장이 파했습니다. 마을 제일의 부자: {winners}"

  # The tables, as the studio shows them
  "Hand Size": 손패 장수
  "Kingdom Piles": 왕국 카드 더미 수
  "Piles To Close": 폐장에 필요한 빈 더미 수
  "The market closes when so many piles are empty.": 이만큼의 더미가 비면 시장이 닫힙니다.
  "Last Round": 마지막 라운드
  "Or else after so many turns each.": 아니면 각자 이만큼 차례를 마친 뒤에 닫힙니다.
  "Starting Deck": 시작 덱
  "Coppers": 동화
  "Cottages": 오두막
  "Pile Sizes": 인원별 더미 크기
  "Victory": 승점 카드
  "Curses": 저주

  # On paper
  "Setting up": 게임 준비

  # The bot's tips, which a hint quotes.
  play what you have: 가진 카드는 낸다
  A card that stays in your hand is only discarded, so play it, and the dearest first.: 손에 남은 카드는 버려질 뿐이니 비싼 것부터 내세요.
  all treasures at once: 보물은 한꺼번에
  You cannot play a Treasure once you have bought something.: 무언가를 산 뒤에는 보물 카드를 낼 수 없습니다.
  buy castles: 성을 산다
  They give the most points for the room that they take in your deck.: 덱에서 차지하는 자리에 비해 점수가 가장 높습니다.
  buy small points late: 작은 점수는 막판에
  They clog your hand, so they are worth it only when the Castles are nearly gone.: 손패를 막으므로 성이 거의 떨어졌을 때만 살 만합니다.
  leave free cards: 공짜 카드는 사지 않는다
  They make your hands worse than they are.: 손패를 지금보다 나쁘게 만듭니다.
  buy the best money: 가장 좋은 돈을 산다
  Better Treasures bring you sooner to the price of a Castle.: 좋은 보물 카드가 있으면 성을 살 돈이 더 빨리 모입니다.
  buy a few dear actions: 비싼 행동을 조금만
  You get only one Action a turn, so each further Action card is of less use.: 행동은 차례마다 한 번뿐이라 행동 카드가 늘수록 쓸모가 줄어듭니다.
