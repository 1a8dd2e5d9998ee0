"""Makes a YAML file say something new, and leaves every line alone that says what it did.

ruamel.yaml gets only the entries that change. Given a whole file, it would lay out other entries anew, take
the comment above one entry away with the entry before it, and refuse the slips that rulekit forgives.
"""

from __future__ import annotations

import io
import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from rulekit.definition.files import yaml_slips
from rulekit.definition.files.sources import tidied
from rulekit.definition.files.tree import Map
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.problems import DefinitionError, Problems, Source

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"
"""A tree that knows no places."""

_Splice: TypeAlias = tuple[int, int, str]
"""The first line, the line after the last, and what stands there instead."""

_BARE = re.compile(r"\w[\w .,'()+/!?;-]*(?<! )")
_LINES = re.compile(r"\S[^\n]*(\n[^\n]*)+(?<![ \n])\n?")


class Entangled(Exception):
    """The change cannot be made alone, as when other entries repeat this one through an anchor."""


def plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    return [*map(plain, node)] if isinstance(node, list | tuple) else str(node)


def as_read(value: Any) -> Any:
    """As a file can hold it: with plain spaces and line ends, and with letters whole."""
    if isinstance(value, dict):
        return {as_read(key): as_read(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(as_read, value)]
    return value and tidied(yaml_slips.ODD_SPACES.sub(" ", value))


def tree_of(source: Source) -> Any:
    """Raises DefinitionError."""
    return plain(read_tree(source, Problems()))


def rewritten(source: Source, wanted: dict[str, Any]) -> str:
    """New keys go last. Raises DefinitionError and Entangled."""
    old = read_tree(source, Problems())
    page = _Page(source.text)
    if isinstance(old, Map) and old.end is not None and source.text[old.place.start] == "{":
        text = _retold(source.text, plain(old), wanted)
    else:
        for start, end, new in reversed([*page.splices(old, wanted, range(len(page.lines)), 0)]):
            page.lines[start:end] = [new]
        text = "".join(page.lines)
    try:
        if tree_of(Source(source.name, text)) == wanted:
            return text
    except DefinitionError:
        pass
    raise Entangled


class _Page:
    def __init__(self, text: str) -> None:
        self.lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []
        self._starts = [0, *accumulate(map(len, self.lines))]

    def splices(self, old: Any, new: dict[str, Any], within: range, margin: int) -> Iterator[_Splice]:
        """For a map that has an entry to a line, in the order of the lines."""
        own = {key: lines for key in old if (lines := self._entry(key, within))}
        margin = next((self._margin(lines.start) for lines in own.values()), margin)
        for key, lines in own.items():
            was = plain(old[key])
            if key not in new:
                yield self._with_gap(lines, within)
            elif was == new[key]:
                continue
            elif self._is_block(old[key], lines) and isinstance(new[key], dict) and new[key]:
                yield from self.splices(old[key], new[key], lines[1:], margin)
            else:
                text = "".join(
                    line.removeprefix(" " * margin) for line in self.lines[lines.start : lines.stop]
                )
                text = _retold(text, {str(key): was}, {str(key): new[key]})
                yield lines.start, lines.stop, textwrap.indent(text, " " * margin)
        end = within.stop
        is_spaced = not margin or any(not self.lines[n.start - 1].strip() for n in [*own.values()][1:])
        for key, value in new.items():
            if key not in own and (key not in old or plain(old[key]) != value):
                gap = "\n" * (is_spaced and bool(end) and isinstance(value, dict | list))
                yield end, end, gap + textwrap.indent(_dumped(_written({key: value})), " " * margin)

    def _entry(self, key: Any, within: range) -> range | None:
        """Its lines, without the comments before the next. None for a key that is lent by another map."""
        first = bisect_right(self._starts, key.place.start) - 1
        if first not in within:
            return None
        margin, end = self._margin(first), first + 1
        for n in range(end, within.stop):
            words = self.lines[n].strip()
            if words and (self._margin(n) > margin or (re.match(r"- |[\]}]", words) is not None)):
                end = n + 1
            elif words and not words.startswith("#"):
                break
        return range(first, end)

    def _with_gap(self, lines: range, within: range) -> _Splice:
        """Of two blank lines that would meet, one goes too."""
        before, after = lines.start - 1, "".join(self.lines[lines.stop : lines.stop + 1])
        is_double = before in within and not self.lines[before].strip() and not after.strip()
        return lines.start - is_double, lines.stop, ""

    def _is_block(self, node: Any, lines: range) -> bool:
        if not isinstance(node, Map):
            return False
        first = bisect_right(self._starts, node.place.start) - 1
        return first in lines[1:] and not self.lines[first].lstrip().startswith("{")

    def _margin(self, line: int) -> int:
        return len(self.lines[line]) - len(self.lines[line].lstrip(" "))


def _retold(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """An entry that only rulekit can read is written afresh."""
    try:
        node = _yaml().load(text)
    except (YAMLError, ValueError):
        node = None
    return _dumped(_synced(node, old, new))


def _synced(node: Any, old: Any, new: Any) -> Any:
    """ruamel.yaml's `node` for `old`, changed only where `new` differs."""
    if isinstance(node, dict) and isinstance(old, dict) and isinstance(new, dict) and len(node) == len(old):
        for key, name in zip([*node], old, strict=True):
            if name not in new:
                del node[key]
            elif old[name] != new[name]:
                node[key] = _synced(node[key], old[name], new[name])
        node.update(_written({name: value for name, value in new.items() if name not in old}))
        return node
    if isinstance(node, list) and isinstance(old, list) and isinstance(new, list):
        for n in reversed(range(len(old))):
            if len(old) > len(new) and old[n] not in new:
                del node[n]
                old = old[:n] + old[n + 1 :]
        for n, (was, value) in enumerate(zip(old, new, strict=False)):
            node[n] = node[n] if was == value else _synced(node[n], was, value)
        del node[len(new) :]
        node.extend(map(_written, new[len(old) :]))
        return node
    return _written(new)


def _written(value: Any) -> Any:
    """As ruamel.yaml must have it, to write what rulekit reads as this."""
    if isinstance(value, dict):
        return {_written(key): _written(each) for key, each in value.items()}
    if isinstance(value, list):
        items = CommentedSeq(map(_written, value))
        if all(isinstance(each, str) and re.fullmatch(r"\w+", each) for each in value):
            items.fa.set_flow_style()
        return items
    if re.fullmatch(r"0|-?[1-9][0-9]{0,15}", value):
        return int(value)
    if value in ("true", "false"):
        return value == "true"
    if _LINES.fullmatch(value) and value.replace("\n", "").isprintable():
        return LiteralScalarString(value)
    return value if _BARE.fullmatch(value) else DoubleQuotedScalarString(value)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dumped(node: Any) -> str:
    text = io.StringIO()
    _yaml().dump(node, text)
    return text.getvalue()
