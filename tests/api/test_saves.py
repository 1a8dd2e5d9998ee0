import contextlib
import json
import os
import resource
import shutil
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulekit
from rulekit.api import journal, saves
from rulekit.definition.files.finder import bundled_games


@pytest.fixture
def saved(bundled, tmp_path):
    game = bundled("hanabi").start(seed=1)
    game.choose("hint_rank:seat1")
    game.save(tmp_path / "저장 1.json")
    return game, tmp_path / "저장 1.json"


def forge(data):
    return json.dumps(data | {"checksum": journal.checksum(data)}).encode()


def test_a_save_outlives_its_games_folder(tmp_path):
    folder = shutil.copytree(bundled_games()["kuhn_poker"], tmp_path / "mine")
    game = rulekit.load(folder).start(seed=1)
    game.save(tmp_path / "save.json")
    shutil.rmtree(folder)
    assert rulekit.resume(tmp_path / "save.json").view("referee") == game.view("referee")
    assert str(tmp_path) not in (tmp_path / "save.json").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_was_only_reformatted_still_opens(saved, encoding):
    game, path = saved
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding=encoding, newline="\r\n")
    assert rulekit.resume(path).events(0) == game.events(0)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "not a rulekit save"),
        (lambda text: "[" * 100_000, "not a rulekit save"),
        (lambda text: '{"a": 1}', "not a rulekit save"),
        (lambda text: text.replace('"fuses":3', '"fuses":9'), "was changed"),
        (lambda text: text.replace('"rulekit_save":1', '"rulekit_save":2'), "newer rulekit"),
    ],
)
def test_a_spoilt_save_gets_a_plain_message(saved, spoil, words):
    _, path = saved
    path.write_text(spoil(path.read_text()))
    with pytest.raises(rulekit.SaveError, match=words):
        rulekit.resume(path)


def test_steps_that_no_longer_fit_resume_at_the_checkpoint_with_a_warning(saved):
    _, path = saved
    data = json.loads(path.read_text())
    data["since"][0][3] = "no_such_action"
    path.write_bytes(forge(data))
    with pytest.warns(UserWarning, match="no longer fit"):
        assert "hint_rank:seat1" in rulekit.resume(path).decision.options


def test_a_write_that_fails_half_way_leaves_the_old_save(saved):
    game, path = saved
    before, limit = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limit[1]))
    try:
        with pytest.raises(rulekit.SaveError, match="cannot be written"):
            game.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        signal.signal(signal.SIGXFSZ, handler)
    assert (path.read_bytes(), os.listdir(path.parent)) == (before, [path.name])


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    name=st.sampled_from(["hanabi", "clue_it", "the_loop"]), seed=st.integers(), decisions=st.integers(0, 150)
)
def test_saving_a_resumed_game_gives_the_same_file(bundled, play_at_random, name, seed, decisions):
    content = saves.encode(play_at_random(bundled(name).start(seed=seed), seed, decisions))
    assert saves.encode(saves.decode(content, "save").game) == content


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from(["", "deck", "red_1#1", "set", "turn"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("card"), inner),
    max_leaves=4,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_a_forged_save_is_refused_or_works(bundled, play_at_random, data):
    save = json.loads(saves.encode(play_at_random(bundled("hanabi").start(seed=1), decisions=6)))
    holder, key = save, data.draw(st.sampled_from(["checkpoint", "before", "since", "chance", "table"]))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5)):
        holder = holder[key]
        key = data.draw(st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(JUNK)
    with contextlib.suppress(rulekit.SaveError, rulekit.RuleError):
        game = saves.decode(forge(save), "save").game
        for seat in (0, 1, "referee"):
            json.dumps([game.view(seat), game.events(seat)])
        if not game.over:
            game.choose(game.decision.options[0])
