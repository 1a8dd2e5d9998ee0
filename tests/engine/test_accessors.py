"""What reads the engine from outside: a match's accessors, and the log's typed entries."""

import re
import typing
from pathlib import Path

import pytest

import rulekit
from rulekit.engine import happenings
from rulekit.engine.log import added, entries
from rulekit.engine.position import describe_now

# Each typed field that an event spells differently.
EVENT_KEYS = {"source": "from", "target": "to", "seats": "to", "decision": "name", "owner": "of"}


@pytest.fixture
def game(bundled, play_at_random):
    return play_at_random(bundled("clue_it").start(3, 1), decisions=60)


def test_the_accessors_agree_with_the_referees_view(game):
    machine, view = game._machine, game.view("referee")
    for name in ("players", "options", "turn", "active", "phase"):
        assert getattr(machine, name) == view[name]
    for name, shown in view["zones"].items():
        zone = machine.program.zones[name]
        assert sorted(machine.cards_in(zone)) == sorted(shown["cards"])
        assert all(machine.zone_of(card) is zone for card in shown["cards"])
    known = {card for zone in game.view(1)["zones"].values() for card in zone["cards"]}
    assert known == {card for card in machine.program.cards if machine.knowers(card) & 1 << 1}


def test_swapped_cards_take_each_others_places_and_knowers(game):
    machine, twin = game._machine, game._machine.copy()
    one, other = (machine.cards_in(machine.program.zones[f"hand[{seat}]"])[0] for seat in (0, 1))
    twin.swap_cards({one: other, other: one})
    assert (twin.zone_of(one), twin.knowers(one)) == (machine.zone_of(other), machine.knowers(other))
    assert other in describe_now(twin).zones["hand[0]"] and not twin.same_position(machine)


def test_typed_entries_name_what_the_referees_events_do(bundled, small_game, play_at_random):
    bids = small_game(
        "name: Bids\nactions: {bid: {do: 'let bids = ask each bidder in seats \"Bid?\" from 1..3'}}",
        "endings: {done: {when: turn is 1}}",
        "dice: {coin: {faces: [1, 2]}}\nvariables: {toss: {start: 0, seen_by: nobody}}",
        "rounds:\n  start: |\n    toss = roll(coin, 0)\n    declare toss > 0\n    show toss to 1",
    )
    met = set()
    for rules in (bundled("clue_it"), bundled("the_loop"), bids):
        game = play_at_random(rules.start(seed=1), decisions=200)
        record = entries(game._machine.log)
        typed = happenings.happenings(record)
        assert [*map(happenings.as_entry, typed)] == record
        for each, event in zip(typed, game.events("referee"), strict=True):
            met.add(type(each))
            for name in each.__match_args__:
                value, key = getattr(each, name), EVENT_KEYS.get(name, name)
                if isinstance(value, str | int) and name not in ("seen", "heard", "blurred"):
                    assert event.get(key, 0) == value
    assert met == set(typing.get_args(happenings.Happening))


def test_a_log_tells_whether_it_follows_on_from_another(game):
    before = game._machine.log
    game.choose(game.decision.options[0])
    assert added(game._machine.log, before) == entries(game._machine.log, before)
    assert added(before, game._machine.log) is None


@pytest.mark.parametrize("package", ["bots", "workshop"])
def test_no_raw_cell_or_entry_is_read_from_outside(package):
    raw = re.compile(
        r'(?<!row)(?<!board)\.cells\[|\.cell\b(?![(.]| import)|\.initial\[|\.checkpoint\[|\bentry\[\d|"~"'
    )
    files = (Path(rulekit.__file__).parent / package).rglob("*.py")
    assert not [file.name for file in files if raw.search(file.read_text(encoding="utf-8"))]
