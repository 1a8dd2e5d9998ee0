"""The rule language, in stages: `syntax` makes trees, `check` the typed form in `ir`, and `python` code."""
