import json
import multiprocessing
import os
import re
import signal
import sys
from itertools import count, islice
from pathlib import Path

import pexpect
import pytest

import rulekit
from rulekit.bots.players import Player
from rulekit.bots.worlds import Sampler
from rulekit.engine.log import entries, outcomes
from rulekit.frontends.cli import progress
from rulekit.frontends.cli.main import main
from rulekit.problems import limits
from rulekit.workshop.reports.records import simulation_record
from rulekit.workshop.simulation import cluster
from rulekit.workshop.simulation.arena import Arena
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.jobs import Job, Variant
from rulekit.workshop.simulation.processes import local_workers
from rulekit.workshop.simulation.workers import Stop

RACE = """
name: Race
tables: {goal: 6, head_start: 0}
kinds:
  seat:
    variables:
      points: {start: 0, seen_by: everyone}
cards:
  walk: {effect: me.points += 1}
  sprint: {effect: me.points += roll(die)}
  spare: {effect: me.points += 9}
  token: {}
dice:
  die: {faces: [0, 1, 2, 3]}
setup: 'for player in seats where player is 1: player.points = head_start'
actions:
  play: {pick: 'card in [walk, sprint, token]', do: resolve card}
endings:
  home: {when: me.points >= goal, score: seat.points}
measures:
  points: {name: All points, is: sum of each player in seats giving player.points}
  quick: {is: turn < 9}
"""
RANDOM = ["--seats", "random,random"]


@pytest.fixture
def command(small_folder, tmp_path, capsys):
    def run(name, *flags, game=RACE, as_json=True):
        where = [] if {"--jobs", "--scheduler"} & set(flags) else ["--jobs", "1"]
        flags = [*RANDOM, "--keep", str(tmp_path / "kept"), *where, *flags, *["--json"] * as_json]
        run.status = main([name, str(small_folder(game)), *map(str, flags)])
        out, run.err = capsys.readouterr()
        return json.loads(out) if as_json and out else out

    return run


def test_the_figures_are_those_of_the_games(command, small_game):
    found = command("simulate", "--games", 60, "--seed", 5)

    rules, job, games = small_game(RACE), Job((), (), 5), []
    for seed in map(job.seed_of, range(60)):
        game, players = rules.start(seed=seed), [Player("random", rules.program, s, seed) for s in (0, 1)]
        while not game.over:
            game.choose(players[game.decision.seat].choose(game._machine))
        games.append(game)
    assert (found["games"], found["reasons"], command.status) == (60, {"home": 60}, 0)
    assert found["wins"] == [sum(seat in game.result.winners for game in games) for seat in (0, 1)]
    assert found["turns"]["value"] == pytest.approx(sum(game.turn for game in games) / 60)
    assert found["measures"]["points"]["value"] == pytest.approx(
        sum(sum(g.result.scores) for g in games) / 60
    )
    assert found["measures"]["quick"]["value"] == pytest.approx(sum(g.turn < 9 for g in games) / 60, abs=1e-6)
    for card in ("walk", "sprint", "token"):
        users = [[e["seat"] for e in g.events(0) if e.get("option") == f"play:{card}"] for g in games]
        won = [seats[0] in game.result.winners for seats, game in zip(users, games, strict=True) if seats]
        assert (found["cards"][card]["uses"], found["cards"][card]["games"]) == (
            sum(map(len, users)),
            len(won),
        )
        assert found["cards"][card]["win_rate"]["value"] == pytest.approx(sum(won) / len(won), abs=1e-6)
    assert found["cards"]["spare"] == {"name": "Spare", "uses": 0, "games": 0, "win_rate": None}


def test_results_do_not_depend_on_the_number_of_processes(command):
    assert command("simulate", "--games", 300, "--jobs", 2) == command("simulate", "--games", 300)
    assert (
        command("simulate", "--games", 300, "--seed", 2)["turns"]
        != command("simulate", "--games", 300)["turns"]
    )


