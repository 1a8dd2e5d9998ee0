"""Finds a game's files, and reads them into trees that a schema has checked."""
