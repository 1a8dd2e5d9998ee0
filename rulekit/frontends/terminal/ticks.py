"""What a player has typed so far towards a choice of several things."""

from __future__ import annotations

from rulekit.presentation.menu.menus import MenuItem, Several
from rulekit.presentation.messages import Messages
from rulekit.problems import RulekitError


class Ticks:
    def __init__(self, several: Several, words: Messages) -> None:
        self._several, self._quota, self._words = several, several.quota, words
        self._ticked: list[MenuItem] = []

    def add(self, typed: list[MenuItem]) -> list[MenuItem] | None:
        """Gives the answer once there are enough. Until then, what is named again is taken back.
        A line that is a whole answer stands alone.

        Raises RulekitError, and changes nothing, if there are too many.
        """
        is_whole = len(typed) == self._quota.most
        ticked, earlier = ([], []) if is_whole else ([*self._ticked], [*self._ticked])
        if typed[0].passes and len(typed) == 1:
            return []
        for item in (item for item in typed if not item.passes):
            if ticked.count(item) < self._quota.stock[item.option]:
                ticked.append(item)
            elif item in earlier:
                ticked = [each for each in ticked if each != item]
                earlier = [each for each in earlier if each != item]
            else:
                name = item.noun or item.verb
                raise RulekitError(self._words.say('There is not that much of "{name}".', name=name))
        if len(ticked) > self._quota.most:
            raise RulekitError(self._several.how_many)
        if len(ticked) >= self._quota.least:
            return ticked
        self._ticked = ticked
        return None

    def progress(self) -> str:
        names = self._words.join([item.noun or item.verb for item in self._ticked])
        return self._words.say("So far: {names}. Type one again to take it back.", names=names)
