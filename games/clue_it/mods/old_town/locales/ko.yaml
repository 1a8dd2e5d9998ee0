# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
names:
  components:
    standpipe: 급수탑

sentences:
  "Old Town": 구시가지
  "A smaller map with seven locations, for a quicker game.":
    장소가 일곱 곳인 작은 지도로, 게임이 더 빨리 끝납니다.
