from textwrap import dedent, indent

import pytest

WORLD = """
options:
  mood: {values: [calm, wild], default: calm}
  "1.10": {default: true}
kinds:
  place: {variables: {gold: {start: 0, seen_by: everyone}}}
  town: {is: place, fields: {size: number}}
  card: {fields: {rank: number}, starts_in: deck}
  seat: {variables: {coins: {start: 5, seen_by: everyone}}}
components:
  town: {ash: {size: 3}, birch: {size: 1}, cedar: {size: 3}}
  place: [moor]
cards:
  one: {rank: 1}
  two: {rank: 2, copies: 2}
  three: {rank: 3}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  discard: {holds: card, layout: pile, seen_by: everyone}
boards:
  road: {ring: town}
  paths: {edges: [[ash, moor], [moor, cedar]]}
tables:
  limit: 4
  prices: {2: {low: 1, high: 9}, 3: {low: 2, high: 7}}
  moods: {calm: 10, wild: 20}
variables:
  trail: {type: list of number, seen_by: everyone}
  total: {start: 0, seen_by: everyone}
endings:
  done: {winners: me}
"""


@pytest.fixture
def world(small_game):
    """A three-seat game whose one action, `go`, runs this code. The code begins on line 6, column 7."""

    def load(code="", more=""):
        action = "actions:\n  go:\n    do: |\n" + indent(dedent(code).strip("\n") or "total = 0", " " * 6)
        return small_game(action, more, WORLD, players=3)

    return load


@pytest.fixture
def run(world):
    """Takes `go` and these choices. Gives the game."""

    def run(code, more="", *choices):
        game = world(code, more).start(seed=1)
        for choice in ("go", *choices):
            game.choose(choice)
        return game

    return run


@pytest.fixture
def trail(run):
    return lambda *arguments: run(*arguments).view("referee")["variables"]["trail"]
