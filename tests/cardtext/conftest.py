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
                entry = {"kind": kind, "numbers": {"fee": 3}} | (
                    text if isinstance(text, dict) else {"text": text}
                )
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


class Table:
    """A game in play, which tells the variables that have changed and the zones that have gained a card."""

    def __init__(self, rules):
        self.game = rules.start(seed=1)
        self._start = self.state()

    def state(self):
        view = self.game.view("referee")
        zones = {name: sorted(zone["cards"]) for name, zone in view["zones"].items()}
        variables = {name: value for name, value in view["variables"].items() if "~" not in name}
        return {**zones, **variables, "shown": None}

    def play(self, script):
        """Options with spaces between. `a/b>a` also holds that exactly a and b are offered."""
        for step in script.split():
            offered, _, option = step.rpartition(">")
            if offered:
                assert sorted(self.game.decision.options) == sorted(offered.split("/"))
            self.game.choose(option)
        return self

    @property
    def changes(self):
        assert self.game.decision.name == "day", f"still asking: {self.game.decision}"
        changed = {name: value for name, value in self.state().items() if value != self._start[name]}
        return " ".join(
            f"{name.replace('[0]', '')}={'+'.join(value) if isinstance(value, list) else value}"
            for name, value in sorted(changed.items())
            if not isinstance(value, list) or not set(value) <= set(self._start[name])
        )


@pytest.fixture(scope="session")
def table():
    return Table
