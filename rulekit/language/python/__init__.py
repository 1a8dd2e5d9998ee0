"""The back end: the typed form to Python functions, and those to a program."""
