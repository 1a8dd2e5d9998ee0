"""What `rulekit cards` shows: the cards, the phrases that they can use, and how one was read."""
