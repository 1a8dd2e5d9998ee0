"""A text that the players carry out themselves, by `by_hand` or `--drafts`."""

import json
import random

import pytest

import rulekit
from rulekit.api import Rules
from rulekit.bots.players import Player
from rulekit.definition.files.finder import gather
from rulekit.frontends.cli.main import main
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.narrator import Narrator
from rulekit.presentation.words import words_in
from rulekit.workshop.playcheck.random_games import play
from rulekit.workshop.playcheck.secrecy import check_secrecy
from rulekit.workshop.playcheck.setups import Setup

FAIR = """
kinds:
  seat:
    variables:
      coins: {start: 3, seen_by: everyone}
      at: {type: stall, start: gate, seen_by: everyone}
      plan: {start: 0, seen_by: owner}
  card: {starts_in: deck}
  trick: {is: card, starts_in: shelf}
  charm: {text: standing, you: 0}
components:
  stall: [gate, well]
  charm:
    clover: {text: Be lucky., by_hand: true}
boards: {square: {edges: [[gate, well]]}}
dice: {cube: {faces: [1, 2, 3]}}
variables:
  visited: {type: list of stall, seen_by: everyone, resets: turn}
  omen: {start: 0, seen_by: nobody}
cards:
  juggle: {kind: trick, text: "Juggle {balls} balls.", numbers: {balls: 3}, by_hand: true}
  ace: {copies: 2}
  king: {copies: 2}
  queen: {copies: 2}
  jack: {copies: 2}
zones:
  shelf: {holds: trick, seen_by: everyone}
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  brow: {holds: card, per: seat, layout: row, seen_by: others}
  sack: {holds: card, seen_by: nobody}
setup: |
  for seat in seats:
    move 1 from deck to hand[seat]
    move 1 from deck to brow[seat]
  move 2 from deck to sack
actions:
  perform: {do: resolve juggle}
  rest: {do: me.coins += 1}
endings:
  dusk: {when: turn > 6, score: seat.coins}
display: {quiet: [hand, coins]}
"""
DRAFTS = {
    "the_loop": ["cards.pocket_watch.text=Wind it up.", "components.agent.mr_time.text=Tick and tock."],
    "clue_it": ["cards.add_six.text=Skip about.", "cards.red_balloon.text=Float away."],
}


@pytest.fixture
def fair(small_game):
    return small_game(FAIR).start(seed=1)


def take(game, *options):
    for option in options:
        game.choose(option)
    return game


def log(game, seat, language=None):
    rules = game._rules
    words = words_in(language, rules.compiled, rules.bundle)
    return [
        line.text for line in Narrator(rules.compiled, words, Display(rules.compiled)).tell(game.events(seat))
    ]


def test_the_table_shows_the_text_and_waits_until_the_player_is_done(fair):
    take(fair, "perform")
    assert fair.decision.prompt == "Juggle: Juggle 3 balls. (Carry this out by hand.)"
    assert list(fair.decision.options) == [
        "move",
        "number",
        "piece",
        "set",
        "show",
        "shuffle",
        "roll",
        "done",
    ]
    assert take(fair, "done").decision.seat == 1


def test_numbers_pieces_and_lists_change_and_the_log_tells_even_the_quiet_ones(fair):
    take(fair, "perform", "number", "coins", "seat1", "-2", "piece", "at", "seat0", "well")
    take(fair, "set", "visited", "gate", "move", "deck", "hand", "seat0")
    seen = fair.view(1)["variables"]
    assert (seen["coins[1]"], seen["at[0]"], seen["visited"]) == (1, "well", ["gate"])
    assert log(take(fair, "done"), 1)[-7:-1] == [
        "Seat 0 carries out Juggle by hand: Juggle 3 balls.",
        "Coins (Seat 1): 1.",
        "At (Seat 0): Well.",
        "Visited: Gate.",
        "Seat 0 gets a card.",
        "Seat 0 is done with Juggle.",
    ]


def test_what_the_player_cannot_see_is_not_offered(fair):
    assert list(take(fair, "perform", "number").decision.options) == ["coins", "plan", "pass"]
    assert list(take(fair, "pass", "move", "brow", "seat0").decision.options) == ["brow[0].1", "pass"]
    assert take(fair, "pass", "move", "hand", "seat1").decision.prompt == "To where?"
    assert "shelf" not in fair.decision.options


def test_a_card_goes_under_a_pile_and_is_shown_to_one_seat(fair):
    [card] = fair.view(0)["zones"]["hand[0]"]["cards"]
    take(fair, "perform", "move", "hand", "seat0", card.partition("#")[0], "deck", "bottom")
    take(fair, "show", "deck", "top", "1", "one", "seat1")
    assert fair.view(0)["zones"]["deck"]["slots"] == [None, None, card]
    assert [bool(each) for each in fair.view(1)["zones"]["deck"]["slots"]] == [True, False, False]


def test_a_standing_text_is_offered_to_its_holder_and_costs_no_action(fair):
    take(fair, "by-hand:clover", "number", "coins", "seat0", "1", "done")
    assert (fair.decision.seat, list(fair.decision.options)) == (0, ["perform", "rest", "by-hand:clover"])
    assert list(take(fair, "rest").decision.options) == ["perform", "rest"]


