"""A YAML source to a tree in which every scalar is `Text`, exactly as it was typed."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import yaml

from rulekit.definition.files import yaml_slips
from rulekit.definition.files.sources import refusal, report_encoding
from rulekit.definition.files.tree import EmptyValue, Map, Node, Seq, copy_tree, listed
from rulekit.problems import DefinitionError, Hint, Place, Problems, Source, Text, in_quotes, limits

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_REREAD_CHARACTERS = 2_000_000
"""Each mended line means parsing again. Past this much, the slip is reported instead."""
_HASH = re.compile(r"(?m) ?#\w| +# *\d+ *$|(?<![.!?]) # +\d")
"""A comment that looks like the rest of a name or a sentence: `Lucky #7`, `Agent # 1`."""
_NO_CHARACTER = re.compile(r"\\U(?!000|0010)")
_ANCHOR = re.compile(r"&\S+\s+")


def read_tree(
    source: Source,
    problems: Problems,
    *,
    all_prose: bool = False,
    start: int = 0,
    gaps: Collection[range] = (),
) -> Node:
    """Repeated keys go to `problems`. What cannot be read at all raises DefinitionError.

    An empty file gives an empty map. `all_prose` is for files in which any key may have a sentence after
    it, with an unquoted colon or brace. Reading begins at the index `start`, and skips the `gaps`.
    """
    report_encoding(source, problems)
    if problem := yaml_slips.control_character(source):
        raise DefinitionError([problem])
    text, reread = " " * start + yaml_slips.prepare(source.text[start:]), 0
    for gap in gaps:
        text = text[: gap.start] + re.sub(".", " ", text[gap.start : gap.stop]) + text[gap.stop :]
    while True:
        reader = _TreeReader(source)
        try:
            root = reader.read(text)
        except yaml.MarkedYAMLError as error:
            index, opened = reader.failed_at(error)
            reread += index
            on_one_line = opened is None or "\n" not in text[opened:index]
            mended = on_one_line and yaml_slips.mend(text, index if opened is None else opened, all_prose)
            if not mended or reread > _REREAD_CHARACTERS:
                problem = yaml_slips.explain(source, index, error.problem or "", opened)
                raise DefinitionError([problem]) from None
            text = mended
        except (ValueError, OverflowError):
            raise reader.out_of_range() from None
        else:
            for again, first in reader.repeated:
                report_repeat(again, first, problems)
            for place, whole in reader.cut:
                hint = Hint(
                    'To keep it, put the whole text in "straight quotes".',
                    *[in_quotes(whole)] * ("\n" not in whole.content),
                )
                message = 'this "#" begins a comment, so the text ends before it'
                problems.clue("bad-yaml", place, message, hint)
            return root


def report_repeat(again: Text, first: Text, problems: Problems) -> None:
    problems.add("duplicate", again.place, f'"{again}" is written twice', f"It is also at {first.place}.")


@dataclass
class _Open:
    """A map or a list whose end has not come yet."""

    node: Map | Seq
    flow: bool
    anchor: str | None
    values_before: int
    keys: dict[str, Text]
    key: Text | None = None
    depth: int = 1


class _TreeReader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.repeated: list[tuple[Text, Text]] = []
        self.cut: list[tuple[Place, Place]] = []
        """Where a `#` that looks like part of a sentence ended it, and where the sentence began."""
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        """Each with the number of its values and its depth."""
        self._values = 0
        self._characters = 0
        self._root: Node | None = None
        self._last_end = 0

    def read(self, text: str) -> Node:
        event: Any
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._begin(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end(event)
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        return Map(Place(self.source)) if self._root is None else self._root

    def failed_at(self, error: Any) -> tuple[int, int | None]:
        """Where parsing failed, and where the bracket or quote began that was open there."""
        index = min(error.problem_mark.index, len(self.source.text))
        context = error.context or ""
        if "simple key" in context:
            return error.context_mark.index, None
        if "quoted scalar" in context or "flow mapping" in context or "flow sequence" in context:
            return index, error.context_mark.index
        return index, next((each.node.place.start for each in reversed(self._open) if each.flow), None)

    def out_of_range(self) -> DefinitionError:
        """Without its C parser, PyYAML does not check the numbers in an escape or a `%YAML` line."""
        if escape := _NO_CHARACTER.search(self.source.text, self._last_end):
            message = "this escape is not a character"
            return refusal("bad-yaml", Place(self.source, escape.start(), length=10), message)
        return refusal("too-large", Place(self.source, self._last_end), "a number here is too large")

    def _start(self, event: Any) -> int:
        start: int = event.start_mark.index
        if event.tag:
            hint = 'Put the value in "straight quotes".'
            raise refusal("bad-yaml", Place(self.source, start), 'a value cannot begin with "!"', hint)
        anchor = event.anchor and _ANCHOR.match(self.source.text, start)
        return anchor.end() if anchor else start

    def _scalar(self, event: Any) -> None:
        start, value = self._start(event), yaml_slips.unmask(event.value)
        self._last_end = event.end_mark.index
        if value and not event.style and (cut := _HASH.match(self.source.text, self._last_end)):
            key = self._open and self._open[-1].key
            if key and key.rpartition(".")[2] in yaml_slips.SHOWN_KEYS:
                comment = yaml_slips.rest_of_line(self.source, cut.start() + cut[0].index("#"))
                self.cut.append((comment, Place(self.source, start).through(comment)))
        if not event.style and value[:1] in "“‘":
            # Flavor text is often a quotation, and keeps its marks.
            quotation = self._open and (self._open[-1].key or "").endswith(("flavor", "notes"))
            if not quotation and (inner := yaml_slips.inside_curly_quotes(value)):
                start, value = start + 1, inner
        elif event.style == '"' and re.search("[\ud800-\udfff]", value):
            raise refusal("bad-yaml", Place(self.source, start), "an escape in this text is not a character")
        text = (Text if value or event.style else EmptyValue)(value, Place(self.source, start, value))
        if event.anchor:
            self._anchors[event.anchor] = (text, 1, 0)
        self._count(text.place, 1, 0)
        self._add(text, 0)

    def _begin(self, event: Any) -> None:
        place = Place(self.source, self._start(event))
        node = Map(place) if isinstance(event, yaml.MappingStartEvent) else Seq(place)
        self._count(place, 1, 1)
        self._open.append(_Open(node, bool(event.flow_style), event.anchor, self._values - 1, {}))

    def _end(self, event: Any) -> None:
        done = self._open.pop()
        node = done.node
        if done.flow:
            node.end = self._last_end = event.end_mark.index
        elif isinstance(node, Map) and self.source.text.find("\n", node.place.start, self._last_end) < 0:
            node.end = self._last_end
        if self._open:  # A problem with the whole file marks only its first word.
            node.place = node.place.part(0, self._last_end - node.place.start)
        if isinstance(node, Map) and "<<" in node:
            _inherit(node)
        if done.anchor:
            self._anchors[done.anchor] = (node, self._values - done.values_before, done.depth)
        self._add(node, done.depth)

    def _alias(self, event: Any) -> None:
        place = Place(self.source, event.start_mark.index, length=len(event.anchor) + 1)
        if event.anchor not in self._anchors:
            hint = 'If this is text, put it in "straight quotes".'
            message = f'"*{event.anchor}" repeats a value, but none above is marked so'
            raise refusal("bad-yaml", place, message, hint)
        node, values, depth = self._anchors[event.anchor]
        self._last_end = event.end_mark.index
        self._count(place, values, depth)
        self._characters += _characters(node)
        if self._characters > limits.FILE_BYTES:
            message = f"the aliases here repeat more than {limits.FILE_BYTES:,} characters"
            raise refusal("too-large", place, message)
        self._add(copy_tree(node), depth)

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        if self._values > limits.YAML_VALUES:
            raise refusal("too-large", place, f"this file has more than {limits.YAML_VALUES:,} values")
        if len(self._open) + depth > limits.YAML_DEPTH:
            raise refusal("too-large", place, f"this is nested more than {limits.YAML_DEPTH} deep")

    def _add(self, node: Node, depth: int) -> None:
        if not self._open:
            if not isinstance(node, EmptyValue):
                if self._root is not None:
                    message = "a second document begins here"
                    raise refusal("bad-yaml", node.place, message, 'Remove the "---" above.')
                self._root = node
            return
        parent = self._open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, Seq):
            parent.node.append(node)
        elif parent.key is None:
            parent.key = self._key(node)
        else:
            key, parent.key = parent.key, None
            if key in parent.keys:
                self.repeated.append((key, parent.keys[key]))
            else:
                parent.keys[key] = key
                parent.node[key] = node

    def _key(self, node: Node) -> Text:
        if isinstance(node, Text):
            return node
        hint = 'If this is text, put it in "straight quotes".'
        raise refusal("bad-yaml", node.place, "a key cannot be a list or a map", hint)


def _inherit(node: Map) -> None:
    """YAML's `<<: *other`, which lends the keys that a map does not have itself."""
    for lender in listed(node.pop("<<")):
        if not isinstance(lender, Map):
            raise refusal("bad-yaml", lender.place, '"<<" takes a map, such as "<<: *common"')
        for key, value in lender.items():
            node.setdefault(key, value)


def _characters(node: Node) -> int:
    if isinstance(node, Text):
        return len(node)
    return sum(map(_characters, [*node, *node.values()] if isinstance(node, Map) else node))
