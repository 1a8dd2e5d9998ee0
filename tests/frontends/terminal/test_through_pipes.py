import json

import pytest

import rulekit
from rulekit.match import save_folder
from rulekit.problems import limits

TWO = ("--seats", "human,human")
REACTIONS = """
    actions:
      poke:
        do: |
          repeat 3 times:
            let answer = ask next(me) openly to dodge "Dodge?"
      rest: {}
    endings: {done: {when: turn is 3}}
"""


def test_bots_play_to_the_end_and_leave_no_save(piped, data_folder):
    status, printed = piped("play", "clue_it", "--seats", "random,random,random", "--seed", 1)
    assert status == 0
    assert "Game over" in printed
    assert "\x1b" not in printed
    assert not data_folder.exists()


def test_a_seed_fixes_the_bots_too(piped):
    line = ("play", "connect_four", "--seats", "random,random", "--seed")
    assert piped(*line, 1) == piped(*line, 1) != piped(*line, 2)


def test_a_choice_can_be_a_number_a_name_an_id_or_a_prefix(chosen, piped, tmp_path):
    lines = ["2", "RICH", "pick:mike", "ｓｔａｎ"]
    piped("play", "clue_it", "--seats", "human,human,human,human", "--save", tmp_path / "s", lines=lines)
    assert chosen(tmp_path / "s")[:4] == ["pick:beverly", "pick:richie", "pick:mike", "pick:stanley"]


def test_a_slip_gets_a_hint_and_costs_nothing(chosen, piped, tmp_path):
    _, printed = piped(
        "play", "clue_it", "--save", tmp_path / "s", lines=["be", "stanly", "99", "", "unod", ":"]
    )
    assert '"be" could be: 1 Pick Ben, 2 Pick Beverly' in printed
    assert 'Did you mean "Pick Stanley"?' in printed
    assert '"99" is not an option now.' in printed
    assert chosen(tmp_path / "s") == []


def test_options_that_are_numbers_are_typed_as_themselves(chosen, piped, small_folder, tmp_path):
    game = small_folder("actions: {bid: {pick: n in -1..30}, fold: {}}")
    _, printed = piped("play", game, *TWO, "--save", tmp_path / "s", lines=["1", "-1", "bid 3", "f"])
    assert "Bid: -1…30" in printed
    assert chosen(tmp_path / "s") == ["bid:1", "bid:-1", "bid:3", "fold"]


def test_an_option_with_a_commands_name_wins_unless_a_slash_comes_first(
    chosen, piped, small_folder, tmp_path
):
    game = small_folder("actions: {save: {}, spend: {}}")
    _, printed = piped("play", game, *TWO, "--save", tmp_path / "s", lines=["save", "/save"])
    assert chosen(tmp_path / "s") == ["save"]
    assert "Saved in" in printed


def test_pass_until_my_turn_lasts_until_then(chosen, piped, small_folder, tmp_path):
    lines = ["poke", "pass until my turn", "rest", "poke", "yes"]
    piped("play", small_folder(REACTIONS), *TWO, "--save", tmp_path / "s", lines=lines)
    assert chosen(tmp_path / "s") == ["poke", "pass", "pass", "pass", "rest", "poke", "dodge"]


def test_a_game_of_forced_choices_stops_as_unfinished(piped, small_folder, monkeypatch):
    monkeypatch.setattr(limits, "DECISIONS", 50)
    status, printed = piped("play", small_folder("actions: {wait: {}}"))
    assert status == 0
    assert "unfinished after 50 decisions" in printed


def test_a_failing_rule_names_its_line_and_play_goes_on(chosen, piped, small_folder, tmp_path):
    game = small_folder(
        "variables: {n: {start: 0, seen_by: everyone}}\nactions: {bad: {do: n = 1 / n}, good: {}}"
    )
    status, printed = piped("play", game, *TWO, "--save", tmp_path / "s", lines=["bad", "good"])
    assert (status, chosen(tmp_path / "s")) == (0, ["good"])
    assert "game.yaml:4:" in printed
    assert "divides by zero" in printed


