"""The other way round: from phrases and meanings to card text."""
