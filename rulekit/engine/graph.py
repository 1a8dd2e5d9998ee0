"""Questions that rules ask of a board. Answers are worked out on first use and kept."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from rulekit.engine.program import Failure

Places = tuple[str, ...]


class Graph:
    def __init__(
        self, neighbours: Mapping[str, Places], squares: Mapping[str, tuple[int, int]], hexes: bool = False
    ) -> None:
        self._directions = ((2, 0), (1, 1), (1, -1)) if hexes else ((1, 0), (0, 1), (1, 1), (1, -1))
        self.neighbours = dict(neighbours)
        self._order = {place: index for index, place in enumerate(neighbours)}
        places = list(neighbours)
        self.around = {s: {p: places[(i + s) % len(places)] for i, p in enumerate(places)} for s in (1, -1)}
        """On a ring: the next place, and the previous one."""
        self._squares = dict(squares)
        self._at = {spot: square for square, spot in squares.items()}
        # An answer can list every place, so a larger board keeps fewer.
        keep = lru_cache(maxsize=2_000_000 // max(len(neighbours), 100))
        self.within = keep(self._within)
        self.lines = keep(self._lines)
        self._distances = lru_cache(maxsize=500_000 // max(len(neighbours), 100))(self._all_distances)

    def distance(self, start: str, end: str) -> int:
        return self._distances(end)[start]

    def route(self, start: str, end: str, stops: Places) -> Places:
        came_from = self._walk(start, len(self.neighbours), stops, end)
        if end not in came_from:
            raise Failure("rule-failed", "there is no route between these places")
        between = []
        while (end := came_from[end]) != start:
            between.append(end)
        return tuple(reversed(between))

    def square_at(self, column: int, row: int) -> str | None:
        return self._at.get((column, row))

    def _within(self, start: str, steps: int, stops: Places) -> Places:
        reached = self._walk(start, steps, stops, None)
        del reached[start]
        return tuple(sorted(reached, key=self._order.__getitem__))

    def _walk(self, start: str, steps: int, stops: Places, goal: str | None) -> dict[str, str]:
        """Each place reached, nearest first, and the place before it."""
        neighbours, ends = self.neighbours, set(stops)
        came_from, frontier = {start: start}, [start]
        while steps > 0 and frontier and goal not in came_from:
            steps -= 1
            onward = []
            for place in frontier:
                for neighbour in neighbours[place]:
                    if neighbour not in came_from:
                        came_from[neighbour] = place
                        if neighbour not in ends:
                            onward.append(neighbour)
            frontier = onward
        return came_from

    def _all_distances(self, start: str) -> dict[str, int]:
        distances = {start: -1}
        for place, before in self._walk(start, len(self.neighbours), (), None).items():
            distances[place] = distances[before] + 1
        return distances

    def _lines(self, square: str, length: int) -> tuple[Places, ...]:
        column, row = self._squares[square]
        found: list[Places] = []
        for across, down in self._directions if length > 0 else ():
            run = [square]
            for sign in (-1, 1):
                for step in range(1, length):
                    beside = self._at.get((column + sign * step * across, row + sign * step * down))
                    if beside is None:
                        break
                    run.insert(0 if sign < 0 else len(run), beside)
            found += (tuple(run[i : i + length]) for i in range(len(run) - length + 1))
        return tuple(dict.fromkeys(found))
