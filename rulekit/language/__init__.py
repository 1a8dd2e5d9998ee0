"""The rule language: parsing, checking, and compilation to the engine's program."""
