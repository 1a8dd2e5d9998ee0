"""Checks names, types and effects, and gives the typed form. `game.check_game` is the way in."""
