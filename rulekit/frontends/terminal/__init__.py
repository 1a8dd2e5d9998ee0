"""The terminal table: draws what a match's handles give, and reads what people type."""
