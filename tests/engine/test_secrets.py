"""What each seat sees, remembers and forgets."""

import pytest

CARDS = """
kinds:
  card: {variables: {marked: {start: false, seen_by: everyone}}}
  seat: {variables: {plan: {start: 0, seen_by: owner}}}
cards: {ace: {}, king: {}, pawn: {copies: 2}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  row: {holds: card, layout: row, seen_by: nobody}
  hand: {holds: card, per: seat, seen_by: owner}
  table: {holds: card, seen_by: everyone}
variables:
  target: {type: card, seen_by: everyone}
  secret: {start: 0, seen_by: nobody}
rules:
  boast: {takes: {card: card}, says: "I have {card}."}
  whisper: {says: Psst., heard_by: 1}
"""


@pytest.fixture
def after(small_game):
    def after(*lines, action="{}", seed=1):
        code = "".join(f"\n  {line}" for line in lines)
        return small_game(CARDS, f"setup: |{code}", f"actions: {{go: {action}}}", players=3).start(seed=seed)

    return after


def cards(game, zone):
    return [game.view(seat)["zones"][zone]["cards"] for seat in range(3)]


def last(game, type, key):
    return [
        [event.get(key) for event in game.events(seat) if event["type"] == type][-1:] for seat in range(3)
    ]


def test_a_card_that_passes_between_hands_is_seen_by_those_two_alone(after):
    game = after("move ace to deck", "shuffle deck", "move 1 from deck to hand[0]", "move ace to hand[1]")
    assert last(game, "moved", "card") == [["ace"], ["ace"], [None]]
    assert game.view(2)["zones"]["hand[1]"] == {"count": 1, "cards": []}
    assert game.view("referee")["zones"]["hand[1]"] == {"count": 1, "cards": ["ace"]}


DEALT = ("move [ace, king] to deck", "shuffle deck", "move 2 from deck to hand[0]")


def test_a_shown_card_is_remembered_and_the_others_see_only_that_it_was_shown(after):
    game = after(*DEALT, "show ace to 1")
    assert cards(game, "hand[0]") == [["ace", "king"], ["ace"], []]
    assert last(game, "shown", "card") == [["ace"], ["ace"], [None]]
    assert last(game, "shown", "to") == [[[1]]] * 3


def test_when_a_card_leaves_a_hand_unseen_nobody_can_tell_whether_it_was_the_one_they_knew(after):
    one, other = (after(*DEALT, "show ace to 1", f"move {card} to hand[2]") for card in ("ace", "king"))
    assert (one.view(1), one.events(1)) == (other.view(1), other.events(1))


def test_a_card_in_a_pile_is_remembered_in_its_place_until_the_shuffle(after):
    lines = ("move copies(pawn) to deck", "shuffle deck", "move ace to deck", "move king under deck")
    assert after(*lines).view(0)["zones"]["deck"]["slots"] == ["ace", None, None, "king"]
    assert cards(after(*lines, "move 4 from deck to row"), "row")[0] == ["ace", "king"]
    assert after(*lines, "shuffle deck").view(0)["zones"]["deck"] == {"count": 4, "cards": []}


def test_a_shuffled_pile_has_no_order_until_it_is_looked_at(after):
    def outcomes(game):
        return sum(event["type"] == "chance" for event in game.events("referee"))

    shuffled = ("move box to deck", "shuffle deck")
    assert outcomes(after(*shuffled, "secret = count of deck")) == 0
    assert outcomes(after(*shuffled, "show top(deck, 2) to 0", "move 1 from deck to table")) == 2


def test_going_through_a_shuffled_pile_finds_it_shuffled(small_game):
    rules = small_game(
        CARDS,
        "setup: |\n  move box to deck\n  shuffle deck\n  for c in deck: target = c",
        "actions: {go: {}}",
    )
    assert len({rules.start(seed=seed).view("referee")["variables"]["target"] for seed in range(30)}) == 4


