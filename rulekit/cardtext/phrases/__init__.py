"""A text as a tree of phrases, and how far each of them reaches."""
