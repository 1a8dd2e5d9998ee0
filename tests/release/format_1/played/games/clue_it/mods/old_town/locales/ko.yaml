# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
names:
  components:
    standpipe: 급수탑
