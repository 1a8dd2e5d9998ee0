import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from rulekit.definition.files.finder import bundled_games, gather
from rulekit.definition.files.resources import SCHEMAS

DOCUMENTS = {path.name: json.loads(path.read_text("utf-8")) for path in SCHEMAS.glob("*.schema.json")}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_schemas_are_valid(name):
    Draft202012Validator.check_schema(DOCUMENTS[name])


def test_a_mod_can_have_every_section_of_a_game():
    assert (
        DOCUMENTS["game.schema.json"]["properties"].keys() < DOCUMENTS["mod.schema.json"]["properties"].keys()
    )


def test_an_editor_finds_no_fault_in_a_bundled_file():
    registry = Registry().with_resources((name, Resource.from_contents(it)) for name, it in DOCUMENTS.items())
    validator = Draft202012Validator(DOCUMENTS["game.schema.json"], registry=registry)
    for source in (source for game in bundled_games() for source in gather(game).game.files):
        as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(source.text)))
        assert [
            f"{source.name}: {each.message}" for each in validator.iter_errors(as_an_editor_reads_it)
        ] == []
