"""The real command, driven through a pseudo-terminal."""

import re
import signal

import pytest

import rulekit

WIPE = b"\x1b[3J"
BLIND_BIDS = """
    kinds: {seat: {variables: {won: {start: 0, seen_by: everyone}}}}
    phases:
      auction:
        do: |
          let bids = ask each bidder in seats to bid "Your bid?" from 700..705
          for bidder in seats: bidder.won += bids[bidder]
    endings: {done: {when: turn is 1, score: seat.won}}
"""


def test_a_game_is_played_with_completion_and_history(sit):
    table = sit("play", "tic_tac_toe", "--seats", "human,human", size=(80, 24))
    assert "Pass the keyboard" not in table.press("mark b2\r")
    assert "could be" in table.press("ma\t\r")
    assert "\n> mark" in table.text
    table.type("a1", "b1", "a2")
    assert '"b1" is not an option now' in table.press("\x1b[A\r")
    assert "Seat 0 has three in a line." in table.type("b3")
    assert table.process.exitstatus == 0


def test_the_second_person_sees_nothing_of_the_first_ones_hand(sit, tmp_path):
    table = sit("play", "clue_it", "--seats", "human,human", "--seed", 7, "--save", tmp_path / "save.json")
    assert "Pass the keyboard to Ben." in table.type("richie", "ben")
    assert "Your hand" not in table.text
    game = rulekit.resume(tmp_path / "save.json")
    held = [card.removesuffix("_rumor") for card in game.view(1)["zones"]["hand[1]"]["cards"]]
    private = [id.title() for id in held if id in ("beverly", "bill", "eddie", "mike", "stanley", "bicycle")]
    assert len(private) >= 3
    table.type("")
    assert all(name in table.text for name in private)
    table.type("notes", "card " + private[0], "k8")
    while "Pass the keyboard to Richie." not in table.text:
        table.type("")
    table.type("")
    table.press("\x1b[A\x1b[A\r")
    assert "Richie (you)" in table.text
    since_the_wipe = table.raw.rpartition(WIPE)[2].decode()
    for name in private:
        assert name not in table.text + table.scrollback + since_the_wipe


def test_a_sealed_bid_is_typed_alone_and_a_double_enter_opens_no_screen(sit, small_folder):
    table = sit("play", small_folder(BLIND_BIDS), "--seats", "human,human")
    assert "Pass the keyboard to Seat 0." in table.text
    table.type("")
    assert "Pass the keyboard to Seat 1." in table.press("703\r\r")
    assert "703" not in table.text + table.scrollback
    table.type("")
    assert "Seat 1: Your bid?" in table.text
    assert "Scores: Seat 0: 703, Seat 1: 700." in table.type("700")


def test_the_keyboard_goes_round_even_for_a_forced_choice(sit, small_folder):
    game = small_folder("""
        actions: {rest: {}, poke: {do: 'let n = ask next(me) "Which?" from [1]'}}
        turns: {next: active}
    """)
    table = sit("play", game, "--seats", "human,human")
    assert "Pass the keyboard to Seat 1." in table.type("poke")
    assert table.type("").endswith("Press Enter to hide your screen.")
    assert "Pass the keyboard to Seat 0." in table.type("")


def test_a_kill_in_mid_game_leaves_a_save_that_resumes_in_its_language(chosen, sit, tmp_path):
    save = tmp_path / "내 게임.json"
    table = sit("play", "the_loop", "--seats", "human,human", "--seed", 2, "--lang", "ko", "--save", save)
    before = table.type("1", "1", "1")
    assert WIPE not in table.raw
    table.process.kill(signal.SIGKILL)
    made = chosen(save)
    again = sit("resume")
    assert "human, human · ko" in again.text
    assert re.search("[가-힣]", again.type(""))
    assert again.text.splitlines()[:12] == before.splitlines()[:12]
    again.type("2")
    assert len(chosen(save)) > len(made) >= 3
    boxes = [row for row in again.screen.buffer.values() if row[0].data in "╭│╰"]
    assert len(boxes) > 6
    assert {row[98].data for row in boxes} == set("╮│╯")


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
def test_ctrl_c_and_the_end_of_input_say_where_the_game_is(chosen, sit, tmp_path, key, status):
    table = sit("play", "tic_tac_toe", "--save", tmp_path / "s.json", env={"NO_COLOR": "1"})
    table.type("b2")
    table.press(key)
    assert table.says("rulekit resume")
    assert table.process.exitstatus == status
    assert chosen(tmp_path / "s.json")[0] == "mark:b2"
    assert b"Traceback" not in table.raw
    assert not re.search(rb"\x1b\[[0-9;]*[34]8;", table.raw)


def test_a_full_disk_keeps_the_earlier_save_and_says_so(chosen, sit, piped, tmp_path):
    resource, save = pytest.importorskip("resource"), tmp_path / "s.json"
    piped("play", "tic_tac_toe", "--save", save, lines=["b2"])
    made, size = chosen(save), save.stat().st_size
    table = sit("resume", save, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
    table.type("1")
    assert table.says("cannot be written")
    table.type("quit")
    assert table.says("is not saved")
    assert table.process.exitstatus == 1
    assert chosen(save) == made
    assert not list(tmp_path.glob(".rulekit-*"))


def test_a_new_game_asks_before_it_replaces_a_save_and_replay_steps_through_it(chosen, sit, piped, tmp_path):
    save = tmp_path / "s.json"
    piped("play", "tic_tac_toe", "--seats", "human,human", "--save", save, lines=["b2", "a1"])
    table = sit("play", "tic_tac_toe", "--save", save)
    assert table.says("Replace it?")
    table.type("")
    assert (table.process.exitstatus, chosen(save)) == (1, ["mark:b2", "mark:a1"])
    replay = sit("replay", save)
    assert "marks" not in replay.text
    assert "Seat 1 marks A1." in replay.type("", "")
    assert "Seat 0 marks B2." in replay.type("b")
    assert "A1" not in replay.text


def test_the_asker_sees_the_answer_before_the_next_turn(sit, small_folder):
    game = small_folder("""
        kinds: {card: {starts_in: deck}}
        cards: {ace: {}, king: {}}
        zones: {deck: {holds: card, seen_by: nobody}, hand: {holds: card, per: seat, seen_by: owner}}
        setup: move deck to hand[1]
        actions:
          rest: {}
          query:
            do: |
              let card = ask next(me) to show "Which?" from hand[next(me)]
              show card to me
    """)
    table = sit("play", game, "--seats", "human,human", size=(80, 24))
    assert "Pass the keyboard to Seat 0." in table.type("", "query", "", "king")
    assert table.type("").endswith("Press Enter to hide your screen.")
    assert table.says("Seat 1 shows King to Seat 0.")
    assert "Pass the keyboard to Seat 1." in table.type("")
    assert "What do you do?" in table.type("")
