import math
import random
from collections import Counter

import pytest
from scipy import stats

from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.arena import Key, PlayedGame
from rulekit.workshop.simulation.comparison import shifts
from rulekit.workshop.simulation.figures import Figure
from rulekit.workshop.simulation.intervals import Sums
from rulekit.workshop.simulation.tallies import Tally


def sums(values):
    return Sums.of(Counter(values))


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (20, 20), (81, 263), (1, 29), (4_999, 10_000)])
def test_a_share_has_wilsons_interval(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    found = intervals.share(Sums(games, wins, wins))
    assert (found.low, found.high) == pytest.approx((expected.low, expected.high))


@pytest.mark.parametrize("alpha", [0.05, 1e-3, 1e-6])
def test_the_t_quantile_is_students(alpha):
    for freedom in (1, 2, 3, 4, 5, 29, 199, 500, 501, 10**6):
        assert intervals.t_quantile(alpha, freedom) == pytest.approx(
            stats.t.isf(alpha / 2, freedom), rel=1e-5
        )


def test_the_interval_for_a_mean_is_close_to_students_when_nothing_is_skewed():
    luck = random.Random(1)
    values = [round(luck.gauss(100, 20)) for _ in range(400)]
    expected, found = stats.ttest_1samp(values, 0).confidence_interval(), intervals.mean(sums(values))
    assert found.low < expected.low and expected.high < found.high
    assert found.high - found.low < 1.15 * (expected.high - expected.low)


@pytest.mark.parametrize("odds", [20, 50, 200, 1000])
@pytest.mark.parametrize("games", [10, 50, 200, 2000])
@pytest.mark.parametrize("side", [1, -1])
def test_the_interval_for_a_rare_payoff_covers_its_average(odds, games, side):
    """Summed over how often it comes. A count of 0 is what a long shot adds."""
    missed = 0.0
    for paid in range(min(games, 200) + 1):
        found = intervals.mean(Sums.of({0: games - paid, side * odds: paid}))
        missed += stats.binom.pmf(paid, games, 1 / odds) * (not found.low <= side <= found.high)
    assert missed <= 0.05


@pytest.mark.parametrize("games", [10, 20, 50, 200])
def test_the_interval_for_a_heavy_tail_covers_its_average(games):
    luck = random.Random(games)
    samples = ([round(100 * luck.paretovariate(2)) for _ in range(games)] for _ in range(600))
    found = [intervals.mean(sums(sample)) for sample in samples]
    assert sum(not each.low <= 200 <= each.high for each in found) <= 30


def test_one_game_gives_no_interval_for_a_mean():
    assert intervals.mean(sums([7])) == intervals.Estimate(7, None, None)


@pytest.mark.parametrize(("up", "down"), [(0.2, 0.2), (0.3, 0.1), (0.02, 0.0), (0.05, 0.6)])
def test_the_interval_for_a_change_in_a_share_covers_the_truth_95_times_in_100(up, down):
    games, covered = 50, 0.0
    for ups in range(games + 1):
        for downs in range(games + 1 - ups):
            chance = math.comb(games, ups) * math.comb(games - ups, downs) * up**ups * down**downs
            chance *= (1 - up - down) ** (games - ups - downs)
            if chance > 1e-7:
                found = intervals.share_difference(Sums(games, ups - downs, ups + downs))
                covered += chance * (found.low <= up - down <= found.high)
    assert 0.935 < covered < 0.999


FIGURES = [
    Figure(Key("wins", "0"), "", True),
    *(Figure(Key("measures", str(n)), "", n % 2 == 0) for n in range(10)),
    *(Figure(Key("uses", str(n)), "", False) for n in range(20)),
]


def compared(luck, games, edge=0.0):
    """Two variants that are alike, but for an edge in wins. The measures are unrelated, and skewed."""

    def match(edge):
        values = {
            f.key: int(luck.random() < 0.4) if f.is_share else int(luck.expovariate(1)) for f in FIGURES
        }
        return PlayedGame(values | {FIGURES[0].key: int(luck.random() < 0.4 + edge)})

    tallies = [Tally(), Tally()]
    for _ in range(games):
        first = match(0)
        tallies[0].note(first, first)
        tallies[1].note(match(edge), first)
    return [shift.figure.key for shift in shifts(FIGURES, tallies)[0] if shift.moved]


@pytest.mark.parametrize("games", [2, 30])
def test_looking_at_many_figures_raises_few_false_alarms(games):
    luck = random.Random(1)
    assert sum(bool(compared(luck, games)) for _ in range(100)) <= 5


def test_a_real_change_is_found_among_many_figures():
    assert compared(random.Random(1), 300, edge=0.2) == [Key("wins", "0")]


def sometimes(luck, games, lift):
    """The second variant gives the measure in other games than the first, with `lift` more on average."""
    figure, tallies = Figure(Key("measures", "x"), "", False), [Tally(), Tally()]
    for _ in range(games):
        roll = luck.randint(1, 10)
        first = PlayedGame({figure.key: roll} if roll <= 5 else {})
        tallies[0].note(first, first)
        tallies[1].note(PlayedGame({figure.key: roll - 3 + lift} if 3 <= roll <= 9 else {}), first)
    return shifts([figure], tallies)[0][0]


def test_a_measure_that_is_sometimes_nothing_is_judged_by_its_two_averages():
    luck = random.Random(1)
    assert sum(sometimes(luck, 100, 0).moved for _ in range(200)) <= 10
    shift = sometimes(luck, 200, 1)
    assert shift.moved and shift.difference.low < 1 < shift.difference.high
    assert shift.difference.value == pytest.approx(shift.after.value - shift.before.value)


def test_one_game_without_a_figure_does_not_cost_the_pairs_their_power():
    figure, tallies, luck = Figure(Key("scores", "0"), "", False), [Tally(), Tally()], random.Random(1)
    for game in range(200):
        first = PlayedGame({figure.key: (score := luck.randint(1, 100))})
        tallies[0].note(first, first)
        tallies[1].note(PlayedGame({figure.key: score + 3} if game else {}), first)
    assert shifts([figure], tallies)[0][0].moved
