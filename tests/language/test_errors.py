"""What is wrong with a rule is said at its word: at load where possible, else in play."""

import pytest

import rulekit

AT_LOAD = [
    ("total = totl + 1", "totl", 'Did you mean "total"?'),
    ("ash.gld += 1", "gld", 'Did you mean "gold"?'),
    ("total = cont(deck)", "cont", 'Did you mean "count"?'),
    ("trail = every twon", "twon", 'Did you mean "town"?'),
    ("end game don", "don", 'Did you mean "done"?'),
    ('if mood is "wilde": stop', '"wilde"', 'Did you mean "wild"?'),
    ("if mood is wild: total = 1", "wild", "double quotes"),
    ("total = prices[2].hi", "hi", 'no entry "hi"'),
    ("total = prices[moods].low", "moods", "no entry for a table"),
    ("total = deck", "deck", '"count of"'),
    ("total = me", "me", "I expected a number here, not a seat"),
    ("if total: total = 1", "total:", "I expected a condition"),
    ("if ash is one: total = 1", "one", "a town is never a card"),
    ("ash.size = 1", "size", "is fixed"),
    ("limit = 1", "limit", "cannot be changed"),
    ("total is 1", "total", "does nothing with it"),
    ("move ash to deck", "ash", "No zone holds that kind"),
    ("move 2 to deck", "2", "Say where from"),
    ("shuffle hand", "hand", "hand[me]"),
    ("shuffle hand[3]", "3", "no seat 3"),
    ("total = trail[0]", "0", "count from 1"),
    ("return 1", "1", "gives no value"),
    ("stop", "stop", "leaves a loop"),
    ("total = count(deck, deck)", "count", "count(list)"),
    ("if total == 1: stop", "==", 'Compare with "is"'),
    ("if total > 1\n  total = 2", "\n", 'I expected ":"'),
    ("if total > 1:\ntotal = 2", "total = 2", "an indented line"),
    ("if true:\n    total = 1\n  total = 2", "total = 2", "not indented like"),
    ('say "Go fish!"', '"Go', 'a rule that has "says"'),
    ('ask each one in seats secretly "?" from trail', "secretly", 'ask inside "for player in seats:"'),
    ("Draw 4 cards.", "4", "A sentence belongs"),
    ("mvoe one to deck", "one", 'Did you mean "move"?'),
    ("move one into deck", "into", '"to"'),
    ("let show = 1", "show", "cannot be a name"),
    ('ask me "Which? from trail', '"Which', "closing quote"),
    ('ask me "Take {totl}?"', "totl", 'Did you mean "total"?'),
    ('ask me "?" from [random(trail)]', "random", "a list of options cannot"),
    ("if any c in [1] where top(deck): total = 1", "top", "a condition cannot"),
    ("if first(every town) is ash or birch: stop", "birch", '"... in [..., birch]"'),
    ("if first(discard) is one or two: stop", "two", "not a condition by itself"),
    ("move two to discard", "two", '"copies(two)"'),
    ("move one from deck to discard", "one", 'leave out "from ..."'),
    ("move 2 cards from deck to discard", "cards", "The number stands alone"),
    ("show limit to everyone", "limit", '"says"'),
    ("for each p in seats: total = 1", "each", 'Leave out "each"'),
    ("total *= 2", "=", '"total = total * 2"'),
    ("if me is nobody: total = 1", "nobody", 'write "nothing"'),
    ("total = seat.coins", "seat", "any seat in seats"),
    ("move top(hand[me]) to deck", "hand", "has no top"),
    ("move one under hand[me]", "hand", '"layout: pile"'),
    ("show two to everyone", "two", '"copies(two)"'),
    ("total = sum of each c in discard giving c.rank + limit", "limit", "comes once after them all"),
    ("if any c in discard where c.rank > 2 or total > 1: total = 1", "total", "comes once"),
    ("if all c in discard satisfy c.rank > 2 and turn > 5: total = 1", "turn", "comes once"),
    ("let a = each s in seats with highest me.coins", "coins", 'same for every "s"'),
    ("for me in seats: me.coins += 1", "me", "as other"),
    ('let a = ask each s in seats to bid "?" from 0..me.coins', "me", "not the seat that is asked"),
    ('if mood in ["calm", "wlid"]: total = 1', '"wlid"', 'Did you mean "wild"?'),
    ("if each s in seats where s.coins > 9: total = 1", "each", "satisfy"),
    ("total = count of each s in seats giving s.coins > 9", "coins", '"where", not "giving"'),
    ('ask me to pass "?"', "ask", "already means no"),
    ("total = 10000000000000000000000", "1000", "at most"),
    ("total = " + "-" * 200 + "1", "-", "levels deep"),
]


