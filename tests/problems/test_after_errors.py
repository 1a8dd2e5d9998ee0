"""One slip hides no problem that does not depend on it, and invents none."""

import pytest

GAME = """
include: [more.yaml]
variables:
  total: {start: 0, seen_by: everyone}
zones:
  hand: {holds: card, per: seat, seen_by: owner}
cards:
  ace: {}
actions:
  go: {do: "total = twice(count of hand[me]) + totl"}
  stay: {when: total == 1, secret: maybe}
  wait: {when: total == 1}
"""
MORE = "rules:\n  twice:\n    takes: {n: number}\n    is: n * 2\nendings:\n  done: {when: total > 3}\n"
ALWAYS = [("game.yaml", "unknown-name"), ("game.yaml", "wrong-type"), ("game.yaml", "bad-syntax")]


@pytest.fixture
def found(small_folder, check):
    def run(*flags, game=GAME, more=MORE):
        folder = small_folder(game)
        (folder / "more.yaml").write_text(more)
        return [(problem["file"], problem["code"]) for problem in check(folder, *flags)]

    return run


@pytest.mark.parametrize("slip", ["    takes: {n: number", "\ttakes: {n: number}", '    takes: "{n: number}'])
def test_faulty_yaml_costs_only_its_entry(found, slip):
    assert found(more=MORE.replace("    takes: {n: number}", slip)) == [*ALWAYS, ("more.yaml", "bad-yaml")]


def test_the_main_file_still_includes_the_others(found):
    assert found(game=GAME.replace("owner}", "owner")) == [("game.yaml", "bad-yaml"), *ALWAYS]


def test_a_zone_with_a_wrong_key_does_not_fault_the_code_that_uses_it(found):
    assert found(game=GAME.replace("per:", "pre:")) == [("game.yaml", "unknown-key"), *ALWAYS]


def test_a_game_is_checked_though_its_mod_cannot_be_read(found, tmp_path):
    (tmp_path / "z.yaml").write_text("for: [small")
    assert found("--mod", tmp_path / "z.yaml", "--set", "cards.new.copies=2") == [
        *ALWAYS,
        ("z.yaml", "bad-yaml"),
    ]


@pytest.mark.parametrize(
    "slip",
    [
        'name: "Small',
        "about: [a, b",
        "turns: {start: go",
        "dice\n  d: {faces: [1]}",
        "a stray line",
    ],
)
def test_a_slip_at_the_top_level_costs_only_its_section(found, slip):
    assert sorted(found(game=GAME.replace("variables:", f"{slip}\nvariables:"))) == sorted(
        [("game.yaml", "bad-yaml"), *ALWAYS]
    )


def test_a_section_that_lacks_its_colon_does_not_fault_the_code_that_uses_it(found):
    assert found(game=GAME.replace("zones:", "zones")) == [("game.yaml", "bad-yaml"), *ALWAYS]