def test_a_standing_text_is_no_way_out_of_a_dead_end(small_game):
    rules = small_game("components: {charm: {clover: {by_hand: true}}}", "actions: {rest: {when: turn < 1}}")
    with pytest.raises(rulekit.RuleError, match="dead end"):
        rules.start()


def test_a_game_with_no_actions_offers_it_as_a_turn_ends(small_game):
    game = small_game(
        "components: {charm: {clover: {by_hand: true}}}", "endings: {dusk: {when: turn > 1}}"
    ).start()
    assert take(game, "clover", "done", "pass").decision.seat == 1


def test_a_hidden_card_is_shown_before_it_is_carried_out(small_game):
    game = small_game(FAIR.replace("{holds: trick, seen_by: everyone}", "{holds: trick, seen_by: nobody}"))
    assert take(game.start(seed=1), "perform").view(1)["zones"]["shelf"]["cards"] == ["juggle"]


def test_no_seat_learns_a_secret_whatever_is_done_by_hand(small_game):
    rules = small_game(FAIR.replace("do: resolve", "when: juggle in shelf, do: resolve"))
    luck, comparisons = random.Random(1), 0
    for seed in range(12):
        playout = play(rules, Setup(2, {}), seed, lambda machine: luck.choice([*machine.menu]))
        secrecy = check_secrecy(playout, luck, stride=1)
        assert [playout.finding, *secrecy.findings] == [None]
        comparisons += secrecy.comparisons
    assert comparisons > 500


@pytest.mark.parametrize("bot", ["random", "smart"])
def test_bots_take_it_for_a_blank_also_after_a_person_has_moved_things(fair, bot):
    take(fair, "perform", "move", "sack", "hand", "seat1", "move")
    players = [Player(bot, fair._rules.program, seat, 1) for seat in range(2)]
    taken = []
    while not fair.over:
        taken.append(players[fair.decision.seat].choose(fair._machine))
        fair.choose(taken[-1])
    assert taken[:2] == ["pass", "done"]
    assert set(taken[2:]) <= {"rest", "perform", "done"}
    assert bot == "random" or set(taken[2:5]) == {"rest"}


def test_an_unreadable_text_is_an_error_that_names_the_way_out(capsys):
    assert main(["check", "clue_it", "--set", DRAFTS["clue_it"][0], "--json"]) == 1
    [problem] = json.loads(capsys.readouterr().out)["problems"]
    assert '"by_hand: true"' in problem["hint"] and "--drafts" in problem["hint"]

    assert (
        main(["check", "clue_it", "--set", DRAFTS["clue_it"][0] + " Hop along.", "--drafts", "--json"]) == 0
    )
    [notice] = [n for n in json.loads(capsys.readouterr().out)["notices"] if "by hand" in n["message"]]
    assert notice["message"].endswith(problem["message"])
    assert all(notice[key] == problem[key] for key in ("code", "line", "column", "end_column"))


def test_drafts_play_in_a_game_with_no_phrases(small_folder):
    folder = small_folder(FAIR.replace(", by_hand: true", ""))
    rules = Rules(gather(folder, drafts=True))
    assert len(rules.notices) == 2
    assert "done" in take(rules.start(), "perform").decision.options


@pytest.mark.parametrize("name", DRAFTS)
def test_a_save_with_drafts_resumes_in_the_middle_and_is_all_in_korean(name, tmp_path, play_at_random):
    rules = Rules(gather(name, sets=DRAFTS[name], drafts=True))
    games = (rules.start(seed=seed) for seed in range(20))
    game = next(
        g for g in games if not play_at_random(g, until=lambda g=g: g.decision.name == "by-hand").over
    )
    take(game, "move").save(tmp_path / "save")
    assert rulekit.resume(tmp_path / "save").decision == game.decision
    assert any("직접 처리합니다" in line for line in log(game, 0, "ko"))
    gaps = [each.message for each in check_locales(rules.compiled, rules.bundle, "ko")]
    assert len(gaps) == len(DRAFTS[name]), gaps


@pytest.mark.parametrize(
    "command",
    ["simulate --games 4 --jobs 1", "compare --games 4 --jobs 1 --set cards.ace.copies=3", "check --play 4"],
)
def test_reports_say_what_was_taken_for_a_blank(small_folder, capsys, command):
    name, *flags = command.split()
    argv = [name, str(small_folder(FAIR)), *flags, "--seats", "random,random"]
    assert main(argv) == 0
    assert "taken for blanks here: Clover, Juggle." in capsys.readouterr().out
    assert main([*argv, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report.get("play") or report.get("with") or report)["by_hand"] == ["clover", "juggle"]


def test_a_game_with_no_such_card_gains_nothing(bundled):
    plain, drafted = bundled("clue_it").program, Rules(gather("clue_it", drafts=True)).program
    assert (len(plain.functions), plain.variables.keys()) == (
        len(drafted.functions),
        drafted.variables.keys(),
    )
    assert not any(question.name.startswith("by-hand") for question in drafted.asks)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("by_hand: maybe", "should be true or false"),
        ("by_hand: true, effect: end turn", 'cannot have both "by_hand" and an "effect"'),
    ],
)
def test_a_slip_is_refused(small_game, keys, message):
    with pytest.raises(rulekit.DefinitionError, match=message):
        small_game(f"cards: {{ace: {{{keys}}}}}")