def test_escape_codes_and_markup_stay_text(piped, small_folder):
    game = small_folder(r"""
        name: "\e]0;owned\a"
        cards: {odd: {name: "\e[31m[bold]Odd[/] :smile: {x}"}, plain: {}}
        kinds: {card: {starts_in: pile, text: plain}}
        zones: {pile: {holds: card, seen_by: everyone, name: "\e[2J"}, out: {holds: card, seen_by: everyone}}
        actions: {take: {name: "\e[5m", pick: card in pile, do: move card to out}}
        endings: {done: {when: pile is empty}}
    """)
    _, printed = piped("play", game, lines=["card odd", "rules", "hint", "why take", "\x1b[0m", "1"])
    assert "[31m[bold]Odd[/] :smile: {x}" in printed
    assert not {"\x1b", "\a"} & set(printed)


def test_json_gives_one_decision_a_line_and_no_secret(piped, tmp_path):
    line = ("play", "kuhn_poker", *TWO, "--seed", 1, "--json", "--save", tmp_path / "s")
    _, printed = piped(*line, lines=["\ufeffbet", "nonsense", '"pass"'])
    sent = [json.loads(line) for line in printed.splitlines() if not line.startswith("To look back")]
    assert [each["type"] for each in sent] == ["decision", "decision", "error", "decision", "result"]
    assert (sent[1]["seat"], sent[1]["options"]) == (1, ["pass", "bet"])
    assert sent[1]["view"]["zones"]["hand[0]"] == {"count": 1, "cards": []}
    assert (sent[-1]["winners"], sent[-1]["scores"]) == ([0], [1, -1])


def test_each_new_game_has_its_own_save_and_resume_takes_the_latest_unfinished(chosen, piped):
    piped("play", "tic_tac_toe", *TWO, lines=["c3"])
    piped("play", "tic_tac_toe", *TWO, lines=["a1", "b1", "a2", "b2", "a3"])
    assert len(list(save_folder.folder().iterdir())) == 2
    piped("resume", lines=["a1"])
    assert chosen(save_folder.unfinished(5)[0].path) == ["mark:c3", "mark:a1"]


@pytest.mark.parametrize("command", ["play", "save"])
def test_another_file_is_never_overwritten_unasked(piped, tmp_path, command):
    (tmp_path / "mine").write_text("precious")
    flags = ("--save", tmp_path / "mine") if command == "play" else ()
    _, printed = piped("play", "tic_tac_toe", *flags, lines=[f"save {tmp_path / 'mine'}", "y"])
    assert "already" in printed
    assert (tmp_path / "mine").read_text() == "precious"


def test_a_save_from_python_resumes_with_bots(chosen, piped, tmp_path):
    rulekit.load("tic_tac_toe").start().save(tmp_path / "s")
    piped("resume", tmp_path / "s", lines=["b2"])
    assert len(chosen(tmp_path / "s")) == 2


def test_a_traced_replay_draws_hints_that_cannot_be_worked_out_yet(piped, tmp_path):
    piped("play", "clue_it", "--save", tmp_path / "s")
    status, printed = piped("replay", tmp_path / "s", "--trace")
    assert (status, "Clue: IT · Setup" in printed) == (0, True)


def test_replay_shows_a_seat_only_what_it_saw_and_traces_rules(piped, tmp_path):
    piped("play", "kuhn_poker", *TWO, "--seed", 1, "--save", tmp_path / "s", lines=["bet", "pass"])
    secret = rulekit.resume(tmp_path / "s").view(0)["zones"]["hand[0]"]["cards"][0].title()
    assert f"Seat 0 gets {secret}." in piped("replay", tmp_path / "s")[1]
    assert secret not in piped("replay", tmp_path / "s", "--seat", 1)[1]
    traced = piped("replay", tmp_path / "s", "--trace")[1]
    assert traced.index("actions.bet  game.yaml:") < traced.index("bets 1") < traced.index("hooks.showdown")
    steps = [json.loads(line) for line in piped("replay", tmp_path / "s", "--json")[1].splitlines()]
    assert [e for step in steps for e in step["events"]] == rulekit.resume(tmp_path / "s").events("referee")
