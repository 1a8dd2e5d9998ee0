"""Bounds on phrases, and on the work of reading a sentence. Each is well above real use."""

PHRASES = 1_000
"""Wordings in a game, the standard ones included."""
PHRASE_WORDS = 30
PRODUCTIONS = 5_000

SENTENCE_DEPTH = 14
"""Phrases one inside another."""
SENTENCE_WORK = 300_000
"""Parser items looked at for one sentence."""
WORD_WORK = 1_000
"""The same, on average for each word of a game's cards."""
