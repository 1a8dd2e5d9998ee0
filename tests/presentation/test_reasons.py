import re

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.frontends.terminal import queries
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.display import conditions
from rulekit.presentation.display.section import Display


def why(match, typed):
    return " ".join(line.strip() for line in queries.why(match.seat(match.deciding), typed))


@pytest.mark.parametrize("game", bundled_games())
def test_a_bundled_game_has_words_for_all_that_can_forbid_an_action_in_korean_too(bundled, game):
    rules = bundled(game)
    display = Display(rules.compiled)

    def has_words(need, scope):
        if display.reason(need, scope) or re.fullmatch(r"true|every \w+", need):
            return True
        if len(parts := conditions.conjuncts(need)) > 1:
            return all(has_words(part, scope) for part in parts)
        inner = conditions.named_rule(rules.compiled, need)
        return bool(inner) and has_words(inner, {})

    needs = [*conditions.all_needs(rules.compiled)]
    # A cost is listed with the action's pick and without it, and may need the pick to be worked out.
    priced = [action.cost for action in rules.definition.actions.values()]
    costs = {need for need, scope in needs if need in priced and has_words(need, scope)}
    assert [need for need, scope in needs if need not in costs and not has_words(need, scope)] == []
    written = rules.definition.sections.get("display", {}).get("reasons", {})
    assert set(written) <= {conditions.spaced(need) for need, _ in needs}
    assert display.problems == check_locales(rules.compiled, rules.bundle, "ko") == []


@pytest.mark.parametrize(
    ("language", "typed", "words", "condition"),
    [
        (None, "stay", "You may stay only if another player's question", "me.summoned"),
        ("ko", "불려", "다른 플레이어의 질문으로 불려 왔을 때만", "me.summoned"),
        (None, "walk", "You must roll the dice before you walk.", "rolled"),
    ],
)
def test_why_gives_the_games_words_and_then_the_rules_line(
    bundled, seated, language, typed, words, condition
):
    match = seated(bundled("clue_it").start(2, 7), "pick:ben", "pick:richie", language=language)
    answer = why(match, typed)
    assert words in answer
    file, line = re.search(r"\((\S+):(\d+)\)$", answer).groups()
    assert condition in (bundled_games()["clue_it"] / file).read_text("utf-8").splitlines()[int(line) - 1]


PLAIN = """
    components: {town: [ash, birch]}
    kinds:
      card: {}
      town: {variables: {open: {start: false, seen_by: everyone}, toll: {start: 4, seen_by: everyone}}}
      seat: {variables: {is_king: {start: false, seen_by: everyone}, coins: {start: 1, seen_by: everyone}}}
    zones: {hand: {holds: card, per: seat, seen_by: owner}}
    tables: {hand_limit: 2}
    phases: {main: {repeat: true}}
"""


@pytest.mark.parametrize(
    ("action", "answer"),
    [
        ("when: me.is_king", 'For you, "is king" must be yes.'),
        ("when: 'hand[me]'", "Your hand must not be empty."),
        (
            "when: 'count of hand[me] >= hand_limit'",
            "The number of your hand must be at least hand limit (2). Now: 0.",
        ),
        ("when: me.coins > 3 or ash.open", "This must hold: your coins more than 3 or open of Ash."),
        ("when: turn > 0 and me.coins is not 1", "Your coins must not be 1. Now: 1."),
        (
            "pick: town in every town where town.open",
            'For Ash, "open" must be yes. (game.yaml:13) For Birch,',
        ),
        ("pick: 'card in hand[me]'", "There is nothing to pick from your hand."),
        (
            "pick: town in every town, cost: town.toll from me.coins",
            "Ash, Birch: It costs 4 from your coins, and you have 1.",
        ),
    ],
)
def test_a_game_with_no_words_of_its_own_gets_plain_ones(small_game, seated, action, answer):
    rules = small_game(PLAIN, f"actions:\n  rest: {{}}\n  act: {{{action}}}")
    match = seated(rules.start())
    assert why(match, "act").startswith(f"Act: not now. {answer}")
    assert why(match, "act").endswith("(game.yaml:13)")
    assert why(match, "rest") == "Rest: you can do it now."
    assert "You must choose one of the options" in why(match, "pass")


def test_a_reason_is_dropped_in_silence_when_a_mod_rewrites_its_condition(seated, tmp_path):
    (tmp_path / "m.yaml").write_text("format: 1\nfor: clue_it\nchange: {actions.stay.when: turn > 9}\n")
    match = seated(rulekit.load("clue_it", [tmp_path / "m.yaml"]).start(2, 7), "pick:ben", "pick:richie")
    assert match.hint_problems == []
    assert "Turn must be more than 9." in why(match, "stay")
