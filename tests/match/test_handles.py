"""What a front end can reach through a handle, and what it cannot."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import rulekit
from rulekit.api import saves
from rulekit.definition.files.finder import bundled_games
from rulekit.match.match import Match
from rulekit.match.seats import Sitting

SECRETS = """
    kinds:
      card: {starts_in: deck, text: plain}
      seat: {variables: {plan: {start: 0, seen_by: owner}}}
    cards: {ace: {text: It wins.}, king: {}, queen: {}, jack: {}, ten: {}}
    zones:
      deck: {holds: card, seen_by: nobody}
      rack: {holds: card, layout: row, seen_by: nobody}
      hand: {holds: card, per: seat, seen_by: owner}
    setup: |
      move ten to hand[0]
      move 1 from deck to hand[1]
      move 2 from deck to rack
    actions:
      plot: {secret: true, pick: n in 1..3, do: me.plan = n}
      take: {pick: card in rack, do: "move card to hand[me]"}
      gloat: {when: "ace in hand[next(me)] and turn is 9"}
    display:
      seat: first(hand[seat])
      warnings: {risk: {option: plot, when: "ace in rack", text: Mind the ace.}}
      panels:
        spy: {for: other in seats, lines: {hand: "{hand[other]} {other.plan}", own: "Mine: {hand[me]}"}}
