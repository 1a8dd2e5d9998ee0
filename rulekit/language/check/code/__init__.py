"""Checks each kind of syntax node, and gives its typed form."""
