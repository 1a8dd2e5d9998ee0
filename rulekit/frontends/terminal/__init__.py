"""The terminal table: a match with people and bots in its seats, and what they see and type."""
