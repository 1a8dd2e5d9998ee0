"""Card text that runs: `reader` gives a text its meaning, and `expansion` the code that it adds to a game."""
