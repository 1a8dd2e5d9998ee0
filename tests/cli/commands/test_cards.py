import json


def test_a_sheet_comes_with_the_flags_that_it_was_written_with(run):
    printed = run(
        "cards", "clue_it", "--mod", "last_chance", "--set", "cards.peek.copies=3", "--csv", "a.csv"
    )
    flags = printed.partition("To use your edits:")[2].split()
    assert flags == ["--mod", "last_chance", "--mod", "a.csv", "--set", "cards.peek.copies=3"]


def test_a_field_that_is_called_like_a_key_of_the_json_is_kept(run, small_folder):
    game = small_folder(
        "kinds: {card: {fields: {from_text: number, worth: number}}}",
        "cards: {vase: {from_text: 2, worth: 3}}",
    )
    (card,) = json.loads(run("cards", str(game), "--json"))
    assert (card["from_text"], card["worth"], card["fields"]) == (False, 3, {"from_text": 2, "worth": 3})
