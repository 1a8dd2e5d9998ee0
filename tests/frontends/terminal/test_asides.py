"""The commands at the prompt."""

import pytest

import rulekit
from rulekit.frontends.cli.main import main

GAME = """
    kinds:
      card: {starts_in: deck, text: plain, fields: {worth: number}}
      seat: {variables: {coins: {start: 1, seen_by: everyone}}}
    cards:
      ace: {worth: 1, text: The lowest.}
      king: {worth: 3}
      queen: {worth: 2}
      jack: {worth: 1}
      ten: {worth: 1}
    zones:
      deck: {holds: card, layout: pile, seen_by: nobody}
      vault: {holds: card, seen_by: nobody}
      hand: {holds: card, per: seat, seen_by: owner}
    variables:
      code: {start: 4, seen_by: nobody}
    dice: {die: {faces: [1, 2, 3]}}
    setup: move king to vault
    phases: {main: {repeat: true, may_pass: true}}
    rules:
      rich: {is: turn > 0 and me.coins > 5}
    actions:
      earn: {do: me.coins += 1}
      gamble: {do: me.coins += roll(die)}
      peek: {do: show vault to me}
      guess: {do: "if code > 3: me.coins += 1"}
      weigh: {do: me.coins += first(vault).worth}
      retire: {when: rich}
      buy: {cost: 3 from me.coins}
      bid: {pick: n in 1..3 where n > 5}
      skim:
        do: |
          move 1 from deck to vault
          let times = ask me to stake "How many?" from 1..2
          me.coins += times
      wager:
        do: |
          let worth = top(deck).worth
          let times = ask me to stake "How many?" from 1..2
          me.coins += worth * times
      appraise:
        do: |
          let worth = first(vault).worth
          let times = ask me to stake "How many?" from 1..2
          me.coins += worth * times
"""


@pytest.fixture
def play(piped, small_folder, tmp_path):
    def run(*lines, flags=("--seats", "human,random")):
        printed = piped(
            "play", small_folder(GAME), "--save", tmp_path / "s", "--seed", 1, *flags, lines=lines
        )[1]
        return " ".join(printed.split()), rulekit.resume(tmp_path / "s").view("referee")

    return run


def test_undo_goes_back_through_several_choices(play):
    printed, view = play("earn", "earn", "undo", "undo", "undo")
    assert view["variables"]["coins[0]"] == 1
    assert printed.count("Undone.") == 2
    assert "nothing to undo" in printed


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ("gamble", "chance has been drawn"),
        ("peek", "something hidden"),
        ("guess", "something hidden"),
        ("weigh", "something hidden"),
    ],
)
def test_undo_stops_at_chance_and_at_whatever_a_secret_decided(play, choice, reason):
    printed, _ = play(choice, "earn", "undo", "undo")
    assert printed.count("Undone.") == 1
    assert f"You cannot undo: {reason}" in printed


@pytest.mark.parametrize(("action", "undone"), [("skim", True), ("wager", False), ("appraise", False)])
def test_an_answer_is_taken_back_unless_the_waiting_rule_used_an_unseen_card(play, action, undone):
    printed, _ = play(action, "2", "undo")
    assert ("Undone." in printed, "something hidden" in printed) == (undone, not undone)


def test_an_answer_stands_if_the_waiting_rule_could_have_read_a_hidden_variable(
    piped, small_folder, tmp_path
):
    game = small_folder("""
        variables: {code: {start: 0, seen_by: nobody}, told: {start: 0, seen_by: everyone}}
        setup: code = random(1..9)
        actions:
          crack:
            do: |
              let kept = code
              if ask me "Open it?": told = kept
          rest: {}
        turns: {next: active}
    """)
    _, printed = piped("play", game, "--save", tmp_path / "s", lines=["crack", "yes", "undo"])
    assert "You cannot undo" in printed


def test_the_first_agent_of_a_solo_game_can_be_taken_back(piped, tmp_path):
    _, printed = piped("play", "the_loop", "--players", 1, "--save", tmp_path / "s", lines=["robo", "undo"])
    assert "Undone." in printed
    assert len(rulekit.resume(tmp_path / "s").decision.options) == 5


def test_undo_stops_at_another_persons_choice(play):
    assert "another player has chosen" in play("pass", "undo", flags=("--seats", "human,human"))[0]


def test_undo_takes_back_a_bots_open_reply_even_after_a_resume(piped, tmp_path):
    piped("play", "tic_tac_toe", "--seats", "human,random", "--save", tmp_path / "s", lines=["b2"])
    assert rulekit.resume(tmp_path / "s").turn == 3
    piped("resume", tmp_path / "s", lines=["undo"])
    assert rulekit.resume(tmp_path / "s").turn == 1


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("retire", "Retire: not now. Your coins must be more than 5. Now: 1. (game.yaml:22)"),
        ("buy", "It costs 3 from your coins, and you have 1. (game.yaml:30)"),
        ("bid 2", "2 must be more than 5. (game.yaml:31)"),
        ("bid 9", "You can only pick from 1…3. (game.yaml:31)"),
        ("earn", "you can do it now"),
        ("", "one of: Earn, Gamble"),
    ],
)
def test_why_names_the_condition(play, question, answer):
    assert answer in play(f"why {question}")[0]


