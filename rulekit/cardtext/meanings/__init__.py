"""Settles what the phrases mean together, or refuses them."""
