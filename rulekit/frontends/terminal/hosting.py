"""What `play` and `resume` share: from a match that is ready to the last words about its save."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rulekit.api.autosave import Autosave
from rulekit.frontends.cli import output
from rulekit.frontends.terminal import saving
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.protocol import Protocol
from rulekit.frontends.terminal.table import Table
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.problems import printable


def host(
    match: Match, autosave: Autosave, *, as_json: bool, resumed: bool = False, remarks: Sequence[str] = ()
) -> int:
    """Gives the exit status."""
    terminal = Terminal()
    table: Table | Protocol = Protocol(match, autosave) if as_json else Table(match, terminal, autosave)
    notices = [*remarks, *(str(problem) for problem in match.display.problems)]
    if isinstance(table, Table) and terminal.redraws and match.people:
        table.remarks += [line.partition("\n")[0] for line in (*map(str, match.rules.notices), *notices)][:4]
        terminal.take_over()
    else:
        for notice in notices:
            output.warn(notice)
    if isinstance(table, Table) and resumed:
        table.catch_up()
    forks: list[str] = []

    def tell_of_fork(taken: Path, new: Path) -> None:
        told = match.words.say(
            "{file} was changed elsewhere, so this game goes on in {new}.", file=taken, new=new
        )
        saving.remember(new)
        if isinstance(table, Table):
            table.remarks.append(told)
            forks.append(told)
        else:
            output.warn(printable(told))

    autosave.on_fork = tell_of_fork
    saving.remember(autosave.path)
    try:
        table.play()
    finally:
        autosave.close()
        for told in forks:
            output.warn(printable(told))
        _say_where(match, autosave)
    return 1 if autosave.failure else 0


def _say_where(match: Match, autosave: Autosave) -> None:
    words = match.words
    if autosave.failure:
        output.warn(words.say("The latest position is not saved: {problem}", problem=autosave.failure))
    elif autosave.path and match.game.over:
        output.warn(
            printable(words.say("To look back: rulekit replay {file}", file=output.quoted(autosave.path)))
        )
    elif autosave.path:
        output.warn(
            printable(words.say("Saved. To go on: rulekit resume {file}", file=output.quoted(autosave.path)))
        )
