"""List every rule that a mod can hook and every table that it can set, each with its line."""

from __future__ import annotations

import argparse

from rulekit.cli import arguments, output
from rulekit.definition.tree import one_line
from rulekit.problems import Place, printable
from rulekit.workshop.catalogue import Hookable, hookables, line_text, settings

_WIDEST = 68


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = arguments.load_rules(args)
    verbs, cells = hookables(rules), settings(rules.definition)
    if args.json:
        output.print_json({"rules": [it.as_json() for it in verbs], "tables": [it.as_json() for it in cells]})
        return 0
    print('Rules. A hook names one after "before", "instead", "adjust" or "after".')
    _print_rows([(_signature(verb), verb.place, _remarks(verb)) for verb in verbs])
    if cells:
        print('\nTables. Set one under "change" in a mod, or with --set PATH=VALUE.')
        _print_rows([(f"{cell.path}: {one_line(cell.value)}", cell.place, []) for cell in cells])
    return 0


def _signature(verb: Hookable) -> str:
    takes = ", ".join(f"{name}: {type}" for name, type in verb.takes.items())
    return verb.name + (f"({takes})" if takes else "") + (f" gives {verb.gives}" if verb.gives else "")


def _remarks(verb: Hookable) -> list[str]:
    hooks = [f"hook {hook.id} ({hook.moment}), {line_text(hook.id.place)}" for hook in verb.hooks]
    return [verb.about, *hooks] if verb.about else hooks


def _print_rows(rows: list[tuple[str, Place | None, list[str]]]) -> None:
    width = min(_WIDEST, max(len(text) for text, _, _ in rows))
    for text, place, remarks in rows:
        print(printable(f"  {text:<{width}}  {line_text(place) if place else '(built in)'}"))
        for remark in remarks:
            print(printable(f"      {remark}"))
