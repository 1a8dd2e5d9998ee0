# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
sentences:
  "Last Chance": 마지막 기회
  "At the eighth balloon, everyone who is still in makes one last accusation, starting with whose turn it is.":
    여덟 번째 풍선이 나오면, 탈락하지 않은 사람 모두가 차례인 사람부터 마지막 고발을 합니다.
