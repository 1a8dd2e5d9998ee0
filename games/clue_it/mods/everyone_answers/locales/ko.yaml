# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
sentences:
  "Everyone Answers": 모두 답하기
  "A question goes round the whole table, and everyone who can must show the asker a card.":
    질문이 테이블을 한 바퀴 돌고, 답할 수 있는 사람은 모두 질문한 사람에게 카드를 보여 줍니다.
