"""What a person does at a table besides choosing."""

import re

import pytest

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
ISLANDS = f"""
name: "{MARKUP}"
kinds:
  card: {{starts_in: hand}}
  seat: {{variables: {{at: {{type: island, start: north, seen_by: everyone}}}}}}
components: {{island: [north, east, south]}}
boards: {{sea: {{edges: [[north, east], [east, south]]}}}}
cards:
  oar:
    name: "{MARKUP}"
    text: "{MARKUP}"
    effect: me.at = ask me "Where to?" from neighbours of me.at
zones: {{hand: {{holds: card, seen_by: everyone}}}}
actions:
  row: {{pick: card in hand, do: resolve card}}
  sink: {{do: end game sunk}}
endings: {{sunk: {{says: You all sink.}}}}
display:
  warnings: {{grave: {{option: sink, text: That ends the game.}}}}
"""


def links(table):
    return [seat["link"] for seat in table["seats"]]


def test_a_card_then_a_lit_target_and_text_stays_text(server, visit, expect, small_folder):
    page, other = map(visit, links(server.create(small_folder(ISLANDS))))
    page.get_by_label("Your name").fill(MARKUP)
    page.keyboard.press("Enter")
    page.click(".card-body[data-option]")
    page.click("[data-place=east] [data-option]")
    expect(other.locator("[data-place=east] .piece")).to_contain_text(MARKUP)
    page.click(".card-body")
    expect(page.locator("dialog .card .text")).to_have_text(MARKUP)
    assert page.locator("img").count() == other.locator("img").count() == 0


def test_a_grave_choice_is_confirmed_and_the_end_offers_a_replay_and_a_rematch(
    server, visit, expect, small_folder
):
    page = visit(links(server.create(small_folder(ISLANDS), ["human", "random"]))[0])
    page.click("[data-option=sink]")
    expect(page.locator("dialog")).to_contain_text("That ends the game.")
    page.keyboard.press("Escape")
    page.click("[data-option=sink]")
    page.click("[data-confirm]")
    expect(page.locator("[data-result]")).to_contain_text("You all sink.")
    page.get_by_role("button", name="Replay").click()
    expect(page.locator(".replay")).to_contain_text("step 1 of 2")
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".log")).to_contain_text("You all sink.")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator("[data-option=sink]")).to_be_visible()


def test_the_keyboard_alone_plays_and_the_tab_signals_a_turn(server, visit, expect):
    page, other = map(visit, links(server.create("tic_tac_toe")))
    expect(page).to_have_title("▶ Your turn · Tic-tac-toe")
    expect(other.locator(".decision")).to_contain_text("Waiting for Player 1")
    while not page.evaluate("document.activeElement.dataset.option"):
        page.keyboard.press("Tab")
    expect(
        page.get_by_role("region", name="Your options").get_by_role("button", name="Mark A1")
    ).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_title("Tic-tac-toe")
    other.click(".grid [data-option='mark:b2']")
    expect(page.locator(".prompt h2")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(other.locator(".log")).to_contain_text("Player 1 marks A2.")


def test_a_hint_why_not_the_rules_and_undo(server, visit, expect):
    page = visit(links(server.create("connect_four"))[0])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".toast")).to_contain_text("A bot in your place would choose: Drop")
    page.click(".grid [data-hinted]")
    expect(page.locator(".grid .disc")).to_have_count(1)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".grid .disc")).to_have_count(0)
    for tool, text in (("Why not?", "You must choose one"), ("Rules", "four in a line")):
        page.get_by_role("button", name=tool).click()
        expect(page.locator("dialog")).to_contain_text(text)
        page.keyboard.press("Escape")


def test_open_pages_come_back_by_themselves_after_a_kill(serve, visit, expect):
    server = serve("tic_tac_toe", "--seats", "human,human")
    page, other = map(visit, server.links["seats"])
    page.click(".grid [data-option='mark:a1']")
    expect(other.locator(".grid [data-option]")).to_have_count(8)
    server.kill()
    expect(other.locator("[data-offline]")).to_be_visible()
    expect(other.locator("[data-option]")).to_have_count(0)
    serve(port=server.port)
    other.click(".grid [data-option='mark:b2']")
    expect(page.locator(".grid [data-option]")).to_have_count(7)


def test_others_turns_play_out_a_step_at_a_time_and_can_be_skipped(server, visit, expect):
    table = server.create("connect_four", ["random", "random"])
    page = visit(table["watch_link"], pace="slow", stopped=True)
    server.open(table["watch_link"]).until(lambda tab: tab.state["play"]["scene"]["outcome"])
    expect(page.get_by_role("button", name="Skip")).to_be_visible()
    before = (discs := page.locator(".grid .disc")).count()
    page.clock.run_for(1900)
    assert before < discs.count() <= before + 3 and not page.locator("[data-result]").count()
    page.get_by_role("button", name="Skip").click()
    page.clock.resume()
    expect(page.locator("[data-result]")).to_be_visible()


