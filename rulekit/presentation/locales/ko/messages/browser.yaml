# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# The browser's table, lobby and server, in Korean. It is model-written.
messages:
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

  # What passing does, and what an option costs
  "Go on": 계속
  "No": 아니요
  "No, thanks": 하지 않기
  "Done": 마치기
  "End turn": 차례 끝내기
  "End {phase}": "{phase} 끝내기"
  "costs {price}": "비용 {price}"
  "none left": 남지 않음
