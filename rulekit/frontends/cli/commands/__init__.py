"""One module a command, imported only when that command runs.

A module has `add_arguments(parser)` and `run(args)`, which returns the exit status. Its docstring heads
its `--help`. It lets a RulekitError escape for bad input, and raises `UsageError` for wrong usage.
"""

COMMANDS = {
    "list": "list the bundled games and their mods",
    "serve": "host a game in the browser, with a link for each friend",
    "studio": "write, try, judge and print cards in the browser",
    "play": "play a game at the terminal",
    "resume": "go on with a saved game",
    "replay": "step through a saved game",
    "check": "find the problems in a game or a mod",
    "test": "run a game's scenarios",
    "new": "start a new game or mod",
    "diff": "show what mods change",
    "rules": "list what a mod can use and change",
    "cards": "list, export or print a game's cards",
    "print": "make a PDF or pictures of a game's cards, boards and rules",
    "simulate": "let bots play many games, and report",
    "compare": "measure what a change does to a game",
    "rate": "tell which cards are weak or strong",
    "lsp": "check and complete a game's files inside a text editor",
}
