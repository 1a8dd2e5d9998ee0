names:
  cards: {ladder: 사다리, shake: 흔들기}
phrases:
  "pick {amount} fruit(s) from {tree}": "{tree}에서 열매를 {amount:개} 따다"
  "tree(s)": 나무
