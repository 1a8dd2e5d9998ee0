"""Lets bots play many games, and says what happened and what a change does to it."""
