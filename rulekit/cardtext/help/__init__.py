"""What to say of a sentence that cannot be read."""
