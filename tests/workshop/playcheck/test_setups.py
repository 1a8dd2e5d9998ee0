from rulekit.workshop.playcheck.setups import setups

GAME = "actions:\n  wait: {}"


def test_every_allowed_mix_is_there_and_the_default_comes_first(small_game):
    options = (
        "options: {hard: {default: false}}\nrequirements: {a: {that: not hard or players < 4, message: No}}"
    )
    mixes = setups(small_game(GAME, options, players="{min: 2, max: 4, default: 3}"))
    assert str(mixes[0]) == "--players 3"
    assert sorted((mix.players, *mix.options) for mix in mixes) == [
        (2,),
        (2, "hard"),
        (3,),
        (3, "hard"),
        (4,),
    ]


def test_of_very_many_mixes_the_first_few_have_every_value(small_game):
    options = "".join(f"  o{n}: {{values: [a, b, c], default: a}}\n" for n in range(12))
    mixes = setups(small_game(GAME, f"options:\n  size: {{min: 1, max: 1000000, default: 5}}\n{options}"))
    values = {pair for mix in mixes[:15] for pair in mix.options.items()}
    assert len(mixes) < 1_000
    assert values >= {("size", 1), ("size", 1_000_000), *((f"o{n}", v) for n in range(12) for v in "bc")}
