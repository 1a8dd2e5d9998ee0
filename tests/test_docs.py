"""The manual's examples run, and its links lead somewhere."""

import io
import re
import sys
from pathlib import Path
from textwrap import indent

import pytest
import yaml

import rulekit
from rulekit.frontends.cli.commands import COMMANDS
from rulekit.frontends.cli.main import main
from rulekit.language.check.code.functions import FUNCTIONS
from rulekit.language.syntax.lexer import RESERVED
from rulekit.problems import limits
from rulekit.workshop.scenarios import Suite

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(tag):
    """By page and line: each one's text, and the word after its tag."""
    found = {
        f"{page.name}:{text.count(chr(10), 0, match.start()) + 1}": (match[2], match[1].strip())
        for page in PAGES
        for text in [page.read_text(encoding="utf-8")]
        for match in re.finditer(rf"^```{tag}\b(.*)\n((?s:.*?))^```", text, re.MULTILINE)
    }
    assert found
    return found


def blocks(tag):
    found = examples(tag)
    return pytest.mark.parametrize(("example", "argument"), found.values(), ids=[*found])


def stacks_of_mods():
    """A big game is slow to load, so mods that have no path in common are tried together."""
    stacks = []
    for place, (example, _) in examples("yaml mod").items():
        mod = yaml.safe_load(example)
        paths = {f"{key}.{path}" for key, each in mod.items() if isinstance(each, dict) for path in each}
        fitting = (each for each in stacks if each[0] == mod["for"] and each[1].isdisjoint(paths))
        if not (stack := next(fitting, None)):
            stacks.append(stack := (mod["for"], set(), {}))
        stack[1].update(paths)
        stack[2][place] = example
    return [pytest.param(game, mods, id="+".join(mods)) for game, _, mods in stacks]


@pytest.fixture
def ends(play_at_random):
    return lambda rules: all(play_at_random(rules.start(seed=seed), seed).over for seed in range(3))


@blocks("python")
def test_python_examples_run(example, argument, tmp_path, monkeypatch):
    if "open_spiel" in example:
        pytest.importorskip("pyspiel")
    monkeypatch.chdir(tmp_path)
    exec(example, {})


@blocks("yaml game")
def test_example_games_play_to_an_end(ends, example, argument, tmp_path):
    (tmp_path / "game.yaml").write_text(example, encoding="utf-8")
    assert ends(rulekit.load(tmp_path))


def first_game(page, folder):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    folder.mkdir()
    return re.search(r"^```yaml game\n((?s:.*?))^```", text, re.MULTILINE)[1], folder / "game.yaml"


@blocks("rule")
def test_example_code_runs_in_the_game_that_opens_its_page(ends, example, argument, tmp_path):
    game, file = first_game("language.md", tmp_path / "pedlars")
    last = "      earn(card.cost)\n"
    # Some examples refill the deck, so the game needs another end.
    limit = "  late: {when: turn > 20}\n"
    assert last in game
    file.write_text(game.replace(last, last + indent(example, " " * 6)) + limit, encoding="utf-8")
    assert ends(rulekit.load(file.parent))


@blocks("yaml addition")
def test_example_sections_fit_the_game_that_opens_their_page(ends, example, argument, tmp_path):
    game, file = first_game("format.md", tmp_path / "bids")
    file.write_text(game, encoding="utf-8")
    (tmp_path / "more.yaml").write_text(f"for: bids\n{example}", encoding="utf-8")
    assert ends(rulekit.load(file.parent, [tmp_path / "more.yaml"]))


@pytest.mark.parametrize(("game", "mods"), stacks_of_mods())
def test_example_mods_load_and_play(ends, game, mods, tmp_path):
    files = [tmp_path / (re.sub(r"\W", "_", place) + ".yaml") for place in mods]
    for file, example in zip(files, mods.values(), strict=True):
        file.write_text(example, encoding="utf-8")
    assert ends(rulekit.load(game, files))


@blocks("yaml scenario")
def test_example_scenarios_pass(example, argument, tmp_path):
    (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
    suite = Suite(argument)
    scenarios = suite.read(tmp_path / "example.yaml")
    assert scenarios
    assert [*suite.problems, *(problem for scenario in scenarios for problem in suite.run(scenario))] == []


def test_the_first_card_is_dealt_to_mr_time_and_plays_as_rewritten(bundled, tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs" / "first-card.md").read_text(encoding="utf-8")
    _, check, play = (line.split() for line in re.findall(r"^\$ rulekit (.*)", page, re.MULTILINE))
    old, new = re.search(r'text is "(.*?)" Make it:\s+```\n(.*?)\n', page).groups()
    assert bundled("the_loop").definition.components["patch_kit"].text == old
    monkeypatch.chdir(tmp_path)
    Path("patch.yaml").write_text(re.search(r"```yaml mod\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    assert main(check) == 0
    capsys.readouterr()

    monkeypatch.setattr(sys, "stdin", io.StringIO("Mr. Time\ncard patch kit\npatch kit\nquit\n"))
    assert main([*play, "--save", "save.json"]) == 0
    printed = capsys.readouterr().out
    assert new in printed.partition("> card patch kit")[2]
    assert "Mr. Time uses Patch Kit." in printed
    assert rulekit.resume("save.json").decision.prompt == "Patch Kit: Draw a card?"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings], anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_language_reference_has_every_function_and_reserved_word():
    text = (ROOT / "docs" / "language.md").read_text(encoding="utf-8")
    assert [name for name in FUNCTIONS if not re.search(rf"`{name}[`(]", text)] == []
    assert set(re.search(r"cannot be names:\s+`([^`]*)`", text)[1].split()) == RESERVED


def test_the_page_of_commands_names_every_flag(capsys):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name in COMMANDS:
        assert main([name, "--help"]) == 0
        usage = capsys.readouterr().out.partition("\n\n")[0]
        flags = {word.strip("[]()") for word in usage.split() if word.strip("[(").startswith("--")}
        assert f"`rulekit {name}" in page
        assert [flag for flag in flags if f"`{flag}" not in page] == []


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = {
        name: int(value.replace(",", "")) for value, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", page)
    }
    assert stated == {name: value for name, value in vars(limits).items() if name.isupper()}
