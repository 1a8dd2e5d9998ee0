"""The commands that can be typed at any prompt, beside the options."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len

from rulekit.disk import user_path, write_atomically
from rulekit.engine.chance import Misfit
from rulekit.frontends.terminal import reference, saving, tracing
from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, plain, wrap
from rulekit.frontends.terminal.drawing.notes import notes
from rulekit.frontends.terminal.sandbox import Sandbox
from rulekit.frontends.terminal.undoing import obstacle
from rulekit.frontends.terminal.why import explain
from rulekit.presentation.messages import Messages, message
from rulekit.presentation.reasons import Reasons
from rulekit.problems import RulekitError

if TYPE_CHECKING:
    from rulekit.frontends.terminal.table import Table

_RECENT_SENTENCES = 60
_OBSTACLES = {
    "another": message("You cannot undo: another player has chosen since."),
    "chance": message("You cannot undo: chance has been drawn since."),
    "secret": message("You cannot undo: something hidden has been revealed since."),
    "doubt": message("You cannot undo: what followed may have depended on something hidden."),
}


class Quit(Exception):
    pass


@dataclass(frozen=True)
class Aside:
    """`run` gives True if the position or the prompt has changed, so that the screen is drawn again."""

    name: str
    argument: str
    about: str
    run: Callable[[Table, str], bool | None]
    sandbox: bool = False

    def usage(self, words: Messages) -> str:
        first, *others = words.names_of(self.name)
        return f"{first} {words.say(self.argument)}".strip() + f" ({self.name})" * bool(others)


def _help(table: Table, _: str) -> None:
    words, terminal = table.match.words, table.terminal
    terminal.say(words.say("Choose by number, by name, or by the first letters of a name. Tab completes."))
    usages = {aside.usage(words): aside for aside in table.asides.values()}
    width = max(map(cell_len, usages)) + 4
    for usage, aside in usages.items():
        line = fitted(plain(f"  {usage}", "bold"), width) + plain(words.say(aside.about))
        terminal.show(wrap(line, terminal.width, width))
    terminal.say(
        words.say('Enter draws the screen again. If an option has a command\'s name, type "/" first.'), FAINT
    )


def _rules(table: Table, _: str) -> None:
    mods = [mod.id for mod in table.match.rules.bundle.mods]
    table.terminal.show(reference.rules(table.scene(), mods, table.terminal.width))


def _board(table: Table, _: str) -> None:
    screen = table.screen()
    table.terminal.show([*screen.whole(), *screen.question()])


def _card(table: Table, name: str) -> None:
    if not name:
        raise RulekitError(table.match.words.say('Write it as "card NAME".'))
    table.terminal.show(reference.cards(table.scene(), name, table.terminal.width))


def _notes(table: Table, _: str) -> None:
    notebook = table.match.game.notebook(table.seat)
    table.terminal.show(notes(table.scene(), notebook, table.terminal.width, table.terminal.height))


def _log(table: Table, which: str) -> None:
    events = table.match.events(table.viewer)
    span = len(events) if which else 2 * _RECENT_SENTENCES
    while True:  # Only as far back as it takes, so that a long game costs no more.
        sentences = table.match.narrator.tell(events, max(len(events) - span, 0))
        if len(sentences) > _RECENT_SENTENCES or span >= len(events):
            break
        span *= 2
    if not which and len(sentences) > _RECENT_SENTENCES:
        table.terminal.say(table.match.words.say('Type "log all" for the earlier lines.'), FAINT)
    table.tell(sentences if which else sentences[-_RECENT_SENTENCES:])


def _decision(table: Table) -> None:
    if table.match.machine.seat != table.seat:
        raise RulekitError(table.match.words.say("It is not your decision."))


def _hint(table: Table, _: str) -> None:
    _decision(table)
    match = table.match
    option, menu = match.bots_choice(), match.menu(table.scene())
    entry = next(entry for entry in menu.entries if entry.option == option)
    choice = (
        entry.name.removeprefix(entry.named.verb)
        if menu.choice.in_a_rule and entry.named.noun
        else entry.name
    )
    table.terminal.say(match.words.say("A bot in your place would choose: {choice}", choice=choice.strip()))


def _why(table: Table, action: str) -> None:
    _decision(table)
    machine = table.match.machine
    reasons = Reasons(table.scene().hints, machine.menu, machine.question.answer is not None)
    table.terminal.say("\n".join(explain(table.match.words, reasons, action)))


def _undo(table: Table, _: str) -> bool:
    match, words = table.match, table.match.words
    if (moment := match.last_choice()) is None:
        raise RulekitError(words.say("There is nothing to undo."))
    if not match.sitting.sandbox:
        own = moment.machine.seat == table.seat
        if found := obstacle(moment.machine, match.machine, match.people) if own else "another":
            raise RulekitError(words.say(_OBSTACLES[found]))
    match.undo()
    table.went_back(words.say("Undone."))
    return True


def _wait(table: Table, _: str) -> bool:
    return table.pass_until_own_turn()


def _save(table: Table, name: str) -> None:
    words, autosave = table.match.words, table.autosave
    if name and not _is_own(table, path := _target(table, name)):
        saving.write(table.match, path)
        if autosave.failure:
            autosave.move(path)
            saving.remember(path)
    else:
        autosave.update()
        if autosave.failure:
            raise RulekitError(autosave.failure)
        assert autosave.path is not None
        path = autosave.path
    table.terminal.say(words.say("Saved in {file}", file=path))


def _is_own(table: Table, path: Path) -> bool:
    return table.autosave.path is not None and os.path.realpath(path) == os.path.realpath(table.autosave.path)


def _target(table: Table, name: str) -> Path:
    """A file that may be written."""
    if "\0" in name:
        raise RulekitError(table.match.words.say("Nothing was written."))
    path = user_path(name.strip("\"'"))
    own = _is_own(table, path)
    if os.path.lexists(path) and not own and not saving.may_replace(path, table.terminal, table.match.words):
        raise RulekitError(
            table.match.words.say("{file} is there already, so nothing was written.", file=path)
        )
    return path


def _quit(table: Table, _: str) -> None:
    raise Quit


def _show(table: Table, code: str) -> None:
    table.terminal.say(Sandbox(table.match).show(code))


def _set(table: Table, code: str) -> bool:
    table.went_back(Sandbox(table.match).run(code))
    return True


def _put(table: Table, typed: str) -> bool:
    table.went_back(Sandbox(table.match).put(typed))
    return True


def _trace(table: Table, _: str) -> None:
    match = table.match
    try:
        steps = list(tracing.steps(match, trace=True))
    except Misfit:
        raise RulekitError(match.words.say("The record of this game no longer fits its rules.")) from None
    machines = [step.moment.machine for step in steps[:-1]]
    mine = [n for n, each in enumerate(machines) if len(each.menu) > 1 and each.seat in match.people]
    scene = table.scene()
    for n in range(mine[-1] + 1 if mine else 0, len(steps)):
        table.terminal.show(tracing.story(match, scene, steps[n]))


def _scenario(table: Table, name: str) -> None:
    from rulekit.workshop.scenarios import scenario_text

    match, bundle = table.match, table.match.rules.bundle
    if not name:
        raise RulekitError(match.words.say('Write it as "scenario FILE".'))
    path = _target(table, name if name.strip("\"'").endswith((".yaml", ".yml")) else f"{name}.yaml")
    own = bundle.game.path and bundle.game.path / "mods"
    mods = [str(mod.path) if mod.path and mod.path.parent != own else mod.id for mod in bundle.mods]
    try:
        write_atomically(path, scenario_text(match.machine, path.stem, mods, bundle.sets).encode())
    except OSError as error:
        raise RulekitError(f"{path}: {error.strerror}") from None
    table.terminal.say(match.words.say("Saved in {file}", file=path))


ASIDES = (
    Aside(message("help"), "", message("this list"), _help),
    Aside(message("rules"), "", message("how to play this game"), _rules),
    Aside(message("board"), "", message("the whole position"), _board),
    Aside(message("card"), message("NAME"), message("what a card or a piece is and does"), _card),
    Aside(message("notes"), "", message("where each card can be, from all that you have seen"), _notes),
    Aside(message("log"), message("[all]"), message("what has happened"), _log),
    Aside(message("hint"), "", message("what a bot would do in your place"), _hint),
    Aside(message("why"), message("ACTION"), message("why you cannot do that now"), _why),
    Aside(message("undo"), "", message("take back your last choice"), _undo),
    Aside(message("wait"), "", message('or "pass until my turn": pass whenever you may, until then'), _wait),
    Aside(message("save"), message("[FILE]"), message("say where the game is saved, or save a copy"), _save),
    Aside(message("quit"), "", message("stop for now; the game is saved"), _quit),
    Aside(message("put"), message("CARD in ZONE"), message("move a card"), _put, sandbox=True),
    Aside(
        message("set"),
        message("NAME = VALUE"),
        message("change a value, or run any other statement"),
        _set,
        sandbox=True,
    ),
    Aside(
        message("show"),
        message("VALUE"),
        message("work out a value of the rule language"),
        _show,
        sandbox=True,
    ),
    Aside(
        message("trace"),
        "",
        message("the rules and hooks that ran since the last choice"),
        _trace,
        sandbox=True,
    ),
    Aside(
        message("scenario"),
        message("FILE"),
        message("save the position as a scenario"),
        _scenario,
        sandbox=True,
    ),
)
