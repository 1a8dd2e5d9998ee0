# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# The terminal's commands and their help, in Korean. It is model-written.
messages:
  # The commands. Each may have several names, of which the first is shown.
  "help": 도움말, 도움
  "rules": 규칙
  "board": 보드, 게임판, 판
  "card": 카드, 설명
  "notes": 노트, 메모
  "log": 기록, 로그
  "hint": 힌트
  "why": 왜, 이유
  "undo": 무르기, 되돌리기, 취소
  "wait": 대기, 기다리기
  "pass until my turn": 내 차례까지 패스
  "save": 저장
  "quit": 종료, 그만, 끝내기, 나가기
  "back": 이전
  "turn": 차례
  "put": 놓기
  "set": 설정
  "show": 계산
  "trace": 추적
  "scenario": 시나리오
  "NAME": 이름
  "[all]": "[전체]"
  "ACTION": 행동
  "[FILE]": "[파일]"
  "FILE": 파일
  "CARD in ZONE": 카드 in 영역
  "NAME = VALUE": 이름 = 값
  "VALUE": 값

  # Help
  "Type \"help\" for help.": 도움말을 보려면 "도움말"을 입력하세요.
  "\"help\" lists the commands": "명령 목록: \"도움말\""
  "\"log\" shows earlier lines": "이전 기록: \"기록\""
  "Type \"log all\" for the earlier lines.": 이전 기록을 보려면 "기록 전체"를 입력하세요.
  "\"board\" shows more": "더 보기: \"보드\""
  "Choose by number, by name, or by the first letters of a name. Tab completes.":
    번호나 이름, 또는 이름의 앞 글자로 고르세요. Tab을 누르면 자동 완성됩니다.
  "Enter draws the screen again. If an option has a command's name, type \"/\" first.":
    Enter를 누르면 화면을 다시 그립니다. 선택지와 이름이 같은 명령은 앞에 "/"를 붙이세요.
  "this list": 이 목록
  "how to play this game": 게임 방법
  "the whole position": 현재 상황 전체
  "what a card or a piece is and does": 카드나 말의 설명
  "where each card can be, from all that you have seen": "추리 노트: 지금까지 본 것으로 따져 본 각 카드의 위치"
  "what has happened": 지금까지의 기록
  "what a bot would do in your place": 봇이라면 고를 수
  "why you cannot do that now": 지금 그 행동을 할 수 없는 이유
  "take back your last choice": 마지막 선택 무르기
  "or \"pass until my turn\": pass whenever you may, until then":
    "또는 \"내 차례까지 패스\": 내 차례가 올 때까지 가능한 한 패스"
  "say where the game is saved, or save a copy": 저장 위치 보기 또는 사본 저장
  "stop for now; the game is saved": 그만하기 (게임은 저장됩니다)
  "move a card": 카드 옮기기
  "change a value, or run any other statement": 값을 바꾸거나 다른 문장 실행하기
  "work out a value of the rule language": 규칙 언어의 값 계산하기
  "the rules and hooks that ran since the last choice": 마지막 선택 뒤에 실행된 규칙과 훅
  "save the position as a scenario": 현재 상황을 시나리오로 저장하기
