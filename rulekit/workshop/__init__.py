"""Tools for designers and modders."""
