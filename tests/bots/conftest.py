import functools
import textwrap

import pytest

import rulekit


@pytest.fixture(scope="session")
def bundled():
    return functools.cache(rulekit.load)


@pytest.fixture
def load_text(tmp_path):
    def load(text):
        (tmp_path / "game.yaml").write_text(textwrap.dedent(text))
        return rulekit.load(tmp_path)

    return load
