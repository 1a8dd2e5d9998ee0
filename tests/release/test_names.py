"""What mods, scripts and card text are written against. format_1/names.txt only ever grows.

To add what is new before a release: python -m tests.release.test_names
"""

import argparse
import importlib
from pathlib import Path

import rulekit
from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.definition.files.resources import STANDARD
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.sources import read_source
from rulekit.definition.files.tree import one_line
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.frontends.cli.commands import COMMANDS
from rulekit.language.check.code.functions import FUNCTIONS
from rulekit.language.syntax.lexer import RESERVED
from rulekit.problems import Problems
from rulekit.workshop.mod_targets import hookables, settings

FILE = Path(__file__).parent / "format_1" / "names.txt"
RELEASED = set(FILE.read_text(encoding="utf-8").splitlines())
SCHEMAS = ("game", "mod", "scenario", "locale")


def of_game(rules):
    game = rules.definition
    for section in ("kinds", "components", "zones", "variables", "boards", "dice", "hooks", "requirements"):
        yield from (f"{section} {id}" for id in getattr(game, section))
    yield from (f"players {count}" for count in range(game.players.min, game.players.max + 1))
    for id, option in game.options.items():
        yield f"option {id}, by default {one_line(option.default)}"
        yield from (f"option {id}={value}" for value in option.values)
    for id, kind in game.kinds.items():
        yield from (f"member {id}.{name}" for name in (*kind.fields, *kind.variables))
    for verb in hookables(rules):
        yield f"rule {verb.name} takes {one_line(verb.takes)} gives {verb.gives}"
    for id, rule in game.rules.items():
        yield from (f"phrase {id}: {wording}" for wording in (*rule.reads, *rule.whenever))
    yield from (cell.path for cell in settings(game))
    yield from (f"measure {id}" for id in rules.program.measures)


def keys_of(part, path, around=()):
    """Of a schema, which may contain itself."""
    if isinstance(part, dict) and id(part) not in around:
        for key, inner in part.get("properties", {}).items():
            yield f"{path}.{key}"
            yield from keys_of(inner, f"{path}.{key}", (*around, id(part)))
        for inner in (part.get("additionalProperties"), part.get("items")):
            yield from keys_of(inner, f"{path}.*", (*around, id(part)))
        for inner in (*part.get("anyOf", ()), *part.get("oneOf", ())):
            yield from keys_of(inner, path, (*around, id(part)))


def growing():
    """What a later release may add to."""
    for id, folder in bundled_games().items():
        yield from (f"{id} {name}" for name in of_game(rulekit.load(id)))
        yield from (f"{id} mod {mod}" for mod in bundled_mods(folder))
    for name in COMMANDS:
        parser = argparse.ArgumentParser(add_help=False)
        importlib.import_module(f"rulekit.frontends.cli.commands.{name}").add_arguments(parser)
        yield from (f"command {name} {flag}" for each in parser._actions for flag in each.option_strings)
    for name, (_, forms) in FUNCTIONS.items():
        yield from (f"function {name}({form})" for form in forms)
    for name in SCHEMAS:
        yield from (f"key {key}" for key in keys_of(schema(name), name))


def frozen():
    """One more of these could take a name from a game, or give an old card a second reading."""
    yield from (f"frozen keyword {word}" for word in RESERVED)
    phrases = read_tree(read_source(STANDARD / "phrases.yaml", "phrases.yaml"), Problems())["phrases"]
    for section in ("numbers", "words", "wordings"):
        yield from (f"frozen {section} {id}: {one_line(value)}" for id, value in phrases[section].items())


def test_no_released_name_has_gone():
    assert sorted(RELEASED - {*growing(), *frozen()}) == []


def test_the_keywords_and_the_standard_phrases_are_as_released():
    assert set(frozen()) == {name for name in RELEASED if name.startswith("frozen ")}


if __name__ == "__main__":
    FILE.write_text("".join(f"{name}\n" for name in sorted(RELEASED | set(growing()))), encoding="utf-8")
