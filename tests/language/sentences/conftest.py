"""Loads Harbours with some card texts, and plays them through the real engine."""

import json
from pathlib import Path

import pytest

import rulekit

HARBOURS = Path(__file__).parent / "harbours"


class Harbours:
    def __init__(self, folders):
        self._folders = folders

    def mod(self, played=(), standing=(), extra=""):
        """Cards are `card0`, ... and relics `relic0`, ..., one a line from line 3."""
        lines = ["for: harbours", "cards:", "  blank: {}"]
        for kind, texts in (("card", played), ("relic", standing)):
            for index, text in enumerate(texts):
                entry = {"kind": kind, "numbers": {"fee": 3}} | (text if isinstance(text, dict) else {"text": text})
                lines.append(f"  {kind}{index}: {json.dumps(entry, ensure_ascii=False)}")
        path = self._folders.mktemp("mod") / "cards.yaml"
        path.write_text("\n".join([*lines, extra]), encoding="utf-8")
        return path

    def load(self, played=(), standing=(), extra=""):
        return rulekit.load(HARBOURS, mods=[self.mod(played, standing, extra)])

    def problems(self, played=(), standing=(), extra=""):
        with pytest.raises(rulekit.DefinitionError) as raised:
            self.load(played, standing, extra)
        return raised.value.problems


@pytest.fixture(scope="session")
def harbours(tmp_path_factory):
    return Harbours(tmp_path_factory)
