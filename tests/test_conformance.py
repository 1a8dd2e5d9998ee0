"""What the engine promises, held on every bundled game and mod, at every number of players and option."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from rulekit import IllegalChoice
from rulekit.api import Game, saves
from rulekit.api.rules import rules_for
from rulekit.definition.files.finder import bundled_games, bundled_mods, gather
from rulekit.engine.log import entries
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.secrecy import check_secrecy
from rulekit.workshop.playcheck.setups import setups

GAMES = list(bundled_games())
MODS = [(game, mod) for game, folder in bundled_games().items() for mod in bundled_mods(folder)]


def enough(mixes):
    """How many of the first mixes have every number of players and every value between them."""
    values = [{("players", mix.players), *mix.options.items()} for mix in mixes]
    return next(n for n in range(1, len(mixes) + 1) if set().union(*values[:n]) == set().union(*values))


class Played:
    def __init__(self, game, mod=None):
        self.mod, self.rules = mod, rules_for(gather(game, [mod] if mod else []))
        mixes, self.playouts = setups(self.rules), []
        games = enough(mixes) if mod else max(len(mixes), 6)
        self.report = check_play(self.rules, mixes, games, watch=self.playouts.append)

    def moments(self, each):
        """So many decisions of each game."""
        for playout in self.playouts:
            indexes = range(len(playout.choices))
            for index in random.Random(playout.seed).sample(indexes, min(each, len(indexes))):
                yield playout, index


played_once = cache(Played)


@pytest.fixture(scope="module", params=[(game,) for game in GAMES] + MODS, ids="+".join)
def played(request):
    return played_once(*request.param)


def state(machine):
    asked = machine.menu and (machine.seat, machine.question.name, machine.details, [*machine.menu.items()])
    return asked, machine.result, machine.rng, machine.stack


def everything(game):
    seats = ["referee", *range(game.view(0)["players"])]
    return game.decision, game.result, [game.view(seat) for seat in seats], game.events("referee")


def test_every_number_of_players_and_every_option_value_is_played(played):
    definition, views = (
        played.rules.definition,
        [Game(played.rules, p.stops[0]).view(0) for p in played.playouts],
    )
    assert {view["players"] for view in views} == {*range(definition.players.min, definition.players.max + 1)}
    for id, option in definition.options.items():
        numbers = (False, True) if isinstance(option.default, bool) else range(option.min, option.max + 1)
        assert {view["options"][id] for view in views} == {*(option.values or numbers)}


def test_random_games_end_with_no_failure_no_leak_and_no_wrong_notebook(played):
    assert [str(finding.problem) for finding in played.report.findings] == []
    assert played.report.ended == played.report.games > 0
    assert played.report.notebooks or not played.rules.program.cards


def test_no_component_is_lost_or_doubled(played):
    program = played.rules.program
    for playout in played.playouts:
        for stop in playout.stops:
            lying = [(card, zone) for zone in program.zones.values() for card in stop.cells[zone.cell]]
            assert len(lying) == len(program.cards)
            assert dict(lying) == {id: stop.cells[card.cell] for id, card in program.cards.items()}
        zones = Game(played.rules, playout.stops[-1]).view("referee")["zones"].values()
        assert sorted(card for zone in zones for card in zone["cards"]) == sorted(program.cards)


def test_no_decision_is_empty(played):
    for playout in played.playouts:
        for stop in playout.stops[:-1]:
            decision = Game(played.rules, stop).decision
            assert decision.options and all(decision.options) and decision.prompt
            assert decision.seat in range(playout.setup.players)


def test_an_illegal_choice_changes_nothing(played):
    for playout, index in played.moments(2):
        game = Game(played.rules, playout.stops[index].copy())
        before = everything(game)
        stale = [option for option in playout.choices if option not in game.decision.options][:2]
        for option in ["", "no such thing", None, 0, *stale]:
            with pytest.raises(IllegalChoice):
                game.choose(option)
        assert everything(game) == before
        game.choose(playout.choices[index])
        assert state(game._machine) == state(playout.stops[index + 1])


def test_a_copy_taken_at_any_decision_goes_on_identically(played):
    for playout in played.playouts:
        for stop, option, then in zip(playout.stops, playout.choices, playout.stops[1:], strict=False):
            cells, copy = stop.cells[:], Game(played.rules, stop).copy()
            copy.choose(option)
            machine = copy._machine
            assert (machine.cells, state(machine)) == (then.cells, state(then))
            assert entries(machine.log, stop.log) == entries(then.log, stop.log)
            assert stop.cells == cells


def test_a_resumed_save_goes_on_identically_to_the_end(played):
    for playout, index in played.moments(1):
        game = Game(played.rules, playout.stops[index])
        saved = saves.decode(saves.encode(game), "save")
        assert not saved.notice and everything(saved.game) == everything(game)
        for option in playout.choices[index:]:
            saved.game.choose(option)
        assert everything(saved.game) == everything(Game(played.rules, playout.stops[-1]))


def test_a_save_resumes_at_every_sort_of_decision(played):
    """Decisions are of one sort when one question is asked at one step, inside as many rules."""
    sorts = {}
    for playout in played.playouts:
        for index, stop in enumerate(playout.stops[:-1]):
            sorts[stop.question, stop.step, len(stop.stack)] = playout, index
    for playout, index in list(sorts.values())[-4 if played.mod else 0 :]:
        saved = saves.decode(saves.encode(Game(played.rules, playout.stops[index])), "save")
        saved.game.choose(playout.choices[index])
        then = Game(played.rules, playout.stops[index + 1])
        assert not saved.notice and saved.game._machine.rng == then._machine.rng
        assert (saved.game.decision, saved.game.view("referee")) == (then.decision, then.view("referee"))
        assert saved.game.events("referee") == then.events("referee")


@pytest.mark.parametrize("game", GAMES)
def test_secrets_hold_with_views_compared_at_every_decision(game):
    played = played_once(game)
    results = [check_secrecy(playout, random.Random(1), stride=1) for playout in played.playouts[:2]]
    assert [str(finding.problem) for result in results for finding in result.findings] == []
    hands = any(zone.seen_by in ("owner", "others") for zone in played.rules.definition.zones.values())
    assert played.report.comparisons or not hands


def test_the_secrecy_check_has_much_to_compare_in_a_game_of_deduction():
    report = played_once("clue_it").report
    assert report.twins >= 80 and report.comparisons >= 10_000


def test_the_secrecy_check_catches_a_tell_planted_in_that_game(tmp_path):
    (tmp_path / "tell.yaml").write_text(
        "format: 1\nfor: clue_it\nhooks:\n  ask_only_those_who_can:\n    adjust: might_play\n"
        "    is: result and any card in cards_of(player) where card.moment is moment"
    )
    rules = rules_for(gather("clue_it", [tmp_path / "tell.yaml"]))
    for seed in range(2):
        found = check_play(rules, setups(rules), 6, seed).findings
        assert {(finding.kind, finding.problem.notice) for finding in found} == {("leak", False)}


DIGESTS = """
import hashlib, json, random, sys, rulekit
digests = {}
for name in sys.argv[1:]:
    rules, digest = rulekit.load(name), hashlib.sha256()
    for seed in range(2):
        game, luck = rules.start(players=rules.definition.players.max, seed=seed), random.Random(seed)
        while not game.over:
            digest.update(repr(game.decision).encode())
            game.choose(luck.choice(game.decision.options))
        digest.update(json.dumps([game.events("referee"), game.events(0), game.view(0)]).encode())
    digests[name] = digest.hexdigest()
print(json.dumps(digests))
"""


def test_a_seed_gives_the_same_game_under_any_hash_seed():
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", DIGESTS, *GAMES],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parent.parent,
            stdout=subprocess.PIPE,
        )
        for hash_seed in ("1", "4242")
    ]
    one, other = (json.loads(run.communicate()[0]) for run in runs)
    assert one == other and list(one) == GAMES
