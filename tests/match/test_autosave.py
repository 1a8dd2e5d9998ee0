import json
import random
import threading

import pytest

import rulekit
from rulekit.api import saves
from rulekit.match import autosave
from rulekit.match.autosave import Autosave
from rulekit.problems import limits


class Table:
    """The least that a front end does."""

    def __init__(self, path, game=None):
        saved = None if game else saves.read(path)
        self.game, self.stored = game or saved.game, {}
        self.autosave = Autosave(path, lambda: (self.game, self.stored), saved and saved.stamp)
        self.autosave.update()

    def choose(self, *options):
        for option in options:
            self.game.choose(option)
            self.autosave.update()
            assert not self.autosave.failure


def marks(path):
    return [e["option"][5:] for e in rulekit.resume(path).events("referee") if e["type"] == "chose"]


@pytest.fixture
def path(bundled, tmp_path):
    bundled("tic_tac_toe").start().save(tmp_path / "s.json")
    return tmp_path / "s.json"


@pytest.mark.parametrize("name", ["hanabi", "clue_it", "the_loop"])
def test_after_each_choice_or_undo_the_file_holds_what_a_whole_save_would(bundled, tmp_path, name):
    path, chooser, past = tmp_path / "s", random.Random(1), []
    table = Table(path, bundled(name).start(seed=1))
    for count in range(40):
        if past and (table.game.over or chooser.random() < 0.2):
            table.game = past.pop()
        else:
            past.append(table.game.copy())
            table.game.choose(chooser.choice(table.game.decision.options))
        table.stored = {"list": [*range(count % 7)], f"key{count // 9}": count}
        table.autosave.update()
        saved = saves.read(path)
        assert saves.encode(saved.game, saved.table) == saves.encode(table.game, table.stored)
    assert path.read_bytes().count(b"\n") == 41
    table.autosave.close()
    assert json.loads(path.read_bytes()) == json.loads(saves.encode(table.game, table.stored))


def test_a_choice_adds_no_more_late_in_a_game_than_early(small_game, tmp_path):
    path, sizes = tmp_path / "s", []
    game = small_game("""
        actions:
          go:
            do: |
              repeat 900 times: let answer = ask me to hop "Hop?"
    """)
    table = Table(path, game.start())
    table.choose("go")
    for _ in range(200):
        table.choose("hop")
        sizes.append(path.stat().st_size)
    assert sizes[-1] - sizes[-2] <= sizes[1] - sizes[0] + 5


def test_a_kill_at_any_byte_leaves_the_choices_before_it(path):
    table, ends = Table(path), []
    for option in ("mark:a1", "mark:b2"):
        ends.append(path.stat().st_size)
        table.choose(option)
    content = path.read_bytes()
    for size in range(ends[0], len(content) + 1):
        path.write_bytes(content[:size])
        assert marks(path) == ["a1", "b2"][: (size >= ends[1] - 1) + (size >= len(content) - 1)]
    path.write_bytes(content[:-20])
    Table(path).choose("mark:c3")
    assert marks(path) == ["a1", "c3"]


def test_an_open_save_survives_new_line_ends_but_not_an_edit(path):
    Table(path).choose("mark:a1", "mark:b2", "mark:c3")
    lines = path.read_bytes().splitlines()
    path.write_bytes(b"\r\n".join(lines))
    assert marks(path) == ["a1", "b2", "c3"]
    for spoilt in ([*lines[:2], lines[3]], [*lines[:3], lines[3].replace(b"c3", b"c2")]):
        path.write_bytes(b"\n".join(spoilt))
        with pytest.raises(rulekit.SaveError, match="was changed"):
            rulekit.resume(path)


def test_a_stale_table_goes_on_in_a_file_of_its_own(path):
    one, other, third = Table(path), Table(path), Table(path)
    one.choose("mark:a1")
    other.choose("mark:b2", "mark:b3")
    third.choose("mark:c3")
    one.choose("mark:a2")
    for table in (other, one, third):
        table.autosave.close()
    found = {each.name: marks(each) for each in path.parent.iterdir()}
    assert found == {"s.json": ["a1", "a2"], "s-2.json": ["b2", "b3"], "s-3.json": ["c3"]}


def test_a_table_that_was_only_left_open_changes_nothing(path):
    one = Table(path)
    one.choose("mark:a1")
    Table(path).autosave.close()
    one.choose("mark:a2")
    Table(path).choose("mark:a3")
    one.autosave.close()
    assert {each.name: marks(each) for each in path.parent.iterdir()} == {"s.json": ["a1", "a2", "a3"]}


def test_a_stale_undo_takes_back_nothing_of_the_other_tables(path):
    one = Table(path)
    before = one.game.copy()
    one.choose("mark:a1")
    Table(path).choose("mark:b2")
    one.game = before
    one.autosave.update()
    assert (marks(path), marks(one.autosave.path)) == (["a1", "b2"], [])


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("mine"), lambda path: path.unlink()])
def test_a_table_whose_file_was_replaced_or_deleted_saves_again_as_it_closes(path, spoil):
    table = Table(path)
    table.choose("mark:a1")
    spoil(path)
    table.autosave.close()
    assert marks(table.autosave.path) == ["a1"]
    assert table.autosave.path == path or path.read_text() == "mine"


def test_tables_that_choose_at_the_same_moment_lose_nothing(path):
    squares, tables = ["a1", "a2", "a3", "b1", "b2", "b3"], [Table(path) for _ in range(6)]
    threads = [
        threading.Thread(target=t.choose, args=[f"mark:{s}"]) for t, s in zip(tables, squares, strict=True)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(map(marks, path.parent.iterdir())) == [[square] for square in squares]


def test_a_table_that_froze_while_writing_holds_no_other_up(path, monkeypatch):
    table = Table(path)
    with autosave._locked(path):
        monkeypatch.setattr(autosave, "_PATIENCE", 0.02)
        table.choose("mark:a1")
    assert (marks(path), marks(table.autosave.path)) == ([], ["a1"])


def test_the_journal_never_takes_a_save_past_the_limit(path, monkeypatch):
    monkeypatch.setattr(limits, "SAVE_BYTES", path.stat().st_size + 900)
    Table(path).choose("mark:a1", "mark:a2", "mark:a3", "mark:b1", "mark:b2")
    assert len(marks(path)) == 5
