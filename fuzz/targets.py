"""For each of rulekit's readers, a function that makes one case and runs it."""

import copy
import json
import random
import re
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import card_texts
import mutations

import rulekit
from rulekit.api import journal, saves
from rulekit.compiler import analyse
from rulekit.definition.files.finder import bundled_games, gather
from rulekit.definition.files.yaml_slips import CONTROL
from rulekit.definition.mods.stack import merge
from rulekit.language.types import SEAT
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.words import words_in
from rulekit.problems import Problems, Source, Text
from rulekit.workshop.cards.spreadsheet import card_rows, write_sheet
from rulekit.workshop.scenarios import Suite

ROOT = Path(__file__).parent.parent
SMALL = ["tic_tac_toe", "connect_four", "kuhn_poker", "leduc_poker", "hanabi"]
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
bundled = cache(gather)


def play(game, chooser, decisions=60):
    for _ in range(decisions):
        if game.over:
            break
        assert game.decision.prompt is not None
        game.choose(chooser.choice(game.decision.options))
    json.dumps([game.view(0), game.events(0), game.view("referee"), game.events("referee")])


def changed(bundle, part, chooser):
    files = list(part.files)
    at = chooser.randrange(len(files))
    files[at] = Source(files[at].name, mutations.of_text(files[at].text, chooser))
    new = replace(part, files=tuple(files))
    return replace(bundle, game=new) if part is bundle.game else replace(bundle, mods=(new,))


