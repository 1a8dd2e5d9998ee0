"""Other languages: locale files, their grammar, and card text put together from translated phrases."""
