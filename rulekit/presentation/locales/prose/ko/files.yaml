# The Korean for the commonest problems in files. It is model-written.
# A key is matched against the finished English, and braces stand for whatever is there. The first that fits is used.

problems:
  # Names
  "there is no game, file or folder of this name": 이 이름의 게임, 파일, 폴더가 없습니다
  "there is no mod, file or folder of this name": 이 이름의 모드, 파일, 폴더가 없습니다
  "there is no \"{name}\"": "\"{name}\" 항목이 없습니다"
  "there is no picture \"{name}\"": "\"{name}\" 그림이 없습니다"
  "there is no {thing} \"{name}\"": "{thing} 중에 \"{name}\" 항목이 없습니다"
  "the kind \"{kind}\" has no field \"{name}\"": "\"{kind}\" 종류에는 \"{name}\" 필드가 없습니다"
  "{holder} cannot have the key \"{name}\"": "{holder}에는 \"{name}\" 키를 쓸 수 없습니다"
  "\"{name}\" is used here, but is removed at {place}": "여기서 쓰는 \"{name}\" 항목이 {place}에서 삭제되었습니다"
  "\"{name}\" is already there, at {place}": "\"{name}\" 항목이 {place}에 이미 있습니다"
  "\"{name}\" is written twice": "\"{name}\" 항목이 두 번 적혀 있습니다"
  "two cards are called \"{name}\": \"{one}\", and \"{other}\" at {place}":
    "이름이 \"{name}\"인 카드가 둘입니다: \"{one}\", \"{other}\"({place})"
  "Did you mean \"{name}\"?": "혹시 \"{name}\"인가요?"
  "It can be: {names}.": "쓸 수 있는 값: {names}."
  "It is also at {place}.": "{place}에도 있습니다."
  "Rename one, or use \"copies\" for more of one card.":
    "하나의 이름을 바꾸세요. 같은 카드를 늘리려면 \"copies\"를 쓰세요."
  "To alter it, put this under \"change\". A new entry needs an id of its own.":
    "바꾸려면 \"change\" 아래에 쓰세요. 새 항목에는 고유한 id가 필요합니다."

  # Values
  "\"{name}\" should be {sort}, not \"{value}\"": "\"{name}\" 값은 {sort}이어야 하는데 \"{value}\"입니다"
  "\"{name}\" should be {sort}, as it is in the game": "\"{name}\" 값은 원래 게임처럼 {sort}이어야 합니다"
  "\"{name}\" should be a number from {least} to {most}": "\"{name}\" 값은 {least}에서 {most} 사이의 수여야 합니다"
  "\"{name}\" must be at least {least}": "\"{name}\" 값은 {least} 이상이어야 합니다"
  "\"max\" is less than \"min\", which is {least}": "최대(\"max\")가 최소(\"min\")인 {least}보다 작습니다"
  "\"{value}\" is not among the values": "\"{value}\" 값은 고를 수 있는 값이 아닙니다"
  "\"{name}\" needs a value for \"{field}\"": "\"{name}\" 항목에 \"{field}\" 값이 필요합니다"
  "\"{value}\" would set \"{name}\" to {number}, not add to it":
    "\"{value}\"라고 쓰면 \"{name}\" 값에 더하는 것이 아니라 값 자체가 바뀝니다({number})"
  "I expected a number here, not \"{value}\"": "여기에는 \"{value}\" 대신 숫자가 와야 합니다"
  "\"{rule}\" takes {wanted} values, not {given}":
    "\"{rule}\" 규칙에는 값이 {given}개가 아니라 {wanted}개 필요합니다"
  "Numbers are whole, with no separators.": 숫자는 구분 기호 없는 정수로 쓰세요.
  "Write the new number itself.": 새 값을 그대로 쓰세요.
  "How many there are. Default 1; 0 leaves it out.": 장수입니다. 기본은 1이고 0이면 게임에서 빠집니다.
  "Give it one, or give the field a \"default\" at {place}.":
    "값을 넣거나, {place}의 필드에 \"default\"를 정하세요."
  "To give it another sort of value, put it under \"replace\" in a mod.":
    "다른 종류의 값을 주려면 모드의 \"replace\" 아래에 쓰세요."
  "{game} is for {allowed} players, not {given}.": "{game}의 인원은 {allowed}명이라 {given}명으로는 할 수 없습니다."

  # Mods
  "the mod \"{mod}\" does not say which game it is for": "\"{mod}\" 모드에 어느 게임용인지 적혀 있지 않습니다"
  "this mod is for \"{wanted}\", and the game is \"{game}\"": "이 모드는 \"{wanted}\"용인데 게임은 \"{game}\"입니다"
  "this mod needs \"{mod}\", which is not loaded": "이 모드에 필요한 \"{mod}\" 모드를 불러오지 않았습니다"
  "Add the line \"{line}\".": "\"{line}\" 줄을 추가하세요."
  "Give them in this order: {flags}": "이 순서로 지정하세요: {flags}"

  # YAML
  "this line is indented with a tab": 이 줄은 탭으로 들여쓰기되어 있습니다
  "YAML takes only spaces: replace each tab.": "YAML에는 공백만 쓸 수 있습니다. 탭을 모두 공백으로 바꾸세요."
  "the indentation of this line does not fit the lines above": 이 줄의 들여쓰기가 윗줄과 맞지 않습니다
  "Entries of one map or list all begin in the same column.": 한 묶음의 항목은 모두 같은 칸에서 시작해야 합니다.
  "this line continues the value above it, so it cannot have a colon":
    이 줄은 윗줄의 값에 이어지므로 쌍점을 쓸 수 없습니다
  "Line it up with its neighbours, and check the line above for a missing \": \".":
    "이웃한 줄과 들여쓰기를 맞추고, 윗줄에 \": \"가 빠지지 않았는지 확인하세요."
  "Code of several lines needs a \"|\" after its key, as in \"do: |\".":
    "여러 줄짜리 코드는 \"do: |\"처럼 키 뒤에 \"|\"가 필요합니다."
  "Put a space after the colon.": 쌍점 뒤에 공백을 넣으세요.
  "this quote is never closed": 이 따옴표가 닫히지 않았습니다
  "End it with the same straight quote: a curly one does not count.":
    같은 곧은 따옴표로 닫으세요. 둥근 따옴표는 인정되지 않습니다.
  "this \"{bracket}\" is not closed, or a comma is missing after it":
    "이 \"{bracket}\" 괄호가 닫히지 않았거나 뒤에 쉼표가 빠졌습니다"

  # Printing
  "the text of \"{card}\" does not fit, and is cut off": "\"{card}\" 카드의 문구가 다 들어가지 않아 잘립니다"
  "\"{card}\" has so much text that it will be hard to read, at {size} pt":
    "\"{card}\" 카드는 문구가 많아 글자가 {size}pt로 작아집니다"
  "Shorten it, or give the card a larger size.": 문구를 줄이거나 카드를 키우세요.
  "no font has {characters} on \"{card}\"": "\"{card}\" 카드의 {characters} 글자가 어느 글꼴에도 없습니다"
  "Install a font that has it, or name one under \"print: font\".":
    "그 글자가 있는 글꼴을 설치하거나 \"print: font\"에 지정하세요."
  "Put it in the folder of the game or the mod, or beside the sheet.":
    게임이나 모드의 폴더, 또는 시트 옆에 넣으세요.

  # The verdict of a check
  "{game}: no problems.": "{game}: 문제가 없습니다."
  "{game}: {count} problem.": "{game}: 문제가 {count}개 있습니다."
  "{game}: {count} problems.": "{game}: 문제가 {count}개 있습니다."

# For what stands in braces, unless those are in quotes.
pieces:
  "after \"{words}\"": "\"{words}\" 다음에"
  "at the start of a sentence": 문장의 처음에
  "{several} or {last}": "{several} 또는 {last}"
  "{least} to {most}": "{least}~{most}"
  "a number": 숫자
  "a full stop": 마침표
  "a whole number": 정수 값
  "true or false": "true 또는 false 값"
  "entries of the form \"key: value\"": "\"키: 값\" 형식"
  "this file": 이 파일
  "rule": 규칙
