"""What a game declares: its types and data, where its state lies, and what each name means."""
