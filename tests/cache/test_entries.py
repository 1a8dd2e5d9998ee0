import subprocess
import sys
from pathlib import Path

import pytest

import rulekit
from rulekit import compiler
from rulekit.cache import entries
from rulekit.workshop.cards.explanation import explain

RACE = """
kinds:
  seat:
    variables:
      points: {start: 0, seen_by: everyone}
actions:
  walk: {do: me.points += 1}
  fall: {do: me.points = 1 / me.points}
endings:
  home: {when: me.points >= 2, score: seat.points}
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """Switches it on. Gives its files, and counts in `compiled` how often a game had to be compiled."""

    def files():
        return [*(tmp_path / "cache" / "compiled").glob("*")]

    def counted(*arguments, analyse=compiler.analyse):
        files.compiled += 1
        return analyse(*arguments)

    files.compiled = 0
    monkeypatch.setenv(entries.SWITCH, "1")
    rulekit.load("kuhn_poker")  # The parser is now at hand, and gets no entry.
    monkeypatch.delenv(entries.SWITCH)
    monkeypatch.setattr(entries, "own_folder", lambda _: tmp_path / "cache")
    monkeypatch.setattr(compiler, "analyse", counted)
    return files


@pytest.mark.parametrize("name", ["the_loop", "hex_traders", "tile_trails"])
def test_a_game_from_the_cache_plays_and_reads_as_it_did(cache, name, seated, play_on):
    def played(rules):
        match = seated(rules.start(seed=3))
        play_on(match, 40)
        return match.referee().events(), match.seat(0).scene(), [*map(str, rules.notices)]

    assert played(rulekit.load(name)) == played(rulekit.load(name))
    assert cache.compiled == 1


def test_a_card_with_a_notice_comes_whole_from_the_cache(cache, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("for: the_loop\nchange: {cards.patch_kit.text: 'You may draw a card, then move 1 era.'}")

    def explained():
        with pytest.warns(UserWarning, match="optional"):
            return explain(rulekit.load("the_loop", [mod]), "patch_kit")

    assert explained() == explained()
    assert cache.compiled == 1


def test_a_failing_rule_is_still_placed(cache, small_folder):
    for _ in range(2):
        with pytest.raises(rulekit.RuleError, match=r"game.yaml:9:\d+: this divides by zero"):
            rulekit.load(small_folder(RACE)).start().choose("fall")
    assert cache.compiled == 1


def test_an_edit_is_seen_and_so_is_a_new_version(cache, small_game, monkeypatch):
    small_game(RACE)
    assert "jump" in small_game(RACE.replace("walk", "jump")).start().decision.options
    monkeypatch.setattr(entries, "_version", lambda: "the next")
    small_game(RACE)
    assert cache.compiled == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content.replace(b"walk", b"talk"),
    ],
)
def test_a_damaged_entry_is_made_again(cache, small_game, damage):
    small_game(RACE)
    [entry] = cache()
    entry.write_bytes(damage(entry.read_bytes()))
    for _ in range(2):
        assert small_game(RACE).start().decision.options == ["walk", "fall"]
    assert cache.compiled == 2


def test_a_cache_that_cannot_be_written_is_done_without(cache, small_game, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert small_game(RACE).start().decision.options == small_game(RACE).start().decision.options
    assert cache.compiled == 2


def test_it_does_not_grow_without_end(cache, small_game, monkeypatch):
    monkeypatch.setattr(entries, "_MOST_ENTRIES", 2)
    for goal in "345":
        small_game(RACE.replace(">= 2", f">= {goal}"))
    assert len(cache()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the cache's folder cannot be moved like this.")
def test_a_second_start_needs_no_compiler_and_a_second_game_no_new_parser(tmp_path):
    script = """
import sys, rulekit
print(rulekit.load(sys.argv[1]).start(seed=1).decision.options, "rulekit.compiler" in sys.modules)
"""
    env = {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(Path(rulekit.__file__).parents[1])}
    first, again, other = (
        subprocess.check_output([sys.executable, "-c", script, game], env=env, text=True)
        for game in ("leduc_poker", "leduc_poker", "kuhn_poker")
    )
    assert (first, again) == ("['call', 'raise'] True\n", "['call', 'raise'] False\n")
    assert other.endswith("] True\n") and len([*tmp_path.glob("rulekit/compiled/*")]) == 3
