# yaml-language-server: $schema=../../../schemas/locale.schema.json
# The game in Korean. It is model-written.
names:
  actions: {drop: 넣기}
  variables: {disc: 원반}
  phases: {play: 진행}

sentences:
  "Connect Four": 커넥트 포
  "Drop discs into the columns, and be the first with four in a line.":
    열에 원반을 넣어 네 개를 한 줄로 먼저 이으세요.
  "{me} drops a disc into column {column}.": "{me:이/가} {column}열에 원반을 넣었습니다."
  "{winners} has four in a line.": "{winners:이/가} 네 개를 한 줄로 이었습니다."
  "The frame is full. It is a draw.": 틀이 가득 찼습니다. 무승부입니다.
  "A disc can only go into a column that has room.": 빈자리가 있는 열에만 원반을 넣을 수 있습니다.
