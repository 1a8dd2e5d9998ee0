"""Fills in what a text leaves unsaid: where "a card" lies, whose it is, and who can see it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.candidates import Candidates, NothingMeant
from rulekit.cardtext.meanings.deeds import event_for
from rulekit.cardtext.meanings.nouns import heads, is_only_a_kind, is_placeless, kind_of, rebased
from rulekit.cardtext.meanings.rivals import Candidate
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import implied
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import Usage
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import DeclaredZone


def group_of(pick: m.Meaning) -> m.Meaning | None:
    """The group that it is picked out of."""
    places = heads(pick.noun) if isinstance(pick, m.Select) and pick.noun else ()
    return next((each.group for each in places if isinstance(each, m.From) and each.group), None)


def is_only_named(thing: m.Meaning) -> bool:
    """Whether it stands for a card's name, and for no copy that anyone has in hand."""
    thing = m.root(thing)
    if isinstance(thing, m.Select) and thing.noun:
        return all(map(is_placeless, heads(thing.noun)))
    return thing.words.role == "name" or thing.words.phrase.is_marked("nominal")


def _keys(thing: m.Meaning) -> set[str]:
    return {key for each in thing.words.walk() for key in each.own}


class Homes(Candidates):
    def __init__(self, book: Phrasebook, quote: Callable[[m.Meaning], str], doubts: Doubts) -> None:
        super().__init__(book, quote, doubts)
        self._settled: set[m.Meaning] = set()
        self._actor: m.Meaning | None = None
        """The subject whose step this is. None is the card's player."""
        self._describing = self._has_rest = self._counts_all = False
        self._slots: dict[m.Meaning, m.Use | m.Pick] = {}
        """For each pick, the phrase in whose slot it stands."""
        self._brought_in: dict[m.Mention, m.Meaning] = {}
        self._spoken_of: list[m.From] = []
        """Where the things lie that the text has picked or counted so far."""
        self._looked_at: list[tuple[object, m.Meaning | None]] = []

    @contextmanager
    def _described(self, only: bool) -> Iterator[None]:
        """Words that only describe lie nowhere, and bring nothing to mind."""
        before, start = self._describing, len(self._candidates)
        self._describing |= only
        yield
        self._describing = before
        if only:
            del self._candidates[start:]

    def _player(self, who: m.Meaning | None) -> m.Meaning | None:
        if who is None:
            return self._actor
        if isinstance(root := m.root(who), m.Ref):  # A trigger's player.
            return self._brought_in.setdefault(root.meant, root)
        return m.other_player(who)

    def _take_sides(self, node: m.Meaning) -> None:
        """In another player's step, "your" still means the card's player."""
        if isinstance(node, m.Use):
            self._slots |= dict.fromkeys(node.arguments.values(), node)
        if self._actor and isinstance(node, m.Use | m.Compare | m.History) and not node.whose:
            yours = self._book.lexicon.you | self._book.leeway.words("own")
            if node.words.own & yours and not (isinstance(node, m.Compare) and node.left.words is node.words):
                node.amend(whose=m.Particular(implied("you", node.start), "you", None))

    # Where things lie

    def _house_arguments(self, step: m.Use | m.Pick) -> None:
        if isinstance(step, m.Pick):
            self._slots[step.thing] = step
        elif step.role == "action" and self._book.is_wider and not step.phrase.is_marked("by_name"):
            step.amend(arguments={name: self._a_copy(each, step) for name, each in step.arguments.items()})

    def _a_copy(self, thing: m.Meaning, step: m.Use) -> m.Meaning:
        """A card that is only named could lie anywhere, so a step needs a copy that is to hand."""
        if isinstance(thing, m.Ref) and thing.how in ("one", "chosen"):
            fitting = (c for c in reversed(self._candidates) if c.mention.sort == "one" and c.mention.kind)
            last = next((c for c in fitting if self._book.fits(c.mention.kind, thing.words.wanted)), None)
            named = last and not last.mention.value and is_only_named(last.mention.source)
            kind = last.mention.kind if last and named else ""
        else:
            called = thing.words.role == "name" or thing.words.phrase.is_marked("nominal")
            kind = kind_of(thing) if called and step.phrase.usage.template else ""
        if not (kind and self._book.secret(kind)):
            return thing
        place = m.From(thing.words, m.Copies(thing.words, thing))
        place.kind, pick = kind, m.Select(replace(thing.words, slots={}), "one", place)
        self._slots[pick] = step
        return pick

    def _house_pick(self, node: m.Meaning) -> None:
        if not (isinstance(node, m.Select) and self._book.is_wider):
            return
        around = self._slots.get(node)
        for member in node.listed if around else ():
            self._slots[member] = around  # type: ignore[assignment]
        by_name = isinstance(around, m.Pick) and around.by_name
        acts = not isinstance(around, m.Use) or around.role == "action"
        if node.words.role.startswith("some") and (self._describing or by_name):
            raise NothingMeant("unclear-text", node, f'it is unclear what "{self._quote(node)}" counts')
        if node.noun and not acts and all(isinstance(head, m.Copies) for head in heads(node.noun)):
            node.sure = True  # "cheaper than a Silver"
        elif node.noun and not (self._describing or by_name):
            node.amend(noun=rebased(node.noun, lambda head: self._at_home(head, node, around)))

    def _house_counts(self, node: m.Meaning) -> None:
        if self._book.is_wider and isinstance(node, m.ForEach | m.Amount | m.Compare):
            nouns = {name: each for name, each in vars(node).items() if getattr(each, "role", "") == "noun"}
            nouns.pop("words", None)
            node.amend(
                **{n: rebased(e, lambda head: self._at_home(head, node, None)) for n, e in nouns.items()}
            )

    def _at_home(self, head: m.Meaning, whole: m.Meaning, around: m.Use | m.Pick | None) -> m.Meaning:
        terms, usage = self._book.terms, around.phrase.usage if isinstance(around, m.Use) else Usage()
        if head in self._settled or (isinstance(head, m.From) and (head.zones or head.group)):
            return head
        plain, kind = is_only_a_kind(head, self._book), kind_of(head) or whole.words.wanted
        found = head if isinstance(head, m.From) else m.From(head.words, None if plain else head)
        found.kind, unplaced = kind, found is head or is_placeless(head)
        if usage.among in self._book.helpers and self._is_only_here(head):
            found.amend(
                noun=None
            )  # In "take a piece from your town with you", that is the town you have left.
        elif (
            usage.owner
            and isinstance(around, m.Use)
            and not found.whose
            and (unplaced or plain)
            and terms.is_held(kind)
        ):
            found.amend(whose=around.arguments[usage.owner])
        elif not (unplaced or plain) or (found is not head and not terms.is_held(kind)):
            return head
        elif not found.whose and (group := self._group_in_mind(found, whole, around, usage)):
            found.amend(group=group)
            return found
        elif not unplaced:
            return head
        if rule := self._book.helpers.get(usage.among):
            found.amend(group=m.Use(replace(implied("values", head.start), phrase=rule), rule, {}))
            return found
        zones = terms.home(kind, usage.among) if terms.is_held(kind) and usage.among != "elsewhere" else []
        if self._counts_all and zones:
            zones = [each for each in terms.zones if terms.is_owned(each) and terms.related(each.holds, kind)]
        if not zones or (found.whose and not all(map(terms.is_owned, zones))):
            hint = 'Add "from ...", or first say which are meant.'
            raise NothingMeant("unclear-text", whole, f'it is unclear where "{self._quote(whole)}" is', hint)
        unnamed = whole.words.role.startswith("some") or head.words.phrase.is_marked("stands_in")
        is_yours = terms.role(zones[0]) == "hand" and "sorts_out" not in usage.marks
        if unnamed and (not is_yours or self._could_be_others(zones)):
            message = f'it is unclear what "{self._quote(whole)}" counts'
            raise NothingMeant("unclear-text", whole, message, "Name it again after the number.")
        located = any(each.phrase.is_marked("locates") for each in whole.words.walk())
        if not all(terms.is_owned(zone) or not zone.per for zone in zones) and not located:
            self._doubts.usual(head, f'"{self._quote(head)}" can be anywhere on the board', 'Add "in ...".')
        found.amend(zones=tuple(zones))
        return found

    def _could_be_others(self, zones: Sequence[DeclaredZone]) -> bool:
        """After "2 cards from another player's hand" or "a red card", a bare "1" is not any card of yours."""
        return any(
            each.noun or self._player(each.whose) is not self._actor or {*each.zones} - {*zones}
            for each in self._spoken_of[-1:]
        )

    def _is_only_here(self, head: m.Meaning) -> bool:
        yours = self._book.lexicon.you | self._book.leeway.words("own")
        places = head.arguments.values() if isinstance(head, m.Use) else ()
        return bool(places) and all(each.role == "value" and each.words.own & yours for each in places)

    def _group_in_mind(
        self, place: m.From, whole: m.Meaning, around: m.Meaning | None, usage: Usage
    ) -> m.Ref | None:
        """After "Look at the top 3 cards", "one" and "a Treasure" are among those."""
        unnamed, sure = whole.words.role.startswith("some"), isinstance(whole, m.Select) and whole.sure
        latest = [*reversed(self._candidates)] if sure or unnamed or not usage.among else []
        if sure and (noun := place.noun):  # "That Attack" is the last thing that was called one.
            latest.sort(key=lambda c: not _keys(noun) <= _keys(c.mention.source))
        for candidate in latest:
            mention, source = candidate.mention, candidate.mention.source
            if mention.sort == "amount" or candidate.flaw or not self._book.related(mention.kind, place.kind):
                continue
            several = mention.sort == "many" and not candidate.single and not candidate.minor
            drawn = source.role == "action" and not (self._has_rest or isinstance(around, m.Pick))
            counted = isinstance(whole, m.ForEach) and isinstance(source, m.Select) and not place.noun
            ended = any(isinstance(doubt, m.ForEach | m.As | m.Trigger) for doubt in candidate.doubts)
            meant = candidate.shown or (several and ((unnamed and not drawn) or counted))
            if not ended and (
                meant or (sure and not candidate.minor and not isinstance(source, m.Particular))
            ):
                group = m.Ref(implied("them", place.start), "either")
                group.meant, group.kind = mention, mention.kind
                self._settled.add(group)
                return group
        return None

    # What a step leaves to be known

    def _note_handled(self, step: m.Use | m.Pick, inside: list[Candidate]) -> None:
        shows = isinstance(step, m.Use) and step.phrase.is_marked("shows")
        things = step.parts if step.role != "change" else []
        if isinstance(step, m.Pick) and inside:
            inside[-1].afresh = True
        for candidate in (each for each in inside if each.mention.source in things):
            source = candidate.mention.source
            if shows and self._book.terms.is_held(source.kind) and not isinstance(source, m.Particular):
                candidate.afresh, candidate.shown = (
                    True,
                    candidate.mention.sort == "many" and not candidate.single,
                )
                self._add_what_it_names(candidate)
                place = source.noun if m.selects(source, "every") else None  # type: ignore[attr-defined]
                if isinstance(place, m.From) and not place.noun:
                    self._looked_at += [(zone, self._player(place.whose)) for zone in place.zones]
            # After "trash any number of them", "them" is still the whole group.
            candidate.minor |= (
                bool(group_of(source)) and source.sounds_plural and not (shows or isinstance(step, m.Pick))
            )
        for thing in (each for each in things if isinstance(each, m.Ref) and each.is_plural):
            thing.less_taken |= any(
                m.root(thing) is m.root(each.source) and not thing.meant.finding for each in self._divided
            )
            for candidate in self._candidates:
                candidate.shown &= shows or candidate.mention.source is not m.root(thing)

    def _add_what_it_names(self, shown: Candidate) -> None:
        """After a card that names a place is shown, that place is "there"."""
        thing = m.Ref(shown.mention.source.words, "one")
        thing.meant, thing.kind = shown.mention, shown.mention.kind
        for phrase in (
            each for each in self._book.rules if each.is_marked("names") and shown.mention.sort == "one"
        ):
            ((slot, type),) = phrase.takes.items()
            if phrase.gives and type.base == thing.kind:
                place = m.Use(replace(thing.words, phrase=phrase), phrase, {slot: thing})
                place.kind = phrase.gives.base
                self._candidates.append(
                    Candidate(m.Mention(place, "one", place.kind), shown.clause, "given", True)
                )

    def _finish(self, node: m.Meaning) -> None:
        """Once its parts are settled."""
        if isinstance(node, m.History):
            if not (event := event_for(node, self._book)):
                message = f'this game has no such deed for "{self._quote(node)}" to count'
                raise NothingMeant("unplayable-text", node, message)
            node.event = event
        if isinstance(node, m.From) and node.zones and not self._describing:
            self._spoken_of += [node] * (self._book.terms.role(node.zones[0]) != "supply")
        if not isinstance(node, m.Select) or not node.noun or self._describing:
            return
        if isinstance(group := group_of(node), m.Ref) and group.is_plural:
            group.less_taken = True
            self._divided.append(group.meant)
        places = [each for each in heads(node.noun) if isinstance(each, m.From) and not each.seen]
        self._check_sifting(node, places)
        if (
            node.how not in ("every", "random")
            and not node.blind
            and any(self._is_hidden(each, node) for each in places)
        ):
            node.blind = True
            if node.how == "any_number":
                raise Refusal(
                    "unplayable-text", node, f'nobody can see "{self._quote(node)}"', "Look at them first."
                )
            if not isinstance(places[0].noun, m.Copies):
                reading = f'"{self._quote(node)}" is picked at random, since the player cannot see those'
                self._doubts.usual(
                    node, reading, 'Write "at random" or "of their choice", or look at them first.'
                )

    def _check_sifting(self, pick: m.Select, places: list[m.From]) -> None:
        """Where in a deck a red card was found would tell the others something of the rest."""
        for place in places if pick.how != "every" else ():
            is_sifted = place is not pick.noun or (place.noun and not isinstance(place.noun, m.Copies))
            in_deck = any(self._book.terms.role(zone) == "deck" for zone in place.zones)
            if is_sifted and in_deck and self._is_hidden(place, pick):
                message = f'nobody can find "{self._quote(pick)}" without looking'
                hint = 'Write "Search ... for ...", or "Reveal cards from ... until you reveal ...".'
                raise Refusal("unplayable-text", pick, message, hint)

    def _is_hidden(self, place: m.From, pick: m.Select) -> bool:
        owner = self._player(place.whose)
        own = owner is self._player(pick.chooser)
        hidden = (
            zone for zone in place.zones if zone.seen_by not in ("everyone", "owner" if own else "others")
        )
        return any(
            not any(zone is seen and owner is whose for seen, whose in self._looked_at) for zone in hidden
        )