def test_a_game_that_fails_is_counted_and_saved(command):
    found = command("simulate", game=RACE.replace("+= roll(die)", "+= 3 / roll(die)"))
    [failure] = found["failures"]
    assert command.status == 1 and sum(found["reasons"].values()) == 200
    assert 0 < found["reasons"]["rule_failed"] == failure["games"] < 200
    with pytest.raises(rulekit.RuleError, match="divides by zero"):
        rulekit.resume(failure["save"]).choose(failure["choice"])


def test_a_game_that_fails_in_setup_is_counted(command):
    text = command("simulate", game=RACE.replace("= head_start", "= 1 / head_start"), as_json=False)
    assert command.status == 1 and "200 games hit a failing rule" in text and "divides by zero" in text


def test_a_game_with_no_end_is_unfinished(command, monkeypatch):
    monkeypatch.setattr(limits, "DECISIONS", 30)
    found = command("simulate", "--games", 3, "--set", "tables.goal=999")
    assert (found["reasons"], found["wins"], found["turns"]) == ({"unfinished": 3}, [0, 0], None)


def test_a_measure_that_fails_is_reported_and_the_game_still_counts(command):
    found = command("simulate", "--games", 5, game=RACE.replace("turn < 9", "1 / head_start"))
    assert (command.status, found["reasons"], found["measures"]["quick"]) == (1, {"home": 5}, None)
    assert found["failures"][0]["message"] == "this divides by zero"


def test_a_long_run_tells_a_pipe_how_far_it_has_got(command, monkeypatch):
    command("simulate", "--games", 5)
    assert not command.err
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)
    assert command("simulate", "--games", 5)["games"] == 5
    assert command.err.endswith("Playing: 5 of 5\n")


def test_whoever_hears_of_the_progress_can_stop_the_run(small_game):
    def stop_soon(games):
        if games >= 10:
            raise Stop

    run = run_job(job_of(small_game(RACE)), 1_000, local_workers(1), stop_soon)
    assert run.interrupted and 10 <= run.games < 1_000


def test_choices_that_a_bot_could_only_guess_at_are_counted(command, monkeypatch):
    monkeypatch.setattr(Sampler, "worlds", lambda *_, **__: iter(()))
    flags = ["--seats", "smart,smart", "--games", 3]
    found = command("simulate", *flags)
    assert found["guesses"] == pytest.approx(3 * found["decisions"]["value"])
    assert f"for {found['guesses']} choices, and chose at random" in command(
        "simulate", *flags, as_json=False
    )


def test_compare_finds_a_head_start(command):
    found = command("compare", "--set", "tables.head_start=3", "--games", 200)
    wins = {change["id"]: change for change in found["changes"] if change["group"] == "wins"}
    assert found["verdict"] == "moved" and wins["1"]["moved"] and wins["0"]["difference"]["high"] < 0
    gained = found["with"]["wins"][1] - found["without"]["wins"][1]
    assert wins["1"]["difference"]["value"] == pytest.approx(gained / 200)
    assert "Seat 1 (random) wins: up " in command("compare", "--set", "tables.head_start=3", as_json=False)


def test_compare_finds_no_difference_in_a_new_name(command):
    found = command("compare", "--set", "cards.walk.name=Stroll")
    assert (found["verdict"], found["alike"]) == ("same", 200)


def test_compare_stops_as_soon_as_it_can_tell(command):
    large = command("compare", "--set", "tables.head_start=5")
    assert (large["games"], large["matters"]) == (50, True)
    assert large == command("compare", "--set", "tables.head_start=5", "--jobs", 2)
    small = ["--set", "cards.walk.effect=me.points += 2 if turn is 12 else 1", "--within", 15]
    found = command("compare", *small)
    assert found["matters"] is False and 0 < found["games"] - found["alike"] < found["games"] < 1_600
    text = command("compare", *small, as_json=False)
    assert text.split("\n")[1].startswith('Changed: card "Walk", effect') and "that matters" in text


