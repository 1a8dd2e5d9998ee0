"""What the browser is shown beyond the terminal."""

import pytest

from rulekit.match.match import Match
from rulekit.match.seats import Sitting
from rulekit.presentation.display.section import Display
from rulekit.problems import IllegalChoice

SHOP = """
kinds:
  suit: {}
  card: {fields: {cost: number, weight: number, suit: suit}, starts_in: supply}
components: {suit: [red]}
cards: {axe: {cost: 3, weight: 2, suit: red, copies: 20}}
zones: {supply: {holds: card, seen_by: everyone}}
actions: {wait: {}}
"""


def pictured(game, *options):
    for option in options:
        game.choose(option)
    return Match(game, Sitting(["human"] * game.view(0)["players"]), pictured=True)


@pytest.fixture
def in_a_room(bundled):
    match = pictured(bundled("clue_it").start(3, 7), "pick:ben", "pick:richie", "pick:mike", "roll")
    match.sandbox().run("steps = 40")
    seat = match.seat(match.deciding)
    seat.choose("walk:quarry", match.decision)
    return match, seat


def test_a_card_with_no_hints_shows_its_fields_and_its_copies_lie_in_a_stack(small_game):
    (zone,) = pictured(small_game(SHOP).start()).seat(0).scene().zones
    (card,) = zone.cards
    assert (zone.count, len(card.alike), card.face.corner, card.face.like.colour) == (20, 19, "3", "red")
    assert [fact.text for fact in card.face.facts] == ["Weight: 2", "Suit: Red"]


def test_each_sort_of_table_has_its_own_lines(small_game):
    hints = """
        display:
          panels:
            all:
              lines:
                a: A
                b: {text: B, only: browser}
                c: {text: C, only: terminal}
                d: {for: "card in first(supply, 1)", text: D}
    """
    game = small_game(SHOP, hints).start()
    scenes = [Match(game, Sitting(), each).seat(0).scene() for each in (False, True)]
    assert [[fact.text for fact in scene.panels[0].facts] for scene in scenes] == [
        ["A", "C", "D"],
        ["A", "B"],
    ]


@pytest.mark.parametrize(
    ("hint", "message"),
    [
        ("faces: {crad: {}}", 'there is no kind "crad"'),
        ("faces: {card: {corner: '{it.price}'}}", "price"),
        ("previews: {wait: {lights: '3'}}", "number"),
        ("forms: {wait: {asks: {'Who?': every card}}}", "no rule asks this question"),
        ("sought: safe", 'there is no zone "safe"'),
    ],
)
def test_a_faulty_hint_is_reported_and_left_out(small_game, hint, message):
    rules = small_game(SHOP, f"display: {{{hint}}}")
    (problem,) = Display(rules.compiled, pictured=True).problems
    assert message in problem.message
    assert pictured(rules.start()).seat(0).scene().zones


def test_a_form_asks_a_whole_question_and_the_history_tells_each_what_they_saw(in_a_room):
    match, seat = in_a_room
    (form,) = seat.forms()
    assert (form.option, form.title, [len(part.choices) for part in form.parts]) == (
        "question",
        "Ask about the Quarry",
        [7, 6],
    )
    with pytest.raises(IllegalChoice):
        seat.fill_in(0, ["ben", "ben"], match.decision)
    asker = match.deciding
    answerer, third = (asker + 1) % 3, (asker + 2) % 3
    match.sandbox().put("ben_rumor", f"hand[{answerer}]")
    assert seat.fill_in(0, ["ben", "bicycle"], match.decision)
    while not seat.notepad().inquiries or not seat.notepad().inquiries[0].answers[0].shown:
        options = match.referee().bare_menu().options
        match.referee().choose("pass" if "pass" in options else "show:ben_rumor", match.decision)
    (own,), (others,) = seat.notepad().inquiries, match.seat(third).notepad().inquiries
    assert [card.name for card in own.cards] == ["Ben", "Bicycle", "Quarry"]
    assert [(each.holder.id, each.has, each.shown) for each in own.answers] == [(answerer, "some", "Ben")]
    assert [(each.has, each.shown) for each in others.answers] == [("some", "")]


def test_the_notebook_strikes_out_only_what_was_seen_unless_it_deduces(bundled):
    game = bundled("clue_it").start(3, 2)
    match = Match(game, Sitting(["smart"] * 3, bot_seed=2), pictured=True)
    seat = match.seat(0)

    def struck(deduces):
        return {row.card.id for row in seat.notepad(deduces).rows if row.struck}

    while struck(True) == struck(False):
        thought = match.unasked()
        match.apply(thought, thought.think())
    seen = {event["card"] for event in game.events(0) if "rumor" in (event.get("card") or "")}
    assert struck(False) == seen < struck(True)
    assert struck(True).isdisjoint(game.view("referee")["zones"]["envelope"]["cards"])


