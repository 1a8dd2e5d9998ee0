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

sentences:
  "Antiquity": 고대
  "An eighth era. It gets a Foo card and a mission like any other, so a cycle lasts eight turns.":
    여덟 번째 시대입니다. 다른 시대처럼 푸 카드와 임무가 있어, 한 주기가 여덟 차례가 됩니다.
