"""Reads a file without the entries whose YAML is faulty, so that one slip does not hide all else."""

from __future__ import annotations

import re

from rulekit.definition.files.tree import Node
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.problems import DefinitionError, Problem, Problems, Source, limits

_SLIPS = 20
"""In one file. Each means parsing it again, so a large file gets fewer."""
_HEADING = re.compile(r"(\w+): *(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*( +)")
_TOP_LINE = re.compile(r"^[^\s#]", re.MULTILINE)
_NEEDED = ("include", "for:", "for ", "needs", "format", "```")
"""Without these, it is not known what the rest of the file is to be read with."""
_WHOLE = ("players", "turns", "rounds")


def read_sound_entries(source: Source, problems: Problems, lost: set[str]) -> Node:
    """Adds to `lost` each word that may be a name declared in what it leaves out.

    Raises DefinitionError if a slip is in what the rest depends on, such as `include`.
    """
    gaps: dict[range, Problem | None] = {}
    tries = min(_SLIPS, limits.FILE_BYTES // max(1, len(source.text)))
    while True:
        try:
            tree = read_tree(source, problems, gaps=gaps)
        except DefinitionError as error:
            slip = error.problems[-1]
            entry = _entry_around(source.text, slip.place.index) if slip.code == "bad-yaml" else None
            if not entry or entry in gaps or tries <= 0:
                is_spill = slip.code == "bad-yaml" and any(gap.stop == _line_start(slip) for gap in gaps)
                raise DefinitionError([*filter(None, gaps.values()), *[slip] * (not is_spill)]) from None
            tries -= 1
            # An open quote shows first as slips further down, and a slip can spill into the next entry.
            gaps = {gap: earlier for gap, earlier in gaps.items() if gap.start < entry.start}
            gaps[entry] = None if any(gap.stop == entry.start for gap in gaps) else slip
        else:
            problems.extend(filter(None, gaps.values()))
            lost.update(name for gap in gaps for name in _names(source.text, gap))
            return tree


def _line_start(slip: Problem) -> int:
    return slip.place.index - slip.place.column + 1


def _entry_around(text: str, index: int) -> range | None:
    line_end = text.find("\n", index) + 1 or len(text)
    tops = [*_TOP_LINE.finditer(text, 0, line_end)]
    if not tops or text.startswith(_NEEDED, tops[-1].start()):
        return None
    heading = _HEADING.match(text, tops[-1].start())
    if not heading or heading[1] in _WHOLE or heading.end() > line_end:
        following = _TOP_LINE.search(text, line_end)
        return range(tops[-1].start(), following.start() if following else len(text))
    beginning = re.compile(rf"^(?:{heading[2]})?[^\s#]", re.MULTILINE)
    *_, first = beginning.finditer(text, heading.start(), line_end)
    following = beginning.search(text, line_end)
    return range(first.start(), following.start() if following else len(text))


def _names(text: str, entry: range) -> list[str]:
    """Its keys, and the items of its lists."""
    return re.findall(r"\w+(?= *[:,\]])|(?<=- )\w+|^ *\w+", text[entry.start : entry.stop].lstrip())
