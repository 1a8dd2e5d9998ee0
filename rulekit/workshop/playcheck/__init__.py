"""Plays a game at random to find what loading it cannot: failing rules, dead ends, endless turns, leaks."""
