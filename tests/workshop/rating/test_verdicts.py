import pytest

from rulekit.workshop.rating.verdicts import Band, Norm, Peer
from rulekit.workshop.simulation.intervals import Estimate


def test_the_norm_follows_cost_and_ignores_one_wild_card():
    norm = Norm.of([*(Peer(cost, 0.02 * cost, 0.001) for cost in range(1, 8)), Peer(2, 0.9, 0.001)])
    assert [norm.band(cost).middle for cost in (2, 6)] == pytest.approx([0.04, 0.12])


def test_peers_that_really_differ_widen_what_is_typical_more_than_noisy_ones():
    def top(error):
        return Norm.of([Peer(None, each / 100, error) for each in range(21)]).band(None).high

    assert top(0) > top(0.06) > 0.1


@pytest.mark.parametrize(
    ("strength", "verdict", "settled"),
    [
        ((0.30, 0.20, 0.40), "strong", True),
        ((0.17, 0.12, 0.22), "strong", False),
        ((0.17, 0.02, 0.32), "unclear", False),
        ((0.10, 0.07, 0.13), "typical", True),
        ((0.10, -0.20, 0.40), "unclear", False),
        ((0.00, -0.02, 0.02), "weak", True),
    ],
)
def test_a_verdict_needs_the_interval_to_agree(strength, verdict, settled):
    band, estimate = Band(0.05, 0.10, 0.15), Estimate(*strength)
    assert (band.verdict(estimate), band.settles(estimate)) == (verdict, settled)


def test_a_card_that_does_no_good_is_not_strong_among_harmful_ones():
    assert Band(-0.3, -0.2, -0.1).verdict(Estimate(0.0, -0.01, 0.01)) != "strong"


def test_a_steep_line_does_not_make_it_typical_of_a_cheap_card_to_do_harm():
    norm = Norm.of([Peer(cost, 0.1 * (cost - 3), 0.001) for cost in (4, 5, 6)])
    assert norm.band(1).low > 0
