"""Where the bundled games, the schemas and the standard files are."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rulekit.problems import Source

_PACKAGE = Path(__file__).resolve().parents[2]
# The wheel has games and schemas inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "games"
SCHEMAS = _ROOT / "schemas"
STANDARD = _PACKAGE / "definition" / "standard"


@cache
def standard_words() -> tuple[Source, ...]:
    paths = sorted((STANDARD / "words").glob("*.yaml"))
    return tuple(Source(f"standard/words/{path.name}", path.read_text(encoding="utf-8")) for path in paths)