def test_a_question_is_one_dialog_and_the_notebook_keeps_your_marks(serve, visit, expect, click_on):
    page = visit(serve("clue_it", "--seats", "human,random,random", "--seed", 3).links["seats"][0])
    click_on(
        page,
        until="[data-option=question]",
        prefer=lambda option: re.fullmatch("walk:(?!centre)[a-z_]+|roll", option),
    )
    row = page.locator(".notebook tbody tr:not([data-struck])").first
    row.locator("td button").first.click()
    row.locator("th button").click()
    expect(row).to_have_class("crossed")
    page.reload()
    expect(row.locator("td button").first).to_have_accessible_name(re.compile(": no$"))
    page.click("[data-option=question]")
    expect(page.locator("dialog .pick.seen", has_text="your mark")).to_have_count(1)
    expect(page.locator("dialog .pick.seen", has_text="in your hand").first).to_be_visible()
    page.click("dialog [data-option=mike]")
    page.click("dialog [data-option=inhaler]")
    page.click("[data-confirm]")
    page.get_by_role("button", name="Questions").click()
    click_on(page, until=".inquiries li", prefer="pass".__eq__)
    expect(page.locator(".inquiries li", has_text="Mike · Inhaler").last).to_contain_text(
        re.compile("passed|showed")
    )


def test_the_very_dice_that_are_clicked_are_kept_and_a_box_is_scored_on_the_sheet(serve, visit, expect):
    page = visit(serve("yacht", "--seats", "human,human", "--seed", 4).links["seats"][0])
    page.click("[data-option=reroll]")
    dice = page.locator(".middle .line")
    for n in (4, 2, 0, 0):
        dice.nth(n).click()
    assert dice.evaluate_all("all => all.map(die => +('ticked' in die.dataset))") == [0, 0, 1, 0, 1]
    kept = [dice.nth(n).locator(".die").get_attribute("aria-label")[-1] for n in (2, 4)]
    page.click("[data-confirm]")
    expect(page.locator(".log")).to_contain_text(re.compile("Keep ({0} and {1}|{1} and {0})".format(*kept)))
    own, other = page.locator(".ruled").all()
    expect(own.locator("[data-option]")).to_have_count(12)
    assert not other.locator("[data-option]").count()
    worth = (box := own.locator("[data-option='score:choice']")).locator("i").inner_text()
    box.click()
    expect(own.locator(".value")).to_have_text(worth)


def test_a_card_is_bought_from_its_pile_which_stays_where_it_is(serve, visit, expect):
    page = visit(serve("market_town", "--seats", "human,random", "--seed", 3).links["seats"][0])
    pile = page.locator(".market .holder", has=page.locator(".name", has_text="Silver"))
    expect(pile.locator(".corner")).to_have_text("3")
    expect(pile.locator(".count")).to_have_text("×40")
    place = pile.bounding_box()
    page.click("[data-option=play_treasures]")
    expect(page.locator(".played")).to_contain_text(re.compile("Copper.*×4"))
    expect(page.locator(".own .about").first).to_contain_text(re.compile(r"Coins\s*4"))
    pile.locator("[data-option]").click()
    expect(pile.locator(".count")).to_have_text("×39")
    assert pile.bounding_box() == place


def test_a_place_opens_with_its_cards(serve, visit, expect, click_on):
    page = visit(serve("the_loop", "--seats", "human,random", "--seed", 4).links["seats"][0], "phone")
    click_on(page, until="[data-option^='use:']")
    place = page.locator(".ring .place:not(:has(.target)):has(.card.slip)").first
    name = place.locator(".card.slip .name").first.inner_text()
    place.locator("h3 button").click()
    expect(page.locator("dialog .card.full", has_text=name).locator(".text")).to_be_visible()


def test_a_card_is_carried_out_by_hand(server, visit, expect, small_folder):
    game = small_folder("""
        kinds: {card: {starts_in: hand}}
        cards: {wish: {text: Dream up some gold., by_hand: true}}
        zones: {hand: {holds: card, seen_by: everyone}}
        variables: {gold: {start: 0, seen_by: everyone}}
        actions: {play: {pick: card in hand, do: resolve card}}
    """)
    page, other = map(visit, links(server.create(game)))
    page.click(".card-body[data-option]")
    for step in ("Change a number", "Gold", "3", "Done"):
        page.locator(".option[data-option]").get_by_text(step, exact=True).click()
    expect(other.locator(".common")).to_contain_text(re.compile(r"Gold\s*3"))


def test_the_lobby_makes_a_table_and_only_its_browser_can_give_a_seat_away(serve, visit, expect):
    lobby = visit(serve().links["url"])
    lobby.click("[data-game=clue_it]")
    lobby.get_by_role("group", name="Players").get_by_label("3").check()
    lobby.get_by_label("Player 2").select_option("human")
    lobby.get_by_label("Old Town").check()
    lobby.get_by_label("Hidden").check()
    lobby.get_by_role("button", name="Start the table").click()
    lobby.get_by_role("button", name="QR code").first.click()
    expect(lobby.get_by_role("img", name="QR code")).to_be_visible()
    first, second, _ = (field.input_value() for field in lobby.get_by_label("Link").all())
    friend = visit(second)
    expect(friend.locator("[data-place=standpipe]")).to_be_visible()
    expect(friend.get_by_role("button", name="Seats")).to_have_count(0)
    lobby.goto(first)
    lobby.get_by_role("button", name="Seats").click()
    lobby.get_by_role("combobox", name="Player 1").select_option("random")
    expect(friend.locator(".decision [data-option]")).to_have_count(6)


def test_a_lone_player_goes_from_the_lobby_straight_to_the_table(serve, visit, expect):
    page = visit(serve().links["url"])
    page.click("[data-game=tic_tac_toe]")
    page.get_by_role("button", name="Start the table").click()
    expect(page.locator(".grid [data-option]")).to_have_count(9)