@pytest.mark.parametrize(("code", "word", "words"), AT_LOAD, ids=[case[0][:30] for case in AT_LOAD])
def test_a_slip_is_reported_at_its_word(world, code, word, words):
    with pytest.raises(rulekit.DefinitionError) as caught:
        world(code)
    problem = caught.value.problems[0]
    assert problem.place.source.text.startswith(word, problem.place.index), str(problem)
    assert words in str(problem)


def test_a_problem_prints_with_its_line_underlined_and_a_hint(world):
    with pytest.raises(rulekit.DefinitionError) as caught:
        world("total = 1\ntotal = totl")
    assert str(caught.value).partition("game.yaml")[2].splitlines() == [
        ':7:15: I do not know the name "totl"',
        "        total = totl",
        "                ^^^^",
        '  Did you mean "total"?',
    ]


def test_every_problem_is_reported_once_and_in_one_go(world):
    more = (
        "rules:\n  a: {is: nope}\n  b: {is: a + a}\n  c:\n    do: |\n      let = 1\n      move to\nsetpu: 1"
    )
    with pytest.raises(rulekit.DefinitionError) as caught:
        world("total = b + wrong", more)
    assert [problem.place.line for problem in caught.value.problems] == [6, 8, 12, 13, 14]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ("rules: {a: {is: b}, b: {is: a}}", 'needs "gives"'),
        ("rules: {a: {gives: number, do: total = 1}}", 'can end without "return"'),
        ("rules: {deck: {}}", "already the name of the zone"),
        ("rules: {move: {}}", "a word of the language"),
        ("rules: {a: {takes: {n: numbr}}}", 'Did you mean "number"?'),
        ("hooks: {a: {after: go, do: return}}", 'Did you mean "actions.go"?'),
        ("hooks: {a: {adjust: setup, is: 1}}", "no value to adjust"),
        ("hooks: {a: {after: endings.done, do: total = 1}}", "nothing runs after an ending"),
        ("setup:\n  total = 1\n  total = 2", 'needs a "\\|"'),
    ],
)
def test_a_faulty_rule_or_hook_is_refused(world, more, words):
    with pytest.raises(rulekit.DefinitionError, match=words):
        world("", more)


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ("endings: {won: {score: 1 if seat is me else 0}}", 'write "active"'),
        ("phases: {bid: {who: next of active, when: me.coins > 0}}", "not yet that seat"),
        ("rules: {pay: {takes: {me: seat}}}", "as other"),
        ("actions: {go: {during: []}}", 'needs "during"'),
        ("tables: {prizes: [1,000, 2,000]}", "a comma ends a number"),
        ("setup: >\n  me.coins = 1 # one\n  me.coins = 2", "would take in the lines after it"),
        ("dice: {die: {faces: 6}}", "every face"),
        ("dice: {die: {faces: [1..6]}}", "every face"),
        ("tables: {purse: 3}\nvariables: {pot: {start: purse, seen_by: everyone}}", "cannot be a table"),
        ('actions: {bid: {pick: "n in 1..3", when: n > 1}}', 'before any "n" is picked'),
    ],
)
def test_what_would_load_and_mean_something_else_is_refused(small_game, piece, words):
    with pytest.raises(rulekit.DefinitionError, match=words):
        small_game("kinds: {seat: {variables: {coins: {start: 0, seen_by: everyone}}}}", piece)


