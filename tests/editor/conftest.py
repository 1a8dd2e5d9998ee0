from textwrap import dedent

import pytest

from rulekit.editor.workbench import Workbench

FILES = {
    "fair/game.yaml": """\
        format: 1
        players: 2
        include: [rules.yaml]
        kinds:
          card: {fields: {worth: number}, starts_in: deck}
          seat:
            variables:
              coins: {start: 0, seen_by: everyone}
        cards:
          vase: {worth: 2}
          clock:
            worth: 3
        zones:
          deck: {holds: card, seen_by: everyone}
          hand: {holds: card, per: seat, seen_by: owner}
        actions:
          take:
            pick: card in deck
            do: |
              move card to hand[me]
              pay(me, card.worth)
        endings:
          sold_out: {when: deck is empty}
        """,
    "fair/rules.yaml": """\
        rules:
          pay:  # Coins come from the bank.
            takes: {player: seat, amount: number}
            do: |
              let total = amount + 1
              player.coins += total
        """,
    "fair/tests/taking.yaml": """\
        scenarios:
          a vase pays:
            steps:
              - choose: take:vase
              - expect: seat_0.coins is 3
        """,
    "rich.yaml": """\
        for: fair
        change:
          cards.vase.worth: 5
        hooks:
          tip:
            after: pay
            do: player.coins += amount
        """,
}


@pytest.fixture
def fair(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(dedent(text), encoding="utf-8")
    return tmp_path


@pytest.fixture
def bench():
    return Workbench()


@pytest.fixture
def typed(fair, bench):
    """Opens a file with `new` typed in place of `old`, and saves nothing. Gives the cursor, at "¦"."""

    def type(name, old, new):
        path = fair / name
        text = path.read_text("utf-8")
        assert old in text
        before, _, after = text.replace(old, new, 1).partition("¦")
        bench.open[path] = before + after
        return path, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1

    return type
