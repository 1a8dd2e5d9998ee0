"""Make a paper prototype: every card, the boards and a page of rules.

For example: rulekit print the_loop --pdf loop.pdf --backs
"""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path

from rulekit.disk import user_path
from rulekit.frontends.cli import arguments, output
from rulekit.presentation.locales.interpreter import problem_in
from rulekit.presentation.words import words_in
from rulekit.problems import Problems, RulekitError, counted, printable
from rulekit.workshop.cards.card_list import check_kinds
from rulekit.workshop.printing import exports, sheets
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.prototype import Prototype, Request, prototype


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument("--pdf", metavar="FILE", help="write sheets to print and cut")
    parser.add_argument("--png", metavar="FOLDER", help="write a picture of each card, at 300 dpi")
    parser.add_argument("--tts", metavar="FOLDER", help="write a saved object for Tabletop Simulator")
    parser.add_argument(
        "--paper",
        type=str.casefold,
        choices=list(sheets.PAPERS),
        default="a4",
        help="for --pdf (default: a4)",
    )
    parser.add_argument(
        "--size", type=_size, help=f'the cards\' size: {", ".join(sheets.CARDS)}, or such as "63 x 88 mm"'
    )
    parser.add_argument("--bleed", action="store_true", help="add 1/8 inch on each side, for a print shop")
    parser.add_argument("--backs", action="store_true", help="add backs, to print on both sides")
    parser.add_argument("--changed", action="store_true", help="only what mods changed")
    arguments.add_kinds(parser, "only the components of this kind, such as missions (repeatable)")
    arguments.add_lang(parser)


def run(args: argparse.Namespace) -> int:
    _check_usage(args)
    rules = arguments.load_rules(args)
    check_kinds(rules.definition, args.kinds)
    words, problems = words_in(args.lang, rules.compiled, rules.bundle), Problems()
    made = prototype(rules, words, Request(args.kinds, True, args.changed, args.size), problems)
    if not (made.designs or made.boards or (made.rules and args.pdf)):
        if not args.changed:
            raise RulekitError(printable(f"{rules.definition.name} has no such cards to print."))
        output.paragraph("Nothing that is printed has changed, so I wrote nothing.")
        return 0
    bleed, told = sheets.BLEED * args.bleed, []
    with contextlib.closing(Press(made.lettering)) as press:
        if args.pdf:
            paper = sheets.PAPERS[args.paper]
            output.write_file(user_path(args.pdf), press.pdf(made, paper, bleed, args.backs, problems))
            told.append(
                f"Wrote {_contents(made)} to {args.pdf}. Print it at 100%, on {args.paper.title()} paper"
            )
            told[-1] += ", on both sides, turning on the long edge." if args.backs else "."
        if args.png:
            files = exports.picture_files(made, press, bleed, args.backs, problems)
            told.append(f"Wrote {counted(len(_write(files, args.png, made)), 'picture')} to {args.png}.")
        if args.tts:
            files = exports.simulator_files(made, press, rules.definition.id, user_path(args.tts), problems)
            saved = _write(files, args.tts, made)[-1]
            told.append(
                f'Wrote {saved} and its pictures. Copy it to "Saves/Saved Objects" in Tabletop Simulator.'
            )
    for problem in problems:
        output.warn(str(problem_in(args.lang, problem)))
    for line in told:
        output.paragraph(printable(line))
    return 1 if problems.errors else 0


def _check_usage(args: argparse.Namespace) -> None:
    if "" in (args.pdf, args.png, args.tts) or not (args.pdf or args.png or args.tts):
        raise arguments.UsageError("say what to write: --pdf FILE, --png FOLDER or --tts FOLDER")
    if args.pdf and (path := user_path(args.pdf)).suffix.casefold() not in (".pdf", ""):
        raise arguments.UsageError(f"--pdf writes a PDF, so name it {path.stem}.pdf")
    if args.changed and not (args.mods or args.sets):
        raise arguments.UsageError("--changed needs a --mod or a --set")


def _size(written: str) -> sheets.Size:
    try:
        return sheets.card_size(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f'"{written}" cannot be the size. {error}') from None


def _contents(made: Prototype) -> str:
    cards = sum(design.copies for design in made.designs)
    parts = [counted(cards, "card")] * bool(cards) + [counted(len(made.boards), "board")] * bool(made.boards)
    *first, last = parts + ["the rules"] * bool(made.rules)
    return f"{', '.join(first)} and {last}" if first else last


def _write(files: Iterator[tuple[str, bytes]], name: str, made: Prototype) -> list[Path]:
    folder, written = user_path(name), []
    pictures = (each for design in made.designs for each in (design.front.art, design.back.art))
    if any(picture and picture.path.parent == folder.resolve() for picture in pictures):
        raise RulekitError(
            printable(f"{folder} holds the cards' art, which I might overwrite. Name another folder.")
        )
    for file, data in files:
        output.write_file(folder / file, data, make_folder=True)
        written.append(folder / file)
    return written
