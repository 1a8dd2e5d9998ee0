"""What a run of games shows: as words and tables, as a page with charts, and as JSON."""
