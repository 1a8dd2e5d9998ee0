"""What a table's page can ask for. Each goes by its name in small letters, under `type`."""

from __future__ import annotations

from typing import Literal

from rulekit.frontends.web.network.line import Request
from rulekit.frontends.web.tables.table_records import Mark


class Move(Request):
    decision: int
    """The number of the decision that it answers. If the match has moved on, it does nothing."""


class Choose(Move):
    option: str


class ChooseSeveral(Move):
    options: list[str]


class FillIn(Move):
    form: int
    answers: list[str]


class Wait(Move):
    on: bool


class Undo(Move):
    pass


class Edit(Move):
    """In the sandbox: runs `code`, or else puts `card` in `zone`."""

    code: str = ""
    card: str = ""
    zone: str = ""


class Rematch(Move):
    pass


class Name(Request):
    name: str


class Language(Request):
    language: str


class Note(Request):
    card: str
    zone: str
    mark: Mark


class Deduce(Request):
    on: bool


class Hint(Request):
    pass


class Look(Request):
    """Changes nothing. `of` is the card, or the code to `show` in the sandbox."""

    at: Literal["rules", "why", "card", "show"]
    of: str = ""


class Replay(Request):
    step: int


TableRequest = (
    Choose
    | ChooseSeveral
    | FillIn
    | Wait
    | Undo
    | Edit
    | Rematch
    | Name
    | Language
    | Note
    | Deduce
    | Hint
    | Look
    | Replay
)
