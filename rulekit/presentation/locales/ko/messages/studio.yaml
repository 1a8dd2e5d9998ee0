# yaml-language-server: $schema=../../../../../schemas/locale.schema.json
# The studio and printing, in Korean. It is model-written.
messages:
  # The studio
  'I stumble at "{word}".': '"{word}" 부분에서 막힙니다.'
  "Looking for a wording that works…": 읽을 수 있는 표현을 찾는 중…
  "More that the game understands": 게임이 알아듣는 그 밖의 문장
  "Look more closely, which takes six times as long": 더 자세히 평가하기(시간이 여섯 배 걸립니다)
  "Still reading…": 읽는 중…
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
  "What has changed in your game": 내 게임에서 바뀐 점
  "Keep them all": 모두 확정
  "The game as it is now becomes the original, and this list is emptied.": 지금의 게임을 원본으로 삼고 이 목록을 비웁니다.
  "Now": 지금
  "Before your change": 바꾸기 전
  "The bots are trying the original…": 봇이 원본 카드를 시험하는 중…
  "Your change made it stronger.": 바꾼 뒤 더 강해졌습니다.
  "Your change made it weaker.": 바꾼 뒤 더 약해졌습니다.
  "The bots cannot tell it from the original.": 봇은 원본과의 차이를 가려내지 못했습니다.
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
  "Setting up": 게임 준비
  "Somebody": 누군가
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
