"""All that is to be printed of a game, as data: its cards, its boards and its rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import is_a
from rulekit.definition.model import Component, Definition
from rulekit.presentation.locales.locale_files import load_locale
from rulekit.presentation.words import Words
from rulekit.problems import Problems, Text
from rulekit.workshop.cards.card_list import chosen
from rulekit.workshop.printing.boards import Draughtsman, Drawing
from rulekit.workshop.printing.designs import Back, Design, Designer, Front
from rulekit.workshop.printing.pictures import FONT_SUFFIXES, Picture
from rulekit.workshop.printing.sheets import Sheet, Size, impose, turned_over
from rulekit.workshop.printing.styles import Styles
from rulekit.workshop.printing.summary import Summary, summary


@dataclass(frozen=True)
class Request:
    kinds: Sequence[str] = ()
    """Only the components of these."""
    whole: bool = False
    """Where no kinds are named: not just the cards, but all else that a table needs."""
    changed: bool = False
    """Only what the game without its mods would not print just so."""
    size: Size | None = None


@dataclass(frozen=True)
class Lettering:
    language: str
    fonts: tuple[Text | Picture, ...]
    """The game's own: a font's name, or its file."""


@dataclass(frozen=True)
class Prototype:
    title: str
    lettering: Lettering
    cards: tuple[Design, ...]
    extras: tuple[Design, ...] = ()
    """Of the other kinds that are handled like cards."""
    boards: tuple[Drawing, ...] = ()
    rules: Summary | None = None

    @property
    def designs(self) -> tuple[Design, ...]:
        return self.cards + self.extras

    def sheets(self, paper: Size, bleed: float, backs: bool) -> Iterator[Sheet[Front | Back]]:
        """Every copy, with one size to a sheet. With `backs`, a sheet of them follows each."""
        by_size: dict[Size, list[Design]] = {}
        for design in self.designs:
            by_size.setdefault(design.front.size, []).extend([design] * design.copies)
        for size, designs in by_size.items():
            waiting = iter(designs)
            fronts: list[Front | Back] = [design.front for design in designs]
            for sheet in impose(fronts, size, paper, bleed):
                yield sheet
                if backs:
                    yield turned_over(sheet, [next(waiting).back for _ in sheet.cards])


def prototype(rules: Rules, words: Words, request: Request, problems: Problems) -> Prototype:
    """What cannot be printed as it is written goes to `problems`, and is left out."""
    game, styles = rules.definition, Styles(rules, words, problems)
    designer, cards = Designer(rules, words, styles, request.size), usual_cards(game, request.kinds)
    made = Prototype(words.game_name, lettering(styles, words), tuple(map(designer.design, cards)))
    if request.whole and not request.kinds:
        extras = tuple(map(designer.design, other_cards(game, cards)))
        made = replace(made, extras=extras, boards=tuple(Draughtsman(game, words, styles).drawings(problems)))
        made = (
            made
            if request.changed
            else replace(made, rules=summary(rules, words, styles, made.designs, problems))
        )
    if request.changed:
        return reprint(made, Rules(rules.bundle.unchanged), request)
    return made


def reprint(made: Prototype, base: Rules, request: Request) -> Prototype:
    """Only the cards and boards that the other rules would not print just so."""
    words = Words(base.compiled, load_locale(made.lettering.language, base.bundle, Problems()))
    before = prototype(base, words, replace(request, changed=False), Problems())
    old = {*before.designs, *before.boards} if before.lettering == made.lettering else set()
    return replace(
        made,
        cards=tuple(each for each in made.cards if each not in old),
        extras=tuple(each for each in made.extras if each not in old),
        boards=tuple(each for each in made.boards if each not in old),
        rules=None,
    )


def lettering(styles: Styles, words: Words) -> Lettering:
    fonts = (
        styles.finder.find(font, font.place, "font") if font.casefold().endswith(FONT_SUFFIXES) else font
        for font in listed(styles.section.get("font"))
    )
    return Lettering(words.locale.language, tuple(filter(None, fonts)))


def usual_cards(game: Definition, kinds: Sequence[str] = ()) -> list[Component]:
    """Of these kinds, or else the entries of `cards`, or failing those all that lies in a zone."""
    cards = [each for each in chosen(game, kinds) if each.copies]
    return (
        cards if cards or kinds else [c for c in game.components.values() if c.copies and _is_held(c, game)]
    )


def other_cards(game: Definition, cards: Sequence[Component]) -> list[Component]:
    """The rest that lie in a zone, have text, or are given a style."""
    done, section = {card.id for card in cards}, game.sections.get("print", {})

    def is_styled(each: Component) -> bool:
        kinds = (kind for kind in section.get("kinds", ()) if is_a(game.kinds, each.kind, kind))
        return each.id in section.get("cards", ()) or any(kinds)

    left = (each for id, each in game.components.items() if each.copies and id not in done)
    return [each for each in left if each.text or each.printed or _is_held(each, game) or is_styled(each)]


def _is_held(component: Component, game: Definition) -> bool:
    return any(is_a(game.kinds, component.kind, zone.holds) for zone in game.zones.values())
