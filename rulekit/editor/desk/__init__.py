"""A game as the studio edits it: values go in by their paths, and come out in the designer's own files."""
