"""Spares a run the work that thousands of loads would repeat. Commands that tests start go without it."""

import functools
import gc
import inspect

import pytest

from rulekit.cache import entries
from rulekit.definition.files import salvage, validator
from rulekit.definition.files.tree import copy_tree
from rulekit.problems import Problems

_YOUNG_OBJECTS = 300_000
_GAMES_LOADED_ONCE = {"small_folder", "desk", "harbours", "coins"}
"""The fixtures that make them."""


def pytest_sessionstart():
    """Loaded games are many small objects, and a collection in the middle of a test finds them all alive."""
    gc.set_threshold(10 * _YOUNG_OBJECTS, 1_000, 1_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_logfinish():
    """What outlives its test is mostly shared, so it is looked at only this once."""
    if gc.get_count()[0] > _YOUNG_OBJECTS:
        gc.collect()
        gc.freeze()


def pytest_sessionfinish():
    gc.freeze()


@pytest.fixture(autouse=True)
def no_cache_for_a_game_that_is_loaded_once(request, monkeypatch):
    """Nor where limits are changed, since the cache does not know of them."""
    if not _GAMES_LOADED_ONCE.isdisjoint(request.fixturenames) or _changes_limits(request):
        monkeypatch.setenv(entries.SWITCH, "1")


def _changes_limits(request):
    return (
        hasattr(request.module, "limits") and "monkeypatch" in inspect.signature(request.function).parameters
    )


@pytest.fixture(scope="session", autouse=True)
def work_that_is_done_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entries, "_MOST_ENTRIES", 1_000)  # Or small games push out the big ones.
        patch.setattr(salvage, "read_tree", _reading_bundled_files_once(salvage.read_tree))
        patch.setattr(validator, "_validator", _passing_sections_once(validator._validator))
        yield


def _reading_bundled_files_once(read_tree):
    @functools.cache
    def sound_tree(source, path):
        tree = read_tree(source, problems := Problems())
        return None if [*problems] else tree

    def read(source, problems, gaps):
        is_bundled = source.path and not source.own and not source.assumed
        tree = sound_tree(source, source.path) if is_bundled and not gaps else None
        return read_tree(source, problems, gaps=gaps) if tree is None else copy_tree(tree)

    return read


def _passing_sections_once(validator_for):
    """A game's schema judges each section by itself, and most games have the same phrases."""
    whole, passed = validator_for("game"), set()
    assert whole.schema.keys() <= {
        "title",
        "description",
        "type",
        "properties",
        "additionalProperties",
        "$defs",
    }

    class OfNewSections:
        def iter_errors(self, game):
            spelt = {key: repr((key, section)) for key, section in game.items()}
            errors = [*whole.iter_errors({key: game[key] for key in game if spelt[key] not in passed})]
            if errors:
                return whole.iter_errors(game)
            passed.update(spelt.values())
            return ()

    return lambda name: OfNewSections() if name == "game" else validator_for(name)
