"""Says a text that cannot be read as it stands in words that can."""
