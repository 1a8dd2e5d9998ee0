"""Card texts for the bundled games: from the whole grammar, with slips, and touching secrets."""

import json
import sys
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import rulekit
from rulekit.editor import card_text
from rulekit.workshop.cards.explanation import outline
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.setups import setups

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.cardtext.author import Author

SCRATCH = tempfile.TemporaryDirectory()
HOSTS = {
    "market_town": ("copper", None),
    "clue_it": ("another_turn", None),
    "the_loop": ("patch_kit", "mr_time"),
}
SECRETS = {
    "market_town": {
        "noun": [
            "card(s)",
            "Treasure(s)",
            "Victory card(s)",
            "Copper(s)",
            "card(s) costing 2 or more",
            "non-Treasure card(s)",
        ],
        "zone": [
            "",
            "from your hand",
            "from your deck",
            "from your discard pile",
            "from another player's hand",
        ],
        "step": [
            "discard {}",
            "reveal {}",
            "look at {}",
            "put {} on top of your deck",
            "set aside {}",
            "give {} to the player to your left",
            "put {} into your hand",
        ],
        "reward": ["gain 1 coin", "draw 1 card"],
    },
    "clue_it": {
        "noun": ["rumor card(s)", "item card(s)", "kid card(s)", "location card(s)", "intrigue card(s)"],
        "zone": ["", "from your hand", "from another player's hand"],
        "step": [
            "reveal {}",
            "look at {}",
            "show {} to the player to your left",
            "give {} to the player to your left",
            "discard {}",
        ],
        "reward": ["draw an intrigue card", "move to any location"],
    },
}
PICKS = [
    "a {}",
    "a random {}",
    "each {}",
    "2 {}s",
    "up to 2 {}s",
    "any number of {}s",
    "all {}s",
    "2 random {}s",
]
FRAMES = [
    "{step}.",
    "You may {step}.",
    "You may {step}. If you do, {reward}.",
    "{step}. If you can't, {reward}.",
    "{step} to {reward}.",
    "{step} or {reward}.",
    "Each other player must {theirs}.",
    "Each other player may {theirs}. If they don't, they must {reward}.",
    "Choose another player. They must {theirs}.",
    "Choose {things}. {on_them}.",
    "If there is a {one}, {reward}.",
    "For each {one}, {reward}.",
    "Look at the top 3 cards of your deck. {among}.",
    "Search your deck for {picked}. {on_them}.",
]


@cache
def author_of(game):
    rules = rulekit.load(game)
    return rules, Author(rules, *HOSTS[game])


def with_texts(game, played, standing=()):
    """Each is on cards that come up often."""
    kinds = {
        "market_town": {"cost": 0, "types": ["treasure"]},
        "clue_it": {"kind": "intrigue", "copies": 6, "moment": "on_your_turn"},
        "the_loop": {"dimension": "star", "copies": 6},
    }
    mod = {"for": game, "cards": {f"case{n}": kinds[game] | {"text": text} for n, text in enumerate(played)}}
    change = {f"components.agent.{HOSTS[game][1]}.text": text for text in standing}
    if game != "clue_it":
        change[f"cards.{HOSTS[game][0]}.text"] = played[0]
    path = Path(SCRATCH.name, "mod.yaml")
    path.write_text(json.dumps(mod | ({"change": change} if change else {}), indent=1), encoding="utf-8")
    try:
        return rulekit.load(game, [path])
    except Exception as error:
        raise AssertionError(f"read, and then not compiled: {error!r} {[*played, *standing]}") from error


def grammar(chooser):
    """Whatever is read can be explained and paraphrased, and compiles and plays."""
    name = chooser.choice(sorted(HOSTS))
    rules, author = author_of(name)
    played = [author.accepted(chooser) for _ in range(8)]
    standing = [author.accepted(chooser, True)] if HOSTS[name][1] else []
    for text in played:
        reading = author.read(text)
        assert outline(reading) and card_text.paraphrase(rules.compiled.expansion, reading, rules.words), text
    game = with_texts(name, played, standing).start(seed=chooser.randrange(1000))
    for _ in range(400):
        if game.over:
            break
        try:
            game.choose(chooser.choice(game.decision.options))
        except rulekit.RulekitError as error:
            raise AssertionError(f"failed in play: {error}") from None


def typing(chooser):
    """A text with a slip gets completions, and rewordings that can be read."""
    name = chooser.choice(sorted(HOSTS))
    rules, expansion = author_of(name)[0], author_of(name)[0].compiled.expansion
    card = replace(rules.definition.components[HOSTS[name][0]], effect=None)
    texts = [reading.text.split(" ") for reading in expansion.readings.values()]
    words = [*chooser.choice(texts)]
    at, other = chooser.randrange(len(words)), chooser.choice(chooser.choice(texts))
    slips = [
        [],
        [other],
        [other, words[at]],
        [words[at][:-1]],
        [words[at][::-1]],
        [chooser.choice("({*\n;.⚡")],
    ]
    words[at : at + 1] = chooser.choice(slips)
    text = " ".join(words)
    card_text.completions(expansion, card, text, chooser.randint(0, len(text)))
    for remark in card_text.review(expansion, card, text).remarks:
        assert 0 <= remark.start < remark.end <= len(text), text
        for offer in remark.rewordings:
            left = card_text.review(expansion, card, offer.text).remarks
            end = offer.text.find(offer.words) + len(offer.words)
            assert (
                all(each.notice or not end - len(offer.words) <= each.start < end for each in left)
                or offer.words.isalpha()
            ), offer


def secret_text(game, chooser):
    words = {key: chooser.choice(values) for key, values in SECRETS[game].items()}
    pick = chooser.choice(PICKS)
    noun = words["noun"].replace("(s)", "s" if pick.endswith("s") else "")
    picked = pick.removesuffix("s").format(noun)
    things = f"{picked} {words['zone']}".strip()
    step = words["step"].format(things)
    return chooser.choice(FRAMES).format(
        step=step,
        theirs=step.replace("your", "their"),
        reward=words["reward"],
        things=things,
        picked=picked,
        on_them=words["step"].format("them" if pick.endswith("s") else "it"),
        one=f"{words['noun'].replace('(s)', '')} {words['zone'].replace('from', 'in') or 'in your hand'}",
        among=words["step"].format(f"{picked} from among them"),
    )


def secrets(chooser):
    """`check --play` finds no leak."""
    name = chooser.choice(sorted(SECRETS))
    texts = []
    while len(texts) < 4:
        if author_of(name)[1].read(text := secret_text(name, chooser), explain=False):
            texts.append(text)
    rules = with_texts(name, texts)
    found = check_play(rules, setups(rules), 2, chooser.randrange(1000)).findings
    faults = [str(each.problem) for each in found if each.kind in ("leak", "notebook", "failing_rule")]
    assert not faults, "\n".join([*faults, *texts])
