import signal
import subprocess
import sys
import time

import pytest

# Eleven things in ten places: each question takes the solver's whole budget, so the signal finds it at work.
SCRIPT = """
import signal, time
from rulekit.bots.notebook.puzzle import Puzzle

signal.signal(signal.SIGINT, signal.%s)
puzzle = Puzzle()
places = [[puzzle.fact() for _ in range(10)] for _ in range(11)]
for facts in places:
    puzzle.require(*facts)
for facts in zip(*places):
    puzzle.exactly(1, facts)
puzzle.allows(places[0][:2])
for _ in range(2):
    try:
        print("solving", flush=True)
        until = time.monotonic() + %s
        while time.monotonic() < until:
            puzzle.allows([-places[0][0]])
        print("finished", flush=True)
    except KeyboardInterrupt:
        print("interrupted", flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
@pytest.mark.parametrize(
    ("handler", "seconds", "outcome"),
    [("default_int_handler", 20, "interrupted"), ("SIG_IGN", 0.4, "finished")],
)
def test_ctrl_c_in_the_solver_is_left_to_the_program(handler, seconds, outcome):
    """A table or a run gets its KeyboardInterrupt, each time. A worker, which ignores Ctrl-C, works on."""
    command = [sys.executable, "-c", SCRIPT % (handler, seconds)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for _ in range(2):
            assert process.stdout.readline() == "solving\n"
            time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            assert process.stdout.readline() == f"{outcome}\n"
    assert process.returncode == 0
