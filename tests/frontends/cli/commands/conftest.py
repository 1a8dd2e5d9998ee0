import signal

import pytest

from rulekit.frontends.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, holds its status, and gives all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*argv, status=0):
        assert main(argv) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def ctrl_c_works():
    """A shell's background job ignores Ctrl-C, and so would every process that a test starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