def example(page):
    return re.search(
        r"```yaml game\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )[1]


def load_text(text, chooser):
    content = text.encode(chooser.choice(["utf-8"] * 8 + ["utf-8-sig", "utf-16"]))
    (FOLDER / "game.yaml").write_bytes(
        mutations.of_bytes(content, chooser) if content and chooser.random() < 0.05 else content
    )
    play(rulekit.load(FOLDER).start(seed=1), chooser)


def games(chooser):
    if chooser.random() < 0.03:
        bundle = bundled(chooser.choice(["clue_it", "the_loop"]))
        return play(rulekit.Rules(changed(bundle, bundle.game, chooser)).start(seed=1), chooser)
    text = chooser.choice([example("format.md"), *(bundled(name).game.files[0].text for name in SMALL)])
    return load_text(mutations.of_text(text, chooser), chooser)


@cache
def names_in(name):
    rules = rulekit.load(name)
    names = analyse(rules.bundle).vocabulary.names
    words = {
        *names.catalog.lineages,
        *rules.definition.endings,
        *(m for ms in names.members.values() for m in ms),
    }
    words |= {id for id in names.meanings if id not in names.catalog.copies} | {
        *list(names.catalog.copies)[:3]
    }
    return rules, sorted(word for word in words if "~" not in word)


def compiles(line, rules):
    try:
        rules.compiled.code(Text.loose(line, "case"), {"x": SEAT})
    except rulekit.DefinitionError as error:
        return all("asks for a choice" in problem.message for problem in error.problems)
    return True


def code(chooser):
    """Makes lines until a few pass the type checker, then plays a game with them in a hook."""
    name = chooser.choice(["hanabi", "connect_four", "leduc_poker"])
    rules, words = names_in(name)
    lines = [mutations.statement(words, chooser) for _ in range(150)]
    lines = [
        line for line in lines if compiles(line, rules) and not line.startswith(("end", "return", "let"))
    ]
    body = "".join(f"\n      {line}" for line in ["let x = me", *chooser.sample(lines, min(len(lines), 4))])
    text = bundled(name).game.files[0].text
    load_text(f"{text}\nhooks:\n  case:\n    after: turns.start\n    do: |{body}\n", chooser)


def sentences(chooser):
    text = example("phrases.md")
    written = list(re.finditer(r"(?:text|reads|whenever): ([^}\n].*)", text))
    phrases = bundled("the_loop").game.files
    words = " ".join(re.findall(r"text: (.*)", "".join(source.text for source in phrases))).split()
    match = chooser.choice(written)
    parts = match[1].split()
    for _ in range(chooser.randint(1, 3)):
        source = chooser.choice([words, *[chooser.choice(written)[1].split()] * 3])
        at, start = chooser.randint(0, len(parts)), chooser.randrange(len(source))
        parts[at : at + chooser.randrange(3)] = source[start : start + chooser.randrange(8)]
    new = " ".join(parts) if chooser.random() < 0.8 else mutations.of_text(match[1], chooser)
    if chooser.random() < 0.02:
        start = chooser.randrange(len(words))
        line = "cards.patch_kit.text=" + json.dumps(" ".join(words[start : start + chooser.randrange(30)]))
        return play(rulekit.Rules(replace(bundled("the_loop"), sets=(line,))).start(seed=1), chooser)
    return load_text(text[: match.start(1)] + new + text[match.end(1) :], chooser)


@cache
def paths_in(name):
    """Every path through a game's tree, with the value there."""

    def walk(node, path):
        entries = node.items() if isinstance(node, dict) else enumerate(node, 1)
        for key, value in () if isinstance(node, str) else entries:
            yield (*path, str(key)), value
            yield from walk(value, (*path, str(key)))

    return dict(walk(merge(bundled(name), Problems()).tree, ()))


def mods(chooser):
    if chooser.random() < 0.02:
        path = chooser.choice(sorted((ROOT / "games").glob("*/mods/*")))
        bundle = bundled(path.parent.parent.name, (path.stem,))
        return play(rulekit.Rules(changed(bundle, bundle.mods[0], chooser)).start(seed=1), chooser)
    name = chooser.choice([*SMALL * 10, "clue_it", "the_loop"])
    files = [FOLDER / f"mod{n}.yaml" for n in range(chooser.choice([1, 1, 2]))]
    # Mods that draw on the same few paths are likely to meet.
    near = chooser.sample(sorted(paths_in(name)), 3)
    for file in files:
        text = f"format: 1\nfor: {name}\n{mutations.patch(paths_in(name), near, chooser)}"
        file.write_text(
            mutations.of_text(text, chooser) if chooser.random() < 0.2 else text, encoding="utf-8"
        )
    path = chooser.choice(near)
    line = f"{'.'.join(path)}={json.dumps(mutations.like(path, paths_in(name), chooser))}"
    sets = chooser.choice([[]] * 6 + [[line], [mutations.of_text(line, chooser)]])
    return play(rulekit.Rules(gather(name, files, sets)).start(seed=1), chooser)


@cache
def a_save(name, decisions):
    game = rulekit.load(name).start(seed=decisions)
    play(game, random.Random(1), decisions)
    return saves.encode(game)


def saved_games(chooser):
    content = a_save(chooser.choice(sorted(bundled_games())), chooser.choice([0, 1, 5, 33]))
    if chooser.random() < 0.1:
        content = mutations.of_bytes(content, chooser)
    else:
        data = json.loads(content)
        spared = {} if len(content) < 20_000 else {"definition": data.pop("definition")}
        mutations.of_json(data, chooser)
        data |= spared
        content = json.dumps(data | {"checksum": journal.checksum(data)}).encode()
    play(saves.decode(content, "case").game, chooser, 10)


@cache
def a_sheet(suffix):
    (FOLDER / "game.yaml").write_text(example("phrases.md"), encoding="utf-8")
    rules = rulekit.load(FOLDER)
    rows = card_rows(rules, rules.words)
    write_sheet(rows, FOLDER / f"first{suffix}")
    return rows, (FOLDER / f"first{suffix}").read_bytes()


def sheets(chooser):
    suffix = chooser.choice([".csv", ".csv", ".xlsx"])
    rows, content = a_sheet(suffix)
    path = FOLDER / f"sheet{suffix}"
    path.unlink(missing_ok=True)
    if chooser.random() < 0.15:
        path.write_bytes(mutations.of_bytes(content, chooser))
    elif suffix == ".csv":
        text = mutations.of_text(content.decode("utf-8-sig"), chooser)
        path.write_bytes(text.encode(chooser.choice(["utf-8", "utf-8-sig", "utf-16", "cp949"]), "replace"))
    else:
        rows = [
            [mutations.of_text(cell, chooser) if chooser.random() < 0.05 else cell for cell in row]
            for row in rows
        ]
        write_sheet(
            [[CONTROL.sub(" ", cell) for cell in row] for row in rows], path
        )  # As an export has them.
    play(rulekit.load(FOLDER, [path]).start(seed=1), chooser)


suite_of = cache(Suite)


def scenarios(chooser):
    name = chooser.choice(["clue_it", "hanabi", "kuhn_poker"])
    text = chooser.choice(sorted((ROOT / "games" / name / "tests").glob("*.yaml"))).read_text(
        encoding="utf-8"
    )
    (FOLDER / "case.yaml").write_text(mutations.of_text(text, chooser), encoding="utf-8")
    suite = copy.copy(suite_of(name))
    suite._problems, suite._positions = Problems(), dict(suite._positions)
    found = [problem for scenario in suite.read(FOLDER / "case.yaml") for problem in suite.run(scenario)]
    if found or suite.problems:
        raise rulekit.DefinitionError([*found, *suite.problems])


def locales(chooser):
    rules = names_in(chooser.choice(["clue_it", "the_loop"]))[0]
    files = list(rules.bundle.game.locales)
    at = chooser.randrange(len(files))
    files[at] = Source(files[at].name, mutations.of_text(files[at].text, chooser))
    bundle = replace(rules.bundle, game=replace(rules.bundle.game, locales=tuple(files)))
    assert all(map(str, check_locales(rules.compiled, bundle)))
    words = words_in("ko", rules.compiled, bundle)
    for id in rules.definition.components:
        words.card_text(id)


TARGETS = {
    "games": games,
    "code": code,
    "sentences": sentences,
    "grammar": card_texts.grammar,
    "typing": card_texts.typing,
    "secrets": card_texts.secrets,
    "mods": mods,
    "saves": saved_games,
    "sheets": sheets,
    "scenarios": scenarios,
    "locales": locales,
}
