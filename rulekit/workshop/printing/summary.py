"""A page of rules, from what the game says of itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rulekit.api import Rules
from rulekit.definition.files.tree import one_line
from rulekit.language.syntax.templates import pieces
from rulekit.match.match import Match
from rulekit.match.seats import Sitting
from rulekit.presentation.words import Words
from rulekit.problems import Place, Problems, RuleError, SetupError
from rulekit.workshop.printing.designs import Design
from rulekit.workshop.printing.runs import Lines, Typesetter, plain
from rulekit.workshop.printing.styles import Styles


@dataclass(frozen=True)
class Topic:
    heading: Lines
    entries: tuple[tuple[Lines, Lines], ...]
    """A term, which may be empty, and what is said of it."""


@dataclass(frozen=True)
class Summary:
    title: Lines
    subtitle: Lines
    topics: tuple[Topic, ...]
    place: Place = field(compare=False)


def summary(
    rules: Rules, words: Words, styles: Styles, designs: Sequence[Design], problems: Problems
) -> Summary | None:
    """Its numbers are those of a game with the usual players and options, as it begins."""
    game = rules.definition
    try:
        leaflet = Match(rules.start(seed=0), Sitting([], words.locale.language)).seat(0).rules()
    except (RuleError, SetupError) as error:
        reason = error.problem.message if isinstance(error, RuleError) else error
        message = f"the rules are not printed, as the game cannot start: {reason}"
        problems.notice("rule-failed", game.name.place, message)
        return None
    topics = {words.say("How to play"): [("", paragraph) for paragraph in leaflet.paragraphs if paragraph]}
    topics |= {title: [("", line) for line in text.split("\n") if line] for title, text in styles.topics()}
    for phase, actions in leaflet.phases:
        heading, bare = words.say("On your turn"), ", ".join(name for name, about in actions if not about)
        entries = [(name, about) for name, about in actions if about] + [(bare, "")] * bool(bare)
        topics.setdefault(f"{heading}: {phase}" if phase else heading, []).extend(entries)
    topics[words.say("How it ends")] = [
        ("", _unfilled(ending.says, words) if ending.says else words.label("endings", id))
        for id, ending in game.endings.items()
    ]
    topics[words.say("Options")] = [
        (words.label("options", id), words.text(option.about or ", ".join(map(str, option.values))))
        for id, option in game.options.items()
    ]
    topics[words.say("What you need")] = [*_needs(rules, words, designs)]
    least, most = game.players.min, game.players.max
    players = words.say("{count} player(s)", count=most if least == most else f"{least}\u2013{most}")
    setter = Typesetter(styles.icons)
    kept = (
        Topic(plain(heading), tuple((plain(term), setter.lines(said)) for term, said in entries))
        for heading, entries in topics.items()
        if entries
    )
    return Summary(plain(leaflet.game), plain(f"{players}\n{leaflet.settings}"), tuple(kept), game.name.place)


def _unfilled(says: str, words: Words) -> str:
    template = words.translation("sentences", says)
    said = "".join(piece if isinstance(piece, str) else "\u2026" for piece in pieces(template))
    return re.sub(r": \u2026\.?$", ".", said.strip())


def _needs(rules: Rules, words: Words, designs: Sequence[Design]) -> Iterator[tuple[str, str]]:
    game, counts = rules.definition, Counter[str]()
    for design in designs:
        counts[design.kind] += design.copies
    for kind, count in counts.items():
        name = words.label("kinds", kind)
        yield name[:1].upper() + name[1:], f"\u00d7 {count}"
    for id, die in game.dice.items():
        faces = ", ".join(words.text(one_line(face)) for face, _ in die.faces)
        yield words.label("dice", id), words.say("with the faces {faces}", faces=faces)
