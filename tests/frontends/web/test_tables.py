"""Playing over a real socket."""

import pytest

A_WIN = [(0, "mark:a1"), (1, "mark:a2"), (0, "mark:b1"), (1, "mark:b2"), (0, "mark:c1")]
COUNTING = """
variables: {total: {start: 0, seen_by: everyone}}
actions:
  add: {do: total += 1}
  divide: {do: total = 6 / total}
endings: {done: {when: total > 50}}
"""


def won(server):
    tabs = server.seat("tic_tac_toe")
    for seat, option in A_WIN:
        tabs[seat].choose(option)
    return tabs[0], tabs[1].level_with(tabs[0])


def test_the_end_says_who_won_and_why_by_their_names(server):
    first, second = won(server)
    first.ask(type="name", name="  Ada\u202e\n L ")
    second.until(lambda tab: tab.state["party"]["people"][0]["name"])
    assert second.play["scene"]["outcome"]["winners"] == [0]
    assert second.play["verdict"] == "Ada\ufffd L has three in a line."
    assert second.play["log"][0]["text"] == "Turn 1: Ada\ufffd L"
    assert second.refusal(type="name", name="ada\ufffd l") == "Somebody at this table has that name."
    assert second.refusal(type="name", name="x" * 41) == "A name can have at most 40 characters."


def test_a_stale_or_double_click_does_nothing_and_two_tabs_agree(server):
    table = server.create("tic_tac_toe")
    first, twin, second = (server.open(table["seats"][seat]["link"]) for seat in (0, 0, 1))
    click = {"type": "choose", "option": "mark:a1", "decision": first.play["decision"]}
    assert first.ask(**click) is True
    second.choose("mark:b1")
    assert twin.ask(**click | {"option": "mark:c1"}) is False
    assert first.level_with(second).state == twin.state == server.open(table["seats"][0]["link"]).state
    assert len(first.options) == 7


def test_only_the_seat_that_decides_may_choose_and_only_an_option(server):
    table = server.create("tic_tac_toe")
    first, second = (server.open(seat["link"]) for seat in table["seats"])
    watcher = server.open(table["watch_link"])
    assert second.move("choose", option="mark:a1")["refusal"] == "It is not your decision."
    assert watcher.move("choose", option="mark:a1")["refusal"] == "Watchers cannot do that."
    assert first.move("choose", option="mark:z9")["refusal"] == "That is not an option now."
    assert first.move("edit", code="a1.mark = me")["refusal"] == "That is not an option now."
    assert first.move("rematch")["refusal"] == "That is not an option now."
    assert first.refusal(type="look", at="card", of="z9") == 'Nothing in this game is called "z9".'
    assert first.refusal(type="replay", step=0) == "The game is not over yet."
    assert (second.options, watcher.options, len(first.options)) == ([], [], 9)


def test_a_table_shows_who_is_there(server):
    table = server.create("tic_tac_toe")
    first = server.open(table["seats"][0]["link"])

    def there(tab):
        return [each["present"] for each in tab.state["party"]["people"]], tab.state["party"]["watchers"]

    assert there(first) == ([True, False], 0)
    second, _ = server.open(table["seats"][1]["link"]), server.open(table["watch_link"])
    first.until(lambda tab: there(tab) == ([True, True], 1))
    second.socket.close()
    first.until(lambda tab: there(tab) == ([True, False], 1))


def test_undo_follows_the_terminals_rules_and_takes_back_the_log(server):
    first, second = server.seat("tic_tac_toe")
    log = [*first.play["log"]]
    first.choose("mark:a1")
    refusal = second.level_with(first).move("undo")["refusal"]
    assert refusal == "You cannot undo: another player has chosen since."
    assert first.move("undo")["answer"] is True
    assert (len(first.options), first.play["log"]) == (9, log)


def test_a_hint_and_why_not(server):
    first, second = server.seat("tic_tac_toe")
    for seat, option in A_WIN[:-1]:
        (first, second)[seat].choose(option)
    assert first.level_with(second).ask(type="hint")["option"] == "mark:c1"
    (obstacle,) = first.ask(type="look", at="card", of="a1")["obstacles"]
    assert (obstacle["action"], obstacle["reasons"][0]["text"]) == ("Mark", "A1 is already marked.")
    assert [each["action"] for each in first.ask(type="look", at="why")] == ["Pass"]


def test_each_seat_has_its_own_language(server):
    table = server.create("tic_tac_toe")
    first, second = (
        server.open(table["seats"][0]["link"]),
        server.open(table["seats"][1]["link"], "?language=ko-KR"),
    )
    assert (first.play["scene"]["game"], second.play["scene"]["game"]) == ("Tic-tac-toe", "틱택토")
    assert second.state["messages"]["Undo"] == "되돌리기"
    second.ask(type="language", language="en")
    assert server.open(table["seats"][1]["link"], "?language=ko").play["scene"]["game"] == "Tic-tac-toe"


