"""Writes a meaning as card text again, in the game's first wordings and with little left unsaid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.writing.speller import Said, Saying, Speller, Unsayable
from rulekit.cardtext.writing.things import ThingWriter

_OPEN_ENDED = (m.May, m.Provided, m.ForEach, m.Trigger, m.Attempt, m.As, m.Modifier, m.Group)
"""A step that is joined to the end of one of these would become part of it."""
_THIS_TURN = {"whenever": "whenever_this_turn", "next_time": "next_time"}
_POWERS = {"always": "power", "once_a_turn": "turn_power", "once_a_game": "game_power"}


def restated(reading: m.Reading, speller: Speller) -> list[str]:
    """Its sentences. Raises Unsayable. The caller must try whether they mean the same."""
    writer = _StepWriter(reading)
    said = [each for step in reading.steps for each in writer.sentences(step)]
    return [*map(speller.sentence, [*said, *_goal(reading)])]


def _goal(reading: m.Reading) -> Iterator[Said]:
    """The number that a text fills in by stating a goal."""
    told = {name for step in reading.steps if isinstance(step, m.Fact) for name in step.fields}
    for name, value in reading.fields.items():
        facts = (each for each in reading.book.rules if each.role == "fact" and [*each.takes] == [name])
        if name not in told and (fact := next(facts, None)):
            yield Said(fact, {name: str(value)})


class _StepWriter(ThingWriter):
    def sentences(self, node: m.Meaning) -> list[Saying]:
        if isinstance(node, m.Group) and node.how == "in_order":
            return [each for step in node.members for each in self.sentences(step)]
        return self._step(node)

    def _step(self, node: m.Meaning) -> list[Saying]:
        """The step, and then the sentences that carry it on."""
        match node:
            case m.Use():
                return self._action(node)
            case m.Pick(by_name=False) if node.words.role != "search":
                return [self._say("choose", thing=self.thing(node.thing))]
            case m.Group(how="in_order"):
                return self._in_order(node.members)
            case m.Group():
                return self._fork(node)
            case m.Attempt():
                return self._attempt(node)
            case m.May():
                return self._around("may", node.effect)
            case m.Provided():
                return self._provided(node)
            case m.ForEach():
                return self._repeated(node)
            case m.As():
                return self._as_another(node)
            case m.Power():
                return self._around(_POWERS[node.how], node.effect)
            case m.Trigger():
                return self._trigger(node)
            case m.Modifier():
                return self._lasting(node.span, self._step(node.effect), "this_turn")
            case m.Held(how="played", effect=m.Trigger() as waiting):
                return self._around("play_to", waiting.effect, trigger=self.thing(waiting.event))
            case m.Held(zone=zone) if zone:
                return self._around("while_here", node.effect, source=self._zone(zone, None))
            case m.Held():
                return self._step(node.effect)
            case m.Fact():
                return [
                    Said(
                        node.words.phrase, {name: str(each.number) for name, each in node.words.slots.items()}
                    )
                ]
            case m.Permit():
                return [self._say("play_only_if", condition=self.test(node.test))]
        return [self._quote(node)]

    def _around(self, id: str, inner: m.Meaning, slot: str = "effect", **slots: Saying) -> list[Saying]:
        first, *rest = self._step(inner)
        return [self._say(id, **{slot: first}, **slots), *rest]

    def _action(self, node: m.Use) -> list[Saying]:
        slot = node.phrase.number
        number = node.arguments.get(slot)

        def with_number(new: m.Meaning) -> m.Use:
            return replace(node, arguments={**node.arguments, slot: new})

        match number:
            case m.Formula(how="if", test=m.Meaning() as test):
                other = self._say("amount_instead", condition=self.test(test), count=self.thing(number.first))
                return [*self._action(with_number(number.second)), other]
            case m.Formula(
                how="min", first=m.Formula(how="*", second=m.Amount(of=m.Meaning() as noun)) as each
            ):
                per = self._say("per", effect=self.thing(with_number(each.first)), noun=self.noun(noun, "in"))
                return [self._say("capped", effect=per, count=self.thing(number.second))]
            case m.Formula(how="min"):
                step = self.thing(with_number(number.first))
                return [self._say("capped", effect=step, count=self.thing(number.second))]
        return [self.thing(node)]

    def _in_order(self, steps: Sequence[m.Meaning]) -> list[Saying]:
        first, *rest = self._step(steps[0])
        if len(steps) == 1:
            return [first, *rest]
        later = self._in_order(steps[1:])
        if rest or isinstance(steps[0], _OPEN_ENDED) or isinstance(steps[1], m.As | m.Provided):
            return [first, *rest, *(each for step in steps[1:] for each in self.sentences(step))]
        if len(steps) > 2 and isinstance(later[0], Said) and later[0].phrase.id in ("and", "comma"):
            return [self._say("comma", first=first, second=later[0]), *later[1:]]
        return [self._say("and", first=first, second=later[0]), *later[1:]]

    def _fork(self, node: m.Group) -> list[Saying]:
        *ways, last = (self._step(way) for way in node.members)
        if any(len(way) > 1 for way in ways):
            raise Unsayable
        plain = all(isinstance(way, m.Use) for way in node.members)
        join = "ways" if node.count else "or" if plain else "or_else"
        said: Saying = last[0]
        for way in reversed(ways):
            said = self._say(join, first=way[0], second=said)
        if node.count:
            count = self.thing(node.count)
            modes = self._say("modes", count="one" if count == "1" else count, effect=said)
            said = replace(modes, prefer="different" * (count != "1"))
        elif not self._actor and not node.chooser:
            said = self._say("either", effect=said)
        if node.chooser:
            said = self._say("their_choice", effect=said, who=self._owner(node.chooser))
        return [said, *last[1:]]

    def _attempt(self, node: m.Attempt) -> list[Saying]:
        tried = self._step(node.tried)
        if node.price and node.done and len(tried) == 1 and not node.not_done:
            if node.words.role != "price":
                return [*tried, *self.sentences(node.done)]
            return self._around("price", node.done, price=tried[0])
        if node.not_done and node.not_done.words.phrase.is_marked("fallback"):
            return [self._say("or_else", first=tried[0], second=self.thing(node.not_done))]
        optional = isinstance(node.tried, m.May)
        for id, sequel in (("if_done", node.done), ("if_not_done", node.not_done)):
            if sequel:
                first, *rest = self._around(id, sequel)
                assert isinstance(first, Said)
                tried += [
                    replace(first, prefer="they" if self._actor else "" if optional else "can't"),
                    *rest,
                ]
        return tried

    def _provided(self, node: m.Provided) -> list[Saying]:
        test = self.test(node.test)
        if node.how == "while":
            return self._around("while", node.effect, "change", condition=test)
        if node.how == "unless" and node.otherwise:
            return [*self._step(node.effect), *self._around("instead", node.otherwise, condition=test)]
        said = self._around(
            "on_face" if node.words.role == "on_face" else node.how, node.effect, condition=test
        )
        return said + (self._around("otherwise", node.otherwise) if node.otherwise else [])

    def _repeated(self, node: m.ForEach) -> list[Saying]:
        if node.how in ("for_each", "per"):
            return self._around(node.how, node.effect, noun=self.noun(node.over, "in"))
        id = "per" if node.how == "times" else "for_each"
        match node.over:
            case m.Formula(how="/", first=m.Amount(of=m.Meaning() as noun), second=size) if node.counted:
                batch = self._say("batch", count=self.thing(size), noun=self.noun(noun, "in"))
                first, *rest = self._around(id, node.effect, noun=batch)
                assert isinstance(first, Said)
                return [replace(first, prefer="every"), *rest]
            case m.Formula(how="min", first=m.Amount(of=m.Meaning() as noun), second=most) if node.counted:
                (each,) = self._around("per", node.effect, noun=self.noun(noun, "in"))
                return [self._say("capped", effect=each, count=self.thing(most))]
            case m.Amount(how="number", number=2) if node.how == "times":
                return self._around("twice", node.effect)
            case _ if node.counted:
                return self._around(f"{id}_one", node.effect)
        return self._around(node.how, node.effect, count=self.thing(node.over))

    def _as_another(self, node: m.As) -> list[Saying]:
        actor, is_you = self._actor, isinstance(node.who, m.Particular) and node.who.how == "you"
        if is_you and (not actor or node.who.start == node.who.end):
            self._actor = None
            said = self._step(node.effect)
        else:
            who = self._person(node.who)
            self._actor = None if is_you else m.root(node.who)
            said = self._around("subject", node.effect, who=who)
        self._actor = actor
        return said

    def _trigger(self, node: m.Trigger) -> list[Saying]:
        event = self.thing(node.event)
        if node.event.role == "moment" and node.how == "whenever":
            said = self._around("at_moment", node.effect, trigger=event)
            lasts = node.span in ("until_next_turn", "rest_of_game") and not node.event.phrase.is_marked(
                "always"
            )
            return self._lasting(node.span, said) if node.span and lasts else said
        if node.span == "rest_of_turn" and node.how in ("whenever", "next_time"):
            said = self._around(_THIS_TURN[node.how], node.effect, trigger=event)
        else:
            said = self._around(
                "some_time" if node.how == "next_time" else node.how, node.effect, trigger=event
            )
        if node.event.role == "would" and isinstance(first := said[0], Said):
            effect = self._say("in_its_place", effect=first.slots["effect"])
            said[0] = replace(first, slots={**first.slots, "effect": effect})
        is_told = node.span in (None, "rest_of_turn") or (node.how, node.span) == (
            "next_time",
            "rest_of_game",
        )
        return said if is_told or not node.span else self._lasting(node.span, said)

    def _lasting(self, span: str, said: list[Saying], this_turn: str = "") -> list[Saying]:
        if this_turn and span == "rest_of_turn":
            return [self._say(this_turn, change=said[0]), *said[1:]]
        return [self._say("during", span=self._say(span), effect=said[0]), *said[1:]]
