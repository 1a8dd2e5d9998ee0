# Rulekit's own Korean. It is model-written.
messages:
  "What do you do?": 무엇을 할까요?
