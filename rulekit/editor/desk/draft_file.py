"""What has been typed and is not in the game, or not yet. It lies beside the files that it is for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from rulekit.definition.merged import Steps
from rulekit.editor.desk.revisions import Content
from rulekit.problems import SaveError, printable


@dataclass(frozen=True)
class Typed:
    path: tuple[str, ...]
    value: Any
    over: Any = None
    """What the files said there when the typing began. If they no longer do, somebody else has edited."""


def drafts_in(content: Content, file: Path) -> dict[Steps, Typed]:
    """Raises SaveError, so that a file which cannot be read is never written over."""
    try:
        return {
            each.path: each for each in msgspec.json.decode(content or b"[]", type=list[Typed]) if each.path
        }
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise SaveError(printable(f"{file} cannot be read: {error}. Mend it, or move it away.")) from None


def as_content(drafts: Mapping[Steps, Typed]) -> Content:
    return msgspec.json.format(msgspec.json.encode([*drafts.values()])) + b"\n" if drafts else None
