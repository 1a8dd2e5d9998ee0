"""The drawn map keeps to its size, its numbers of doors and "?" squares, and its distances."""

import networkx as nx
import pytest

from rulekit.definition.files.finder import gather
from rulekit.definition.loader import build
from rulekit.problems import Problems


class Town:
    def __init__(self, *mods):
        problems = Problems()
        definition = build(gather("clue_it", mods), problems)
        problems.raise_errors()
        self.components, self.board = definition.components, definition.boards["town"]
        self.graph = nx.Graph(self.board.neighbours)
        self.locations, self.squares = self.of_kind("location"), self.of_kind("square")

    def of_kind(self, kind):
        return [id for id, component in self.components.items() if component.kind == kind]

    def steps_to(self, room, square):
        """From a square, by a way that no "?" square or other room interrupts."""
        return nx.shortest_path_length(self.graph.subgraph([*self.squares, room]), square, room)


@pytest.fixture(scope="module")
def town():
    return Town()


def test_nine_locations_surround_the_centre_of_a_grid_of_24_by_25(town):
    cells = town.board.cells
    assert (len(cells[0]), len(cells)) == (24, 25)
    assert cells[12][12].component == "centre"
    edge = [*cells[0], *cells[-1], *(row[0] for row in cells), *(row[-1] for row in cells)]
    assert {cell.component for cell in edge} == {None, *town.locations}
    assert len(town.locations) == 9
    assert len(town.of_kind("mystery_square")) == 12


def test_two_passages_join_opposite_corners(town):
    top, bottom = town.board.cells[0], town.board.cells[-1]
    corners = {top[0].component: bottom[-1].component, top[-1].component: bottom[0].component}
    passages = {id: c.fields["passage"] for id, c in town.components.items() if "passage" in c.fields}
    passages = {start: end for start, end in passages.items() if end != "nothing"}
    assert passages == corners | {end: start for start, end in corners.items()}


def test_each_door_is_4_to_10_steps_from_the_nearest_other_location(town):
    for location in town.locations:
        for doorstep in town.graph[location]:
            inside_to_inside = 1 + min(
                town.steps_to(other, doorstep) for other in town.locations if other != location
            )
            assert 4 <= inside_to_inside - 2 < inside_to_inside <= 10, doorstep


def test_no_location_is_more_than_12_steps_from_the_centre(town):
    for location in town.locations:
        assert 1 + min(town.steps_to("centre", doorstep) for doorstep in town.graph[location]) <= 12, location


@pytest.mark.parametrize("mods", [(), ("old_town",)])
def test_no_single_pawn_or_mystery_square_cuts_anything_off(mods):
    town = Town(*mods)
    assert nx.is_connected(town.graph.subgraph(town.squares))
    for room in ["centre", *town.locations]:
        assert 2 <= len(town.graph[room]) <= 4
        assert set(town.graph[room]) <= set(town.squares)
