"""Why a sheet is refused whole, whichever format it is in."""

import re

from rulekit.definition.files.sources import refusal
from rulekit.problems import DefinitionError, limits

SAVE_AS = "Save it as .xlsx, .ods or .csv."


def no_header(name: str) -> DefinitionError:
    hint = 'A row near the top must name the columns, as "rulekit cards GAME --csv FILE" writes them.'
    if re.search(r"\.ya?ml\.txt$", name, re.IGNORECASE):
        hint = f'If it is YAML, rename it to "{name[:-4]}".'
    return refusal("bad-sheet", name, 'this sheet has no column headed "id" or "name"', hint)


def too_large(name: str) -> DefinitionError:
    hint = f"It can have {limits.SHEET_ROWS:,} rows and {limits.SHEET_CELLS:,} cells."
    return refusal("too-large", name, "this sheet is too large", hint)
