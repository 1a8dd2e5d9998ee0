"""Bounds on what a definition, a mod or a save may ask for. Each is well above real use."""

FILE_BYTES = 2_000_000
DEFINITION_BYTES = 8_000_000
FILES = 500
YAML_DEPTH = 40
YAML_VALUES = 100_000
"""Counted after aliases are expanded."""
SAVE_BYTES = 50_000_000
SHEET_ROWS = 50_000
SHEET_CELLS = 1_000_000
SHEET_OWN_CELLS = 100_000
"""Filled, in the columns that no rule reads."""
WORKBOOK_BYTES = 20_000_000
"""Once it is unpacked."""

PICTURE_BYTES = 30_000_000
"""In one picture or font that is printed."""
PICTURE_PIXELS = 50_000_000
PRINTED_PLACES = 2_500
"""On one board, counting each cell of a grid."""

NAME_CHARACTERS = 500
"""In an id or a name."""
PLAYERS = 32
COMPONENTS = 20_000
"""Counting every copy and every square of a board."""
KINDS = 500
STATE_CELLS = 200_000
"""Variables, zones and fields, counting each component's."""

CODE_CHARACTERS = 20_000
CODE_IN_ALL = 150_000
"""Words and signs in a game's code, counted as they are read and again as they are compiled."""
CODE_DEPTH = 60

PHRASES = 1_000
"""Wordings in a game, the standard ones included."""
PHRASE_WORDS = 30
PRODUCTIONS = 5_000
"""Grammar rules made from those wordings."""
SENTENCE_WORDS = 120
SENTENCE_DEPTH = 14
"""Phrases one inside another."""
SENTENCE_WORK = 300_000
"""Parser steps for one sentence."""
WORD_WORK = 1_000
"""The same, on average for each word of a game's cards."""

NUMBER = 10**15
LIST_ITEMS = 20_000
STEPS = 500_000
"""Loop steps between one decision and the next."""
SECONDS = 5
"""Processor time between one decision and the next."""
WAITING_RULES = 200
"""Rules that wait, one inside another, for a single decision."""

DECISIONS = 20_000
"""Where a game that plays unattended is stopped as unfinished."""
SWEEP_VALUES = 20

TABLES = 1_000
"""That `serve` keeps links for."""
OPEN_TABLES = 100
CONNECTIONS = 480
"""With the tables' files, this stays under the 1,024 that many systems let a process open."""
CONNECTIONS_A_LINK = 50
MESSAGE_BYTES = 65_536
MESSAGES_A_SECOND = 50
PLAYER_NAME_CHARACTERS = 40
