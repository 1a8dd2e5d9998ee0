"""Keeps what is slow to work out in the user's cache folder, for the next start."""