"""


def sent(handle):
    """All that a server would send, as it would send it."""
    parts = [handle.scene(), handle.log(), handle.glossary(), handle.rules()]
    parts += [handle.card(id) for id in list(handle.glossary().components)[:20]]
    if hasattr(handle, "menu"):
        parts += [handle.menu(), handle.notes()]
        parts += [handle.why(action) for action in handle.glossary().actions if handle.decides]
    return json.dumps(parts, default=vars)


def test_games_that_differ_only_in_a_secret_look_alike_to_whoever_has_not_seen_it(small_game, seated):
    rules = small_game(SECRETS)
    matches = [seated(rules.start(seed=seed)) for seed in range(6)]
    for choices in (
        ["plot:1"] * 6,
        [f"plot:{n % 3 + 1}" for n in range(6)],
        ["plot:2"] * 6,
        ["take:rack.2"] * 6,
    ):
        for match, option in zip(matches, choices, strict=True):
            assert match.seat(match.deciding).choose(option, match.decision)
        assert len({sent(match.seat(0)) for match in matches}) == 1
        assert len({sent(match.watcher()) for match in matches}) == 1
        assert len({sent(match.seat(1)) for match in matches}) > 1
        assert len({sent(match.referee()) for match in matches}) > 1


@pytest.mark.parametrize("name", bundled_games())
def test_a_bundled_game_looks_the_same_with_two_unseen_cards_swapped(bundled, play_at_random, seated, name):
    game = play_at_random(bundled(name).start(seed=2), decisions=0 if "poker" in name else 6)
    seat, twin = game.decision.seat, game.copy()
    machine = twin._machine
    unseen = [card for card in machine.program.cards if not machine.knowers(card) >> seat & 1]
    zones = {card: machine.zone_of(card) for card in unseen}
    pairs = [
        (a, b)
        for a in unseen
        for b in unseen
        if zones[a] != zones[b] and zones[a].accepts == zones[b].accepts
    ]
    for one, other in pairs[:1]:
        machine.swap_cards({one: other, other: one})
    ours, theirs = seated(game), seated(twin)
    assert sent(ours.seat(seat)) == sent(theirs.seat(seat))
    assert (ours.referee().scene() != theirs.referee().scene()) == bool(pairs)
    assert pairs or len(set(zones.values())) < 2


def test_a_watcher_has_no_hand_and_nobody_is_the_referee_by_default(small_game, seated):
    match = seated(small_game(SECRETS).start(seed=1))
    assert [fact.text for fact in match.watcher().scene().panels[0].facts] == ["a card ?", "Mine: ?"]
    assert [fact.text for fact in match.seat(0).scene().panels[0].facts] == ["Ten 0", "Mine: Ten"]
    for seat in (None, "referee", -1, 2, True):
        with pytest.raises(rulekit.RulekitError, match="A seat is 0 to 1"):
            match.seat(seat)


def test_a_stale_answer_does_nothing_even_where_the_same_position_has_come_back(bundled, seated):
    match = seated(game := bundled("tic_tac_toe").start())
    seat = match.seat(0)
    first = seat.menu().decision
    assert seat.choose("mark:a1", first)
    assert not match.seat(1).choose("mark:b2", first)
    second = match.decision
    assert seat.undo(second)
    assert not any([seat.choose("mark:a1", first), seat.undo(second), seat.wait(second)])
    assert (game.turn, len(seat.menu().items)) == (1, 9)


def test_a_seat_cannot_choose_or_ask_for_another(bundled, seated):
    match = seated(bundled("tic_tac_toe").start())
    other = match.seat(1)
    assert other.menu() is None
    for attempt in (
        lambda: other.choose("mark:a1", match.decision),
        other.hint,
        other.bare_menu,
        lambda: other.why("mark"),
    ):
        with pytest.raises(rulekit.RulekitError, match="not your decision"):
            attempt()
    match.seat(0).choose("mark:a1", match.decision)
    with pytest.raises(rulekit.RulekitError, match="another player has chosen"):
        other.undo(match.decision)


def test_a_bot_thinks_on_another_thread_and_an_outdated_thought_is_dropped(bundled):
    match = Match(game := bundled("tic_tac_toe").start(), Sitting(["human", "smart"]))
    assert match.unasked() is None
    match.seat(0).choose("mark:a1", match.decision)
    outdated = match.unasked()
    match.seat(0).undo(match.decision)
    match.seat(0).choose("mark:b2", match.decision)
    thought = match.unasked()
    with ThreadPoolExecutor() as pool:
        late, option = pool.map(lambda each: each.think(), [outdated, thought])
    assert (late != "mark:a1", game.turn) == (True, 2)
    assert (match.apply(outdated, late), game.turn) == (False, 2)
    assert (match.apply(thought, option), game.turn) == (True, 3)


def test_each_seat_has_its_own_language(bundled, seated):
    match = seated(bundled("clue_it").start(2, 7), "pick:ben", "pick:richie")
    english, korean = match.seat(0).scene(), match.seat(1, "ko").scene()
    assert (english.seats[0].look.name, korean.seats[0].look.name) == ("Ben", "벤")
    assert match.words.name(0, "seat") == "Seat 0"


def test_events_follow_choices_and_undos(bundled, seated, play_on):
    match = seated(game := bundled("hanabi").start(seed=1))
    for decisions in (3, 4, 0):
        play_on(match, decisions)
        assert [match.seat(seat).events() for seat in (0, 1)] == [game.events(0), game.events(1)]
        assert match.referee().undo(match.decision)
        assert match.seat(0).events() == game.events(0)


def test_a_finished_match_has_an_outcome_a_replay_and_a_way_back(bundled, seated):
    marks = [f"mark:{square}" for square in ("a1", "b1", "a2", "b2", "a3")]
    match = seated(bundled("tic_tac_toe").start(), *marks)
    assert (match.running, match.unasked(), match.seat(0).menu()) == (False, None, None)
    assert match.watcher().scene().outcome.winners == (0,)
    replay = match.replay(match.watcher())
    assert [then().scene().turn for _, then in replay.steps] == [1, 2, 3, 4, 5, 5]
    assert match.referee().undo(match.decision)
    assert (match.running, match.seat(0).menu().item("mark:a3").subject.id) == (True, "a3")


def test_no_decision_number_is_used_again_after_a_resume(bundled, seated, tmp_path):
    match = seated(bundled("tic_tac_toe").start())
    match.seat(0).choose("mark:a1", match.decision)
    stale = match.decision
    match.referee().undo(stale)
    match.save_copy(tmp_path / "s.json")
    saved = saves.read(tmp_path / "s.json")
    match = Match(saved.game, Sitting.of(saved))
    match.seat(0).choose("mark:b2", match.decision)
    assert not match.seat(1).choose("mark:c3", stale)
    assert match.seat(1).choose("mark:c3", match.decision)
