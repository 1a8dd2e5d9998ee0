"""The part of a paraphrase that says things, numbers and tests."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.cardtext.writing.gist import plainest
from rulekit.cardtext.writing.speller import Composer, Said, Saying, Unsayable, wording_for
from rulekit.definition.model import DeclaredZone

_SELECTS = {"one": "a", "every": "each"}
_COUNTS = {">=": "at_least", "<=": "at_most", "is": "exactly", ">": "more_than", "<": "fewer_than"}
_FORMULAS = {"+": "plus", "-": "minus"}


class ThingWriter(Composer):
    """What has no plainer wording than the text's own is quoted."""

    def __init__(self, reading: m.Reading) -> None:
        super().__init__(reading.book)
        self._reading = reading
        self._actor: m.Meaning | None = None
        """Whose step this is. None is the card's player."""
        uses = (node for node in reading.walk() if isinstance(node, m.Use))
        self._owners = {use.arguments.get(use.phrase.usage.owner) for use in uses}
        """Those whom a verb takes things from, so that it says where these lie."""

    def _quote(self, node: m.Meaning) -> str:
        if not (words := self._reading.quote(node)):
            raise Unsayable
        is_name = any(each.role == "name" and each.start == node.start for each in node.words.walk())
        return words if is_name else words[0].lower() + words[1:]

    def _chained(self, id: str, items: Sequence[Saying], comma: str = "") -> Saying:
        last = self._say(id, first=items[-2], second=items[-1])
        return reduce(lambda rest, item: self._say(comma or id, first=item, second=rest), items[-3::-1], last)

    def thing(self, node: m.Meaning, preposition: str = "from") -> Saying:
        match node:
            case m.Use():
                return self._use(node, preposition)
            case m.Amount(how="number"):
                return str(node.number)
            case m.Amount(how="count", of=m.Meaning() as noun):
                return self._say("number_of", noun=self.noun(noun, "in"))
            case m.Amount(how="up_to", number=0, of=m.Meaning() as most):
                return self._say("at_most", count=self.thing(most))
            case m.Formula(how="+" | "-"):
                return self._say(
                    _FORMULAS[node.how], first=self.thing(node.first), second=self.thing(node.second)
                )
            case m.Particular(how="name", called=Phrase() as name):
                article = self._book.leeway.article
                has_article = node.words.key in article.keys - name.wordings[0].keys
                return f"{article.shown} {name.wordings[0].text}" if has_article else Said(name)
            case m.Particular(how="this"):
                return self._say("this", kind=self._kind(self._widest(node.kind)))
            case m.Particular(how="you"):
                return self._say("you")
            case m.Ref():
                return self._ref(node)
            case m.Select():
                return self._select(node, preposition)
            case m.Compare() | m.Matches() | m.Group():
                return self.test(node)
        return self.noun(node, preposition) if node.role == "noun" else self._quote(node)

    def _use(self, node: m.Use, preposition: str) -> Saying:
        phrase = node.phrase
        if phrase.is_marked("bare") or phrase.wordings[0].keys & self._book.leeway.words("signs"):
            phrase = plainest(phrase, self._book)
        if phrase.usage.template.endswith(".one") and phrase.gives:
            return self._kind(phrase.gives.base)
        inner = {"action": "from", "noun": preposition}.get(phrase.role, "in")
        slots = {name: self.thing(each, inner) for name, each in node.arguments.items()}
        number = node.arguments.get(phrase.number)
        is_sum = isinstance(number, m.Formula) or (isinstance(number, m.Amount) and number.how == "count")
        if is_sum or (number and number.role == "number"):
            slots[phrase.number] = self._say("equal_to", count=slots[phrase.number])
        wording = node.words.wording if phrase.role in ("trigger", "would", "change") else None
        if phrase.whole or not wording or {*wording.slots} != {*slots}:
            wording = wording_for(phrase, slots) if not phrase.whole else node.words.wording
        assert wording
        first = wording.parts[0]
        is_subject = (
            not isinstance(first, str) and bool(first.keys & self._book.lexicon.you) and first.shown != "your"
        )
        says_yours = any(not isinstance(p, str) and p.keys & self._book.lexicon.you for p in wording.parts)
        if node.whose and not self._is_you(node.whose):
            slots[WHOSE] = self._person(node.whose) if is_subject else self._owner(node.whose)
        elif self._actor and not node.whose and says_yours and phrase.role != "action":
            slots[WHOSE] = self._say("they" if is_subject else "their")
        theirs = self._actor and not node.whose and phrase.role == "action"
        return Said(phrase, slots, wording, "their" if theirs else "", node.words.own)

    def _ref(self, node: m.Ref) -> Saying:
        meant = node.meant
        if node.deed or node.how in ("amount", "rest") or not meant.kind:
            return self._say("rest") if node.how == "rest" else self._quote(node)
        if self._actor and m.root(node) is self._actor:
            return self._say("they")
        kind = self._kind(self._widest(meant.kind))
        if node.is_plural:
            return self._say("those", kind=kind)
        return self._say("chosen" if node.how == "chosen" else "that", kind=kind)

    def _select(self, node: m.Select, preposition: str) -> Saying:
        if node.listed:
            items = [self.thing(each, preposition) for each in node.listed]
            return self._chained("one_of" if node.how == "one" else "both", items, "listed")
        assert node.noun
        place = node.noun
        if is_named_copy(node):
            return self.thing(place.parts[0].parts[0])
        if node.words.role == "whole" and isinstance(place, m.From) and place.zones:
            return self._zone(place.zones[0], place.whose)
        noun, id = self.noun(place, preposition), _SELECTS.get(node.how, node.how)
        slots = {"noun": noun} | ({"count": self.thing(node.count)} if node.count else {})
        if isinstance(noun, Said) and noun.phrase.id == "of_things" and id in ("a", "each"):
            return self._say("exactly", count="1", noun=noun) if id == "a" else noun.slots["things"]
        if id == "each" and node.words.role not in ("each", "them", "those"):
            id = "bare" if node.words.role == "bare" else "all"
        if id == "a" and (node.sure or (isinstance(place, m.Narrow) and place.test in ("highest", "lowest"))):
            id = "definite" if node.sure else "the"
        if (
            id == "definite"
            and isinstance(place, m.From)
            and place.noun
            and not (place.group or place).is_plural
        ) and place.group:
            return replace(self._say(id, noun=self.noun(place.noun, preposition)), prefer="that")
        said = self._say("several_random" if node.blind and id == "exactly" else id, **slots)
        if id == "a" and "any" in node.words.own:
            said = replace(said, prefer="any")
        if node.chooser:
            return self._say("choice_of", thing=said, who=self._owner(node.chooser))
        return said

    def noun(self, node: m.Meaning, preposition: str) -> Saying:
        match node:
            case m.Use():
                return self._use(node, preposition)
            case m.Among():
                return self._say("of_them")
            case m.From():
                return self._placed(node, preposition)
            case m.Copies(card=m.Particular(called=Phrase() as name)):
                return self._say("named", name=Said(name))
            case m.Union():
                return self._chained("either_noun", [self.noun(each, preposition) for each in node.nouns])
            case m.Except():
                return self._say(
                    "except", noun=self.noun(node.noun, preposition), thing=self.thing(node.things)
                )
            case m.Narrow():
                count = {"count": self.thing(node.count)} if node.count else {}
                part = node.words["part"].phrase
                return self._say(
                    node.words.phrase.id, noun=self.noun(node.noun, preposition), part=Said(part), **count
                )
        return self._quote(node)

    def _placed(self, node: m.From, preposition: str) -> Saying:
        is_helper = isinstance(node.group, m.Use) and node.group.phrase in self._book.helpers.values()
        if is_helper or (node.whose and node.whose in self._owners):
            return self.noun(node.noun, preposition) if node.noun else self._kind(node.kind)
        if node.group and not node.noun and not (isinstance(node.group, m.Ref) and node.group.deed):
            return self._say("of_things", things=self.thing(node.group))
        noun = self.noun(node.noun, preposition) if node.noun else self._kind(self._widest(node.kind))
        if isinstance(node.group, m.Ref) and (node.group.deed or node.group.how == "rest"):
            return self._quote(replace(node, noun=None))
        if node.group:
            return replace(self._say("from_them", noun=noun), prefer="among")
        if len(node.zones) > 1:
            return self._say("all_owned", noun=noun)
        (zone,) = node.zones
        if zone.per and not self._book.terms.is_owned(zone):
            return noun
        source = self._zone(zone, node.whose)
        return replace(self._say("from", noun=noun, source=source), prefer=preposition)

    def _zone(self, zone: DeclaredZone, whose: m.Meaning | None) -> Said:
        sources = (each for each in self._book.rules if each.role == "source" and each.usage.zone is zone)
        if not (source := next(sources, None)):
            raise Unsayable
        if isinstance(whose, m.Select) and whose.noun and whose.noun.parts:
            return self._say("zone_of", source=Said(source, {WHOSE: ""}), who=self.thing(whose))
        if whose and not self._is_you(whose):
            return Said(source, {WHOSE: self._owner(whose)})
        is_theirs = self._actor and not whose and self._book.terms.is_owned(zone)
        return Said(source, {WHOSE: self._say("their")} if is_theirs else {})

    def _is_you(self, who: m.Meaning) -> bool:
        return isinstance(who, m.Particular) and who.how == "you"

    def _person(self, who: m.Meaning) -> Saying:
        return self._say("they") if isinstance(who, m.Ref) and who.words.role == "they" else self.thing(who)

    def _owner(self, who: m.Meaning) -> Saying:
        if self._is_you(who):
            return self._say("your")
        if isinstance(who, m.Ref) and (m.root(who) is self._actor or who.is_plural):
            return self._say("their")
        return self._say("possessive", thing=self.thing(who))

    def _widest(self, kind: str) -> str:
        """A kingdom card is spoken of as a card."""
        return next((each for each in self._book.terms.held_kinds if self._book.fits(kind, each)), kind)

    def _kind(self, kind: str) -> Said:
        found = next((each for each in self._book.kinds if each.subject == kind), None)
        if not found:
            raise Unsayable
        return Said(found, wording=found.wordings[-1] if kind == "seat" else None)

    def test(self, node: m.Meaning) -> Saying:
        match node:
            case m.Use():
                return self._use(node, "in")
            case m.Group() if CONSTRUCTIONS[node.words.role].means == "group":
                return self._chained(node.words.role, [*map(self.test, node.members)])
            case m.Matches():
                things = self.thing(node.thing, "in"), self.thing(node.description, "in")
                return self._say("is_not" if node.denied else "is", thing=things[0], other=things[1])
            case m.Compare(left=m.Meaning(role="noun" | "tally") as left) if self._is_plain(node):
                noun = self.noun(left, "in")
                if not node.right:
                    return self._say("there_is_no" if node.denied else "there_is", noun=noun)
                if node.right.role in ("noun", "tally"):
                    id = "there_are_more" if node.operator == ">" else "there_are_fewer"
                    return self._say(id, noun=noun, other=self.noun(node.right, "in"))
                said = self._say(
                    f"there_are_{_COUNTS[node.operator]}", count=self.thing(node.right), noun=noun
                )
                return replace(said, prefer="you" * ("you" in node.words.own))
        return self._quote(node)

    def _is_plain(self, node: m.Compare) -> bool:
        """A count of things that lie somewhere, and not of what was done."""
        counts = (each for each in node.left.walk() if getattr(each, "deed", None))
        has_owner = (
            isinstance(node.left, m.Use)
            and node.left.phrase.gives == NUMBER
            and node.words.role != "there_is"
        )
        is_said_of = has_owner and node.left.start > node.start and node.words.wording is None
        return not (any(counts) or node.whose or is_said_of or node.words.role == "there_are_none")


def is_named_copy(pick: m.Select) -> bool:
    """It only stands for a copy of a card that the text names."""
    place = pick.noun
    return (
        isinstance(place, m.From)
        and isinstance(place.noun, m.Copies)
        and place.words is place.noun.card.words
    )