def test_face_down_cards_are_offered_and_named_by_slot(after):
    lines = ("move [ace, king] to row", "shuffle row", "target = row[2]", "row[2].marked = true")
    games = [after(*lines, action="{pick: 'c in [king, ace]'}", seed=seed) for seed in range(6)]
    assert len({tuple(game.view("referee")["zones"]["row"]["cards"]) for game in games}) == 2
    assert all(
        (g.decision, g.view(0), g.events(0)) == (games[0].decision, games[0].view(0), games[0].events(0))
        for g in games
    )
    assert games[0].decision.options == ["go:row.1", "go:row.2"]
    variables = games[0].view(0)["variables"]
    assert (variables["target"], variables["marked[row.2]"], variables["marked[row.1]"]) == (
        "row.2",
        True,
        False,
    )


def test_copies_make_one_option_until_they_differ(after):
    action = "{pick: c in table}"
    assert after("move box to table", action=action).decision.options == ["go:ace", "go:king", "go:pawn"]
    differing = after("move copies(pawn) to table", "first(pawn).marked = true", action=action)
    assert differing.decision.options == ["go:pawn", "go:pawn#2"]


def test_an_open_choice_of_a_hidden_card_does_not_name_it(after):
    game = after(*DEALT, "show ace to 1", action="{pick: 'c in hand[0]', when: me is 0, do: 'ask 0 \"?\"'}")
    game.choose("go:ace")
    assert last(game, "chose", "option") == [["go:ace"], ["go:?"], ["go:?"]]


@pytest.mark.parametrize(("openly", "heard"), [("", None), ("openly", "2")])
def test_others_see_who_was_asked_but_the_answer_only_if_it_is_open(after, openly, heard):
    game = after(f'secret = ask 1 {openly} "?" from 1..2')
    game.choose("2")
    assert last(game, "chose", "option") == [[heard], ["2"], [heard]]
    assert last(game, "chose", "seat") == [[1]] * 3


def test_a_secret_action_is_not_heard(after):
    game = after("secret = 1", action="{secret: true, says: Done.}")
    game.choose("go")
    assert last(game, "chose", "option") == [["go"], [None], [None]]
    assert last(game, "said", "rule") == [["actions.go"], [], []]


def test_variables_and_announcements_reach_only_their_audience(after):
    game = after(*DEALT, "next(me).plan = 7", "secret = 3", "boast(ace)")
    assert last(game, "set", "value") == [[], [7], []]
    assert last(game, "said", "values") == [[{"card": "ace"}], [{"card": None}], [{"card": None}]]
    assert {name for name in game.view(1)["variables"] if "marked" not in name} == {"plan[1]", "target"}
    assert last(after("whisper"), "said", "rule") == [[], ["whisper"], []]


def test_a_declaration_is_public_and_lists_cards_in_a_fixed_order(after):
    game = after(*DEALT, "declare hand[0] has not all of pawn + [king, ace]")
    assert last(game, "declared", "cards") == [[["ace", "king", "pawn#1", "pawn#2"]]] * 3
    assert last(game, "declared", "has") == [["not_all"]] * 3


KNIGHTS = """
cards: {knight: {copies: 2}, sword: {}}
zones:
  field: {holds: card, seen_by: everyone}
  queue: {holds: card, layout: row, seen_by: everyone}
  gear: {holds: card, per: card, seen_by: everyone}
variables:
  leader: {type: card, seen_by: everyone}
  traitor: {type: card, seen_by: nobody}
actions: {hit: {pick: card in field + queue}}
"""


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("traitor = first(knight)", 1),
        ("leader = first(knight)", 2),
        ("move sword to gear[last(knight)]", 2),
        ("move field to queue", 2),
    ],
)
def test_copies_that_the_chooser_can_tell_apart_are_separate_options(small_game, code, count):
    game = small_game(KNIGHTS, f"setup: |\n  move copies(knight) to field\n  {code}").start()
    assert len(game.decision.options) == count
