"""List a game's cards and phrases, or write the cards as a spreadsheet or as a page to print."""

from __future__ import annotations

import argparse
import contextlib
import itertools
from dataclasses import asdict
from pathlib import Path

from rulekit.api import Rules
from rulekit.definition.files.tree import one_line
from rulekit.definition.sheets import is_sheet
from rulekit.disk import user_path
from rulekit.frontends.cli import arguments, output
from rulekit.presentation.words import Words, words_in
from rulekit.problems import Problems, RulekitError, counted, printable
from rulekit.workshop.cards.card_list import check_kinds, kinds_with_text, list_cards
from rulekit.workshop.cards.explanation import explain
from rulekit.workshop.cards.phrase_list import list_phrases
from rulekit.workshop.cards.spreadsheet import card_rows, write_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--phrases", action="store_true", help="list every phrase, each with an example")
    what.add_argument("--explain", metavar="ID", help="show how this card's text was read")
    what.add_argument(
        "--csv", metavar="FILE", help="write a sheet (.csv or .xlsx) to edit and use as a --mod"
    )
    what.add_argument("--html", metavar="FILE", help="write a page of cards to print, nine to a sheet")
    parser.add_argument("--backs", action="store_true", help="with --html: add backs, to print on both sides")
    parser.add_argument(
        "--changed", action="store_true", help="with --html: only the cards that mods changed"
    )
    arguments.add_kinds(
        parser, "list, write or print the components of this kind, such as missions (repeatable)"
    )
    arguments.add_lang(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.html is None and (args.backs or args.changed):
        raise arguments.UsageError("--backs and --changed go with --html")
    if args.kinds and (args.phrases or args.explain is not None):
        raise arguments.UsageError("--kind does not go with --phrases or --explain")
    if args.changed and not (args.mods or args.sets):
        raise arguments.UsageError("--changed needs a --mod or a --set")
    if "" in (args.csv, args.html) or (args.json and (args.csv or args.html)):
        raise arguments.UsageError("--csv and --html take a file's name, and no --json")
    rules = arguments.load_rules(args)
    check_kinds(rules.definition, args.kinds)
    words = words_in(args.lang, rules.compiled, rules.bundle)
    if args.csv:
        _sheet(rules, words, user_path(args.csv), args)
    elif args.html:
        _page(rules, words, arguments.page_path(args.html), args)
    elif args.phrases:
        _phrases(rules, args.json)
    elif args.explain is not None:
        _explain(rules, args.explain, args.json)
    else:
        _cards(rules, words, args.kinds, args.json)
    return 0


def _sheet(rules: Rules, words: Words, path: Path, args: argparse.Namespace) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx") and (path.suffix or not path.exists()):
        raise arguments.UsageError(f"--csv writes a sheet, so name it {path.stem}.csv or {path.stem}.xlsx")
    rows = card_rows(rules, words, args.kinds)
    if len(rows) == 1:
        what = "of that kind" if args.kinds else 'under "cards"'
        hint = " --kind writes other components." * (not args.kinds)
        raise RulekitError(printable(f"{rules.definition.name} has nothing {what} to put in a sheet.{hint}"))
    try:
        kept = write_sheet(rows, path)
    except OSError as error:
        raise output.unwritten(path, error) from None
    if kept:
        output.paragraph(f"{path} had edits, so I kept it as {kept}.")
    # The sheet holds what other sheets changed, but not what YAML mods did.
    flags = [f"--mod {output.quoted(mod)}" for mod in [*(m for m in args.mods if not is_sheet(m)), path]]
    flags += [f"--set {output.quoted(line)}" for line in args.sets] + ["--drafts"] * args.drafts
    output.paragraph(
        f"Wrote {counted(len(rows) - 1, 'card')} to {path}. To use your edits: {' '.join(flags)}"
    )


def _page(rules: Rules, words: Words, path: Path, args: argparse.Namespace) -> None:
    from rulekit.workshop.printing.exports import web_page
    from rulekit.workshop.printing.press import Press
    from rulekit.workshop.printing.prototype import Request, other_cards, prototype, usual_cards
    from rulekit.workshop.printing.sheets import ANY_PAPER

    game, problems = rules.definition, Problems()
    made = prototype(rules, words, Request(args.kinds, changed=args.changed), problems)
    others = {} if args.kinds else dict.fromkeys(each.kind for each in other_cards(game, usual_cards(game)))
    hint = f"--kind prints other kinds: {', '.join(others)}." * bool(others)
    if not made.cards and not args.changed:
        raise RulekitError(printable(f"{game.name} has no such cards to print. {hint}".strip()))
    with contextlib.closing(Press(made.lettering)) as press:
        output.write_file(path, web_page(made, press, words, args.backs, problems).encode())
    for problem in problems:
        output.warn(str(problem))
    count = sum(design.copies for design in made.cards)
    sheets = counted(len([*made.sheets(ANY_PAPER, 0, backs=False)]), "sheet")
    output.paragraph(f"Wrote {counted(count, 'card')} on {sheets} to {path}.")
    output.paragraph(hint)


def _cards(rules: Rules, words: Words, kinds: list[str], as_json: bool) -> None:
    cards = list_cards(rules, words, kinds)
    if as_json:
        return output.print_json([card.as_json() for card in cards])
    for card in cards:
        facts = [f"{name}: {one_line(value)}" for name, value in card.fields.items() if value is not None]
        facts += [f"{heading}: {one_line(value)}" for heading, value in card.own_columns.items()]
        facts += [f"{card.copies} copies"] * (card.copies > 1)
        output.paragraph(", ".join([f"{card.name} ({card.id})", *facts]))
        mark = " [by hand]" if card.by_hand else " [shown only]" * bool(card.text and not card.from_text)
        output.paragraph(card.text + mark, 4)
    running = sum(card.from_text for card in cards)
    none = "This game has no such cards." if kinds else "This game has no cards."
    print(f"\nCards: {len(cards)}. Run from their text: {running}." if cards else none)
    if not kinds and (others := kinds_with_text(rules.definition)):
        output.paragraph(f"--kind lists others that have text: {', '.join(others)}.")
    return None


def _phrases(rules: Rules, as_json: bool) -> None:
    problems = Problems()
    phrases = list_phrases(rules, problems)
    for notice in problems:
        output.warn(str(notice))
    if as_json:
        return output.print_json([asdict(phrase) for phrase in phrases])
    for group, members in itertools.groupby(phrases, key=lambda phrase: phrase.group):
        print(f"{group}\n")
        for phrase in members:
            output.paragraph("  |  ".join(phrase.forms), 2)
            output.paragraph(phrase.about, 6)
            output.paragraph(
                f"e.g. {phrase.example}" if phrase.example else "No sentence of this game can use it yet.", 6
            )
        print()
    return print("The name of a component can fill a slot too." if phrases else "This game has no phrases.")


def _explain(rules: Rules, wanted: str, as_json: bool) -> None:
    explanation = explain(rules, wanted)
    if as_json:
        return output.print_json(asdict(explanation))
    output.paragraph(f"{explanation.name} ({explanation.id}), at {explanation.file}:{explanation.line}")
    output.paragraph(explanation.text, 2)
    if explanation.printed:
        output.paragraph(f"Printed as: {explanation.printed}", 2)
    print()
    for line in explanation.lines:
        output.paragraph(f"({line.text})" if line.note else line.text, 2 * line.depth)
    return None
