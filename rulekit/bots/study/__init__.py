"""What a bot with no advice teaches itself about a game, from practice games against itself."""
