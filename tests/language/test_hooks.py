import pytest

import rulekit

PRICE = """
rules:
  price:
    takes: {n: number}
    gives: number
    do: |
      trail += n
      return n
  indirectly: {takes: {n: number}, is: price(n)}
hooks:
"""


def test_hooks_run_in_the_documented_order(trail):
    hooks = """
  last: {after: price, do: trail += result}
  double: {adjust: price, is: result * 2}
  plus_first: {adjust: price, order: -1, is: result + 1}
  swap: {instead: price, is: price(n + 10)}
  early: {before: price, do: trail += -1}
  never: {before: price, when: n > 50, do: trail += -2}
"""
    assert trail("total = price(1)", PRICE + hooks) == [-1, 11, 24]


def test_the_last_replacement_that_applies_wins_and_can_run_the_earlier_ones(trail):
    hooks = """
  a: {instead: price, is: price(n + 1)}
  b: {instead: price, when: n < 5, is: price(n * 10)}
"""
    assert trail("total = price(2) + price(7)", PRICE + hooks) == [21, 8]


def test_a_replacement_never_applies_to_itself_even_through_another_rule_or_a_pause(trail):
    hooks = """  a: {instead: price, is: 'indirectly(n + ask me "?" from [5])'}"""
    assert trail("total = price(1) + price(2)", PRICE + hooks, "5", "5") == [6, 7]


def test_an_adjusting_hook_that_returns_nothing_keeps_the_value(trail):
    hooks = "  a:\n    adjust: price\n    do: |\n      if n is 1: return 50"
    assert trail("trail += price(1) + price(2)", PRICE + hooks) == [1, 2, 52]


def test_a_loop_over_an_empty_rule_runs_once_the_rule_is_hooked(trail):
    code, rules = "for n in 1..2: passing(n)", "rules: {passing: {takes: {n: number}}}\n"
    assert trail(code, rules) == []
    assert trail(code, rules + "hooks: {toll: {after: passing, do: trail += n}}") == [1, 2]


def test_a_loop_over_an_empty_rule_keeps_the_effects_of_its_list(trail):
    rules = PRICE.replace("hooks:", "  passing: {takes: {n: number}}")
    assert trail("for n in 1..price(2): passing(n)", rules) == [2]


def test_the_shape_of_the_game_can_be_hooked(run):
    targets = ["setup", "turns.start", "phases.play", "actions.go", "turns.end"]
    hooks = "".join(
        f"  {when}{n}: {{{when}: {target}, do: trail += {sign}{n}}}\n"
        for n, target in enumerate(targets, 1)
        for when, sign in (("before", ""), ("after", "-"))
    )
    game = run(
        "end game done",
        f"hooks:\n{hooks}  spared: {{instead: endings.done, do: return}}\n"
        "  skip: {adjust: turns.next, is: 2}",
    )
    assert game.view(0)["variables"]["trail"] == [1, -1, 2, -2, 3, 4, -4, -3, 5, -5, 2, -2, 3]
    assert game.decision.seat == 2


def test_a_cards_hook_applies_for_each_copy_in_play_and_as_its_holder(small_game):
    game = small_game("""
        kinds:
          card: {in_play: this not in box, you: holder(this)}
          seat: {variables: {coins: {start: 0, seen_by: everyone}}}
        cards:
          mint:
            copies: 3
            numbers: {gain: 4}
            hooks: {pay: {after: actions.go, do: me.coins += gain}}
        zones: {owned: {holds: card, per: seat, seen_by: everyone}}
        setup: move 2 from box to owned[1]
        actions: {go: {}}
    """).start()
    game.choose("go")
    assert game.view(0)["variables"] == {"coins[0]": 0, "coins[1]": 8}


def test_a_hook_cannot_make_a_condition_change_the_game(world):
    more = "rules: {fits: {is: 'true'}}\nhooks: {sly: {before: fits, do: total += 1}}"
    with pytest.raises(
        rulekit.DefinitionError, match=r"(?s)6:\d+: a condition cannot run.*It does so at .*:8:"
    ):
        world("trail = each n in [1] where fits", more)


def test_two_replacements_with_no_condition_name_both(world):
    with pytest.raises(
        rulekit.DefinitionError, match=r'17:3: "price" is replaced both here and by "a" at .*16:3'
    ):
        world("", PRICE + "  a: {instead: price, is: 1}\n  b: {instead: price, is: 2}")
