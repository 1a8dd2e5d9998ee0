"""Whether `rulekit rate` is right, and how long it takes.

python benchmarks/rating.py [--only five blank the_loop market_town] [--seeds 2] [--games 300] [--keep DIR]

`five`: new cards come out in the order of their numbers. `blank`: one that does nothing is not called strong.
A game: a dozen cards from across its files are each given to players from the start, by a mod, for whole
games of slightly quicker bots.
Times are processor time. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import correlation

from rulekit import load
from rulekit.definition.files.finder import gather
from rulekit.workshop.simulation.arena import Key
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.jobs import Job, Variant
from rulekit.workshop.simulation.processes import local_workers

ARTIFACT = "kind: artifact, era: medieval, dimension: star"
FIVE = f"""
cards:
  one: {{{ARTIFACT}, text: Add 1 energy to your era.}}
  two: {{{ARTIFACT}, text: Add 2 energy to your era.}}
  four: {{{ARTIFACT}, text: Add 4 energy to your era.}}
  modest: {{{ARTIFACT}, text: Remove 1 rift from your era.}}
  monster: {{{ARTIFACT}, text: Remove 3 rifts from each era.}}
"""
BLANK_SEEDS = 60
"""None in so many puts the share under 5%, with 95% confidence."""
BLANKS = f"""
change: {{advice.effort: 50}}
cards:
  blank: {{{ARTIFACT}}}
  disguised:  # rate cannot know that this is a blank, and the question shifts the bots' luck.
    {{{ARTIFACT}, effect: 'let era = ask me to admire "Which era?" from every era'}}
"""
FROM_THE_START = {
    "the_loop": """
change: {{cards.{id}.copies: 2, advice.effort: 250}}
hooks:
  gift:
    after: recruit
    do: move first(each card in copies({id}) where card in artifact_deck) to draw_pile[seat]
""",
    "market_town": """
change: {{advice.effort: 20}}
hooks:
  gift: {{before: deal_deck, when: player is 0, do: "move first(copies({id})) to deck[player]"}}
""",
}
FITTING = {"the_loop": "artifact", "market_town": "kingdom_card"}


class Bench:
    def __init__(self, folder, args):
        self.folder, self.args = Path(folder), args

    def mod(self, game, name, text):
        (path := self.folder / f"{name}.yaml").write_text(f"format: 1\nfor: {game}\n{text}")
        return path

    def rate(self, game, *flags):
        """Each card by id, and the seconds."""
        began = sum(os.times()[:4])
        command = [sys.executable, "-m", "rulekit", "rate", game, "--json", "--jobs", self.args.jobs, *flags]
        cards = json.loads(subprocess.check_output([*map(str, command)], stderr=subprocess.DEVNULL))["cards"]
        return {card["id"]: card for card in cards}, sum(os.times()[:4]) - began

    def five(self):
        mod, met = self.mod("the_loop", "five", FIVE), True
        for seed in range(1, self.args.seeds + 1):
            cards, seconds = self.rate("the_loop", "--mod", mod, "--changed", "--seed", seed)
            told = ", ".join(f"{id} {100 * strength(it):+.1f} {it['verdict']}" for id, it in cards.items())
            print(f"Seed {seed}, {seconds:.0f} s: {told}", flush=True)
            met &= strength(cards["one"]) < strength(cards["two"]) < strength(cards["four"])
            met &= cards["monster"]["verdict"] == "strong"
        return met

    def blank(self):
        """With few tries and careless bots, where noise is likeliest to mislead."""
        mod, seeds = self.mod("the_loop", "blanks", BLANKS), range(1, BLANK_SEEDS + 1)
        runs = [
            self.rate("the_loop", "--mod", mod, "--changed", "--games", 10, "--seed", s)[0] for s in seeds
        ]
        strong = {id: sum(run[id]["verdict"] == "strong" for run in runs) for id in runs[0]}
        print(f"Called strong, of {len(seeds)} seeds: {strong}", flush=True)
        return max(strong.values()) < 0.05 * len(seeds)

    def ranks(self, game):
        components = load(game).definition.components
        dozen = a_dozen_of([str(id) for id, each in components.items() if each.kind == FITTING[game]])
        won = [self.whole_games(game, id) for id in dozen]
        cards, seconds = self.rate(game, *(f"--card={id}" for id in dozen), "--seed", self.args.seed)
        rated = [strength(cards[id]) for id in dozen]
        for id, points, share in zip(dozen, rated, won, strict=True):
            print(f"| {cards[id]['name']} | {100 * points:+.1f} | {share:.1%} |")
        agreement = correlation(ranked(rated), ranked(won))
        print(f"`{game}`, rated in {seconds:.0f} s. Rank correlation: {agreement:.2f}", flush=True)
        return agreement >= 0.8

    def whole_games(self, game, id):
        """The share that seat 0 wins."""
        kept = Path(self.args.keep or self.folder, f"{game}-{id}-{self.args.games}.json")
        if not kept.exists():
            mod = self.mod(game, id, FROM_THE_START[game].format(id=id))
            job = Job((Variant(gather(game, [mod])),), ("smart", "smart"), 2)
            run = run_job(job, self.args.games, local_workers(self.args.jobs))
            if run.games < self.args.games:
                sys.exit(run.trouble or "Stopped.")
            kept.write_text(str(run.tallies[0].values[Key("wins", "0")].total / run.games))
        return float(kept.read_text())


def a_dozen_of(ids):
    return [ids[round(n * (len(ids) - 1) / 11)] for n in range(12)]


def strength(card):
    return card["strength"]["value"]


def ranked(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def main():
    parts = ["five", "blank", *FROM_THE_START]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seeds", type=int, default=2, help="for five")
    parser.add_argument("--games", type=int, default=300, help="whole games for each card")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", help="a folder for the whole games' results, so that they are played once")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder, args)
        met = [bench.ranks(part) if part in FROM_THE_START else getattr(bench, part)() for part in args.only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
