from dataclasses import dataclass
from textwrap import dedent

import pytest

from rulekit.definition.files.finder import gather
from rulekit.definition.loader import build
from rulekit.definition.model import Definition
from rulekit.problems import DefinitionError, Problem, Problems


@dataclass
class Loaded:
    definition: Definition | None
    problems: list[Problem]

    @property
    def game(self):
        assert not [problem for problem in self.problems if not problem.notice], self.report
        return self.definition

    @property
    def report(self):
        return "\n".join(map(str, self.problems))

    def only(self, at, *words):
        """Holds that there is one problem, whose caret is under `at` and which says all the `words`."""
        assert len(self.problems) == 1, self.report
        problem = self.problems[0]
        assert problem.place.source.text.startswith(at, problem.place.index), self.report
        for word in words:
            assert word in f"{problem.place}: {problem.message} {problem.hint}", self.report
        return problem


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "sample"
    path.mkdir()
    return path


@pytest.fixture
def load(folder):
    """Loads the game `sample`. Its text begins on line 3, and so does that of each mod, `a` then `b`."""

    def load(text="", *mods, sets=(), files=None, head="format: 1\nplayers: 2\n"):
        written = {"game.yaml": head + dedent(text).lstrip("\n"), **(files or {})}
        names = []
        for name, mod in zip("abc", mods, strict=False):
            written.setdefault(f"mods/{name}.yaml", "format: 1\nfor: sample\n" + dedent(mod).lstrip("\n"))
            names.append(name)
        for name, content in written.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        problems = Problems()
        try:
            return Loaded(build(gather(folder, names, sets), problems), list(problems))
        except DefinitionError as error:
            return Loaded(None, error.problems)

    return load
