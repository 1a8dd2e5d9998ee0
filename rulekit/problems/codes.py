"""The kinds of fault. Programs rely on these codes, so one is never renamed or removed.

docs/checking.md lists them with the same words.
"""

from typing import Literal, TypeAlias

ProblemCode: TypeAlias = Literal[
    "unreadable-file",  # A file cannot be opened, or is not in a form that rulekit reads.
    "missing-file",  # A game, a mod or an included file is not there.
    "wrong-file",  # A file is of the wrong sort, such as a mod where a game should be.
    "ignored-file",  # A file is not read, because of its name.
    "bad-include",  # A file includes, or links to, something that it may not.
    "wrong-encoding",  # A file has characters that were saved wrongly, or may be misread.
    "newer-format",  # The file needs a newer rulekit.
    "too-large",  # Something is past one of the limits.
    "bad-yaml",  # The YAML cannot be read, or does not say what it seems to.
    "unknown-key",  # This key does not belong here.
    "missing-key",  # A key or a value that is needed is left out.
    "conflicting-keys",  # Two things are given that do not go together.
    "wrong-value",  # The value is not one of those allowed here.
    "wrong-type",  # The value is of the wrong sort, such as text where a number should be.
    "bad-id",  # This cannot be an id.
    "duplicate",  # The same thing is given twice.
    "unknown-name",  # Nothing has this name.
    "removed-name",  # A mod or a new version of the game has removed what this names.
    "renamed",  # This is an old name, which still works.
    "name-taken",  # The name already means something else.
    "unclear-name",  # The name could mean several things.
    "circular",  # Something is made from itself.
    "not-allowed",  # This cannot be used or done here.
    "no-effect",  # This is never used, or does nothing.
    "bad-board",  # A board, or its drawing, does not hold together.
    "bad-syntax",  # The code cannot be read.
    "unclear-code",  # The code very likely does not mean what it seems to.
    "wrong-arguments",  # A rule or a function is given too many values, or too few.
    "missing-return",  # Code that must give a value can end without one.
    "read-only",  # The code changes something that cannot be changed.
    "never-true",  # The test can never be true.
    "unreadable-text",  # A card's sentence cannot be read with the game's phrases.
    "unclear-text",  # A card's sentence could mean several things, or it is unclear what a word stands for.
    "unplayable-text",  # A card's sentence can be read, but cannot be played as it stands.
    "missing-phrases",  # A card's text should run, but the game has no phrases for it.
    "bad-wording",  # A phrase's wording is faulty.
    "bad-patch",  # A mod asks for a change that cannot be made.
    "wrong-game",  # The mod or the sheet is for another game.
    "missing-mod",  # The mod needs another, which is absent or comes later.
    "overridden",  # Two files set the same value, and the later one wins.
    "bad-sheet",  # A sheet's rows, quotes or header cannot be read.
    "unclear-column",  # Several columns or tabs could be the one that is meant.
    "unused-cells",  # A part of a sheet is not used, or a card has no row.
    "sheet-change",  # A sheet adds a card or empties a value.
    "missing-translation",  # A text has no translation.
    "bad-translation",  # A translation does not have the same braces as its original.
    "rule-failed",  # A rule failed during play.
    "dead-end",  # A player must choose, and has no option.
    "endless-play",  # The rules or a turn can go on without end.
    "unfinished",  # Random play reached no ending.
    "leak",  # A player can learn something that should be hidden.
    "wrong-notebook",  # What a player is taken to know about a card is not true.
    "bad-scenario",  # A scenario cannot be set up as it is written.
    "unmet-expectation",  # The game did not do what a scenario expects.
    "missing-font",  # A font is not there, or no font has a character that is to be printed.
    "does-not-fit",  # A printed card has too much text for its size.
    "too-many-problems",  # There are more problems than are listed.
]
