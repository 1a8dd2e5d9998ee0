import csv
import io

import pytest

from rulekit.api import Rules
from rulekit.definition.files.finder import gather
from rulekit.presentation.words import words_in
from rulekit.problems import DefinitionError
from rulekit.workshop.cards.spreadsheet import card_rows, write_sheet

GAME = """\
format: 1
name: Market
players: 2
include: [standard/phrases]
kinds:
  seat:
    variables:
      coins: {start: 0, seen_by: everyone}
  ware:
    fields:
      worth: number
      stall: stall
      rare: {type: truth, default: false}
      sold_at: {type: list of stall, default: []}
components:
  stall: {north: {name: North Gate}, south: {}}
cards:
  vase:
    kind: ware
    name: 꽃병
    worth: 3
    stall: north
    text: Gain 2 coins.
    flavor: Blue, and "almost" whole.
  clock:
    kind: ware
    worth: -1
    stall: south
    copies: 2
    sold_at: [north, south]
    numbers: {gain: 4}
    text: Gain {gain} coins.
rules:
  gain:
    reads: gain {amount} coin(s)
    takes: {amount: number}
    do: me.coins += amount
actions:
  play: {pick: ware in every ware, do: resolve ware}
endings:
  dusk: {when: turn > 1, score: seat.coins}
"""


class Desk:
    """A game, and a sheet written from it that the test then edits."""

    def __init__(self, folder, unedited):
        self.folder, self.path = folder, folder / "cards.csv"
        (folder / "market").mkdir()
        self.yaml = folder / "market" / "game.yaml"
        self.yaml.write_text(GAME, encoding="utf-8")
        self._write(unedited)

    def export(self, *mods, language=None):
        self._write(Rules(gather(self.yaml.parent, mods)), language)

    def _write(self, rules, language=None):
        self.kept = write_sheet(card_rows(rules, words_in(language, rules.compiled, rules.bundle)), self.path)
        if self.path.suffix == ".csv":
            self.rows = list(csv.reader(io.StringIO(self.path.read_bytes().decode("utf-8-sig"), newline="")))

    def edit_yaml(self, old, new):
        text = self.yaml.read_text(encoding="utf-8")
        assert old in text
        self.yaml.write_text(text.replace(old, new), encoding="utf-8")

    def row(self, id):
        return next(row for row in self.rows if row[0] == id)

    def edit(self, id, /, **cells):
        row = self.row(id)
        for column, value in cells.items():
            row[self.rows[0].index(column)] = value
        return self.save()

    def add(self, **cells):
        self.rows.append([cells.get(column, "") for column in self.rows[0]])
        return self.save()

    def drop_column(self, name):
        at = self.rows[0].index(name)
        self.rows = [row[:at] + row[at + 1 :] for row in self.rows]
        return self.save()

    def save(self, encoding="utf-8", **dialect):
        with self.path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, **dialect).writerows(self.rows)
        return self

    def write(self, *lines):
        self.path.write_text("\n".join(lines), encoding="utf-8")
        return self

    def load(self, *earlier):
        self.rules = Rules(gather(self.yaml.parent, [*earlier, self.path]))
        self.notices = "\n".join(map(str, self.rules.notices))
        self.quiet = "\n".join(map(str, self.rules.quiet_notices))
        return self.rules.definition.components

    def refusal(self):
        with pytest.raises(DefinitionError) as caught:
            self.load()
        return str(caught.value)


@pytest.fixture(scope="session")
def unedited_market(tmp_path_factory):
    folder = tmp_path_factory.mktemp("market", numbered=False)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    return Rules(gather(folder))


@pytest.fixture
def desk(tmp_path, unedited_market):
    return Desk(tmp_path, unedited_market)
