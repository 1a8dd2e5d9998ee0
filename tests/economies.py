"""Spares a run the work that thousands of loads would repeat. Commands that tests start go without it."""

import gc
import inspect

import pytest

from rulekit.cache import entries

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
def a_roomy_cache():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(entries, "_MOST_ENTRIES", 1_000)  # Or small games push out the big ones.
        yield
