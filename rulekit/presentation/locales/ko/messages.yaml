# yaml-language-server: $schema=../../../../schemas/locale.schema.json
# Rulekit's own messages in Korean. Like all in this folder, it is model-written.
messages:
  "By hand": 직접 처리
  "{who} has no {sort} cards.": "{who}에게는 {sort} 카드가 없습니다."
  "Use the power of": 능력 사용
  "Centre": 가운데
  "a number on the map": 지도에 표시된 번호
  "Round {round}": "{round}라운드"
  "Choose {count}.": "{count}개를 고르세요."
  "Choose {least} to {most}.": "{least}~{most}개를 고르세요."
  "Choose up to {count}.": "{count}개까지 고르세요."
  "Choose any number.": 원하는 만큼 고르세요.
  "Their order matters.": 고르는 순서가 중요합니다.
  "None": 고르지 않음
  "These cannot be chosen together.": 이렇게 함께 고를 수는 없습니다.
  'Type it as in "{example}".': '이렇게 입력하세요: "{example}"'
  "Type them on one line.": 한 줄에 이어서 입력하세요.
  "Type them on one line, each as often as you want it.": 한 줄에 이어서, 원하는 개수만큼 되풀이해 입력하세요.
  "So far: {names}. Type one again to take it back.": "고른 것: {names}. 다시 입력하면 취소됩니다."
  'There is not that much of "{name}".': '"{name}"은(는) 그만큼 없습니다.'
  "A roll is made in secret.": 주사위를 비밀리에 굴렸습니다.
  "{name} is shown to {others}.": "{name:을/를} {others}에게 보여 주었습니다."
  "{name} is shown: {value}.": "{name} 공개: {value}."
  "What do you do?": 무엇을 할까요?
  "a card": 카드 1장
  "nothing": 없음
  "none": 없음
  "yes": 예
  "no": 아니요
  "Seat {number}": "{number}번 플레이어"
  "card {slot} of {zone}": "{zone}의 {slot}번째 카드"
  "{zone} ({owner})": "{owner}의 {zone}"
  "{first} and {second}": "{first:과/와} {second}"
  "{several} and {last}": "{several}, {last}"

  # Events
  "Setup": 게임 준비
  "Turn {turn}: {who}": "{turn}번째 차례: {who}"
  "Turn {turn}": "{turn}번째 차례"
  "Player": 플레이어
  "Player {number}": "플레이어 {number}"
  "That is not an option now.": 지금은 고를 수 없습니다.
  "You choose: {choice}.": "내 선택: {choice}"
  "{name} now: {totals}.": "현재 {name}: {totals}"
  "{count} card(s)": "카드 {count}장"
  "{count} more": "그 밖의 {count}장"
  "them": 그 카드들
  "{who} gets {cards}.": "{who:이/가} {cards:을/를} 받았습니다."
  "{who} puts {cards} in {zone}.": "{who:이/가} {cards:을/를} {zone}에 놓았습니다."
  "From {source} to {target}: {cards}.": "{cards:이/가} {source}에서 {target:으로/로} 옮겨졌습니다."
  "{who} shows {cards}.": "{who:이/가} {cards:을/를} 보여 주었습니다."
  "{who} shows {cards} to {others}.": "{who:이/가} {others}에게 {cards:을/를} 보여 주었습니다."
  "{who} looks at {zone}: {cards}.": "{who:이/가} {zone:을/를} 확인했습니다: {cards}"
  "Shown from {zone}: {cards}.": "{zone}에서 {cards:이/가} 공개되었습니다."
  "{zone} is shuffled.": "{zone:을/를} 섞었습니다."
  "{who} has none of {cards}.": "{who:은/는} {cards} 중 어느 것도 갖고 있지 않습니다."
  "{who} has at least one of {cards}.": "{who:은/는} {cards} 중 적어도 하나를 갖고 있습니다."
  "{who} does not have all of {cards}.": "{who:은/는} {cards} 중 적어도 하나를 갖고 있지 않습니다."
  "{zone}, card {slots}: one of {cards}.": "{zone}의 {slots}번째 카드는 {cards} 중 하나입니다."
  "{zone}, card {slots}: none of {cards}.": "{zone}의 {slots}번째 카드는 {cards} 중 어느 것도 아닙니다."
  "{name}: {value}.": "{name}: {value}"
  "{who} chooses: {choice}.": "{who}의 선택: {choice}"
  "{who} passes.": "{who:이/가} 패스했습니다."
  "{verb} {noun}": "{noun} {verb}"
  "The roll is {faces}.": "주사위 결과: {faces}"
  "Game over": 게임 종료
  "The game is over: {reason}.": "게임이 끝났습니다: {reason}"
  "Won by {winners}.": "{winners}의 승리입니다."
  "Scores: {scores}.": "점수: {scores}"

  # Choosing
  "Pass": 패스
  "Yes": 예
  "you": 나
  "bot": 봇
  "{who}: {prompt}": "{who}: {prompt}"
  "a square:": "칸:"
  "a marked square, such as {square}": "표시된 칸 (예: {square})"
  "Which one?": 어느 것인가요?
  "\"{typed}\" could be: {names}": "\"{typed}\"에 해당하는 것이 여럿입니다: {names}"
  "\"{typed}\" is not an option now.": "\"{typed}\" 항목은 지금 고를 수 없습니다."
  "Did you mean \"{name}\"?": "혹시 \"{name}\"인가요?"
  "You cannot choose {place} now. The nearest square on offer is {square}.":
    "지금은 {place:을/를} 고를 수 없습니다. 고를 수 있는 가장 가까운 칸은 {square}입니다."
  "{number} was \"{name}\", which is not an option now.": "{number}번(\"{name}\")은 지금 고를 수 없습니다."
  "Do it anyway? (y/n)": 그래도 할까요? (예/아니요)
  "y": 네
  "Nothing was chosen.": 아무것도 고르지 않았습니다.
  "It is not your decision.": 지금은 다른 플레이어가 결정할 때입니다.
  "You will pass whenever you may, until your next turn.": 다음 차례가 올 때까지, 패스할 수 있으면 패스합니다.
  "Pass the keyboard to {who}.": "키보드를 {who}에게 넘겨 주세요."
  "Press Enter to hide your screen.": 화면을 가리려면 Enter를 누르세요.
  "{who}, press Enter when only you can see.": "{who} 님, 혼자만 화면을 볼 수 있을 때 Enter를 누르세요."
  "Playing with: {settings}": "게임 설정: {settings}"
  "The game is unfinished after {count} decision(s).": "결정을 {count}번 내렸지만 게임이 끝나지 않았습니다."
  "I stopped: line after line chose nothing.": 아무것도 고르지 않는 입력이 계속되어 멈췄습니다.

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

  # Looking things up
  "Write it as \"card NAME\".": "\"카드 이름\" 형식으로 입력하세요."
  "Nothing in this game is called \"{name}\".": "이 게임에 없는 이름입니다: \"{name}\""
  "Now in: {zones}": "현재 위치: {zones}"
  "✓ is there ? may be there · is not there": "✓ 있음   ? 있을 수 있음   · 없음"
  "No card is hidden from you.": 숨겨진 카드가 없습니다.
  "There is nothing else to choose.": "달리 고를 것이 없습니다."
  'It goes by the tip "{tip}".': '"{tip}" 조언을 따른 것입니다.'
  "It sees a way to win in this turn.": "이번 차례에 이기는 길이 보입니다."
  'This starts its best plan for the turn, which does most for "{tip}".': '이번 차례의 가장 좋은 계획이 이렇게 시작합니다. "{tip}"에 가장 보탬이 됩니다.'
  "This starts the best plan that it found for the turn.": "이번 차례에 찾은 가장 좋은 계획이 이렇게 시작합니다."
  "It played on from here {count} time(s), and this went best. Next came: {rival}": "여기서부터 {count}번 두어 보니 결과가 가장 좋았습니다. 그다음: {rival}"
  "This went far better than the others in its practice games.": "연습 게임에서 다른 선택보다 결과가 훨씬 좋았습니다."
  "It could not picture what is hidden, so this is only a guess.": "감춰진 것을 그려 볼 수 없어서 짐작으로 골랐습니다."
  "It saw nothing better, and other choices may be just as good.": "더 나은 것이 보이지 않았습니다. 다른 선택도 그만큼 좋을 수 있습니다."
  "A bot in your place would choose: {choice}": "봇이라면 이렇게 고릅니다: {choice}"
  "Ask \"why\" about one of: {actions}.": "\"왜\" 뒤에 다음 중 하나를 쓰세요: {actions}"
  "{action}: you can do it now.": "{action}: 지금 할 수 있습니다."
  "{action}: not now.": "{action}: 지금은 할 수 없습니다."
  "This question must be answered first.": 지금의 질문에 먼저 답해야 합니다.
  "You must choose one of the options here.": 여기서는 선택지 중 하나를 골라야 합니다.
  "It belongs to the phase {phases}, and this is {now}.":
    "{phases} 단계에서 하는 행동인데, 지금은 {now} 단계입니다."
  "You can only pick from {source}.": "{source} 중에서만 고를 수 있습니다."
  "There is nothing to pick from {source}.": "{source}에는 고를 것이 없습니다."
  "It costs {price} from {source}, and you have {funds}.":
    "{source}에서 {price:을/를} 내야 하는데 {funds}밖에 없습니다."
  "This must hold: {condition}.": "필요한 조건: {condition}"
  "\"{thing}\" must be {answer}.": "\"{thing}\"의 답이 \"{answer}\"여야 합니다."
  "For {owner}, \"{thing}\" must be {answer}.":
    "{owner}에 대해 \"{thing}\"의 답이 \"{answer}\"여야 합니다."
  "{thing} must be less than {other}.": "{thing:이/가} {other}보다 작아야 합니다."
  "{thing} must be at most {other}.": "{thing:이/가} {other} 이하여야 합니다."
  "{thing} must be more than {other}.": "{thing:이/가} {other}보다 커야 합니다."
  "{thing} must be at least {other}.": "{thing:이/가} {other} 이상이어야 합니다."
  "{thing} must be {other}.": "{thing:이/가} {other}인 경우에만 됩니다."
  "{thing} must not be {other}.": "{thing:이/가} {other:이/가} 아니어야 합니다."
  "{thing} must be in {other}.": "{thing:이/가} {other}에 있어야 합니다."
  "{thing} must not be in {other}.": "{thing:이/가} {other}에 없어야 합니다."
  "Now: {value}.": 지금은 {value}입니다.
  "less than": <
  "at most": ≤
  "more than": ">"
  "at least": ≥
  "empty": 빈 상태
  "the number of {things}": "{things}의 수"
  "your {thing}": 내 {thing}
  "{thing} of {owner}": "{owner}의 {thing}"
  "It depends on something that you cannot see.": 볼 수 없는 정보에 달려 있습니다.

  # Undoing, saving and replaying
  "Undone.": 선택을 물렀습니다.
  "There is nothing to undo.": 무를 선택이 없습니다.
  "You cannot undo: another player has chosen since.": 그 뒤에 다른 플레이어가 선택했으므로 무를 수 없습니다.
  "You cannot undo: chance has been drawn since.": 그 뒤에 무작위 결과가 나왔으므로 무를 수 없습니다.
  "You cannot undo: something hidden has been revealed since.": 그 뒤에 숨겨진 정보가 드러났으므로 무를 수 없습니다.
  "You cannot undo: what followed may have depended on something hidden.": 그 뒤에 일어난 일이 숨겨진 정보에 달려 있었을 수 있어 무를 수 없습니다.
  "Saved in {file}": "저장한 파일: {file}"
  "Saved. To go on: rulekit resume {file}": "저장했습니다. 이어서 하려면: rulekit resume {file}"
  "To look back: rulekit replay {file}": "다시 보려면: rulekit replay {file}"
  "The latest position is not saved: {problem}": "마지막 상황을 저장하지 못했습니다: {problem}"
  "{problem} Try \"save FILE\".": "{problem} \"저장 파일\"로 다른 곳에 저장해 보세요."
  "Nothing was written.": 아무것도 저장하지 않았습니다.
  "There is no home folder to keep saves in.": "저장 파일을 둘 홈 폴더가 없습니다."
  "{file} was changed elsewhere, so this game goes on in {new}.":
    "{file} 파일이 다른 곳에서 바뀌어, 이 게임은 {new} 파일에 이어서 저장합니다."
  "{file} is there already, so nothing was written.": "{file} 파일이 이미 있어 저장하지 않았습니다."
  "{file} is there already. Resume it, or save to another file.":
    "{file} 파일이 이미 있습니다. 그 게임을 이어서 하거나 다른 파일에 저장하세요."
  "{file} is there already. Replace it? (y/n)": "{file} 파일이 이미 있습니다. 덮어쓸까요? (y/n)"
  "There is no unfinished game to resume. To begin one: rulekit play GAME":
    "이어서 할 게임이 없습니다. 새로 시작하려면: rulekit play GAME"
  "{game}, turn {turn}, saved {when}": "{game}, {turn}번째 차례, {when} 저장"
  "Which one? Enter takes the latest.": 어느 게임을 이어서 할까요? Enter를 누르면 가장 최근 게임을 엽니다.
  "The record of this game no longer fits its rules.": 이 게임의 기록이 더는 규칙과 맞지 않습니다.
  "Step {step} of {steps}. Enter: next, b: back, t: next turn, a number: that turn, q: quit":
    "{step}/{steps}단계. Enter: 다음, 이전(b), 차례(t): 다음 차례, 숫자: 그 차례로, 종료(q)"

  # The browser: the table
  "Connecting…": 연결하는 중…
  "The connection was lost.": 연결이 끊겼습니다.
  "Close": 닫기
  "Cancel": 취소
  "Confirm": 확인
  "Choose": 선택
  "Do it anyway": 그래도 하기
  "On the table": 테이블
  "Your options": 선택지
  "Your turn": 내 차례
  "Thinking…": 생각하는 중…
  "Zoom": 확대
  "Tools": 도구
  "Undo": 되돌리기
  "Hint": 힌트
  "Why not?": 왜 안 되나요?
  "Every action is open to you.": 지금은 모든 행동을 할 수 있습니다.
  "Rules": 규칙
  "Seats": 자리
  "Settings": 설정
  "{count} watching": "{count}명 관전 중"
  "here": 접속 중
  "away": 자리 비움
  "deciding": 고르는 중
  "Waiting for {who}": "{who}의 선택을 기다리는 중"
  "Their page is not open.": 이 플레이어의 페이지가 열려 있지 않습니다.
  "Skip": 건너뛰기
  "Pass until my turn": 내 차례까지 패스
  "{count} square(s)": "{count}개 칸"
  "{count} place(s)": "{count}곳"
  "Die": 주사위
  "About {name}": "{name} 자세히 보기"
  "turned": 옆으로 놓임
  "{count} card(s) face down": "뒷면 카드 {count}장"
  "Log": 기록
  "Earlier turns": 이전 차례
  "Questions": 질문 내역
  "Nothing has been asked yet.": 아직 질문이 없습니다.
  "{who} passed": "{who}: 없음"
  "{who}: not all of them": "{who}: 모두 있지는 않음"
  "{who} showed {card}": "{who}: {card} 보여 줌"
  "{who} showed a card": "{who}: 1장 보여 줌"
  "Notebook": 추리 노트
  "Deduce for me": 자동 추리
  "Who holds what": 누가 무엇을 가졌는지
  "no mark": 표시 없음
  "maybe": 아마도
  "ruled out": 제외됨
  "your mark": 내 표시
  "You win!": 승리했습니다!
  "Victory: {who}": "승리: {who}"
  "Rematch": 한 판 더
  "Ready for a rematch: {who}": "한 판 더 하려는 사람: {who}"
  "Replay": 다시 보기
  "Replay: step {step} of {steps}": "다시 보기: {step}/{steps}단계"
  "Back": 이전
  "Next": 다음
  "Play": 재생
  "Pause": 일시 정지
  "Your name": 내 이름
  "Save": 저장
  "Language": 언어
  "Theme": 화면
  "Automatic": 자동
  "Light": 밝게
  "Dark": 어둡게
  "Pace of other seats' turns": 다른 플레이어 차례의 속도
  "Slow": 느리게
  "Normal": 보통
  "Fast": 빠르게
  "Instant": 즉시
  "A sound on your turn, when you are in another window": 다른 창을 보고 있을 때 내 차례를 소리로 알림
  "Off": 끄기
  "On": 켜기
  "Sandbox": 샌드박스
  "Write a value or a statement of the rule language. To move a card, tap it.":
    규칙 언어로 값이나 문장을 적으세요. 카드를 옮기려면 그 카드를 누르세요.
  "Show": 값 보기
  "Run": 실행
  "Done.": 완료했습니다.
  "Put it in…": 옮길 곳…

  # The browser: the lobby
  "To the lobby": 로비로 가기
  "New table": 새 테이블
  "{range} players": "{range}인"
  "A game of your own": 직접 만든 게임
  "From a folder on this computer.": 이 컴퓨터의 폴더에서 불러옵니다.
  "The game's folder": 게임 폴더
  "Players": 인원
  "Mods": 모드
  "For designers": 디자이너용 설정
  "Your own mods or sheets: one path on each line": "직접 만든 모드나 시트: 한 줄에 경로 하나씩"
  "Drafts": 초안
  "A text that cannot be read is carried out by hand.": 읽을 수 없는 문구는 플레이어가 직접 처리합니다.
  "Every seat sees and can change everything.": 모든 자리에서 전부 보고 바꿀 수 있습니다.
  "Loading…": 불러오는 중…
  "Start the table": 테이블 시작
  "Go on with a table": 이어 하기
  "in play": 진행 중
  "Its save has gone.": 저장 파일이 없습니다.
  "Older tables": 예전 테이블
  "no links yet": 아직 링크 없음
  "The path of a save": 저장 파일의 경로
  "Open": 열기
  "A person": 사람
  "Smart bot": 똑똑한 봇
  "Random bot": 무작위 봇
  "Watchers": 관전자
  "They see only what is public.": 공개된 정보만 볼 수 있습니다.
  "Link": 링크
  "Copy": 복사
  "Copied": 복사됨
  "QR code": QR 코드
  "Remove this table": 이 테이블 없애기
  "Its links will stop working. Its save stays.": 링크는 더 이상 쓸 수 없고, 저장 파일은 남습니다.

  # The browser: the server
  "Lobby (for you alone)": 로비(호스트 전용)
  "Only this computer can open these links. For your network, add --host 0.0.0.0.":
    이 링크는 이 컴퓨터에서만 열립니다. 같은 네트워크에서 열려면 --host 0.0.0.0을 덧붙이세요.
  "Every choice is saved. Ctrl-C stops the server.": 모든 선택은 저장됩니다. 서버를 끄려면 Ctrl-C를 누르세요.
  "{file} has a table already, which goes on.": "{file}에는 이미 테이블이 있어, 그 테이블을 이어 갑니다."
  "To join a table, open the link that its host gave you.": 테이블에 참가하려면 호스트가 준 링크를 여세요.
  "This link opens no table. Ask the host for yours.": 이 링크로 열리는 테이블이 없습니다. 호스트에게 링크를 받으세요.
  "The host has closed this table.": 호스트가 이 테이블을 닫았습니다.
  "A bot has this seat now. The host can give it back.": 지금은 봇이 이 자리를 맡고 있습니다. 호스트가 돌려줄 수 있습니다.
  "Watchers cannot do that.": 관전자는 할 수 없습니다.
  "The game is not over yet.": 게임이 아직 끝나지 않았습니다.
  "A name can have at most {count} characters.": "이름은 {count}자까지 쓸 수 있습니다."
  "Somebody at this table has that name.": 이 테이블에 같은 이름이 있습니다.
  "The game cannot be saved, so it waits until it can: {problem}":
    "게임을 저장할 수 없어, 저장될 때까지 기다립니다: {problem}"
  "A rule failed at {place}. The host's terminal has the details.":
    "{place}의 규칙에서 오류가 났습니다. 자세한 내용은 호스트의 터미널에 있습니다."
  "Something went wrong in rulekit. The host's terminal has the details.":
    rulekit에서 오류가 났습니다. 자세한 내용은 호스트의 터미널에 있습니다.
  "This table is open in another rulekit serve.": 이 테이블은 다른 rulekit serve에서 열려 있습니다.
  "Another game has been saved over this table's.": 이 테이블의 저장 파일을 다른 게임이 덮어썼습니다.
  "There are {count} tables already. Remove one in the lobby.":
    "테이블이 이미 {count}개입니다. 로비에서 하나를 없애세요."
  "The server is full: {count} tables are in play.": "서버가 가득 찼습니다. 테이블 {count}개가 진행 중입니다."
  "The server is full: {count} pages are open.": "서버가 가득 찼습니다. 페이지 {count}개가 열려 있습니다."
  "This link is open on {count} pages already.": "이 링크는 이미 페이지 {count}개에서 열려 있습니다."
  "A page may send at most {count} messages a second.": "한 페이지는 1초에 메시지를 {count}개까지 보낼 수 있습니다."
  "This page fell too far behind.": 이 페이지가 너무 뒤처졌습니다.

  # The sandbox
  "Write it as \"put CARD in ZONE\".": "\"놓기 카드 in 영역\" 형식으로 입력하세요."
  "Write it as \"scenario FILE\".": "\"시나리오 파일\" 형식으로 입력하세요."
  "For \"{name}\", say one of: {names}": "\"{name}\" 대신 다음 중 하나를 쓰세요: {names}"
  "A rule is waiting, so the change was made before that rule began.":
    진행 중인 규칙이 있어, 그 규칙이 시작되기 전 시점에 변경을 적용했습니다.
  "The rule that was waiting no longer fits, so it begins again.": 진행 중이던 규칙이 더는 맞지 않아 처음부터 다시 실행합니다.
  "That would end the game, which only a move can do.": 그렇게 하면 게임이 끝납니다. 게임은 행동으로만 끝낼 수 있습니다.

  # The studio
  "The studio (for you alone): {link}": "스튜디오(나만 사용): {link}"
  "Ctrl-C closes the studio.": "Ctrl-C를 누르면 스튜디오가 닫힙니다."
  "Your edits are saved in {folder} as you type.": "고친 내용은 입력하는 대로 {folder}에 저장됩니다."
  "Studio": 스튜디오
  "Cards": 카드
  "Try it": 해 보기
  "Judge": 평가
  "Changes": 변경 사항
  "Print": 인쇄
  "Saving…": 저장 중…
  "Saved": 저장됨
  "{count} draft(s)": "초안 {count}개"
  "Redo": 다시 실행
  "Redone: {what}": "다시 실행했습니다: {what}"
  "Undone: {what}": "되돌렸습니다: {what}"
  "the sheet that was brought in": 가져온 시트
  "{file}, row {number}": "{file} {number}행"
  "{file}, line {number}": "{file} {number}번째 줄"
  "The files have a problem. Until it is mended, what you type here is kept as a draft.":
    파일에 문제가 있습니다. 고칠 때까지 여기서 입력한 내용은 초안으로 보관됩니다.
  "The file has been changed outside the studio, so I left it as it is.":
    스튜디오 밖에서 파일이 바뀌어 그대로 두었습니다.
  "The file shares this value with other entries. Change it in a text editor.":
    파일에서 다른 항목도 이 값을 함께 씁니다. 텍스트 편집기에서 고치세요.
  "This follows from another change, or from a file that the studio does not write.":
    다른 변경 사항이나, 스튜디오가 쓰지 않는 파일에서 비롯된 차이입니다.
  "Meanwhile the file was changed outside the studio, to: {value}":
    "그사이 스튜디오 밖에서 파일이 이렇게 바뀌었습니다: {value}"
  "Kept as a draft. The game still has: {value}": "초안으로 보관했습니다. 게임에 적용된 내용: {value}"
  "Use mine": 내 것으로 바꾸기
  "Throw the draft away": 초안 버리기
  "With commas between them": 쉼표로 구분
  "Pick a card and rewrite it. What it says is what it does.":
    카드를 골라 고쳐 써 보세요. 카드는 적힌 대로 작동합니다. 효과는 영어로 쓰면 한국어로 옮겨집니다.
  "This game has no cards.": 이 게임에는 카드가 없습니다.
  "No card fits that.": 조건에 맞는 카드가 없습니다.
  "Search": 검색
  "Sort by": 정렬
  "The game's order": 게임 순서
  "Gallery": 갤러리
  "Grid": 표
  "All": 전체
  "Changed": 변경됨
  "With a problem": 문제 있음
  "Show more": 더 보기
  "Draft": 초안
  "New": 새로 추가
  "Open {name}": "{name} 열기"
  "New card": 새 카드
  "Copy {name}": "{name} 복사"
  "Add the card": 카드 추가
  "Give the card a name.": 카드 이름을 입력하세요.
  "That card is no longer in the game.": 그 카드는 이제 게임에 없습니다.
  "The game makes these cards by itself. To leave one out, set its copies to 0.":
    게임이 자동으로 만드는 카드입니다. 빼려면 장수를 0으로 하세요.
  "Make a copy": 복사본 만들기
  "Remove": 삭제
  "Removed {name}. Undo brings it back.": "{name} 카드를 삭제했습니다. 되돌리기로 복구할 수 있습니다."
  "Back to the original": 원래대로
  "Name": 이름
  "Kind": 종류
  "Text": 효과
  "Printed wording": 인쇄용 문구
  "Flavour text": 배경 문구
  "Notes": 메모
  "For you alone. They are not printed.": 나만 보는 메모입니다. 인쇄되지 않습니다.
  "Copies": 장수
  "Carried out by hand": 직접 처리
  "Drop in art, or choose it": 그림을 끌어다 놓거나 고르기
  "Change the art": 그림 바꾸기
  "Take the art off": 그림 빼기
  "I cannot read that picture. It can be a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG.":
    그림을 읽을 수 없습니다. PNG, JPEG, WebP, GIF, BMP, TIFF, SVG를 쓸 수 있습니다.
  "That file is larger than {count} MB.": "파일이 {count}MB보다 큽니다."
  "Spreadsheet": 스프레드시트
  "Write the cards out to edit them in a spreadsheet, or bring in a sheet that you already keep.":
    카드를 내보내 스프레드시트에서 고치거나, 쓰던 시트를 가져오세요.
  "Write out as {format}": "{format} 내보내기"
  "Bring in a sheet": 시트 가져오기
  "A sheet can be a .csv, .tsv, .xlsx or .ods file.": 시트는 .csv, .tsv, .xlsx, .ods 파일이어야 합니다.
  "The sheet changed or added {count} card(s).": "시트에서 카드 {count}장을 바꾸거나 추가했습니다."
  "Write what the card does.": 카드의 효과를 영어로 쓰세요.
  "What can a card say?": 쓸 수 있는 문장
  "Go on, or end the sentence with a full stop.": 이어서 쓰거나, 마침표로 문장을 끝내세요.
  "The game reads it like this": 게임은 이렇게 읽습니다
  "Advice": 도움말
  "Keep my words, and let the players carry them out by hand": 문구는 그대로 두고 플레이어가 직접 처리하게 하기
  "The players read this text, and carry it out by hand. To the bots the card is a blank.":
    플레이어가 이 문구를 읽고 직접 처리합니다. 봇은 효과 없는 카드로 여깁니다.
  "This text is only shown. What the card does is written as code, in the game's files.":
    표시만 되는 문구입니다. 카드의 효과는 게임 파일에 코드로 적혀 있습니다.
  "This text is only shown. It is no rule.": 표시만 되는 문구이며 규칙이 아닙니다.
  "Let the game run it": 게임이 처리하게 하기
  "What the players choose before a game.": 게임을 시작하기 전에 고르는 항목입니다.
  "Numbers and tables": 수치와 표
  "The rules read these.": 규칙이 이 값을 사용합니다.
  "Usually": 기본
  "At least": 최소
  "At most": 최대
  "Add a row": 행 추가
  "was {value}": "원래 {value}"
  "Play the game as you have it now": 지금 상태로 게임해 보기
  "Start with this card": 이 카드를 가지고 시작
  "Deal": 시작
  "Deal again": 새로 시작
  "Edit {name}": "{name} 고치기"
  "Players and options": 인원과 선택 규칙
  "You will find {card} here: {zone}": "{card} 카드의 위치: {zone}"
  "You have {card}.": "내가 맡은 것: {card}"
  "I found no way to give you {card}, so this is an ordinary deal.":
    "{card} 카드를 줄 방법을 찾지 못해 평소대로 시작했습니다."
  "Whatever you edit applies to this game at once.": 고친 내용은 이 게임에 바로 적용됩니다.
  "Your edit is in this game. A change to the setup shows at the next deal.":
    고친 내용을 이 게임에 적용했습니다. 게임 준비에 관한 변경은 새로 시작할 때 적용됩니다.
  "Your edit is in this game. The step that was under way begins again.":
    고친 내용을 이 게임에 적용했습니다. 진행 중이던 단계는 처음부터 다시 합니다.
  "Your edit needs a new deal.": 고친 내용을 적용하려면 새로 시작해야 합니다.
  "This game is over.": 이 게임은 끝났습니다.
  "Cards have been added or taken out since the deal.": 시작한 뒤에 카드가 추가되거나 빠졌습니다.
  "A text that you changed is still having its effect.": 바꾼 문구의 효과가 아직 남아 있습니다.
  "The game can no longer be set up as this one was.": 이 게임과 같은 설정으로는 이제 시작할 수 없습니다.
  "This game has used something that the rules no longer have.": 이 게임에서 이미 쓴 것이 규칙에서 없어졌습니다.
  "A rule fails in this position.": 지금 상황에서는 규칙에 오류가 생깁니다.
  "Invite friends": 친구 초대
  "Give a seat to a person, and send them its link. It opens this table, and never the studio.":
    자리를 사람에게 맡기고 그 링크를 보내세요. 링크로는 이 테이블만 열리고 스튜디오는 열리지 않습니다.
  "Let my network reach the table": 같은 네트워크에 테이블 열기
  "Rate it": 평가하기
  "Let the bots judge": 봇에게 평가 맡기기
  "They play in the background, so you can go on editing.": 봇이 플레이하는 동안에도 계속 고칠 수 있습니다.
  "How strong is a card?": 카드가 얼마나 강한가요?
  "Bots play on from the same positions with the card, and with a blank in its place.":
    봇이 같은 상황에서 그 카드를 가졌을 때와 빈 카드를 가졌을 때를 각각 플레이합니다.
  "Rate what I changed": 바꾼 카드 평가
  "Rate every card": 모든 카드 평가
  "The bots are warming up…": 봇이 준비하고 있습니다…
  "The bots are playing: {done} of {total}": "봇이 플레이하고 있습니다: {done} / {total}"
  "Stop": 중지
  "Weak": 약함
  "Typical": 보통
  "Strong": 강함
  "Unclear": 불확실
  "A blank to the bots": 봇에게는 빈 카드
  "Could not be tried": 시험하지 못함
  "The bots never used it": 봇이 한 번도 쓰지 않음
  "Holding it changes the chance of winning by {points} points.":
    "이 카드를 가지면 승률이 {points}%p 달라집니다."
  "Cards like it give {points}.": "비슷한 카드는 {points}%p입니다."
  "It is nearest to {name}.": "가장 가까운 카드: {name}."
  "See it among the others": 다른 카드와 함께 보기
  "The dot is how many percentage points a card adds to the chance of winning, and the line is its likely range. The band is what is typical.":
    점은 카드가 승률을 몇 %p 높이는지, 선은 그 오차 범위를 나타냅니다. 띠는 보통 카드의 범위입니다.
  "A rule failed: {problem}": "규칙에 오류가 생겼습니다: {problem}"
  "Stopped early, so this is rougher.": 일찍 중지해서 결과가 덜 정확합니다.
  "Stopped before there was a result.": 결과가 나오기 전에 중지했습니다.
  "The bots' process ended before it had a result.": 결과가 나오기 전에 봇 프로세스가 종료되었습니다.
  "You have made edits since.": 이 결과가 나온 뒤에 고친 내용이 있습니다.
  "The whole report": 전체 보고서(영어)
  "What did my changes do to the game?": 변경 사항이 게임을 어떻게 바꿨나요?
  "Bots play the same deals without your changes and with them, until they can tell.":
    판단이 설 때까지 봇이 같은 판을 변경 전과 변경 후로 플레이합니다.
  "Compare": 비교하기
  "No difference: all {count} games went the same way.":
    "차이가 없습니다. {count}판이 모두 똑같이 진행되었습니다."
  "Your changes matter. This is from {count} games each way.":
    "의미 있는 차이가 있습니다. 각각 {count}판을 플레이한 결과입니다."
  "No difference in winning that matters, in {count} games each way.":
    "각각 {count}판을 플레이했지만 승률에 의미 있는 차이는 없습니다."
  "{count} games each way are too few to tell.": "각각 {count}판으로는 판단하기 어렵습니다."
  "Player {number} wins": "플레이어 {number} 승리"
  "Everyone wins": 모두 승리
  "Score of player {number}": "플레이어 {number}의 점수"
  "Turns": 차례 수
  "Decisions": 선택 횟수
  "Uses of {name}": "{name} 사용 횟수"
  "Ending: {name}": "결말: {name}"
  "Before": 변경 전
  "After": 변경 후
  "Change": 차이
  "A row in bold moved by more than chance explains. The line is the likely range of the change.":
    굵은 행은 우연으로 보기 어려울 만큼 달라졌습니다. 선은 차이의 오차 범위입니다.
  "What differs from the original game": 원래 게임과 다른 점
  "What has changed since you opened the studio": 스튜디오를 연 뒤에 바뀐 점
  "Nothing has changed yet.": 아직 바뀐 것이 없습니다.
  "Removed": 삭제됨
  "New order": 순서 변경
  "Revert": 원래대로
  "They are saved, but are not in the game.": 저장은 되었지만 게임에는 적용되지 않았습니다.
  "What to print": 인쇄 범위
  "Everything": 전체
  "Only what changed": 바뀐 것만
  "Card size": 카드 크기
  "As the game has it": 게임 설정대로
  "Poker": 포커
  "Bridge": 브리지
  "Mini": 미니
  "Tarot": 타로
  "Square": 정사각형
  "Paper": 용지
  "With backs": 뒷면 포함
  "With bleed": 도련 포함
  "A margin for a print shop to trim off.": 인쇄소에서 잘라 낼 여백입니다.
  "Download the PDF": "PDF 내려받기"
  "A picture of each card": 카드별 그림 파일
  "{count} card(s). Print at 100%, and cut along the marks.":
    "카드 {count}장입니다. 배율 100%로 인쇄하고 재단선을 따라 자르세요."
  "Drafts are not printed. A card prints as the game has it.":
    초안은 인쇄되지 않습니다. 카드는 게임에 적용된 내용으로 인쇄됩니다.
  "There is nothing of that sort to print.": 조건에 맞는 인쇄물이 없습니다.
  "The PDF has more pages than these.": PDF에는 이 뒤에도 페이지가 더 있습니다.
  "This is a draft. See why.": 초안입니다. 이유 보기
  "Laying out the pages…": 페이지를 배치하고 있습니다…
  "Page {number}": "{number}쪽"

  # Printed cards
  "How to play": 게임 방법
  "On your turn": 자기 차례
  "How it ends": 게임 종료
  "Options": 선택 규칙
  "What you need": 준비물
  "{count} player(s)": "{count}명"
  "with the faces {faces}": "눈: {faces}"
  "Print on A4 or Letter at 100%, with no margins, headers or footers.":
    A4 또는 레터 용지에 배율 100%로, 여백과 머리글, 바닥글 없이 인쇄하세요.
  "Print on both sides, turning on the long edge.": 양면 인쇄는 긴 쪽으로 넘기기를 선택하세요.
