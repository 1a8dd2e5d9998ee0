"""Draws a position from one seat's sight. Nothing here can reach the referee's state."""
