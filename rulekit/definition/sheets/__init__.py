"""A spreadsheet of cards as a mod.

`columns` says what each cell holds, for writing and reading alike. `headings` tells which column is which,
`rows` finds the cells, `roster` tells which card each row is, and `edits` makes the mod.
"""

from rulekit.definition.files.spreadsheets import formats, is_sheet

__all__ = ["formats", "is_sheet"]
