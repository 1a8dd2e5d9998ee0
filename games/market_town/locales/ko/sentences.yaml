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
