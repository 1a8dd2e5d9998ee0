"""A designer's work in the studio."""

import io
import subprocess

import pytest
from PIL import Image

import rulekit

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
ONE_CARD_EACH = f"""
include: [standard/phrases]
kinds:
  card: {{starts_in: deck}}
  seat: {{variables: {{coins: {{start: 0, seen_by: everyone}}}}}}
cards: {{{", ".join(f"c{n}: {{text: Gain {2 + n % 2} coins.}}" for n in range(8))}}}
zones:
  deck: {{holds: card, layout: pile, seen_by: nobody}}
  hand: {{holds: card, per: seat, seen_by: everyone}}
setup: |
  shuffle deck
  for player in seats: move 1 from deck to hand[player]
rules:
  gain: {{takes: {{amount: number}}, reads: "gain {{amount}} coin(s)", do: me.coins += amount}}
actions:
  play: {{pick: "card in hand[me]", do: resolve card}}
endings:
  over: {{when: turn > 2, score: seat.coins}}
"""


@pytest.fixture
def opened(studio, visit):
    def open(*arguments, **more):
        page = visit((server := studio(*arguments)).links["url"], **more)
        page.server = server
        return page

    return open


def rewrite(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)


@pytest.mark.parametrize(
    ("locale", "problem", "said", "printed"),
    [
        ("en-GB", 'cannot read "form"', "You may draw", "You may draw"),
        ("ko-KR", '"form" 부분', "균열을 3개", "뽑을"),
    ],
)
def test_a_card_is_rewritten_played_and_printed(opened, expect, tmp_path, locale, problem, said, printed):
    page = opened("the_loop", locale=locale)
    page.locator("[data-card=patch_kit]").click()
    rewrite(page, "Remove 3 rifts form your era. You may draw a card.")
    expect(page.locator(".slip")).to_have_text("form")
    expect(page.locator("[data-problem]")).to_contain_text(problem)
    page.locator("[data-fix]").first.click()
    expect(page.locator("[data-paraphrase]")).to_contain_text(said)

    page.locator("[data-try]").click()
    page.locator("[data-option='use:patch_kit']").first.click()
    expect(page.locator("[data-option=yes]")).to_be_visible()
    rules = rulekit.load("the_loop", [tmp_path / "my_the_loop"])
    assert (
        rules.definition.components["patch_kit"].text == "Remove 3 rifts from your era. You may draw a card."
    )

    page.locator("[data-go=print]").click()
    with page.expect_download() as download:
        page.locator("[data-pdf]").click()  # Before the pages are laid out.
    expect(page.locator(".pages img")).to_have_count(1)
    text = subprocess.run(["pdftotext", download.value.path(), "-"], capture_output=True, text=True).stdout
    assert printed in " ".join(text.split()) and page.server.errors == ""


def test_a_text_is_completed_kept_as_a_draft_and_left_to_the_players(opened, expect, coins):
    page = opened(coins)
    page.locator("[data-card=silver]").click()
    rewrite(page, "Gai")
    page.locator(".cm-tooltip-autocomplete li").first.click()
    page.keyboard.type(" 5 ")
    page.locator("[data-offers] button", has_text="coins").first.click()
    expect(page.locator("[data-card=silver] img")).to_have_attribute("alt", "Silver: Gain 5 coins")
    page.keyboard.type("and sing 😀 badly.")  # The space before it has outlasted the saving.
    expect(page.locator("[data-draft]")).to_contain_text("Gain 5 coins")
    page.reload()
    expect(page.locator(".cm-content")).to_have_text("Gain 5 coins and sing 😀 badly.")
    page.get_by_text("carry them out by hand").click()
    expect(page.locator("[data-card=silver] img")).to_have_attribute(
        "alt", "Silver: Gain 5 coins and sing 😀 badly."
    )
    assert rulekit.load(coins).definition.components["silver"].by_hand


def test_cards_are_found_added_edited_in_the_grid_reverted_and_undone(opened, expect, coins):
    page = opened(coins, "--mod", "mine")
    page.get_by_role("button", name="New card").click()
    page.keyboard.type(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator(".cm-content")).to_be_focused()
    page.keyboard.type("Gain 9 coins.")
    Image.new("RGB", (60, 40), "teal").save(art := io.BytesIO(), "PNG")
    dropped = page.evaluate_handle(
        "bytes => { const it = new DataTransfer();"
        "it.items.add(new File([new Uint8Array(bytes)], 'a.png')); return it }",
        [*art.getvalue()],
    )
    page.locator("[data-proof]").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_text("Change the art")).to_be_visible()
    page.get_by_label("Close").click()

    page.get_by_title("Grid").click()
    page.get_by_role("button", name="Copies").click()
    expect(page.locator("tbody tr").nth(1)).to_have_attribute("data-card", "gold")
    page.get_by_label("Search").fill("4 coins")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.locator("tbody").get_by_label("Copies").fill("12")
    page.locator("[data-go=setup]").click()
    page.get_by_label("Players, At most").fill("5")

    page.locator("[data-go=changes]").click()
    expect(page.locator("[data-change]")).to_have_count(3)
    expect(page.locator("[data-change] h3", has_text=MARKUP)).to_be_visible()
    page.locator("[data-change='cards.gold.copies']").get_by_text("Revert").click()
    expect(page.locator("[data-change]")).to_have_count(2)
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator("[data-change='cards.gold.copies'] ins")).to_have_text("12")
    page.get_by_label("Redo").click()
    expect(page.locator("[data-change]")).to_have_count(2)


def test_an_outside_edit_shows_in_the_open_card(opened, expect, coins):
    page = opened(coins, screen="phone")
    page.locator("[data-card=gold]").click()
    (file := coins / "cards.yaml").write_text(text := file.read_text().replace("4 coins", "8 coins"))
    expect(page.locator(".cm-content")).to_have_text("Gain 8 coins.")
    file.write_text(text + "  broken: [\n")
    expect(page.locator("[data-trouble]")).to_contain_text("cards.yaml, line")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_bots_rate_and_compare_and_can_be_stopped(opened, expect, small_folder):
    page = opened(small_folder(ONE_CARD_EACH))
    page.locator("[data-card=c3]").click()
    rewrite(page, "Gain 20 coins.")
    page.locator("[data-rate]").click()
    expect(page.locator(".card-rating [data-verdict]")).to_have_attribute(
        "data-verdict", "strong", timeout=120_000
    )
    expect(page.locator("[data-shift]")).to_have_attribute("data-shift", "stronger", timeout=120_000)
    page.locator("[data-go=judge]").click()
    expect(page.locator("[data-judge=rate] tr").first).to_contain_text("C3")
    page.locator("[data-compare]").click()
    expect(page.locator("[data-judge=compare] tr[data-verdict=moved]").first).to_contain_text(
        "wins", timeout=120_000
    )
    page.locator("[data-compare]").click()
    page.locator("[data-stop]").click()
    expect(page.locator("[data-judge=compare] .caveat")).to_contain_text("Stopped")
    assert page.server.errors == ""
