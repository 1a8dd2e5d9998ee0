"""Writes a meaning as syntax trees of the rule language."""
