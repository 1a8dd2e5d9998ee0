# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
names:
  components:
    grand_tour: 시대 일주
