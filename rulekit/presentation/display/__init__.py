"""A game's `display` section: checked and compiled, and then worked out against what a seat sees."""
