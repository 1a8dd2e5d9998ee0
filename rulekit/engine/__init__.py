"""State, turns, decisions, chance, secrets and events. Uses the standard library alone."""
