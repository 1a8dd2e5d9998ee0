from textwrap import dedent

import pytest

import rulekit


@pytest.fixture
def small_game(tmp_path):
    """Loads a game from pieces of YAML. The first piece begins on line 3."""

    def load(*pieces, players=2):
        text = "".join(dedent(piece).strip("\n") + "\n" for piece in pieces)
        (tmp_path / "small").mkdir(exist_ok=True)
        (tmp_path / "small" / "game.yaml").write_text(
            f"format: 1\nplayers: {players}\n{text}", encoding="utf-8"
        )
        return rulekit.load(tmp_path / "small")

    return load
