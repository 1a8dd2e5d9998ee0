"""List the rules that a mod can hook, the tables that it can set and the names that it can use."""

from __future__ import annotations

import argparse

from rich.cells import cell_len

from rulekit.definition.files.tree import one_line
from rulekit.frontends.cli import arguments, output
from rulekit.problems import Place, printable
from rulekit.workshop.mod_targets import Hookable, hookables, line_text, other_names, settings

_WIDEST = 68


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = arguments.load_rules(args)
    verbs, cells, names = hookables(rules), settings(rules.definition), other_names(rules)
    if args.json:
        listed = {"rules": [it.as_json() for it in verbs], "tables": [it.as_json() for it in cells]}
        output.print_json(listed | {key: [it.as_json() for it in found] for key, found in names.items()})
        return 0
    print('Rules. A hook names one after "before", "instead", "adjust" or "after".')
    _print_rows([(_signature(verb), verb.place, _remarks(verb)) for verb in verbs])
    if cells:
        print('\nTables. Set one under "change" in a mod, or with --set PATH=VALUE.')
        _print_rows([(f"{cell.path}: {one_line(cell.value)}", cell.place, []) for cell in cells])
    for key in ("zones", "variables"):
        if names[key]:
            print(f"\n{key.capitalize()}, and what each holds.")
            _print_rows([(f"{it.name}: {it.holds[0]}", it.place, []) for it in names[key]])
    if names["components"]:
        print("\nComponents and cards, by kind.")
        _print_rows([(it.name, it.place, [", ".join(it.holds)]) for it in names["components"]])
    return 0


def _signature(verb: Hookable) -> str:
    takes = ", ".join(f"{name}: {type}" for name, type in verb.takes.items())
    return verb.name + (f"({takes})" if takes else "") + (f" gives {verb.gives}" if verb.gives else "")


def _remarks(verb: Hookable) -> list[str]:
    hooks = [f"hook {hook.id} ({hook.moment}), {line_text(hook.id.place)}" for hook in verb.hooks]
    return [verb.about, *hooks] if verb.about else hooks


def _print_rows(rows: list[tuple[str, Place | None, list[str]]]) -> None:
    width = min(_WIDEST, max(cell_len(text) for text, _, _ in rows))
    for text, place, remarks in rows:
        gap = " " * (width - cell_len(text))
        print(printable(f"  {text}{gap}  {line_text(place) if place else '(built in)'}"))
        for remark in remarks:
            output.paragraph(remark, 6, 6)