def test_a_text_that_one_for_each_never_makes_is_refused(small_game):
    kinds = "kinds: {card: {one_for_each: {suit: [red, blue]}}}"
    with pytest.raises(rulekit.DefinitionError, match='Did you mean "blue"'):
        small_game(kinds, 'actions: {go: {pick: card in every card where card.suit is "bleu"}}')
    with pytest.raises(rulekit.DefinitionError, match="every value"):
        small_game("kinds: {card: {one_for_each: {rank: 1..13}}}")


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ("phases: {rest: {may_pass: true}}", "nobody is asked"),
        ("rules: {peek: {heard_by: me}}", "nothing to hear"),
    ],
)
def test_a_key_that_can_do_nothing_gets_a_notice(small_game, piece, words):
    with pytest.warns(UserWarning, match=words):
        small_game(piece)


def test_a_place_on_two_boards_gets_a_notice_and_one_on_a_single_board_does_not(world, trail):
    with pytest.warns(UserWarning, match='uses the board "road", but "paths" fits too'):
        world("total = count of neighbours of ash")
    assert trail("trail += count of neighbours of moor") == [2]


def test_a_let_that_hides_a_variable_gets_a_notice(world):
    with pytest.warns(UserWarning, match='leaves the variable "total" as it is'):
        world("let total = 3")


IN_PLAY = [
    ("total = 1 / (total - 1)", "divides by zero"),
    ("total = first(discard).rank", '"nothing"'),
    ("total = max(trail)", '"nothing"'),
    ('ask first of nobody "?"', '"nothing"'),
    ("for p in every place: total = p.size", "no entry here for 'moor'"),
    ("declare hand[1] has some of [one]", "not true"),
    ('ask me "?" from deck', "cannot see"),
    ("while true: total = 1", "go on and on"),
    ("repeat 999999999999 times: total += 1", "go on and on"),
    ("while true: total += total + 1", "a number has grown"),
    ("while true: trail += trail + 1", "a list has grown"),
    ("trail = 1..999999999", "a list has grown"),
]


@pytest.mark.parametrize(("code", "words"), IN_PLAY)
def test_a_failing_rule_names_its_line_and_changes_nothing(world, code, words):
    game = world(
        f'move 1 from deck to hand[me]\ntotal = ask me "?" from [1]\nmove 1 from deck to hand[2]\n{code}'
    ).start(seed=1)
    game.choose("go")
    before = game.decision, game.view("referee"), game.events("referee"), game._machine.rng
    with pytest.raises(rulekit.RuleError, match=rf"game.yaml:9:\d+: .*{words}"):
        game.choose("1")
    assert (game.decision, game.view("referee"), game.events("referee"), game._machine.rng) == before


def test_a_failure_after_a_pause_lists_the_rules_that_led_there(run):
    rules = """rules: {outer: {do: inner}, inner: {do: 'total = 1 / ask me "?" from [0]'}}"""
    with pytest.raises(rulekit.RuleError, match=r"(?s)in rules.inner.*in rules.outer.*in actions.go"):
        run("outer", rules, "0")


def test_endless_recursion_is_stopped(run):
    with pytest.raises(rulekit.RuleError, match="without end"):
        run("again", "rules: {again: {do: again}}")


def test_recursion_that_pauses_at_each_level_is_stopped(run):
    with pytest.raises(rulekit.RuleError, match="waiting inside each other"):
        run(
            "again",
            'rules:\n  again:\n    do: |\n      ask me "?"\n      again\n      total = 1',
            *["yes"] * 300,
        )


def test_calls_that_multiply_without_a_loop_are_stopped(run):
    rules = "".join(f"  r{n}: {{is: r{n + 1} - r{n + 1}}}\n" for n in range(50))
    with pytest.raises(rulekit.RuleError, match="go on and on"):
        run("total = r0", f"rules:\n{rules}  r50: {{is: total}}")


@pytest.mark.parametrize("type", ["list", "one", "zone"])
def test_a_phrase_with_half_a_type_is_refused(small_game, type):
    rules = f"""
        include: standard/phrases
        cards: {{a: {{text: Drop everything.}}}}
        rules:
          things: {{reads: everything, gives: {type}, is: every card}}
          drop: {{reads: "drop {{what}}", takes: {{what: card}}}}
    """
    with pytest.raises(rulekit.DefinitionError, match=f'a phrase cannot give "{type}"'):
        small_game(rules)


def test_a_phase_for_everyone_is_pointed_to_ask(small_game):
    with pytest.raises(rulekit.DefinitionError, match='ask them in "do"'):
        small_game("phases: {orders: {who: everyone}}", "actions: {wait: {}}")
