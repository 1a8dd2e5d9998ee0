# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# The words of the game's display.yaml.
sentences:
  ? |
    A turn starts with 1 Action and 1 Buy. Spend Actions to play Action cards. Then play Treasures, and spend Buys and coins on cards from the supply. At the terminal, "Pass" ends a phase.
    What you buy or gain goes to your discard pile. After your turn, so do your hand and your cards in play, and you draw {hand_size} card(s). When your deck runs out, your discard pile is shuffled into a new one.
    A Duration stays in play until the end of your next turn. A Reaction is offered from your hand when its moment comes.
    The market closes after a turn in which the Castles, or any {piles_to_close} piles, have run out. The most VP wins.
  : |
    차례는 행동 1회와 구입 1회로 시작합니다. 행동을 써서 행동 카드를 사용합니다. 그다음 보물 카드를 사용하고, 구입 기회와 코인을 써서 공급처의 카드를 삽니다. 터미널에서는 "패스"를 고르면 단계가 끝납니다.
    구입하거나 획득한 카드는 버린 카드 더미에 놓습니다. 차례가 끝나면 손패와 사용한 카드도 버리고 {hand_size}장을 뽑습니다. 덱이 떨어지면 버린 카드 더미를 섞어 새 덱을 만듭니다.
    지속 카드는 다음 차례가 끝날 때까지 남습니다. 반응 카드는 쓸 수 있는 때가 오면 쓸지 묻습니다.
    성이 다 떨어지거나 더미 {piles_to_close}개가 비면 그 차례가 끝난 뒤 장이 파합니다. 승점이 가장 많은 플레이어가 이깁니다.

  "costs ${price(it)}": "비용 {price(it)}"
  Coins: 코인
  Actions: 행동
  Buys: 구입
  VP tokens: 승점 토큰
  Hand: 손패
  Supply: 공급처
  Empty piles: 빈 더미
  "Hand {count of hand[player]}, deck {count of deck[player]}, discard pile {count of discard_pile[player]}":
    "손패 {count of hand[player]}장, 덱 {count of deck[player]}장, 버린 카드 {count of discard_pile[player]}장"
  "In play: {in_play[player]}": "사용 영역: {in_play[player]}"

  "{to} gains {cards}.": "{to:이/가} {cards:을/를} 획득했습니다."
  "{to} draws {cards}.": "{to:이/가} {cards:을/를} 뽑았습니다."
  "{from} plays {cards}.": "{from:이/가} {cards:을/를} 사용했습니다."
  "{from} discards {cards}.": "{from:이/가} {cards:을/를} 버렸습니다."
  "{from} puts {cards} back in their deck.": "{from:이/가} {cards:을/를} 덱에 되돌려 놓았습니다."
  "{from} sets aside {cards}.": "{from:이/가} {cards:을/를} 따로 치워 두었습니다."
  "{to} takes {cards} into their hand.": "{to:이/가} {cards:을/를} 손패로 가져왔습니다."
  "{from} trashes {cards}.": "{from:이/가} {cards:을/를} 폐기했습니다."

  "You still hold Treasures. Once you have bought a card, you cannot play them.":
    손패에 보물 카드가 남아 있습니다. 카드를 구입한 뒤에는 사용할 수 없습니다.
  "You can only play a card that you hold.": 손패에 있는 카드만 사용할 수 있습니다.
  "An Action card is played in the action phase, for 1 Action. A Treasure is played in the buy phase, before you buy.":
    행동 카드는 행동 단계에 행동 1회를 써서 사용합니다. 보물 카드는 구입 단계에, 카드를 구입하기 전에 사용합니다.
  "You hold no Treasure, or you have already bought a card.": 손패에 보물 카드가 없거나, 이미 카드를 구입했습니다.
  "You have no Buys left.": 구입 기회가 남지 않았습니다.
  "You can only buy a card that is in the supply.": 공급처에 있는 카드만 구입할 수 있습니다.
  "{card} costs {price(card)} coin(s), and you have {me.coins}.":
    "{card}의 비용은 {price(card)}코인인데, 지금 {me.coins}코인이 있습니다."
