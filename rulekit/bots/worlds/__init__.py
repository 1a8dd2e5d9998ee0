"""Sampled worlds: whole matches that look, to one seat, just like the real one."""

from rulekit.bots.worlds.sampler import Sampler

__all__ = ["Sampler"]
