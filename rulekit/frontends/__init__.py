"""Thin shells through which people and programs reach rulekit."""
