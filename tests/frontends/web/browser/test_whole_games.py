"""Games played by clicking."""

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games

pytestmark = pytest.mark.browser

CUT_OFF = """[...document.querySelectorAll(".card .text, .card .name, .fact, .heap, .own .about")]
    .filter(each => getComputedStyle(each).overflow != "visible")
    .filter(each => each.scrollWidth > each.clientWidth + 2 || each.scrollHeight > each.clientHeight + 2)
    .map(each => each.innerText)"""


def is_a_room_or_a_question(option):
    return option in ("question", "accuse") or (option.startswith("walk:") and not option[-1].isdigit())


@pytest.mark.parametrize(
    ("game", "seats"),
    [("clue_it", "human,human"), ("clue_it", "human,smart,human"), ("the_loop", "human,human")],
)
def test_two_browsers_play_to_the_end(serve, visit, click_on, game, seats):
    first, second = filter(None, serve(game, "--seats", seats, "--seed", 5).links["seats"])
    desk, phone = visit(first), visit(second, "phone", locale="ko-KR", color_scheme="dark")
    assert min(click_on(desk, phone, prefer=is_a_room_or_a_question)) > 3
    results = [page.locator("[data-result]") for page in (desk, phone)]
    assert results[0].get_attribute("data-result") == results[1].get_attribute("data-result")
    assert "Rematch" in results[0].inner_text() and "한 판 더" in results[1].inner_text()


def test_one_player_leads_three_agents_to_the_end(serve, visit, click_on):
    page = visit(serve("the_loop", "--players", 1, "--option", "agents=3", "--seed", 2).links["seats"][0])
    assert click_on(page)[0] > 10
    assert "Dr. Foo wins" in page.inner_text("[data-result]")
    assert page.locator(".ring .pawn").count() == 3


@pytest.mark.parametrize(
    ("game", "arguments", "things"),
    [
        ("hearts", "--option deals=one --seats human,random,random,random", ".card-body"),
        ("tile_trails", "--seats human,random", ".spot > .target"),
    ],
)
def test_a_small_game_is_played_on_the_things_themselves(serve, visit, click_on, game, arguments, things):
    page = visit(serve(game, "--seed", 1, *arguments.split()).links["seats"][0], "phone")
    page.evaluate(
        "things => addEventListener('click', e => self.hits = ~~self.hits + e.target.matches(things))",
        things,
    )
    click_on(page, within=things)
    assert page.evaluate("hits") > 5


@pytest.mark.parametrize("screen", ["desk", "phone"])
@pytest.mark.parametrize("game", bundled_games())
def test_every_bundled_game_can_be_clicked_and_fits_the_screen(serve, visit, click_on, game, screen):
    seats = ",".join(["human", *["random"] * (rulekit.load(game).definition.players.default - 1)])
    page = visit(serve(game, "--seats", seats, "--seed", 1).links["seats"][0], screen)
    assert click_on(page, clicks=12)[0] > 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(CUT_OFF) == []
