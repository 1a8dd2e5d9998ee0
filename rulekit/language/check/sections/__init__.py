"""Makes routines of the sections of a definition that hold code."""