def test_a_pair_stays_together_until_an_added_card_is_drawn(bundled, tmp_path):
    mod = tmp_path / "lamp.yaml"
    mod.write_text(
        "format: 1\nfor: the_loop\ncards:\n  lamp: {kind: artifact, era: medieval, dimension: star}"
    )
    versions = [bundled("the_loop"), rulekit.load("the_loop", [mod])]
    for seats, pairs in [(["smart"], 1), (["random", "random"], 6)]:
        without, with_it = (Arena(rules, seats, {}, paired=True) for rules in versions)
        games = ((seed, with_it.play(seed)) for seed in count())
        undrawn = ((seed, game) for seed, game in games if "lamp" not in outcomes(entries(game.log)))
        for seed, game in islice(undrawn, pairs):
            assert game.choices == without.play(seed).choices


@pytest.mark.parametrize("games", [1, 3])
def test_compare_says_when_a_run_is_too_small(command, games):
    text = command("compare", "--set", "tables.head_start=1", "--games", games, as_json=False)
    assert "too small to tell" in text and "moved\n" not in text


def test_compare_takes_what_only_the_mod_has(command, tmp_path):
    (tmp_path / "short.yaml").write_text(
        "format: 1\nfor: small\noptions:\n  limit: {min: 1, max: 9, default: 9}\n"
        "endings:\n  dusk: {when: turn >= limit}\nmeasures:\n  late: {is: turn}\n"
    )
    flags = ["--mod", tmp_path / "short.yaml", "--option", "limit=2"]
    changes = {change["id"]: change for change in command("compare", *flags)["changes"]}
    assert changes["dusk"]["difference"]["value"] == 1 and changes["late"]["difference"] is None
    assert re.search(r'Ends "Dusk" +0.0% +100.0%', command("compare", *flags, as_json=False))


def test_a_sweep_gives_each_value_what_compare_would(command):
    found = command("compare", "--sweep", "tables.goal=3, 6,9", "--games", 50)["sweep"]
    assert [each["value"] for each in found] == [3, 6, 9]
    assert found[2]["turns"] == command("compare", "--set", "tables.goal=9", "--games", 50)["with"]["turns"]
    assert [each.get("verdict") for each in found] == [None, "moved", "moved"]


@pytest.mark.parametrize(
    "flags", [["simulate"], ["compare", "--set", "tables.goal=3"], ["compare", "--sweep", "tables.goal=3,4"]]
)
@pytest.mark.parametrize("games", [1, 20])
def test_the_page_stands_alone_and_users_text_stays_text(read_page, command, tmp_path, flags, games):
    nasty = '<script>"x"</script> & [b]\\e[31m'
    game = RACE.replace("All points", json.dumps(nasty).replace("\\\\e", "\\e")).replace(
        "Race", "</title><img>"
    )
    text = command(*flags, "--games", games, "--html", tmp_path / "page.html", game=game, as_json=False)
    page = read_page(tmp_path / "page.html")
    assert {tag for tag, _ in page.tags} & {"svg", "script", "img", "link"} == {"svg"}
    assert not any({"src", "href"} & set(attributes) for _, attributes in page.tags)
    assert nasty[:24] in page.text and nasty[:24] in text and "\x1b" not in text + page.text


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["compare"], 2, "say what to compare"),
        (["compare", "--sweep", "tables.goal=3"], 2, "2 to 20 values"),
        (["compare", "--sweep", "tables.gaol=3,4"], 1, 'Did you mean "goal"'),
        (["simulate", "--seats", "human,random"], 1, 'cannot be "human"'),
        (["simulate", "--seats", "random"], 1, "is for 2 players"),
        (["simulate", "--option", "x=1"], 1, 'no option "x"'),
        (["simulate", "--html", "no/such/folder.html"], 1, "there is no folder"),
        (["simulate", "--games", "0"], 2, "at least 1"),
    ],
)
def test_what_cannot_run_is_refused_before_any_game(command, flags, status, words):
    assert not command(*flags)
    assert command.status == status and words in command.err


