# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# What the rules that rulekit itself writes ask and say.
sentences:
  # Carrying out a text by hand
  "{who} carries out {card} by hand: {card's text}": "{who:이/가} {card}의 효과를 직접 처리합니다: {card's text}"
  "{who} is done with {card}.": "{who:이/가} {card}의 처리를 마쳤습니다."
  "{card}: {card's text} (Carry this out by hand.)": "{card}: {card's text} (직접 처리하세요.)"
  "Carry out a text by hand?": 직접 처리할 효과가 있습니까?
  Move or draw a card: 카드 옮기기 또는 뽑기
  Change a number: 수치 바꾸기
  Move a piece: 말 옮기기
  Change something else: 그 밖의 것 바꾸기
  Show or look at cards: 카드 보여 주기 또는 보기
  Shuffle: 섞기
  Roll a die: 주사위 굴리기
  Done: 완료
  Back: 뒤로
  "From where?": 어디에 있는 카드입니까?
  "To where?": 어디로 옮깁니까?
  "To whom?": 누구에게 보여 줍니까?
  "Which one?": 어느 것입니까?
  "Which card?": 어느 카드입니까?
  "How many?": 몇 장입니까?
  "{name}: which one?": "{name}: 어느 쪽입니까?"
  "{name} is {value}. Change it by how much?": "{name}: 지금은 {value}입니다. 얼마나 늘리거나 줄입니까?"
  "{name} is {value}. Change it to what?": "{name}: 지금은 {value}입니다. 무엇으로 바꿉니까?"
  "{name} has {value}. Add or take out which?": "{name}: 지금은 {value}입니다. 무엇을 넣거나 뺍니까?"
  Out of play: 게임에서 제외된 카드
  On top: 맨 위
  Underneath: 맨 아래
  Everyone: 모두
  One player: 한 사람
  A card that I pick: 내가 고르는 카드
  A card at random: 무작위 카드 1장
  The top cards: 맨 위의 카드들
  All of them: 전부
  Whose?: 누구의 것인가요?

  # What a card's text asks or says along the way
  "{who} uses the power of {card}.": "{who:이/가} {card}의 능력을 사용합니다."
  "Which card goes highest?": 어느 카드를 가장 위에 놓을까요?
  "Skip a card?": 이 카드를 뽑지 않고 따로 치워 둘까요?
  "Which card do you give up?": 어느 카드를 내놓을까요?
  "Which card do you give?": 어느 카드를 줄까요?
  "Where to?": 어디로 이동할까요?
  "{me} has {amount} of those.": "{me:은/는} 그런 카드를 {amount}장 가지고 있습니다."

  # The kits
  "{winner} takes the trick.": "{winner:이/가} 트릭을 가져갑니다."
  Which do you keep?: 어느 카드를 가질까요?
  "{from} keeps {cards}.": "{from:이/가} {cards:을/를} 가졌습니다."
  "{from} passes {cards} to {to}.": "{from:이/가} {to}에게 {cards:을/를} 넘겼습니다."
  "{from} plays {cards}.": "{from:이/가} {cards:을/를} 냈습니다."
  "{proposer} offers {given} to {other}, and asks for {wanted}.":
    "{proposer:이/가} {other}에게 거래를 제안합니다. 줄 것: {given}. 받을 것: {wanted}."
  "What do you give to {other}, and what do you ask for?": "{other}에게 무엇을 주고, 무엇을 달라고 할까요?"
  "You would get {given}, and give {wanted}. Do you agree?": "받을 것: {given}. 줄 것: {wanted}. 거래할까요?"
  Asking for: 달라고 할 것
  accept: 수락
  decline: 거절
  counter: 역제안
