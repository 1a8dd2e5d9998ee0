"""Lays mods over a game's tree. docs/mods.md describes what a mod can say."""
