"""Lays scenes, menus and log lines out as styled text."""
