"""Finds the phrases in a sentence."""
