# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
names:
  components:
    grand_tour: 시대 일주

sentences:
  "Grand Tour": 시대 일주
  "An eleventh mission, to set foot in every era.":
    모든 시대에 발을 디디는 열한 번째 임무입니다.
