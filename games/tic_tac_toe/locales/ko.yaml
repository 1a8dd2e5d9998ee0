# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  actions: {mark: 표시}
  variables: {mark: 표시}
  phases: {play: 진행}

sentences:
  "Tic-tac-toe": 틱택토
  "Be the first to mark three squares in a line.": 한 줄로 세 칸을 먼저 표시하세요.
  "{me} marks {square}.": "{me:이/가} {square}에 표시했습니다."
  "{winners} has three in a line.": "{winners:이/가} 한 줄을 완성했습니다."
  "The board is full. It is a draw.": 판이 가득 찼습니다. 무승부입니다.
  "You can only mark a square of the board, such as B2.": B2처럼 판 위의 칸에만 표시할 수 있습니다.
  "{square} is already marked.": "{square}에는 이미 표시가 있습니다."
