"""The printed rules: the game's own, and a summary of what else it says of itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rulekit.api import Rules
from rulekit.definition.files.tree import one_line, title
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.model import Definition
from rulekit.language.syntax.templates import pieces
from rulekit.match.match import Match
from rulekit.match.seats import Sitting
from rulekit.presentation.scene.leaflets import RulesLeaflet
from rulekit.presentation.words import Words
from rulekit.problems import Place, Problems, RuleError, SetupError
from rulekit.workshop.printing.designs import Design
from rulekit.workshop.printing.runs import Lines, Typesetter, plain
from rulekit.workshop.printing.styles import Styles

_Topics = dict[str, list[tuple[str, str]]]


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
    is_summed_up = bool(styles.section.get("summary", True))
    needs, how = words.say("What you need"), words.say("How to play")
    topics: _Topics = {
        needs: [*_needs(rules, words, designs, is_summed_up)],
        words.say("Setting up"): [],
        how: [],
    }
    blurb = words.text(game.about).strip().split("\n") if game.about else []
    if is_summed_up:
        topics[how] += [("", paragraph) for paragraph in leaflet.paragraphs[len(blurb) :] if paragraph]
    for heading, text in styles.topics():
        lines = [("", line) for line in text.split("\n") if line]
        topics.setdefault(words.translation("messages", heading), []).extend(lines)
    if is_summed_up:
        summed_up = _summed_up(game, leaflet, words, is_explained=len(leaflet.paragraphs) > len(blurb))
        topics |= {heading: topics.pop(heading, entries) for heading, entries in summed_up.items()}
    topics[words.say("Mods")] = [*_mods(rules, words)]
    least, most = game.players.min, game.players.max
    players = words.say("{count} player(s)", count=most if least == most else f"{least}\u2013{most}")
    setter = Typesetter(styles.icons)
    kept = (
        Topic(plain(heading), tuple((plain(term), setter.lines(said)) for term, said in entries))
        for heading, entries in topics.items()
        if entries
    )
    return Summary(plain(leaflet.game), plain("\n".join([players, *blurb])), tuple(kept), game.name.place)


def _summed_up(game: Definition, leaflet: RulesLeaflet, words: Words, is_explained: bool) -> _Topics:
    """Where the game explains itself, a bare name of an action or an ending adds nothing."""
    topics: _Topics = {}
    told: set[tuple[str, str]] = set()
    for phase, actions in leaflet.phases:
        heading = words.say("On your turn") + f": {phase}" * bool(phase)
        if not is_explained:
            topics[heading] = [(name, about * ((name, about) not in told)) for name, about in actions]
        else:
            topics[heading] = [each for each in actions if each[1] and each not in told]
        told.update(actions)
    topics[words.say("How it ends")] = [
        ("", _unfilled(ending.says, words) if ending.says else words.label("endings", id))
        for id, ending in game.endings.items()
        if ending.says or not is_explained
    ]
    topics[words.say("Options")] = [
        (words.label("options", id), words.text(option.about or ", ".join(map(str, option.values))))
        for id, option in game.options.items()
    ]
    return topics


def _mods(rules: Rules, words: Words) -> Iterator[tuple[str, str]]:
    """Those that say what they do."""
    for mod in (each for each in rules.bundle.mods if not each.is_sheet):
        head = read_tree(mod.files[0], Problems())
        if isinstance(head, Mapping) and isinstance(about := head.get("about"), str):
            yield words.text(one_line(head.get("name") or title(mod.id))), words.text(about)


def _unfilled(says: str, words: Words) -> str:
    template = words.translation("sentences", says)
    said = "".join(piece if isinstance(piece, str) else "\u2026" for piece in pieces(template))
    said = re.sub(r"(?<=[.!]) [^.!]*\u2026[^.!]*[.!]?$", "", said.strip())  # Such as "Won by {winners}."
    return re.sub(r"\A\u2026(?= )", words.say("Somebody"), re.sub(r": \u2026\.?$", ".", said.strip()))


def _needs(
    rules: Rules, words: Words, designs: Sequence[Design], with_dice: bool
) -> Iterator[tuple[str, str]]:
    counts = Counter[str]()
    for design in designs:
        counts[words.label("kinds", design.kind)] += design.copies
    if counts:
        yield (
            "",
            ", ".join(f"{name[:1].upper()}{name[1:]} \u00d7{n}" for name, n in counts.items()),
        )
    for id, die in rules.definition.dice.items() if with_dice else ():
        faces = ", ".join(words.text(one_line(face)) for face, _ in die.faces)
        yield words.label("dice", id), words.say("with the faces {faces}", faces=faces)
