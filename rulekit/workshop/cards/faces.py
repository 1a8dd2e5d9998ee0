"""Which cards are printed, and what stands on the front and the back of each."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.tree import as_truth, one_line
from rulekit.definition.kinds import fields_of, is_a, lineage
from rulekit.definition.model import Component, Definition, Value
from rulekit.presentation.locales.locale_files import load_locale
from rulekit.presentation.words import Words
from rulekit.problems import Problems, RulekitError, did_you_mean, printable
from rulekit.workshop.cards.card_list import chosen

INKS = {
    "blue": "#1f5fa8",
    "red": "#b3261e",
    "green": "#2e7d32",
    "purple": "#6a3d9a",
    "orange": "#d9730d",
    "cyan": "#00838f",
    "pink": "#c2407e",
    "brown": "#6d4c41",
    "yellow": "#f2c230",
    "grey": "#616a73",
    "gray": "#616a73",
    "white": "#e8e8e4",
    "black": "#26282b",
}
_PALETTE = list(INKS.values())[:10]
_HEX = re.compile(r"#[0-9a-f]{6}|#[0-9a-f]{3}")


@dataclass(frozen=True)
class Back:
    title: str
    caption: str
    colour: str


@dataclass(frozen=True)
class Face:
    id: str
    name: str
    kind: str
    group: str
    """The name of what gives it its colour, for those who cannot tell colours apart."""
    colour: str
    """As `#rrggbb` or `#rgb`."""
    text: str
    flavor: str
    facts: tuple[tuple[str, str], ...]
    copies: int
    back: Back


def faces(game: Definition, words: Words, kinds: Sequence[str] = ()) -> list[Face]:
    """Of these kinds, or else of the entries of `cards`, or failing those of all that lies in a zone."""
    cards = [each for each in chosen(game, kinds) if each.copies]
    if not (cards or kinds):
        cards = [each for each in game.components.values() if each.copies and _is_held(each, game)]
    painter = _Painter(game)
    return [_face(card, game, words, painter) for card in cards]


def changed(shown: Sequence[Face], rules: Rules, language: str, kinds: Sequence[str]) -> list[Face]:
    """Those that the game without its mods would not print just so."""
    plain = Rules(Bundle(rules.bundle.game, drafts=rules.bundle.drafts))
    words = Words(plain.compiled, load_locale(language, plain.bundle, Problems()))
    before = set(faces(plain.definition, words, kinds))
    return [face for face in shown if face not in before]


def check_kinds(game: Definition, kinds: Sequence[str]) -> None:
    known = [id for id in game.kinds if id != "seat"]
    for kind in kinds:
        if kind not in known:
            raise RulekitError(
                printable(f'{game.name} has no kind "{kind}". {did_you_mean(kind, known)}'.strip())
            )


def other_kinds(game: Definition, printed: Sequence[Face]) -> list[str]:
    """The kinds that could be cards too, and were not printed."""
    done = {face.id for face in printed}
    left = (each for id, each in game.components.items() if each.copies and id not in done)
    return list(
        dict.fromkeys(str(each.kind) for each in left if each.text or each.printed or _is_held(each, game))
    )


def _is_held(component: Component, game: Definition) -> bool:
    return any(is_a(game.kinds, component.kind, zone.holds) for zone in game.zones.values())


def _face(card: Component, game: Definition, words: Words, painter: _Painter) -> Face:
    field, colour = painter.front(card)
    declared = fields_of(game.kinds, card.kind)
    facts = {
        name: _named(value, declared[name].type.split()[-1], game, words)
        for name, value in card.fields.items()
        if value not in ("nothing", (), *card.parts)
        and not (value in ("0", "false") and value == declared[name].default)
    }
    group = facts.pop(field, "")
    # Cards that can be shuffled together share their widest kind, so the back tells no more than that.
    # It depends on nothing else, so that a reprinted card matches the rest.
    widest = [*lineage(game.kinds, card.kind)][-1].id
    caption = words.label("kinds", widest) if widest != "card" and game.kinds[widest].name != "card" else ""
    return Face(
        id=str(card.id),
        name=words.label("components", card.id),
        kind=words.label("kinds", card.kind),
        group="" if _HEX.fullmatch(group.casefold()) else group,
        colour=colour,
        text=words.card_text(card.id).strip(),
        flavor=words.text(card.flavor or "").strip(),
        facts=tuple((words.label("fields", name), value) for name, value in facts.items()),
        copies=card.copies,
        back=Back(words.text(game.name), caption, _PALETTE[zlib.crc32(widest.encode()) % len(_PALETTE)]),
    )


def _named(value: Value, type: str, game: Definition, words: Words) -> str:
    if isinstance(value, tuple):
        return ", ".join(_named(item, type, game, words) for item in value)
    if not isinstance(value, str):
        return one_line(value)
    if type == "truth":
        return words.name(as_truth(value), "truth")
    is_component = type in game.kinds and value in game.components
    return words.label("components", value) if is_component else words.text(value)


class _Painter:
    def __init__(self, game: Definition) -> None:
        self.game = game
        self._looks: Any = game.sections.get("display", {}).get("looks", {})
        self._members: dict[str, list[Component]] = {}
        for each in game.components.values():
            self._members.setdefault(each.kind, []).append(each)
        self._fields = {kind: self._colouring_field(cards) for kind, cards in self._members.items()}
        self._ranks = {c.id: rank for members in self._members.values() for rank, c in enumerate(members)}

    def front(self, card: Component) -> tuple[Any, str]:
        """The field that sorts cards of this kind by colour, if there is one, and this card's colour."""
        field = self._fields[card.kind]
        value = card.fields.get(field)
        if stated := self._stated(card.id, by_name=False) or self._stated(value):
            return field, stated
        if not isinstance(value, str) or value not in self._ranks:
            return field, self.of_kind(card.kind)
        kind = self.game.components[value].kind
        if any(self._stated(each.id) for each in self._members[kind]):
            return field, INKS["black"]
        if self.game.kinds[card.kind].made_from:  # One card for each: only their kinds group them.
            return field, self.of_kind(kind)
        return field, _PALETTE[self._ranks[value] % len(_PALETTE)]

    def of_kind(self, kind: str) -> str:
        return _PALETTE[sorted(self.game.kinds).index(kind) % len(_PALETTE)]

    def _stated(self, value: Value | None, by_name: bool = True) -> str | None:
        if not isinstance(value, str):
            return None
        written = str(self._looks.get(value, {}).get("colour", value if by_name else "")).casefold()
        return INKS.get(written) or (written if _HEX.fullmatch(written) else None)

    def _colouring_field(self, cards: Sequence[Component]) -> Any:
        """The first field with a stated colour among its values, or else the first that holds a component."""
        declared = fields_of(self.game.kinds, cards[0].kind)
        stated = (
            name for name in declared if any(self._stated(c.fields.get(declared[name].id)) for c in cards)
        )
        things = (name for name, field in declared.items() if field.type in self.game.kinds)
        return next(stated, None) or next(things, None)
