"""What the browser adds to a menu: previews of options, and forms that put several questions at once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.compiler import Fragment
from rulekit.engine.program import Datum, verb_of
from rulekit.engine.sight import Asked, Sight
from rulekit.presentation.display.browser_hints import FormHint
from rulekit.presentation.display.conditions import spaced
from rulekit.presentation.display.readout import Readout
from rulekit.presentation.display.section import Display
from rulekit.presentation.scene.looks import Look, Looks
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class OptionPreview:
    text: str
    lights: tuple[str, ...]


@dataclass(frozen=True)
class FormChoice:
    look: Look
    label: str


@dataclass(frozen=True)
class FormPart:
    question: str
    """As the rules word it."""
    prompt: str
    choices: tuple[FormChoice, ...]


@dataclass(frozen=True)
class Form:
    option: str
    """What it begins with. Empty if its first question is the one that is being asked."""
    title: str
    parts: tuple[FormPart, ...]

    def accepts(self, answers: Sequence[str]) -> bool:
        offered = ([choice.look.id for choice in part.choices] for part in self.parts)
        return len(answers) == len(self.parts) and all(
            a in ids for a, ids in zip(answers, offered, strict=True)
        )


class Aids:
    def __init__(
        self, words: Words, display: Display, readout: Readout, looks: Looks, sight: Sight, asked: Asked
    ) -> None:
        self._words, self._hints, self._readout, self._looks = words, display.browser, readout, looks
        self._sight, self._options, self._in_a_rule = sight, asked.options, asked.question.answer is not None
        self._wording = spaced(asked.question.prompt.template) if asked.question.prompt else ""

    def previews(self) -> dict[str, OptionPreview]:
        found = {}
        for option, value in () if self._in_a_rule else self._options.items():
            if hint := self._hints.previews.get(verb_of(option)):
                values = _picked(value, hint.picks)
                lights = self._things(hint.lights, *values) if hint.lights else []
                found[option] = OptionPreview(
                    self._readout.fill(hint.text, values, short=True), tuple(lights)
                )
            elif price := self._hints.prices.get(verb_of(option)):
                amount = self._sight.attempt(price.amount, *_picked(value, price.picks))
                if isinstance(amount, int) and amount >= 0:
                    found[option] = OptionPreview(self._words.say("costs {price}", price=amount), ())
        return found

    def forms(self) -> tuple[Form, ...]:
        """A form also serves where a card has led straight to its first question."""
        hints, forms = self._hints.forms, []
        for action, hint in hints.items():
            if not self._in_a_rule and action in self._options:
                forms.append(Form(action, self._readout.fill(hint.title, ()), self._parts(hint)))
            elif self._in_a_rule and next(iter(hint.asks)) == self._wording:
                forms.append(Form("", "", self._parts(hint)))
        return tuple(form for form in forms if all(part.choices for part in form.parts))

    def answer(self, answers: dict[str, str]) -> str | None:
        """The option that gives the answer to the question that is asked, which it takes out of `answers`."""
        if not self._in_a_rule or self._wording not in answers:
            return None
        wanted = answers.pop(self._wording)
        return next((option for option, value in self._options.items() if value == wanted), None)

    def _parts(self, hint: FormHint) -> tuple[FormPart, ...]:
        parts = []
        for wording, offers in hint.asks.items():
            if self._in_a_rule and wording == self._wording:
                things = [each for each in self._options.values() if self._looks.knows(each)]
            else:
                things = self._things(offers)
            parts.append(FormPart(wording, self._words.caption(wording), tuple(map(self._choice, things))))
        return tuple(parts)

    def _choice(self, thing: str) -> FormChoice:
        labels = (fact.text for fact in self._readout.label(thing))
        return FormChoice(self._looks.of(thing), ", ".join(filter(None, labels)))

    def _things(self, code: Fragment, *values: Datum) -> list[str]:
        found = self._sight.attempt(code, *values)
        return [each for each in found if isinstance(each, str)] if isinstance(found, tuple) else []


def _picked(value: Datum, count: int) -> tuple[Datum, ...]:
    return (*value,)[:count] if isinstance(value, list | tuple) else (value,) * count
