"""What `play` and `resume` share: the loop that drives a match, and what is said about its save."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from rulekit.disk import user_path
from rulekit.frontends.cli import output
from rulekit.frontends.cli.json_table import JsonTable
from rulekit.frontends.terminal.asides import Quit
from rulekit.frontends.terminal.table import Table
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match import save_folder
from rulekit.match.match import Match
from rulekit.problems import RulekitError, SaveError, printable


def claim(name: str, match: Match, may_ask: bool) -> None:
    """Writes the first save at once, so that a bad path stops the game before anything is at stake."""
    path, words = user_path(name), match.words
    taken = os.path.isfile(path) and os.path.getsize(path)
    if taken and not (may_ask and Terminal(output.console()).may_replace(path, words)):
        refusal = words.say("{file} is there already. Resume it, or save to another file.", file=path)
        raise SaveError(printable(refusal))
    match.save_copy(path)
    match.keep_in(path)


def host(match: Match, *, as_json: bool, resumed: bool = False, remarks: Sequence[str] = ()) -> int:
    """Gives the exit status."""
    terminal, autosave = Terminal(output.console()), match.autosave
    table = JsonTable(match) if as_json else Table(match, terminal)
    notices = [*remarks, *map(str, match.hint_problems)]
    if isinstance(table, Table) and terminal.redraws and match.sitting.people:
        table.view.remarks += [line.partition("\n")[0] for line in (*map(str, match.notices), *notices)][:4]
        terminal.take_over()
    else:
        for notice in notices:
            output.warn(notice)
    if isinstance(table, Table) and resumed:
        table.view.bookmarks.catch_up()
        match.recall_numbers()
    forks: list[str] = []

    def tell_of_fork(taken: Path, new: Path) -> None:
        told = match.words.say(
            "{file} was changed elsewhere, so this game goes on in {new}.", file=taken, new=new
        )
        save_folder.remember(new)
        if isinstance(table, Table):
            table.view.remarks.append(told)
            forks.append(told)
        else:
            output.warn(printable(told))

    autosave.on_fork = tell_of_fork
    save_folder.remember(autosave.path)
    try:
        _play(match, table)
    finally:
        autosave.close()
        for told in forks:
            output.warn(printable(told))
        _say_where(match)
    return 1 if autosave.failure else 0


def _play(match: Match, table: Table | JsonTable) -> None:
    """Until the end, `quit`, the end of the input, or the cap on unattended play."""
    failed = False
    try:
        while match.running:
            if thought := match.unasked(table.takes_forced):
                option = thought.think()
                table.note(thought, option)
                match.apply(thought, option)
                match.autosave.update(unless_within=0.5)
            else:
                match.autosave.update()
                table.ask()
                match.autosave.update()
    except (Quit, EOFError):
        return
    except RulekitError:
        failed = True
        raise
    finally:
        match.autosave.update()
        table.leave(failed)
    table.finish()


def _say_where(match: Match) -> None:
    words, autosave = match.words, match.autosave
    if autosave.failure:
        output.warn(words.say("The latest position is not saved: {problem}", problem=autosave.failure))
    elif autosave.path:
        file = output.quoted(autosave.path)
        if match.result:
            output.warn(printable(words.say("To look back: rulekit replay {file}", file=file)))
        else:
            output.warn(printable(words.say("Saved. To go on: rulekit resume {file}", file=file)))
