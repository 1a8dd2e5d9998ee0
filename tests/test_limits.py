"""Outsize definitions are refused with a message that says why, in a process that has 1 GiB."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rulekit.problems import limits

ROOT = Path(__file__).parent.parent
HEAD = "format: 1\nplayers: 2\n"
TRAIL = "variables: {trail: {type: list of number, seen_by: everyone}}\n"


def numbered(template, count):
    return "".join(template.replace("N+", str(n + 1)).replace("N", str(n)) for n in range(count))


def setup(*lines):
    return TRAIL + "setup: |\n" + "".join(f"  {line}\n" for line in lines)


def of_many_cards(section, entry):
    return f"cards: {{a: {{copies: 19000}}}}\nkinds: {{card: {{{section}: {{{numbered(entry, 900)}}}}}}}"


CASES = {
    "file size": ("# " + "x" * limits.FILE_BYTES, "larger than|bytes"),
    "nesting": ("tables: {t: " + "[" * 50_000 + "]" * 50_000 + "}", "deep"),
    "aliases": ("tables:\n  a0: &a0 [1, 1]\n" + numbered("  aN+: &aN+ [*aN, *aN]\n", 30), "values"),
    "copies": ("cards: {a: {copies: 999999999999}}", "20,000"),
    "combinations": (f"kinds: {{k: {{one_for_each: {{{numbered('fN: [1, 2, 3, 4], ', 30)}}}}}}}", "20,000"),
    "squares": ("boards: {b: {legend: {o: {each: s}}, grid: [" + ("o" * 300 + ", ") * 300 + "]}}", "20,000"),
    "variables of components": (
        of_many_cards("variables", "vN: {start: 0, seen_by: nobody}, "),
        "variables, zones",
    ),
    "fields of components": (
        of_many_cards("fields", "fN: {type: number, default: 1}, "),
        "fields",
    ),
    "kinds": ("kinds:\n" + numbered("  kN: {fields: {f: number}}\n", 600), "kinds"),
    "one piece of code": (setup("trail = [" + "1, " * 9000 + "1]"), "characters"),
    "all the code": (
        TRAIL + "rules:\n" + numbered("  rN: {do: 'trail = [" + "turn," * 3000 + "1]'}\n", 120),
        "words",
    ),
    "brackets": (setup("let a = " + "[" * 5000 + "]" * 5000), "deep"),
    "a chain of rules": ("rules:\n" + numbered("  rN: {is: rN+}\n", 5000) + "  r5000: {is: 1}", "too deeply"),
    "loops in loops": (
        setup(*(" " * n + "repeat 2 times:" for n in range(25)), " " * 25 + "trail += 1"),
        "too many loops",
    ),
    "lists in lists": (
        setup("let a0 = [1]", *(f"let a{n + 1} = [a{n}, a{n}]" for n in range(60))),
        "hold lists",
    ),
    "unknown names": (
        "components: {k: [" + numbered("thing_N, ", 3000) + "]}\n" + setup(*["let a = thing_x"] * 900),
        "stopped",
    ),
    "a sentence": (
        "include: standard/phrases\nrules: {r: {reads: go}}\ncards: {a: {text: " + "you may " * 5000 + "go}}",
        "words",
    ),
    "loop steps": (setup("for a in 1..9999:", "  for b in 1..9999: trail = [b]"), "on and on"),
    "long lists, kept": (setup("repeat 99999 times: trail = 1..count(trail) mod 2 + 19000"), "on and on"),
    "a list of long lists": (setup("let all_ = each a in 1..19000 giving 1..19000"), "on and on"),
}

PROGRAM = """
import json, resource, sys
import rulekit
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
for folder in sys.argv[1:]:
    try:
        rulekit.load(folder).start()
        message = "accepted"
    except rulekit.RulekitError as error:
        message = str(error)
    print(json.dumps(message), flush=True)
"""


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    tmp_path, folders = tmp_path_factory.mktemp("limits"), []
    for number, (text, _) in enumerate(CASES.values()):
        folders.append(tmp_path / f"case{number}")
        folders[-1].mkdir()
        (folders[-1] / "game.yaml").write_text(f"{HEAD}{text}\nactions: {{go: {{}}}}\n")
    done = subprocess.run([sys.executable, "-c", PROGRAM, *folders], cwd=ROOT, capture_output=True, text=True)
    messages = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, ""), f"stopped before {list(CASES)[len(messages) :]}"
    return dict(zip(CASES, messages, strict=True))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("name", CASES)
def test_each_limit_is_refused_clearly(refusals, name):
    assert re.search(rf"^game\.yaml:\d+:\d+: .*({CASES[name][1]})", refusals[name], re.MULTILINE)
