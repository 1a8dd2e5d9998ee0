import pytest

import rulekit

ASK = 'ask me "?" from '


def test_branches_and_loops_run_as_written(trail):
    code = """
        for n in 1..9 where n mod 2 is 1:  # a comment
          if n is 1: trail += 10
          else if n is 3:
            trail += 30

          else: stop
        let left = 2
        while left > 0:
          left -= 1
          trail += left
        repeat -1 times: trail += 99
    """
    assert trail(code) == [10, 30, 1, 0]


def test_a_line_indented_further_continues_the_one_above(trail):
    assert trail("trail += each n in 1..4\n    where n > 2\n    giving n * 2\ntrail += [1,\n2]") == [
        6,
        8,
        1,
        2,
    ]


def test_a_loop_goes_through_the_list_as_it_was(trail):
    assert trail(f"let xs = [1, 2]\nfor x in xs:\n  xs += {ASK}[7]\ntrail = xs", "", "7", "7") == [1, 2, 7, 7]


def test_a_rule_resumes_inside_nested_loops_and_calls(trail):
    rules = f"""
    rules:
      dig:
        takes: {{depth: number}}
        gives: number
        do: |
          if depth is 0: return {ASK}1..9
          let before = depth * 100
          return before + dig(depth - 1)
    """
    code = """
        for a in [1, 2]:
          while true:
            let got = dig(a)
            for n in [1, 2, 3]:
              if n is 2: stop
              trail += got * n
            if got mod 10 is 9: stop
          trail += a
    """
    assert trail(code, rules, "4", "9", "9") == [104, 109, 1, 309, 2]


def test_a_copy_made_inside_a_rule_goes_its_own_way(run):
    game = run(f"let xs = each n in [1] giving n\nxs += {ASK}1..3\nxs += {ASK}1..3\ntrail = xs", "", "2")
    twin = game.copy()
    game.choose("1")
    twin.choose("3")
    assert [g.view(0)["variables"]["trail"] for g in (game, twin)] == [[1, 2, 1], [1, 2, 3]]


@pytest.mark.parametrize("leave", ["stop", "return", "total = 1"])
def test_me_comes_back_however_an_as_block_is_left(run, leave):
    rules = f"""
    rules:
      visit:
        do: |
          repeat 1 times:
            as 1:
              as 2:
                me.coins = {ASK}[0]
                {leave}
    """
    game = run("visit\nme.coins = 9", rules)
    assert game.decision.seat == 2
    game.choose("0")
    assert [game.view(0)["variables"][f"coins[{seat}]"] for seat in range(3)] == [9, 5, 0]


@pytest.mark.parametrize(
    ("ask", "name", "options"),
    [
        (
            'ask 1 to show "?" from every town or pass',
            "show",
            ["show:ash", "show:birch", "show:cedar", "pass"],
        ),
        ('ask 1 "?" from others(me)', "go", ["seat1", "seat2"]),
        ('ask 1 "?" from [2, 2, 1]', "go", ["2", "1"]),
        ('ask 1 to fold "?"', "fold", ["fold", "pass"]),
        ('ask 1 "?"', "go", ["yes", "pass"]),
        ('ask 1 "?" from discard or pass', "go", ["pass"]),
    ],
)
def test_an_ask_names_its_decision_and_its_options(run, ask, name, options):
    decision = run(ask).decision
    assert (decision.seat, decision.name, decision.options) == (1, name, options)


def test_an_ask_with_no_options_gives_nothing_and_play_goes_on(trail):
    assert trail(f"if not ({ASK}discard): trail += 1") == [1]


def test_a_prompt_fills_its_braces(run):
    game = run(
        'let n = 1\nask me "{{Take}} {n} coin(s) or {n + 1} card(s) from {[ash, moor]}, {next of me}?"'
    )
    assert game.decision.prompt == "{Take} 1 coin or 2 cards from Ash and Moor, Seat 1?"


def test_text_that_looks_like_python_stays_text(run):
    assert run('ask me "\'); import os #\\"').decision.prompt == "'); import os #\\"


def test_sealed_bids_are_asked_in_seat_order_and_revealed_together(run):
    code = 'let bids = ask each s in [2, 0, 1] to bid "?" from 0..s.coins\nfor s in seats: trail += bids[s]'
    low, high = run(code, "", "bid:0", "bid:1"), run(code, "", "bid:5", "bid:4")
    assert low.decision.seat == 2
    assert (low.decision, low.view(2), low.events(2)) == (high.decision, high.view(2), high.events(2))
    high.choose("bid:3")
    revealed = next(event for event in high.events(2) if event["type"] == "revealed")
    assert [choice["option"] for choice in revealed["choices"]] == ["bid:5", "bid:4", "bid:3"]
    assert high.view(2)["variables"]["trail"] == [5, 4, 3]


def test_end_game_stops_every_rule_at_once(run):
    game = run("finish\ntrail += 1", "rules: {finish: {do: end game done}}")
    assert (game.result.reason, game.result.winners, game.result.scores) == ("done", [0], [1, 0, 0])
    assert game.view(0)["variables"]["trail"] == []


def test_a_let_can_later_hold_another_text_or_a_component_of_a_wider_kind(trail):
    code = """
        let words = ["a"]
        words += "b"
        let spot = ash
        trail += spot.size
        spot = moor
        trail += count(words) + spot.gold
    """
    assert trail(code) == [3, 2]


@pytest.mark.parametrize("setup", ["'as boss: shuffle box'", """'ask boss "?"'"""])
def test_a_seat_that_nobody_sits_in_is_an_error(small_game, setup):
    rules = small_game(
        "variables: {boss: {type: seat, start: 2, seen_by: everyone}}",
        "cards: {a: {}}\nzones: {z: {holds: card, seen_by: nobody}}\nactions: {go: {}}",
        f"setup: {setup}",
        players="{min: 2, max: 3}",
    )
    rules.start(players=3)
    with pytest.raises(rulekit.RuleError, match="nobody sits in this seat"):
        rules.start(players=2)


def test_brackets_say_whether_a_term_is_added_once_or_for_each(trail):
    code = """
        trail += (sum of each s in seats giving s.coins) + limit
        trail += sum of each s in seats giving (s.coins + limit)
        trail += sum(each s in seats giving s.coins + limit)
    """
    assert trail(code) == [19, 27, 27]


def test_adding_nothing_to_a_list_adds_no_item(trail):
    assert trail("trail += max(trail)\ntrail += 0\ntrail += nothing") == [0]


def test_a_let_can_name_a_zone_or_the_cards_that_it_has_now(trail):
    code = """
        move copies(two) to hand[me]
        let zone = hand[me]
        let cards = each card in hand[me]
        move hand[me] to discard
        trail = [count(zone), count(cards), 1 if cards[1] in copies(cards[2]) else 0]
    """
    assert trail(code) == [0, 2, 1]


def test_a_component_leads_back_to_what_was_made_for_it(small_game):
    game = small_game(
        "components: {colour: [red]}\nkinds: {card: {one_for_each: {colour: colour}}}",
        "cards: {bonus: {colour: red}}",
        "actions: {go: {pick: 'card in [red.card]'}}",
    ).start()
    assert game.decision.options == ["go:red_card"]


def test_a_loop_can_be_sorted_or_keep_to_the_best(trail):
    assert trail("for n in [3, 1, 4, 2] where n < 4 sorted by -n: trail += n") == [3, 2, 1]
    assert trail("for n in [3, 1, 4, 2] with highest n mod 2: trail += n") == [3, 1]
