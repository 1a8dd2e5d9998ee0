# The Korean for the commands' help. It is model-written.
# A key is matched against the finished English, and braces stand for whatever is there. The first that fits is used.

help:
  "usage:": "사용법:"
  "positional arguments": 인수
  "options": 옵션
  "commands:": "명령:"
  "Play, mod and test tabletop games that are written in YAML.":
    "YAML로 쓴 보드게임을 플레이하고, 고치고, 시험합니다."
  "To begin: rulekit list, then rulekit play GAME. \"rulekit COMMAND --help\" says more. Add \"--lang ko\" for Korean.":
    "먼저 rulekit list로 게임을 보고 rulekit play GAME으로 시작하세요. 자세한 설명은 \"rulekit COMMAND --help --lang ko\"에 있습니다."
  "show the version and exit": 버전을 표시하고 끝냅니다
  "show this help message and exit": 이 도움말을 표시하고 끝냅니다
  "list the bundled games and their mods": 기본 제공 게임과 모드를 나열합니다
  "List the games that come with rulekit, with their options and mods.":
    "rulekit에 들어 있는 게임을 선택 규칙, 모드와 함께 나열합니다."
  "print JSON, for other programs": 다른 프로그램이 읽을 JSON을 출력합니다
  "host a game in the browser, with a link for each friend": 브라우저에서 게임을 열고 친구마다 링크를 만듭니다
  "Host a game in the browser, with a link for each person. With no GAME, open the lobby.":
    브라우저에서 게임을 열고 사람마다 링크를 만듭니다. GAME이 없으면 로비를 엽니다.
  "Without --seats you take the first seat, and bots take the others. Every choice is saved: start this again on the same port, and the same links go on. Only this computer can open them, unless --host says otherwise.":
    "--seats가 없으면 첫 자리에 내가 앉고 나머지는 봇이 맡습니다. 모든 선택이 저장되므로 같은 포트로 다시 시작하면 같은 링크로 이어집니다. --host를 주지 않으면 이 컴퓨터에서만 열 수 있습니다."
  "a bundled game's name, or a folder": 기본 제공 게임의 이름 또는 폴더
  "lay a mod over the game: a bundled name or a path (repeatable)":
    게임에 모드를 적용합니다. 기본 제공 모드의 이름 또는 경로(반복 가능)
  "change one value of the definition (repeatable)": 게임 정의의 값 하나를 바꿉니다(반복 가능)
  "leave each unreadable text to be carried out by hand": 읽을 수 없는 문구는 플레이어가 직접 처리하게 합니다
  "how many play": 플레이 인원
  "choose one of the game's options (repeatable)": 게임의 선택 규칙을 정합니다(반복 가능)
  "who plays each seat, such as {example}": "각 자리를 누가 맡을지 정합니다. 예: {example}"
  "a number that fixes all chance": 모든 무작위 결과를 고정하는 수
  "where to save the game (default: your data folder)": "게임을 저장할 곳(기본: 데이터 폴더)"
  "the language, such as ko": "언어. 예: ko"
  "see everything, change anything, undo freely": 모든 것을 보고, 바꾸고, 마음대로 되돌립니다
  "listen here; 0.0.0.0 lets your network in": 접속을 받을 주소. 0.0.0.0이면 같은 네트워크에 엽니다
  "default: {port}; 0 picks one": "기본: {port}. 0이면 빈 포트를 고릅니다"
  "the address of a tunnel or a proxy in front": 앞에 둔 터널이나 프록시의 주소
  "print the links as one line of JSON, and open no browser":
    링크들을 JSON 한 줄로 출력하고 브라우저는 열지 않습니다
  "write, try, judge and print cards in the browser": 브라우저에서 카드를 쓰고, 해 보고, 평가하고, 인쇄합니다
  "Write, try, judge and print a game's cards in the browser. Only this computer can open it.":
    브라우저에서 게임의 카드를 쓰고, 해 보고, 평가하고, 인쇄합니다. 이 컴퓨터에서만 열 수 있습니다.
  "Edits go to the last --mod, or without one to the game, if that is your own. A bundled game is never written to: its edits go to a mod in the current folder, such as my_the_loop.":
    고친 내용은 마지막 --mod에, 모드가 없으면 내 게임에 저장됩니다. 기본 제공 게임에는 쓰지 않고, 현재 폴더에 my_the_loop 같은 모드를 만들어 저장합니다.
  "lay a mod over the game, or name a new one (repeatable)":
    게임에 모드를 적용하거나 새 모드의 이름을 정합니다(반복 가능)
  "default: any that is free": "기본: 비어 있는 아무 포트"
  "where the table listens once you invite friends (default: your network)":
    "친구를 초대한 뒤 테이블이 접속을 받을 주소(기본: 같은 네트워크)"
  "the port for that": 그때 쓸 포트
  "print the link as one line of JSON, and open no browser":
    링크를 JSON 한 줄로 출력하고 브라우저는 열지 않습니다
  "play a game at the terminal": 터미널에서 게임을 합니다
  "Play a game at the terminal. Without --seats you take the first seat, and bots take the others.":
    터미널에서 게임을 합니다. --seats가 없으면 첫 자리에 내가 앉고 나머지는 봇이 맡습니다.
  "Type \"help\" at any prompt. The game is saved as you go, and \"rulekit resume\" goes on with it.":
    "언제든 \"help\"를 입력할 수 있습니다. 게임은 자동으로 저장되며 \"rulekit resume\"으로 이어서 합니다."
  "print one decision a line and read one option a line, for other programs":
    다른 프로그램용으로 한 줄에 결정 하나를 출력하고 선택 하나를 읽습니다
  "go on with a saved game": 저장한 게임을 이어서 합니다
  "Go on with a saved game, with the same seats and language. With no FILE, offer the latest ones.":
    저장한 게임을 같은 자리, 같은 언어로 이어서 합니다. FILE이 없으면 최근 게임을 보여 줍니다.
  "the save, which goes on being updated": 저장 파일. 이 파일에 계속 저장됩니다
  "save to this file from now on, and leave FILE as it is": 이제부터 이 파일에 저장하고 FILE은 그대로 둡니다
  "step through a saved game": 저장한 게임을 한 단계씩 다시 봅니다
  "Step through a saved game. To a pipe, print all of it.":
    저장한 게임을 한 단계씩 다시 봅니다. 파이프로는 전부 출력합니다.
  "the save, which is not changed": 저장 파일. 바뀌지 않습니다
  "whose view: a seat from 0, or \"referee\" (default: the referee if the game is over, else you)":
    "누구의 시점인지: 0부터 세는 자리 또는 \"referee\"(기본: 끝난 게임은 심판, 아니면 나)"
  "show the rules and hooks that ran": 실행된 규칙과 훅을 표시합니다
  "print each step's events as one line of JSON": 각 단계의 사건을 JSON 한 줄로 출력합니다
  "find the problems in a game or a mod": 게임이나 모드의 문제를 찾습니다
  "Load a game with its mods, and report every problem.": 게임을 모드와 함께 불러와 모든 문제를 알려 줍니다.
  "With --play, also play it at random: that finds failing rules, dead ends, endless turns and leaks of hidden cards, and lists what never ran.":
    "--play를 주면 무작위로 플레이도 합니다. 오류가 나는 규칙, 막다른 상황, 끝나지 않는 차례, 숨긴 카드의 노출을 찾고 한 번도 실행되지 않은 것을 나열합니다."
  "also play N games, going through the numbers of players and the options":
    인원과 선택 규칙을 바꿔 가며 N판을 플레이합니다
  "check again each time a file is saved": 파일을 저장할 때마다 다시 검사합니다
  "also give the notices that seldom need anything done": 대개 조치가 필요 없는 알림도 표시합니다
  "where to save games that go wrong (default: your cache folder)":
    "문제가 생긴 게임을 저장할 곳(기본: 캐시 폴더)"
  "run a game's scenarios": 게임의 시나리오를 실행합니다
  "Run the scenarios in a game's tests folder. With --mod, run the mods' own, if they have any.":
    게임의 tests 폴더에 있는 시나리오를 실행합니다. --mod를 주면 모드에 시나리오가 있을 때 그것을 실행합니다.
  "run the scenarios that have this in their name, or that cover it":
    이름에 이 말이 있거나 이것을 다루는 시나리오를 실행합니다
  "start a new game or mod": 새 게임이나 모드를 만듭니다
  "Write a small commented game or mod to start from, in a new folder. Nothing is ever overwritten.":
    새 폴더에 설명이 달린 작은 게임이나 모드를 만듭니다. 기존 파일은 덮어쓰지 않습니다.
  "what to start": 무엇을 만들지
  "the folder to make": 만들 폴더
  "the game that a mod changes": 모드가 바꿀 게임
  "show what mods change": 모드가 바꾸는 것을 표시합니다
  "Show what mods, or a second copy of a game, change, and where each value comes from.":
    모드나 게임 사본이 무엇을 바꾸는지, 각 값이 어디에서 왔는지 표시합니다.
  "rulekit diff GAME --mod MOD compares the game without and with the mod":
    "rulekit diff GAME --mod MOD   모드 적용 전과 후를 비교합니다"
  "rulekit diff GAME COPY compares two games; any mods are laid over the second":
    "rulekit diff GAME COPY        두 게임을 비교합니다. 모드는 둘째에 적용됩니다"
  "a second game to compare it with": 비교할 둘째 게임
  "list what a mod can use and change": 모드가 쓰고 바꿀 수 있는 것을 나열합니다
  "List the rules that a mod can hook, the tables that it can set and the names that it can use.":
    모드가 훅을 걸 수 있는 규칙, 바꿀 수 있는 표, 쓸 수 있는 이름을 나열합니다.
  "list, export or print a game's cards": 게임의 카드를 나열하거나, 내보내거나, 인쇄합니다
  "List a game's cards and phrases, or write the cards as a spreadsheet or as a page to print.":
    게임의 카드와 표현을 나열하거나, 카드를 스프레드시트나 인쇄용 페이지로 저장합니다.
  "list every phrase, each with an example": 모든 표현을 예문과 함께 나열합니다
  "show how this card's text was read": 이 카드의 문구를 어떻게 읽었는지 표시합니다
  "write a sheet (.csv or .xlsx) to edit and use as a --mod":
    고쳐서 --mod로 쓸 시트(.csv 또는 .xlsx)를 저장합니다
  "write a page of cards to print, nine to a sheet": 한 장에 카드 9개씩 인쇄할 페이지를 저장합니다
  "with --html: add backs, to print on both sides": "--html과 함께: 양면 인쇄용 뒷면을 넣습니다"
  "with --html: only the cards that mods changed": "--html과 함께: 모드가 바꾼 카드만"
  "list, write or print the components of this kind, such as missions (repeatable)":
    임무 등 이 종류의 구성물을 나열, 저장, 인쇄합니다(반복 가능)
  "make a PDF or pictures of a game's cards, boards and rules": 게임의 카드, 보드, 규칙을 PDF나 그림으로 만듭니다
  "Make a paper prototype: every card, the boards and a page of rules.":
    종이 시제품을 만듭니다. 모든 카드와 보드, 규칙 한 쪽이 들어갑니다.
  "For example: {command}": "예: {command}"
  "write sheets to print and cut": 인쇄해서 자를 PDF를 저장합니다
  "write a picture of each card, at 300 dpi": 카드마다 300dpi 그림을 저장합니다
  "write a saved object for Tabletop Simulator": "Tabletop Simulator용 저장 오브젝트를 만듭니다"
  "for --pdf (default: a4)": "--pdf의 용지(기본: a4)"
  "the cards' size: {sizes}, or such as \"63 x 88 mm\"": "카드 크기: {sizes} 또는 \"63 x 88 mm\" 같은 치수"
  "add 1/8 inch on each side, for a print shop": 인쇄소용으로 사방에 1/8인치 도련을 더합니다
  "add backs, to print on both sides": 양면 인쇄용 뒷면을 넣습니다
  "only what mods changed": 모드가 바꾼 것만
  "only the components of this kind, such as missions (repeatable)": 임무 등 이 종류의 구성물만(반복 가능)
  "let bots play many games, and report": 봇이 여러 판을 플레이하고 보고합니다
  "Let bots play many games, and report wins, endings, length, the game's measures and each card's use.":
    봇이 여러 판을 플레이하고 승패, 결말, 길이, 게임의 지표, 카드별 사용 횟수를 보고합니다.
  "how many to play (default {count})": "플레이할 판 수(기본 {count})"
  "how many processes play (default: one a core)": "플레이할 프로세스 수(기본: 코어마다 하나)"
  "play on the Dask cluster at this address": 이 주소의 Dask 클러스터에서 플레이합니다
  "also write the report as a page with charts": 보고서를 차트가 있는 페이지로도 저장합니다
  "measure what a change does to a game": 변경이 게임에 주는 영향을 잽니다
  "Play the same seeds without and with a change, and say what moved.":
    같은 시드를 변경 전과 후로 플레이하고 무엇이 달라졌는지 알려 줍니다.
  "The change is every --mod and --set. With --sweep, those hold throughout and one value is varied. Without --games, it plays until it can tell whether the change matters.":
    모든 --mod와 --set이 변경에 해당합니다. --sweep을 주면 그것들은 고정하고 값 하나를 바꿔 봅니다. --games가 없으면 의미 있는 변경인지 판단이 설 때까지 플레이합니다.
  "how many to play (default: until it can tell, or {count} for a sweep)":
    "플레이할 판 수(기본: 판단이 설 때까지, --sweep은 {count})"
  "how large a change in the chance of winning still does not matter (default {points})":
    "의미 없는 차이로 볼 승률 변화의 크기(기본 {points})"
  "try each of these values, as --set would, and compare it with the first":
    이 값들을 --set처럼 하나씩 적용해 첫 값과 비교합니다
  "tell which cards are weak or strong": 약한 카드와 강한 카드를 가려냅니다
  "Rank cards by what they add to their holder's chance of winning, and say which are weak or strong.":
    가진 사람의 승률을 얼마나 높이는지로 카드의 순위를 매기고, 약한 카드와 강한 카드를 알려 줍니다.
  "Bots play on from the same positions with each card and with a blank, until its verdict is clear.":
    판단이 설 때까지 봇이 같은 상황에서 각 카드와 빈 카드로 플레이합니다.
  "the most tries that a card gets (default: {count}, or more in a short game)":
    "카드 하나를 시험할 최대 횟수(기본: {count}, 짧은 게임은 더 많이)"
  "rate this card (repeatable)": 이 카드를 평가합니다(반복 가능)
  "also rate each changed card as it was": 바뀐 카드의 원본도 함께 평가합니다
  "rate the cards that the mods add or change": 모드가 추가하거나 바꾼 카드를 평가합니다
  "check and complete a game's files inside a text editor":
    텍스트 편집기 안에서 게임 파일을 검사하고 자동 완성합니다
  "Check and complete games, mods and scenarios inside a text editor, such as VS Code or Neovim.":
    "VS Code나 Neovim 같은 텍스트 편집기 안에서 게임, 모드, 시나리오를 검사하고 자동 완성합니다."
  "The editor starts this itself, and speaks the Language Server Protocol on standard input and output.":
    편집기가 직접 실행하며, 표준 입출력으로 Language Server Protocol을 주고받습니다.
