"""By the clock, in Chromium: from a keystroke in the studio until the page shows what it makes of the text.

Each text is typed at five letters a second. Some are refused, or are slow to read. Exits with 1 if over one
keystroke in twenty waits longer than 100 ms. It needs the `browser-test` extra, and an idle machine.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

TARGET = 100
TEXTS = {
    ("the_loop", "patch_kit"): [
        "Remove 3 rifts from an adjacent era. You may draw a card.",
        "Push every clone in your era to the next era. Add 1 energy for each clone destroyed this way.",
        "Whenever you move into an era that has a clone, shove it somewhere else and then draw or dance.",
    ],
    ("market_town", "cooper"): [
        "+2 Cards. Each other player discards down to 3 cards in hand.",
        "While this is in play, when you buy an Action card, you may put it on top of your deck or of.",
    ],
}
WATCH = """() => {
  window.waits = {first: [], whole: []};
  const feedback = document.querySelector(".feedback"), waiting = {first: [], whole: []};
  addEventListener("keydown", ({timeStamp}) => {
    waiting.first.push(timeStamp);
    waiting.whole = [timeStamp];
  }, true);
  new MutationObserver(() => {
    if (!feedback.hasAttribute("data-fresh")) return;
    for (const name of feedback.ariaBusy === "true" ? ["first"] : ["first", "whole"])
      waits[name].push(...waiting[name].splice(0).map((began) => performance.now() - began));
  }).observe(feedback, {attributes: true});
}"""


def measure(page, card, texts):
    page.click(f"[data-card={card}]")
    page.wait_for_selector("[data-paraphrase]")
    page.wait_for_timeout(8000)  # The gallery fills.
    page.evaluate(WATCH)
    for text in texts:
        page.click(".cm-content")
        page.locator(".cm-content").select_text()
        page.keyboard.type(text, delay=200)
        page.wait_for_selector(".feedback[data-fresh][aria-busy=false]")
        page.wait_for_timeout(1000)  # The game loads with it, while the next is typed.
    return page.evaluate("waits")


def main():
    is_met = True
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for (game, card), texts in TEXTS.items():
            command = [sys.executable, "-m", "rulekit", "studio", game, "--json"]
            settings = os.environ | {"XDG_DATA_HOME": folder}
            with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder, env=settings) as server:
                try:
                    page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en")
                    page.goto(json.loads(server.stdout.readline())["url"])
                    waits = measure(page, card, texts)
                    page.close()
                finally:
                    server.terminate()
            print(f"{game}, {len(waits['first'])} keystrokes:")
            for name, times in waits.items():
                middle, most = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                print(
                    f"  {name} answer: median {middle:.0f} ms, 95% in {most:.0f}, at worst {max(times):.0f}"
                )
                is_met &= name != "first" or most <= TARGET
    return is_met


if __name__ == "__main__":
    sys.exit(not main())