def test_the_machine_points_and_a_loop_shows_its_cost_and_what_it_readies(bundled):
    game = bundled("the_loop").start(2, 1)
    match = pictured(game, "pick:mr_time", "pick:v_girl")
    match.sandbox().run("here.energy = 3\nfor card in hand[you]: card.ready = false")
    seat = match.seat(match.deciding)
    (ring,), hand = seat.scene().boards, next(z for z in seat.scene().zones if z.owner == seat.scene().focus)
    assert ring.pointer.at == ring.pointer.reach[1] == game.view(0)["variables"]["foo_era"]
    assert {id for id, place in ring.places.items() if any(f.outline for f in place.facts)} == {
        *ring.pointer.reach
    }
    first = hand.cards[0]
    preview = seat.previews()[f"loop:{first.face.like.id}"]
    assert first.face.turned and preview.text.startswith(f"1 energy: readies {first.look.name}")
    assert preview.lights == tuple(card.id for card in hand.cards if card.face.like == first.face.like)


def test_cards_lie_by_cost_or_by_the_games_order(small_game):
    shop = SHOP.replace("copies: 20}", "copies: 1}, pin: {cost: 1, weight: 9, suit: red}")
    hints = """display: {faces: {card: {order: it.weight, foot: "{it.weight} kg"}}}"""
    laid = [pictured(small_game(shop, each).start()).seat(0).scene().zones[0].cards for each in ("", hints)]
    assert [[(card.id, card.face.foot) for card in cards] for cards in laid] == [
        [("pin", ""), ("axe", "")],
        [("axe", "2 kg"), ("pin", "9 kg")],
    ]


def test_a_sheet_keeps_its_order_and_has_values_only_where_they_are_written(bundled):
    game = bundled("yacht").start(2, 1)
    total = sum(game.view(0)["variables"]["dice"])
    sheet = pictured(game, "score:choice").seat(0).scene().panels[-2]
    assert (sheet.owner.id, [fact.text for fact in sheet.facts[-3:]]) == (
        0,
        ["Big straight", f"Choice: {total}", "Yacht"],
    )


def test_a_preview_has_every_part_of_an_option_and_a_prompt_need_not_name_its_seat(small_game):
    swapping = """
        components: {good: [wool, salt]}
        actions:
          swap: {pick: "sold in every good, bought in every good - sold"}
        display: {previews: {swap: {text: "{sold} for {bought}"}}}
    """
    match = pictured(small_game(swapping).start())
    assert [each.text for each in match.seat(0).previews().values()] == ["Wool for Salt", "Salt for Wool"]
    assert match.seat(0).menu().prompt == "What do you do?"
    assert match.referee().menu().prompt == "Seat 0: What do you do?"


def test_a_stack_that_runs_out_leaves_a_gap_and_one_left_in_the_box_does_not(bundled):
    match = pictured(bundled("market_town").start(2, 3))

    def supply():
        return next(zone for zone in match.seat(0).scene().zones if zone.id == "supply")

    names = [card.look.name for card in supply().cards]
    assert supply().gaps == ()
    match.sandbox().run("move in_supply(first(copies(silver))) to deck[1]")
    assert [(gap.look.name, gap.before) for gap in supply().gaps] == [("Silver", names.index("Silver"))]


def test_an_option_tells_its_price(bundled):
    match = pictured(bundled("market_town").start(2, 3), "pass", "play_treasures")
    assert match.seat(0).previews()["buy:silver"].text == "costs 3"


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("phases: {main: {repeat: true, may_pass: true}}", "End turn"),
        ("phases: {main: {may_pass: true}}", "Pass"),
        ('setup: |\n  if ask 0 "Sure?": shuffle supply\n', "No"),
    ],
)
def test_passing_is_named_for_what_it_does(small_game, rules, name):
    assert pictured(small_game(SHOP + rules).start(2, 1)).seat(0).menu().item("pass").name == name


def test_the_end_of_a_phase_is_told_from_the_end_of_a_turn(bundled):
    match, names = pictured(bundled("the_loop").start(2, 1)), set()
    while "No, thanks" not in names:
        menu = match.referee().menu()
        names |= {item.name for item in menu.items if item.passes}
        match.referee().choose(menu.items[-1].option, menu.decision)
    assert names == {"End Actions", "No, thanks"}


@pytest.mark.parametrize(
    ("score", "shown"), [("-(3 if seat is 0 else 4)", (3, 4)), ("-1 if seat is 0 else 1", (-1, 1))]
)
def test_a_game_of_fewest_points_shows_the_points(small_game, score, shown):
    seat = pictured(
        small_game(SHOP + f"endings: {{done: {{when: turn is 1, score: {score}}}}}").start(2, 1), "wait"
    ).seat(0)
    assert seat.scene().outcome.scores == shown
    assert seat.log()[-1].text == "Scores: Seat 0: {}, Seat 1: {}.".format(*shown)
