# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# What every table says, in Korean. It is model-written.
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
  'It played on from here {count} time(s), and this did best on average. It beat "{rival}" in {better}, and fell short in {worse}.':
    '여기서부터 {count}번 두어 보니 평균이 가장 좋았습니다. "{rival}"보다 {better}번 좋았고 {worse}번 나빴습니다.'
  'Its practice games favour this over "{rival}", and looking ahead did not change its mind.':
    '연습 게임에서 "{rival}"보다 나았고, 앞을 내다보아도 생각이 바뀌지 않았습니다.'
  'It saw nothing better, and "{rival}" seems just as good.': '더 나은 것이 보이지 않았습니다. "{rival}"도 그만큼 좋아 보입니다.'
  'The tip "{tip}" speaks against other choices here.': '"{tip}" 조언에 따르면 다른 선택은 좋지 않습니다.'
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

  # The sandbox
  "Write it as \"put CARD in ZONE\".": "\"놓기 카드 in 영역\" 형식으로 입력하세요."
  "Write it as \"scenario FILE\".": "\"시나리오 파일\" 형식으로 입력하세요."
  "For \"{name}\", say one of: {names}": "\"{name}\" 대신 다음 중 하나를 쓰세요: {names}"
  "A rule is waiting, so the change was made before that rule began.":
    진행 중인 규칙이 있어, 그 규칙이 시작되기 전 시점에 변경을 적용했습니다.
  "The rule that was waiting no longer fits, so it begins again.": 진행 중이던 규칙이 더는 맞지 않아 처음부터 다시 실행합니다.
  "That would end the game, which only a move can do.": 그렇게 하면 게임이 끝납니다. 게임은 행동으로만 끝낼 수 있습니다.
