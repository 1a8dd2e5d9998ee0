"""The words and phrases that a game understands."""
