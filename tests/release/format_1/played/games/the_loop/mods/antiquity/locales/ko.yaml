# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
names:
  components:
    antiquity: 고대
    pharaoh_foo: 파라오 푸
    oracle_foo: 예언자 푸
    senator_foo: 원로원 의원 푸
    spartan_foo: 스파르타 푸
  cards:
    trojan_horse: 트로이 목마
    aqueduct: 수도교
    great_library: 대도서관
