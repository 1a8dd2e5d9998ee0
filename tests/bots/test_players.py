from pathlib import Path

import pytest

import rulekit
from rulekit.api.game import Game
from rulekit.bots.players import BOTS, Player
from rulekit.engine.chance import Misfit
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine
from rulekit.problems import SetupError

STARTER = Path(rulekit.__file__).parent / "workshop" / "starters" / "game"


def seated(rules, names, seed):
    return [Player(name, rules.program, seat, seed) for seat, name in enumerate(names)]


def play(game, players, decisions=2_000):
    """Gives the choices made."""
    made = []
    while not game.over and len(made) < decisions:
        made.append(players[game.decision.seat].choose(game._machine))
        game.choose(made[-1])
    return made


def test_an_unknown_bot_is_refused_with_a_hint(bundled):
    with pytest.raises(SetupError, match='no bot "smrt".*smart'):
        Player("smrt", bundled("kuhn_poker").program, 0, 1)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("name", "seats"), [("clue_it", 3), ("the_loop", 2), ("leduc_poker", 2)])
def test_new_players_go_on_with_a_saved_match_as_the_old_ones_do(bundled, tmp_path, bot, name, seats):
    rules = bundled(name)
    game, players = rules.start(seats, 4), seated(rules, [bot] * seats, 9)
    play(game, players, 1 if name == "leduc_poker" else 23)
    game.save(tmp_path / "save")
    resumed = rulekit.resume(tmp_path / "save")
    made = play(game, players, 25)
    assert made
    assert play(resumed, seated(resumed._rules, [bot] * seats, 9), 25) == made


def test_a_plan_is_found_again_at_any_point_of_a_turn_and_after_an_undo(bundled):
    rules = bundled("the_loop")
    game, players = rules.start(2, 1), seated(rules, ["smart"] * 2, 1)
    past = []
    for _ in range(24):
        past.append((game.copy(), *play(game, players, 1)))
    for earlier, option in past[::-2]:
        assert play(earlier, players, 1) == [option]


def twins(rules, game, seat):
    """Matches that look the same to the seat, made by swapping two cards in the referee's record."""
    record = entries(game._machine.log)
    seen = {event.get("card") for event in game.events(seat)}
    unseen = [e[1] for e in record if e[0] == "chance" and e[1] in rules.program.cards and e[1] not in seen]
    for one in unseen:
        for other in (card for card in rules.program.cards if card > one and card not in seen):
            swap = {one: other, other: one}
            changed = [("chance", swap.get(e[1], e[1])) if e[0] == "chance" else e for e in record]
            try:
                machine = Machine(rules.program, rules.opening(game._machine.players), 99).replay(changed)
            except Misfit:
                continue
            twin = Game(rules, machine)
            if twin.events(seat) == game.events(seat) and twin.view("referee") != game.view("referee"):
                yield twin
                break


@pytest.mark.parametrize(
    ("name", "seats", "decisions"),
    [("clue_it", 3, 12), ("clue_it", 2, 21), ("the_loop", 2, 9), ("leduc_poker", 2, 0), ("hanabi", 2, 0)],
)
def test_matches_that_differ_only_in_what_a_seat_has_not_seen_get_the_same_choice(
    bundled, name, seats, decisions
):
    rules, compared = bundled(name), 0
    for seed in range(3):
        game = rules.start(seats, seed)
        play(game, seated(rules, ["smart"] * seats, seed), decisions)
        while len(game.decision.options) == 1:
            game.choose(game.decision.options[0])
        seat = game.decision.seat
        choice = Player("smart", rules.program, seat, seed).choose(game._machine)
        for twin, _ in zip(twins(rules, game, seat), range(2), strict=False):
            assert Player("smart", rules.program, seat, seed).choose(twin._machine) == choice
            compared += 1
    assert compared >= 2


def test_thinking_leaves_the_match_and_its_chance_alone(bundled):
    rules = bundled("the_loop")
    game, other = rules.start(2, 2), rules.start(2, 2)
    for option in play(game, seated(rules, ["smart"] * 2, 0), 30):
        other.choose(option)
    assert game.events("referee") == other.events("referee")


def test_random_takes_every_option_about_as_often(bundled):
    rules = bundled("connect_four")
    game = rules.start()
    choices = [Player("random", rules.program, 0, seed).choose(game._machine) for seed in range(700)]
    assert all(65 < choices.count(option) < 135 for option in game.decision.options)


def lead_over_random(rules, games):
    """How much more smart scores in all, taking each of two seats in turn."""
    lead = wins = 0
    for seed in range(games):
        seat, game = seed % 2, rules.start(2, seed)
        play(game, seated(rules, ["smart", "random"][:: -1 if seat else 1], seed))
        lead += game.result.scores[seat] - game.result.scores[1 - seat]
        wins += game.result.winners == [seat]
    return lead, wins


@pytest.mark.parametrize(("name", "games", "least"), [("connect_four", 6, 6), ("leduc_poker", 30, 18)])
def test_with_no_advice_smart_beats_random(bundled, name, games, least):
    assert "advice" not in bundled(name).definition.sections
    lead, wins = lead_over_random(bundled(name), games)
    assert lead > 0
    assert wins >= least


def test_with_no_advice_smart_beats_random_in_the_starter_game():
    assert lead_over_random(rulekit.load(STARTER), 4)[1] >= 3


@pytest.mark.parametrize("players", [2, 4])
def test_smart_players_solve_the_mystery(bundled, players):
    rules = bundled("clue_it")
    game = rules.start(players, 1)
    play(game, seated(rules, ["smart"] * players, 1))
    assert game.result.reason == "solved"
    assert not any(out for name, out in game.view(0)["variables"].items() if name.startswith("out["))


def test_smart_takes_a_lead_over_a_tie_at_a_high_score(small_game):
    rules = small_game(
        """
        kinds: {seat: {variables: {points: {start: 10, seen_by: everyone}}}}
        actions: {rest: {}, work: {do: me.points += 1}}
        endings: {done: {when: turn is 1, score: seat.points}}
        """
    )
    game = rules.start(seed=1)
    assert Player("smart", rules.program, 0, 1).choose(game._machine) == "work"
