"""A game's cards as a list, a sheet or a page to print, their phrases, and how one was read."""
