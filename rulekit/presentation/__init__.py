"""Ids, prompts and events in a player's words."""
