"""Real Chromium. These tests run only with `-m browser`, and then fail where there is none."""

import contextlib
import os
import random
import re
import shutil

import pytest

SERVER_IS_GONE = "WebSocket|net::ERR_"
"""A page fetches its tab's icon at each change of turn, so a test may kill the server in mid-request."""
SCREENS = {"desk": {"width": 1440, "height": 900}, "phone": {"width": 390, "height": 844}}


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Install Chromium, or give its path in CHROMIUM."
    expect.set_options(timeout=30_000)
    with (
        sync_playwright() as playwright,
        contextlib.closing(playwright.chromium.launch(executable_path=program)) as browser,
    ):
        yield browser


@pytest.fixture
def expect(chromium):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(chromium):
    """Opens a link in a browser of its own. No page may throw, break its policy or ask another host."""
    contexts, faults = [], []

    def open(link, screen="desk", pace="instant", stopped=False, **more):
        """With `stopped`, the page's clock moves only when the test moves it."""
        contexts.append(
            context := chromium.new_context(viewport=SCREENS[screen], **{"locale": "en-GB"} | more)
        )
        context.add_init_script(
            f"localStorage.getItem('rulekit.pace') ?? localStorage.setItem('rulekit.pace', '{pace}')"
        )
        own = "/".join(link.split("/")[:3])
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: re.search(SERVER_IS_GONE, said.text) or faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        if stopped:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        page.goto(link)
        while stopped and not page.locator("main").count():
            page.clock.run_for(20)
        page.wait_for_selector("main")
        return page

    yield open
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def click_on():
    """Knows only `data-option`, `data-confirm` and `data-result`. Gives how many clicks each page got.

    It goes first for what confirms, what matches `within`, and the options that it is to `prefer`.
    """

    def play(
        *pages, clicks=3000, until="[data-result]", prefer=lambda option: False, within="[data-confirm]"
    ):
        luck, counts, idle = random.Random(1), [0] * len(pages), 0
        while sum(counts) < clicks and not all(page.locator(until).count() for page in pages):
            assert (idle := idle + 1) < 1500, "No page offers anything."
            for n, page in enumerate(pages):
                options = page.eval_on_selector_all(
                    f"body:not(:has({until})) :is([data-confirm], [data-option])",
                    "(all, within) => all.map(each => !each.matches(within) && each.dataset.option)",
                    within,
                )
                liked = [i for i, option in enumerate(options) if not option or prefer(option)]
                if options:
                    page.locator("[data-confirm], [data-option]").nth(
                        luck.choice(liked or range(len(options)))
                    ).click()
                    counts[n], idle = counts[n] + 1, 0
            pages[0].wait_for_timeout(20 if idle else 0)
        return counts

    return play
