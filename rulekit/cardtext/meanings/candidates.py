"""Picks, among what a text has brought in so far, the one thing that a reference means."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.deeds import does
from rulekit.cardtext.meanings.rivals import Candidate, Rivals
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.problems import ProblemCode

TESTED = 'is only tested for, and nobody picks one. Name it again, with "a" or "each"'
ONE_SIDE = "belongs to only one item of a list. Name it again"


class NothingMeant(Refusal):
    """A reference has no candidate of the kind that its slot takes."""

    def __init__(self, code: ProblemCode, at: m.Meaning, message: str, hint: str = "") -> None:
        super().__init__(code, at, message, hint)
        self.words = at.implied_by if isinstance(at, m.Ref) and at.implied_by else at.words


class Candidates:
    def __init__(self, book: Phrasebook, quote: Callable[[m.Meaning], str], doubts: Doubts) -> None:
        self._book, self._quote, self._doubts = book, quote, doubts
        self._rivals = Rivals(book, quote)
        self._candidates: list[Candidate] = []
        self._waiting: m.Meaning | None = None
        self._undone: dict[Candidate, m.Meaning] = {}
        """Inside "if you don't": what the step that was not done brought in, and what happens instead."""
        self._divided: list[m.Mention] = []
        """The groups that something has been picked out of."""

    def _refer(self, node: m.Ref, clause: m.Meaning, like: str) -> None:
        if node.how == "rest" or (node.deed and node.how != "amount"):
            node.meant = self._rest(node) if node.how == "rest" else self._handled(node)
            node.kind = node.meant.kind
            return
        fitting = [c for c in self._candidates if self._suits(c, node, clause, like)]
        if self._doubts.lenient:
            fitting = self._likeliest(node, clause, fitting)
        if _is_them(node) and node.words.wording and len(node.words.wording.parts) == 1:
            fitting = self._or_one_person(node, clause, like, fitting)
        candidate = self._only(node, clause, fitting)
        node.meant, node.kind = self._usable(node, clause, candidate), candidate.mention.kind

    def _likeliest(self, node: m.Ref, clause: m.Meaning, fitting: list[Candidate]) -> list[Candidate]:
        noun = node.called and node.called.whole
        tests: list[Callable[[Candidate], object]] = [
            lambda c: any(each.phrase is noun for each in c.mention.source.words.walk()),
            lambda c: not (_was_anothers(c) and clause.words.phrase.usage.template.startswith("zone.")),
            lambda c: not c.minor,
            lambda c: not (node.implied_by and c.clause is clause),  # "1 red and 1 blue among them"
            lambda c: node.how != "one" or c.mention.sort == "one" or c.single or c.clause is clause,
            # In "gain a Silver for each coin that it costs", nobody wonders what a Silver costs.
            lambda c: (
                c.clause is not clause
                or not any(isinstance(each, m.Copies) for each in c.mention.source.walk())
            ),
        ]
        for test in tests:
            fitting = [*filter(test, fitting)] or fitting
        return fitting

    def _rest(self, node: m.Ref) -> m.Mention:
        left = [each for each in self._divided if self._book.related(each.kind, node.words.wanted)]
        if node.deed:  # "the other revealed cards"
            handled = self._handled(node)
            left = [each for each in left if each.source is handled.source and not handled.scope]
        if not left:
            hint = 'It can follow a step that takes some of a group: "Put one of them ... ."'
            raise NothingMeant("unclear-text", node, "nothing comes before this to be the rest of", hint)
        node.less_taken = True
        return left[-1]

    def _handled(self, node: m.Ref) -> m.Mention:
        """For "the trashed card": what that step acted on, or gave."""
        assert node.deed and node.called and node.called.gives
        kind = node.called.gives.base
        for candidate in reversed(self._candidates):
            step = candidate.mention.source
            if candidate.mention.sort != "amount" or not does(step, node.deed, self._book):
                continue
            things = [
                each for each in (step, *step.parts) if each.kind and self._book.related(each.kind, kind)
            ]
            if things and not any(map(m.is_left_behind, candidate.doubts)):
                source, loops = things[0], _loops(candidate)
                several = loops or source.is_plural or (source is step and _gives_list(step))
                return m.Mention(
                    source, "many" if several else "one", source.kind, scope=loops[-1] if loops else None
                )
        hint, written = (
            "Use the verb of an earlier step of this card.",
            m.Meaning(node.implied_by or node.words),
        )
        raise NothingMeant("unclear-text", node, f'no step before "{self._quote(written)}" does that', hint)

    def _or_one_person(
        self, node: m.Ref, clause: m.Meaning, like: str, lists: list[Candidate]
    ) -> list[Candidate]:
        """A bare "them" can also be a single thing, as in "Choose a player. Skip them."."""
        singular = m.Ref(node.words, "either")
        fitting = [c for c in self._candidates if self._suits(c, singular, clause, like)]
        if not lists:
            return fitting
        for one in fitting[fitting.index(lists[-1]) + 1 :]:
            if one.origin != "named" and one.clause is not clause and one.clause is not lists[-1].clause:
                several, kind = (
                    self._rivals.describe(lists[-1].mention),
                    self._book.kind_name(one.mention.kind),
                )
                hint = f'For {self._rivals.describe(one.mention)}, write "that {kind}".'
                self._doubts.usual(node, f'"{self._quote(node)}" means {several}', hint)
        return lists

    def _suits(self, candidate: Candidate, node: m.Ref, clause: m.Meaning, like: str) -> bool:
        mention, book = candidate.mention, self._book
        if (node.how == "amount") != (mention.sort == "amount"):
            return False
        if _is_step(mention.source) and candidate.clause is clause:
            return False
        if node.how == "amount":
            return does(mention.source, node.deed, book) if node.deed else not candidate.by_deed
        if node.how == "many" and mention.sort != "many" and not (book.is_wider and _loops(candidate)):
            return False
        if node.how == "chosen" and candidate.origin != "picked":
            return False
        noun = node.called and node.called.whole
        if (
            noun
            and not book.is_wider
            and all(inner.phrase is not noun for inner in mention.source.words.walk())
        ):
            return False
        named = node.called.gives if node.called else None
        return (
            book.fits(mention.kind, node.words.wanted)
            and book.related(mention.kind, like)
            and (named is None or book.fits(mention.kind, named.base))
        )

    def _only(self, node: m.Ref, clause: m.Meaning, fitting: list[Candidate]) -> Candidate:
        if not fitting and node.deed:
            hint = "Use the verb of an earlier step of this card. Card text has no memory of other cards."
            raise NothingMeant("unclear-text", node, f'no step before "{self._quote(node)}" does that', hint)
        if not fitting:
            what = f"no {self._book.kind_name(node.words.wanted)}" if node.words.wanted else "nothing"
            what = "no amount" if node.how == "amount" else what
            raise NothingMeant(
                "unclear-text",
                node,
                f'{what} comes before "{self._quote(node) or self._quote(clause)}" for it to mean',
                'Name it in this step, with "a" or "each", or bring one in first with "Choose ... ."\n'
                'Words that only describe something else, as those after "with" do, bring nothing in.',
            )
        if node.deed:
            return self._latest(node, clause, fitting[-2:], fitting) if len(fitting) > 1 else fitting[0]
        fitting = self._still_in_mind(node, clause, fitting)
        everything = fitting
        if fresh := [c for c in fitting if c.afresh and not c.doubts]:
            start = next(c for c in fitting if c.clause is fresh[-1].clause and c.afresh)
            fitting = fitting[fitting.index(start) :]
        if not self._is_suffix_end(node, clause):
            # In "move it from X to there", "there" is not X.
            fitting = [c for c in fitting if c.origin != "named" or c.clause is not clause] or fitting
        if _is_them(node):
            # After "all pieces in each town", they are the pieces.
            inside = {
                n for c in fitting if c.mention.source.role != "action" for n in _inside(c.mention.source)
            }
            fitting = [c for c in fitting if c.mention.source not in inside]
        first = next((index for index, c in enumerate(fitting) if c.origin != "named"), 0)
        distinct = {self._identity(c): c for c in fitting[first:]}
        if len(distinct) > 1:
            return self._latest(node, clause, list(distinct.values())[-2:], everything)
        certain = [c for c in fitting[first:] if not c.doubts]
        meant = (certain or fitting)[-1]
        if meant.unspoken:
            # An amount is named only where it varies. "Draw a card" brings none to mind.
            spoken = [c for c in everything if not c.unspoken and (c.afresh or c.mention.sort != "amount")]
            if spoken:
                chosen = spoken[-1].origin == "picked"
                return self._latest(node, clause, [meant, spoken[-1]][:: 1 if chosen else -1], everything)
        return meant

    def _latest(
        self, node: m.Ref, clause: m.Meaning, pair: list[Candidate], fitting: list[Candidate]
    ) -> Candidate:
        """Of two rivals the later is usual, unless they are in one step or on two sides of an "or"."""
        own_step = pair[1].clause is clause and not self._is_suffix_end(node, clause)
        rival, meant = reversed(pair) if own_step else pair
        refusal = self._rivals.refusal(node, clause, pair, fitting)
        forks = {doubt for doubt in rival.doubts if isinstance(doubt, m.Group | m.Provided | m.Attempt)}
        if forks & {*meant.doubts} or (rival.clause is meant.clause and not rival.unspoken):
            raise refusal
        reading = f'"{self._quote(node)}" means {self._rivals.describe(meant.mention)}'
        self._doubts.usual(node, "" if node.deed and node.deed.mark else reading, refusal.hint)
        return meant

    def _still_in_mind(self, node: m.Ref, clause: m.Meaning, fitting: list[Candidate]) -> list[Candidate]:
        if not node.sounds_plural:
            # After "one of them", "it" is that one.
            lists = [meant for c in fitting if c.single for meant in _meant_in(c.mention.source)]
            fitting = [c for c in fitting if c.mention.sort != "many" or c.mention not in lists]
        if node.how == "chosen":
            return fitting
        # In "If you can't, go to a town and rest there", what could not be done is no rival.
        since = max(
            (c.clause.start for c in fitting if c.origin == "picked" and c.clause is not clause), default=-1
        )
        return [c for c in fitting if c not in self._undone or since < self._undone[c].start]

    def _is_suffix_end(self, node: m.Ref, clause: m.Meaning) -> bool:
        return isinstance(clause, m.Governed) and clause.trailing and node.start >= clause.effect.end

    def _identity(self, candidate: Candidate) -> object:
        if candidate.origin != "named":
            return candidate
        source = candidate.mention.source
        return *((node.phrase, node.number) for node in source.words.walk()), *_meant_in(source)

    def _usable(self, node: m.Ref, clause: m.Meaning, candidate: Candidate) -> m.Mention:
        mention = candidate.mention
        means = f'"{self._quote(node)}" would mean {self._rivals.describe(mention)}, which'
        if candidate.flaw == TESTED and (mention.sort == "amount" or mention.source.role == "noun"):
            self._doubts.usual(node)  # In "If there is a piece here, take it", the player picks which.
            if mention.sort == "one":
                self._candidates.append(
                    Candidate(m.Mention(node, "one", mention.kind), clause, "picked", True)
                )
        elif candidate.flaw and (candidate.clause is not clause or candidate.flaw in (TESTED, ONE_SIDE)):
            flaw, _, hint = candidate.flaw.partition(". ")
            raise Refusal("unclear-text", node, f"{means} {flaw}", hint and f"{hint}.")
        several = mention.sort == "many" and not candidate.single
        if several and not node.sounds_plural and candidate.clause is not clause:
            raise Refusal(
                "unclear-text", node, f"{means} is several things", 'Write "them", or "For each ..., ...".'
            )
        if (
            self._doubts.lenient
            and candidate.doubts
            and candidate.origin == "named"
            and not _meant_in(mention.source)
        ):
            return replace(mention, source=copy(mention.source))  # It is only those words again.
        loops = _loops(candidate)
        if any(map(m.is_left_behind, candidate.doubts)) or (
            loops and not node.sounds_plural and node.how != "amount"
        ):
            hint = 'Put this step inside what repeats, as in "2 times, A and B", or "Choose ... ." first.'
            raise Refusal("unclear-text", node, f"{means} may happen any number of times", hint)
        if (
            candidate in self._undone
            and mention.sort != "amount"
            and any(isinstance(each, m.May) for each in candidate.doubts)
        ):
            hint = 'Pick it beforehand, in a sentence of its own: "Choose ... ."'
            raise Refusal("unclear-text", node, f"{means} has not happened", hint)
        waits = mention.sort == "many" and self._waiting and mention.source.start < self._waiting.start
        if loops or waits or (candidate.doubts and mention.sort != "amount"):
            self._doubts.usual(node)  # If it did not happen, this step is skipped.
        if loops:
            return replace(mention, sort="amount" if node.how == "amount" else "many", scope=loops[-1])
        return mention


def _loops(candidate: Candidate) -> list[m.Meaning]:
    """Those that it lies in and that have ended, the outermost last."""
    return [doubt for doubt in candidate.doubts if isinstance(doubt, m.ForEach | m.As)]


def _gives_list(step: m.Meaning) -> bool:
    return isinstance(step, m.Use) and step.phrase.gives is not None and step.phrase.gives.shape != "one"


def _inside(node: m.Meaning) -> list[m.Meaning]:
    return list(node.walk())[1:]


def _meant_in(node: m.Meaning) -> list[m.Mention]:
    return [inner.meant for inner in node.walk() if isinstance(inner, m.Ref)]


def _is_them(node: m.Ref) -> bool:
    return node.how == "many" and not node.called


def _is_step(node: m.Meaning) -> bool:
    return node.role == "action" or isinstance(node, m.Pick)


def _was_anothers(candidate: Candidate) -> bool:
    """What another player has just played or gained, which a card seldom puts somewhere."""
    return bool(candidate.mention.value and isinstance(candidate.clause, m.Use) and candidate.clause.whose)
