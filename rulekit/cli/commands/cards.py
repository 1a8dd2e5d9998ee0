"""List a game's cards, the phrases that they can use, or how one card's text was read."""

from __future__ import annotations

import argparse
import itertools
import shutil
import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from rulekit.cli import arguments, output
from rulekit.problems import Problems, printable

if TYPE_CHECKING:
    from rulekit.api import Rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--phrases", action="store_true", help="list every phrase, each with an example")
    what.add_argument("--explain", metavar="ID", help="show how this card's text was read")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = arguments.load_rules(args)
    if args.phrases:
        _phrases(rules, args.json)
    elif args.explain is not None:
        _explain(rules, args.explain, args.json)
    else:
        _cards(rules, args.json)
    return 0


def _cards(rules: Rules, as_json: bool) -> None:
    from rulekit.workshop.cards.listing import list_cards

    cards = list_cards(rules)
    if as_json:
        return output.print_json([card.as_json() for card in cards])
    for card in cards:
        facts = [f"{name}: {_shown(value)}" for name, value in card.fields.items() if value is not None]
        facts += [f"{card.copies} copies"] * (card.copies > 1)
        _print(", ".join([f"{card.name} ({card.id})", *facts]), 0)
        _print(card.text + " [shown only]" * bool(card.text and not card.from_text), 4)
    running = sum(card.from_text for card in cards)
    return print(
        f"\nCards: {len(cards)}. Run from their text: {running}." if cards else "This game has no cards."
    )


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _phrases(rules: Rules, as_json: bool) -> None:
    from rulekit.workshop.cards.phrases import list_phrases

    problems = Problems()
    phrases = list_phrases(rules, problems)
    for notice in problems:
        output.warn(str(notice))
    if as_json:
        return output.print_json([asdict(phrase) for phrase in phrases])
    for group, members in itertools.groupby(phrases, key=lambda phrase: phrase.group):
        print(f"{group}\n")
        for phrase in members:
            _print("  |  ".join(phrase.reads), 2)
            _print(phrase.about, 6)
            _print(
                f"e.g. {phrase.example}" if phrase.example else "No sentence of this game can use it yet.", 6
            )
        print()
    return print("The name of a component can fill a slot too." if phrases else "This game has no phrases.")


def _explain(rules: Rules, wanted: str, as_json: bool) -> None:
    from rulekit.workshop.cards.explaining import explain

    explanation = explain(rules, wanted)
    if as_json:
        return output.print_json(asdict(explanation))
    _print(f"{explanation.name} ({explanation.id}), at {explanation.source}", 0)
    _print(explanation.text, 2)
    print()
    for line in explanation.lines:
        _print(f"({line.text})" if line.note else line.text, 2 * line.depth)
    return None


def _print(text: str, indent: int) -> None:
    width = max(indent + 40, min(shutil.get_terminal_size((110, 24)).columns, 110))
    margin = " " * indent
    wrapper = textwrap.TextWrapper(
        width, margin, margin + "  ", break_long_words=False, break_on_hyphens=False
    )
    for line in wrapper.wrap(printable(text)):
        print(line)
