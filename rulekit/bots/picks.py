"""What a bot is asked for, and what it answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Basis = Literal["forced", "any", "guess", "tip", "caution", "plan", "win", "playouts", "habit"]


@dataclass(frozen=True)
class Manner:
    paired: bool = False
    """For matches that are to be compared: its luck starts afresh in each turn, and does not shift when
    there is one more option."""
    hasty: bool = False
    """It plans a little less, and where it has no advice it tries far fewer playouts."""
    explains: bool = False
    """Whether it is to find the tip behind a choice, which takes time."""


USUAL = Manner()


@dataclass(frozen=True)
class Pick:
    option: str
    basis: Basis
    """`forced`: there was nothing else. `any`: nothing spoke for one of the best over another. `guess`: no
    world could be made up. `win`: a plan that ends in one. `habit`: playouts did not favour it, but
    its practice did. `caution`: a tip speaks against others, and not for this one."""
    tip: str = ""
    """The id of the tip that spoke most for the option, or for where the plan leads."""
    tries: int = 0
    """How often the option was played out."""
    rival: str = ""
    """The option that came second, or that seemed as good."""
    record: tuple[int, int] = (0, 0)
    """In how many playouts it went better than the rival, and in how many worse."""
