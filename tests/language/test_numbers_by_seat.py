"""A variable with `per: seat`, from the rules to the table."""

import pytest

import rulekit
from rulekit import DefinitionError
from rulekit.bots.study.census import Census
from rulekit.workshop.scenarios import Suite

TROOPS = "{per: seat, seen_by: everyone}"
GAME = """
kinds: {land: {variables: {troops: TROOPS}}}
components: {land: [hill, vale]}
boards: {map: {edges: [[hill, vale]]}}
actions:
  send: {pick: land in every land, do: "land.troops[me] += 2"}
  spend: {pick: land in every land, cost: "1 from land.troops[me]"}
  odd: {do: "CODE"}
endings:
  done: {when: "min of hill.troops > 0", score: "hill.troops[seat]"}
"""


@pytest.fixture
def folder(small_folder):
    def write(troops=TROOPS, code="vale.troops[next of me] = 5", more=""):
        text = GAME.replace("TROOPS", troops).replace("CODE", code)
        return small_folder(text, more, players="{min: 2, max: 3}")

    return write


@pytest.fixture
def played(folder):
    def play(*options, **changes):
        game = rulekit.load(folder(**changes)).start(players=2, seed=1)
        for option in options:
            game.choose(option)
        return game

    return play


def test_each_seat_has_its_own_number_and_pays_from_it(played):
    game = played("send:hill", "odd")
    assert [o for o in game.decision.options if o.startswith("spend")] == ["spend:hill", "spend:vale"]
    game.choose("spend:vale")
    assert game.view(1)["variables"] == {"troops[hill]": [2, 0, 0], "troops[vale]": [4, 0, 0]}
    change = {"type": "set", "variable": "troops", "of": "vale", "value": [4, 0, 0], "was": [5, 0, 0]}
    assert change in game.events(1)
    assert "spend:hill" not in game.decision.options


def test_as_a_list_it_has_only_the_seats_that_play(played):
    assert list(played("send:hill", "send:vale", "send:hill", "send:hill").result.scores) == [4, 2]


def test_it_is_saved(played, tmp_path):
    game = played("send:hill", "send:vale")
    game.save(tmp_path / "save.json")
    again = rulekit.resume(tmp_path / "save.json")
    assert (again.view(0), again.events(0)) == (game.view(0), game.events(0))


@pytest.mark.parametrize(
    ("troops", "sentence"),
    [
        (TROOPS, "Troops (Vale, Seat 1): 5."),
        (
            '{per: seat, seen_by: everyone, says: "{seat} has {value} in {it}, up from {was}."}',
            "Seat 1 has 5 in Vale, up from 0.",
        ),
    ],
)
def test_the_table_tells_the_change_and_shows_who_has_any(played, seated, troops, sentence):
    seat = seated(played("send:vale", "send:hill", "odd", troops=troops)).seat(0)
    assert sentence in [line.text for line in seat.log()]
    facts = seat.scene().boards[0].places["vale"].facts
    assert [fact.text for fact in facts] == ["Troops: Seat 0 ×2, Seat 1 ×5"]


def test_bots_count_it_for_the_seat_that_it_belongs_to(played):
    before, after = (played(*options)._machine for options in (["send:hill"], ["send:vale"]))
    census = Census(before.program, 2)
    assert (census.of(before) != census.of(after)).any(axis=1).tolist() == [True, False, False]


@pytest.mark.parametrize(("given", "problems"), [("[0, 3]", []), ("3", ["wrong-value"])])
def test_a_scenario_gives_a_number_for_each_seat(folder, tmp_path, given, problems):
    (tmp_path / "test.yaml").write_text(
        f"scenarios: {{one: {{given: {{variables: {{hill.troops: {given}}}}},\n"
        "  steps: [{choose: send:hill}, {values: {hill.troops: [2, 3]}}, {result: {winners: [1]}}]}}"
    )
    suite = Suite(str(folder()))
    (scenario,) = suite.read(tmp_path / "test.yaml")
    assert [problem.code for problem in suite.run(scenario)] == problems


def test_it_can_be_changed_by_hand(played):
    more = "cards: {trick: {text: Anything., by_hand: true}}"
    game = played("odd", code="resolve trick", more=more)
    for option in ("number", "troops", "vale", "seat1", "3"):
        if found := [each for each in game.decision.options if each.endswith(option)]:
            game.choose(found[-1])
    assert game.view(0)["variables"]["troops[vale]"] == [0, 3, 0]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"code": "hill.troops += 1"}, 'say whose "troops"'),
        ({"code": "hill.troops[vale] = 1"}, "I expected a seat here, not a land"),
        ({"code": "hill.troops[me] = vale"}, "I expected a number here, not a land"),
        ({"troops": "{per: seat, start: 3, seen_by: everyone}"}, "each number starts at 0"),
        ({"troops": "{per: seat, type: truth, seen_by: everyone}"}, "holds a number for each seat"),
        ({"more": f"variables: {{votes: {TROOPS}}}"}, 'only a kind\'s variable has "per"'),
    ],
)
def test_a_slip_is_one_problem(folder, changes, message):
    with pytest.raises(DefinitionError) as caught:
        rulekit.load(folder(**changes))
    (problem,) = caught.value.problems
    assert message in problem.message
