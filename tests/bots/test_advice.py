import pytest

import rulekit
from rulekit.bots.players import Player

GAME = """
kinds:
  seat: {variables: {coins: {start: 0, seen_by: everyone}, keys: {start: 0, seen_by: everyone}}}
  card: {starts_in: deck}
cards: {ace: {}, king: {}, queen: {}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
setup: |
  move ace to hand[0]
  move king to hand[1]
  show king to 0
phases:
  play: {repeat: true, may_pass: true}
actions:
  beg: {do: "me.coins += 1\\nend phase"}
  fetch: {when: me.keys is 0, do: me.keys = 1}
  unlock: {when: me.keys > 0, do: "me.coins += ask me to take \\"How many?\\" from 2..5\\nend phase"}
  guess: {pick: number in 1..3, do: end phase}
"""
LINE_AFTER = GAME.count("\n") + 2


def turn_of(rules):
    game, player, made = rules.start(seed=1), Player("smart", rules.program, 0, 1), []
    while game.turn == 1:
        made.append(player.choose(game._machine))
        game.choose(made[-1])
    return made


def test_the_option_whose_tips_add_up_to_most_is_taken(small_game):
    advice = """
advice:
  options:
    begging: {for: beg, worth: 4}
    guessing: {for: guess, worth: 3}
    even: {takes: {n: number}, when: n mod 2 is 0, worth: n}
"""
    assert turn_of(small_game(GAME, advice)) == ["guess:2"]


def test_a_turn_is_planned_past_a_step_that_gains_nothing(small_game):
    rules = small_game(GAME, "advice: {positions: {rich: {worth: me.coins}}}")
    assert turn_of(rules) == ["fetch", "unlock", "take:5"]


def test_tips_on_options_narrow_a_plan(small_game):
    advice = """
advice:
  positions: {rich: {worth: me.coins}}
  options: {modest: {for: take, takes: {n: number}, when: n > 3, worth: -1}}
"""
    assert turn_of(small_game(GAME, advice)) == ["fetch", "unlock", "take:3"]


def test_advice_reads_the_notebook_through_a_term(small_game):
    advice = """
advice:
  terms: {unplaced: {is: "each card in every card where may_be_in(card, deck)"}}
  options: {exact: {for: guess, takes: {n: number}, when: n is count(unplaced), worth: 1}}
"""
    assert turn_of(small_game(GAME, advice)) == ["guess:1"]


def test_a_mod_changes_a_tip(small_folder, tmp_path):
    advice = "advice: {options: {begging: {for: beg, worth: 4}, guessing: {for: guess, worth: 3}}}"
    (tmp_path / "proud.yaml").write_text("for: small\nchange: {advice.options.begging.worth: 1}")
    rules = rulekit.load(small_folder(GAME, advice), [tmp_path / "proud.yaml"])
    assert turn_of(rules)[0].startswith("guess")


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ("advice: {options: {tip: {for: begg, worth: 1}}}", 'no action or ask "begg"'),
        ("advice: {options: {tip: {worth: 1}}}", 'needs "for" or "takes"'),
        ("advice: {options: {tip: {for: beg}}}", 'needs "worth"'),
        ("advice: {options: {tip: {for: guess, takes: {c: card}, worth: 1}}}", "picks a number, not a card"),
        ("advice: {options: {tip: {takes: {a: card, b: card}, worth: 1}}}", "cannot take 2"),
        ("advice: {positions: {tip: {worth: me.coin}}}", 'has no "coin"'),
        ("advice: {positions: {tip: {worth: ace}}}", "expected a number"),
        ("advice: {positions: {tip: {worth: random(1..3)}}}", "advice cannot"),
        ("advice: {positions: {tip: 3}}", "should be entries"),
        ("advice: {positions: {tip: {when: 'may_be_in(ace, 3)', worth: 1}}}", "expected a zone"),
        ("advice: {terms: {deck: {is: 1}}}", "already means something"),
        ("advice: {terms: {odd: {do: return 1}}}", 'needs either "is"'),
        (
            'advice: {terms: {t: {gives: number, do: "me.keys = 9\\nreturn 1"}}, positions: {p: {worth: t}}}',
            "advice cannot run a rule that changes",
        ),
        ("advice: {effort: 0}", "must be at least 1"),
        ("rules: {peek: {is: 'may_be_in(ace, deck)'}}", 'only advice can use "may_be_in"'),
        ("rules: {r: {is: t}}\nadvice: {terms: {t: {is: 1}}}", '"t"'),
    ],
)
def test_a_slip_is_reported_at_its_line_when_the_game_loads(small_game, section, message):
    with pytest.raises(rulekit.DefinitionError) as caught:
        small_game(GAME, section)
    problem = caught.value.problems[0]
    assert problem.place.line == LINE_AFTER
    assert message in problem.message


def test_a_tip_that_fails_in_play_names_its_line(small_game):
    rules = small_game(GAME, "advice: {positions: {tip: {worth: 1 / me.keys}}}")
    with pytest.raises(rulekit.RuleError, match=rf"game.yaml:{LINE_AFTER}:.*divides by zero"):
        turn_of(rules)


@pytest.mark.parametrize(
    ("advice", "option", "reason"),
    [
        ("{options: {beg_often: {for: beg, worth: 4}}}", "beg", 'It goes by the tip "beg often".'),
        ("{options: {beg_often: {for: beg, worth: 4, about: It is free.}}}", "beg", 'often". It is free.'),
        ("{positions: {keys: {worth: me.keys}, be_rich: {worth: me.coins}}}", "fetch", 'most for "be rich".'),
    ],
)
def test_a_hint_names_the_tip_behind_it(small_game, seated, advice, option, reason):
    hint = seated(small_game(GAME, f"advice: {advice}").start(seed=1)).seat(0).hint().think()
    assert hint.option == option and hint.reason.endswith(reason)
