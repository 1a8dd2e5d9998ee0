"""Lets bots play many games, and works out what happened and what a change does to it."""
