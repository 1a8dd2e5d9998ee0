"""Events as the lines of a log."""