def test_why_does_not_try_a_condition_on_a_secret(piped, small_folder):
    _, printed = piped("play", small_folder(GAME + "      crack: {when: code is 7}\n"), lines=["why crack"])
    assert "It depends on something that you cannot see." in printed
    assert "code" not in printed


def test_card_rules_log_and_hint_answer_and_change_nothing(play):
    printed, view = play("earn", "card ac", "card kign", "rules", "log", "hint", "help", "put ace in hand")
    assert "Ace Card · Worth: 1 The lowest." in printed
    assert 'Did you mean "King"?' in printed
    assert printed.count("Seat 0 chooses: Earn.") == 2
    assert "A bot in your place would choose: " in printed
    assert "It played on from here " in printed or "practice games" in printed or "just as good" in printed
    assert "scenario FILE" not in printed
    assert (view["variables"]["coins[0]"], view["zones"]["hand[0]"]["count"]) == (2, 0)


def test_notes_are_a_grid_of_cards_and_places(piped, tmp_path):
    _, printed = piped("play", "kuhn_poker", "--seed", 1, "--save", tmp_path / "s", lines=["notes"])
    mine = rulekit.resume(tmp_path / "s").view(0)["zones"]["hand[0]"]["cards"][0].title()
    grid = [line.split() for line in printed.partition("> notes\n")[2].splitlines()]
    assert grid[0] == ["Deck", "Seat", "0", "Seat", "1"]
    assert sorted(row[1:] for row in grid[1:4]) == [["?", "·", "?"], ["?", "·", "?"], ["·", "✓", "·"]]
    assert [mine, "·", "✓", "·"] in grid


def test_notes_number_the_places_whose_names_would_be_cut_alike(piped):
    _, printed = piped("play", "the_loop", "--seats", "human,random", "--seed", 1, lines=["mr time", "notes"])
    grid = printed.partition("> notes\n")[2]
    assert grid.splitlines()[0].split() == [*"12345678"]
    assert "2 face-down mission (Dawn of Time)" in grid


def test_the_sandbox_sees_changes_and_undoes_anything(play):
    lines = [
        "put queen in hand",
        "set seat_1.coins = 9",
        "gamble",
        "undo",
        "set code = 7",
        "undo",
        "set x = 1",
    ]
    printed, view = play(*lines, "show code + 1", flags=("--sandbox",))
    assert "Vault: King" in printed
    assert 'I do not know the name "x"' in printed
    assert "> show code + 1 5" in printed
    assert view["zones"]["hand[0]"]["cards"] == ["queen"]
    assert view["variables"] == {"code": 4, "coins[0]": 1, "coins[1]": 9}


def test_a_sandbox_game_replays_across_its_edits_and_makes_a_scenario(play, piped, tmp_path):
    (tmp_path / "small" / "tests").mkdir(parents=True)
    scenario = f"scenario {tmp_path / 'small' / 'tests' / 'rich'}"
    printed, _ = play("gamble", "set me.coins = 40", "buy", "trace", scenario, flags=("--sandbox",))
    assert "actions.buy game.yaml:30" in printed
    status, replayed = piped("replay", tmp_path / "s", "--trace")
    assert status == 0
    assert replayed.index("The roll") < replayed.index("Coins (Seat 0): 40.") < replayed.index("37.")
    assert "37" in (tmp_path / "small" / "tests" / "rich.yaml").read_text()
    assert main(["test", str(tmp_path / "small")]) == 0


def test_rules_gives_the_numbers_that_are_in_force_and_solo_play_numbers_no_seat(piped):
    lines = ["mr time", "v-girl", "rules", "log all", "board", "notes"]
    flags = ["--players", 1, "--seed", 1, "--set", "tables.missions_to_win=6"]
    printed = " ".join(piped("play", "the_loop", *flags, lines=lines)[1].split())
    assert "archiving 6 missions" in printed
    assert "mega" not in printed
    assert "Seat 0" not in printed


def test_help_keeps_braces_that_hold_no_value(piped, small_folder):
    game = small_folder("actions: {rest: {}, nap: {}}\ndisplay: {help: 'Pay {G} {players} times.'}")
    assert "Pay {G} 2 times." in piped("play", game, lines=["rules"])[1]


def test_commands_are_taken_in_korean_too(play):
    lines = ["도움말", "earn", "무르기", "카드 ace", "왜 buy", "/기록 전체", "hint", "종료", "earn"]
    printed, view = play(*lines, flags=("--lang", "ko"))
    for shown in ("카드 이름 (card)", "선택을 물렀습니다", "The lowest.", "3을 내야", "봇이라면 이렇게"):
        assert shown in printed
    assert "고를 수 없습니다" not in printed
    assert view["variables"]["coins[0]"] == 1
