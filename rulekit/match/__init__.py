"""One game being played: seats, history, undo, the sandbox and its save. It never prints or reads a key."""