def test_a_replay_and_then_a_rematch_that_everyone_wants(server):
    first, second = won(server)
    step = second.ask(type="replay", step=2)
    marked = [id for id, place in step["play"]["scene"]["boards"][0]["places"].items() if place["tokens"]]
    assert (step["steps"], marked) == (6, ["a1", "a2"])
    first.move("rematch")
    assert first.play["scene"]["outcome"]
    second.move("rematch")
    assert len(first.level_with(second).options) == 9


def test_the_host_hands_a_seat_to_a_bot_and_gives_it_back(server):
    table = server.create("tic_tac_toe")
    first, second = (server.open(seat["link"]) for seat in table["seats"])
    server.lobby.ask(type="seat", table=table["id"], seat=0, kind="random")
    assert len(second.until(lambda tab: tab.options).options) == 8
    assert server.listing(table["id"])["seats"][0]["link"] is None
    assert "A bot has this seat" in first.level_with(second).move("undo")["refusal"]
    server.lobby.ask(type="seat", table=table["id"], seat=0, kind="human")
    second.choose(second.options[0])
    assert len(first.until(lambda tab: tab.options).options) == 7


def test_a_seat_passes_until_its_own_turn(server, small_folder):
    game = small_folder("""
        actions:
          knock: {do: 'if ask (next of me) to answer "Answer?": end game answered'}
        endings: {answered: {says: Answered.}}
        turns: {next: active if turn < 3 else next of active}
    """)
    first, second = server.seat(game)
    assert second.move("wait", on=True)["answer"] is True
    first.choose("knock", "knock", "knock")
    second.until(lambda tab: tab.options)
    assert (second.options, second.state["own"]["waits"]) == (["knock"], False)


def test_a_rule_that_fails_for_a_person_changes_nothing(server, small_folder):
    first, _ = server.seat(small_folder(COUNTING))
    assert "game.yaml:6" in first.move("choose", option="divide")["refusal"]
    first.choose("add")


def test_a_rule_that_fails_for_a_bot_stops_only_its_own_table(server, small_folder):
    other, _ = server.seat("tic_tac_toe")
    (stopped,) = server.seat(
        small_folder(COUNTING.replace("  add: {do: total += 1}\n", "")), ["random", "human"]
    )
    trouble = stopped.until(lambda tab: tab.state["party"]["trouble"]).state["party"]["trouble"]
    assert trouble == "A rule failed at game.yaml:5. The host's terminal has the details."
    assert "6 / total" in server.errors
    other.choose("mark:a1")


def test_other_tables_play_on_while_a_bot_thinks(serve, small_folder):
    slow = """
        variables: {total: {start: 0, seen_by: everyone}}
        actions:
          left: &toil {do: "repeat 20000 times: total += 1"}
          right: *toil
        endings: {done: {when: turn > 9}}
    """
    first, second = (server := serve()).seat("tic_tac_toe")
    (waiting,) = server.seat(small_folder(slow), ["smart", "human"])
    first.choose("mark:a1")
    second.choose("mark:a2")
    assert waiting.ask(type="look", at="rules")
    assert waiting.play["decision"] == 0


def test_the_sandbox_sees_and_changes_everything(server):
    first, _ = server.seat("kuhn_poker", sandbox=True)
    assert first.move("edit", card="king", zone="hand[1]")["answer"] is True
    assert first.move("edit", code="me.stake = 7")["answer"] is True
    assert first.ask(type="look", at="show", of="pot") == "8"
    (hand,) = (zone for zone in first.play["scene"]["zones"] if zone["id"] == "hand[1]")
    assert "king" in [card["id"] for card in hand["cards"]]


def test_the_lobby_lists_games_and_says_what_is_wrong_with_a_new_table(server, small_folder):
    lobby = server.lobby
    folder = small_folder("options: {pace: {values: [slow, fast], default: slow}}", COUNTING)
    (setting,) = lobby.ask(type="describe", game=f' "{folder}" ')["settings"]
    assert setting["values"] == [["slow", "Slow"], ["fast", "Fast"]]
    assert 'cannot be "mad"' in lobby.refusal(type="create", game=str(folder), options={"pace": "mad"})
    assert "is for 2 players" in lobby.refusal(type="create", game="tic_tac_toe", seats=["human"])
    assert 'Did you mean "hanabi"?' in lobby.refusal(type="create", game="hanaby")
    assert "cannot be read" in lobby.refusal(type="resume", path="no\0such.json")


def test_a_save_from_elsewhere_gets_links_and_a_removed_table_loses_them(server, bundled, tmp_path):
    game = bundled("tic_tac_toe").start()
    game.choose("mark:b2")
    game.choose("mark:a1")
    game.save(path := tmp_path / "mine.json")
    id = server.lobby.ask(type="resume", path=str(path))
    assert server.lobby.ask(type="resume", path=str(path)) == id
    tab = server.open(link := server.listing(id)["seats"][0]["link"])
    assert len(tab.options) == 7
    server.lobby.ask(type="remove", table=id)
    with pytest.raises(server.Refused, match="closed this table"):
        tab.until(lambda _: False)
    with pytest.raises(server.Refused, match="opens no table"):
        server.open(link)
    assert path.exists()
