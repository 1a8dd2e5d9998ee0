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
  "The market closes. The richest in town: {winners}.": "장이 파했습니다. 마을 제일의 부자: {winners}"
