"""A declarative rules engine for tabletop games."""
