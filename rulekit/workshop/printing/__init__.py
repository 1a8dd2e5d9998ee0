"""Paper prototypes: `prototype.py` says what is printed, as data, and `press.py` draws it."""