@pytest.mark.skipif(sys.platform != "linux", reason="sends a signal to a process group")
@pytest.mark.usefixtures("ctrl_c_works")
def test_ctrl_c_reports_the_games_that_were_finished(small_folder):
    flags = [str(small_folder(RACE)), *RANDOM, "--games", "99999999", "--jobs", "2"]
    terminal = pexpect.spawn(
        sys.executable,
        ["-m", "rulekit", "simulate", *flags],
        cwd=Path(__file__).parents[4],
        timeout=60,
        env=os.environ | {"TERM": "xterm"},
    )
    terminal.expect(rb"[1-9]\d+/99999999")
    terminal.sendintr()
    text = terminal.read().decode()
    terminal.close()
    assert terminal.exitstatus == 130 and "Traceback" not in text
    assert re.search(r"these are the first [\d,]+ of 99,999,999", text) and "Seat 0 (random) wins" in text


def job_of(rules):
    return Job((Variant(rules.bundle),), ("random", "random"), 1)


def test_a_run_that_loses_a_process_equals_a_shorter_run(small_game):
    rules, killed = small_game(RACE), []

    def kill_one(games):
        if games > 20 and not killed:
            killed.append(multiprocessing.active_children()[0])
            killed[0].kill()

    run = run_job(job_of(rules), 10**8, local_workers(2), kill_one)
    assert "ended from outside" in run.trouble and not multiprocessing.active_children()
    shorter = run_job(job_of(rules), run.games, local_workers(1))
    assert simulation_record(run, rules) | {"asked": run.games} == simulation_record(shorter, rules)


def test_a_cluster_that_loses_a_worker_gives_the_local_result(command, small_game):
    import distributed

    rules, killed = small_game(RACE), []
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as local,
        distributed.Client(local) as client,
    ):
        workers = client.run(os.getpid)

        def kill_one(games):
            busy = [address for address, batches in client.processing().items() if batches]
            if games > 100 and busy and not killed:
                killed.append(workers[busy[0]])
                os.kill(killed[0], signal.SIGTERM if os.name == "nt" else signal.SIGKILL)

        run = run_job(job_of(rules), 1_500, cluster.cluster_workers(local.scheduler_address), kill_one)
        assert killed and not run.trouble
        assert simulation_record(run, rules) | {"failures": []} == command("simulate", "--games", 1_500)
        change = ["compare", "--set", "tables.goal=4", "--games", 30]
        assert command(*change, "--scheduler", local.scheduler_address) == command(*change)
        rating = ["rate", "--card", "sprint", "--games", 10]
        assert (rated := command(*rating, "--scheduler", local.scheduler_address)) == command(*rating)
        assert rated["cards"][0]["tries"] == 10


def test_a_cluster_with_no_workers_or_no_scheduler_is_reported(command, monkeypatch):
    import distributed

    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.5)
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as local:
        assert not command("simulate", "--scheduler", local.scheduler_address)
        assert command.status == 1 and "has had no worker" in command.err
    assert not command("simulate", "--scheduler", "nonsense://")
    assert command.status == 1 and "cannot reach a Dask scheduler" in command.err


def test_a_result_says_which_options_were_played(command):
    assert command("simulate", "--games", 1, game=RACE + "options: {fast: {default: false}}")["options"] == {
        "fast": False
    }


def test_a_sweep_of_an_option_or_of_the_players_says_what_to_write(run):
    assert "options.difficulty.default" in run(
        "compare", "the_loop", "--sweep", "difficulty=month,year", status=1
    )
    assert "the same seats" in run("compare", "kuhn_poker", "--sweep", "players=2,3", status=1)
