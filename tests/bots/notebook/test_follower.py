import json
import random
from collections import defaultdict

import pytest

import rulekit
from rulekit.bots.notebook import Notebook
from rulekit.engine import views
from rulekit.engine.paused import Paused

TABLE = """
kinds: {card: {starts_in: deck}}
cards: {a: {}, b: {}, c: {}, d: {copies: 2}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  bag: {holds: card, seen_by: nobody}
  row: {holds: card, layout: row, seen_by: nobody}
  open: {holds: card, seen_by: everyone}
endings: {done: {}}
actions: {finish: {do: end game done}}
rules:
  question:
    takes: {other: seat, named: list of card}
    do: |
      if any card in named where card in hand[other]: declare hand[other] has some of named
      else: declare hand[other] has none of named
  guess:
    takes: {named: list of card}
    do: |
      if all card in named satisfy card in bag: show named to everyone
      else: declare bag has not all of named
  hint:
    takes: {named: list of card}
    do: |
      for card in row:
        if card in named: declare slot of card has some of named
        else: declare slot of card has none of named
setup: |
"""
DEAL = ["move 1 from deck to hand[0]", "move 2 from deck to hand[1]", "move 1 from deck to hand[2]"]
SCRIPTS = {
    "questions and a wrong guess": [
        "move 2 from deck to bag",
        "move 2 from deck to hand[1]",
        "move 1 from deck to hand[2]",
        "question(1, [a, b])",
        "question(2, [b, c])",
        "guess([a, c])",
        "show random(hand[1]) to 2",
    ],
    "a secret swap": [
        *DEAL,
        "question(1, [a, b])",
        "show hand[2] to 0",
        'let given = ask 1 "Give which?" from hand[1]',
        'let taken = ask 2 "Give which?" from hand[2]',
        "move given to bag",
        "move taken to hand[1]",
        "move given to hand[2]",
        "question(2, [a])",
    ],
    "a reshuffle": [
        *DEAL,
        "question(1, [a, b])",
        "move 1 from hand[1] to open",
        "move 1 from hand[2] to deck",
        "move open to deck",
        "shuffle deck",
        "move 1 from deck to hand[2]",
        "question(2, [c])",
    ],
    "slots that close up": [
        "move 3 from deck to row",
        "hint(copies(d))",
        "show row[2] to 0",
        "move row[1] under deck",
        "move 1 from deck to row",
        "move row[1] to hand[1]",
        "move a to open",
    ],
}
STEPS = [
    "move 1 from deck to {zone}",
    "move 2 from deck to {zone}",
    "move 1 from {zone} to {other}",
    "move 1 from {zone} under deck",
    "shuffle deck",
    "shuffle row",
    "show top(deck) to {seat}",
    "show random(hand[1]) to {seat}",
    "show row[1] to {seat}",
    "question(1, [a, b])",
    "question(2, [b, c])",
    "hint([a, c])",
    "guess([a, b])",
]


@pytest.fixture
def dealt_by(small_game):
    return lambda lines: small_game(TABLE + "".join(f"  {line}\n" for line in lines), players=3)


def random_script(seed):
    chance = random.Random(seed)
    zones = ["hand[0]", "hand[1]", "hand[2]", "bag", "row", "open"]
    steps = ["move 2 from deck to hand[1]", "move 1 from deck to row", *chance.choices(STEPS, k=6)]
    return [
        step.format(zone=chance.choice(zones), other=chance.choice(zones), seat=chance.randrange(3))
        for step in steps
    ]


def every_way(paused):
    if paused.draw:
        for outcome in paused.draw.weights:
            yield from every_way(paused.decide(outcome))
    elif "finish" in paused.machine.menu:
        yield paused.machine
    else:
        for option in paused.machine.menu:
            yield from every_way(paused.choose(option))


@pytest.mark.parametrize("script", [*SCRIPTS, *range(12)])
def test_it_allows_exactly_the_places_that_brute_force_finds(dealt_by, script):
    lines = SCRIPTS[script] if script in SCRIPTS else random_script(script)
    rules = dealt_by(lines)
    program = rules.program
    found = defaultdict(lambda: defaultdict(set))
    for machine in every_way(Paused.at(program, rules.opening())):
        places = found[json.dumps(views.events(machine, 0))]
        for id in program.cards:
            places[id].add(machine.zone_of(id).name)
    assert found
    for events, places in found.items():
        notebook = Notebook(program, 0).read(json.loads(events)).places()
        assert {card: set(zones) for card, zones in notebook.items()} == places, events


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("clue_it", 2, {}), ("clue_it", 5, {"leftovers": "hidden"}), ("the_loop", 1, {}), ("hanabi", 3, {})],
)
def test_it_never_rules_out_the_truth_and_reads_on_as_it_would_afresh(bundled, name, players, options):
    game, chance = bundled(name).start(players, 3, options), random.Random(3)
    for _ in range(120):
        if game.over:
            break
        notebook, truth = game.notebook(0), game.notebook("referee")
        assert all(zone in notebook[card] for card, (zone,) in truth.items())
        game.choose(chance.choice(game.decision.options))
    assert game.notebook(0) == game.copy().notebook(0)


def test_hand_sizes_give_away_a_card_that_nobody_showed(dealt_by):
    script = [
        "move copies(d) to open",
        "move 1 from deck to hand[1]",
        "move 1 from deck to hand[2]",
        "declare hand[1] has some of [a, b]",
        "declare hand[2] has some of [a, b]",
    ]
    rules = dealt_by(script)
    deals = []
    for seed in range(20):
        try:
            deals.append(rules.start(seed=seed).notebook(0))
        except rulekit.RuleError:
            continue  # What the script declares is false in this deal.
    assert deals
    assert all(notebook["c"] == ["deck"] and notebook["a"] == ["hand[1]", "hand[2]"] for notebook in deals)


def test_a_seat_that_is_not_in_the_game_is_refused(bundled):
    with pytest.raises(rulekit.RulekitError, match="A seat is 0 to 1"):
        bundled("kuhn_poker").start().notebook(2)
