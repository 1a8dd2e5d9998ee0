"""Makes the picture of the studio, with Chromium: python docs/pictures/make_studio.py"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

TEXT = "Remove 2 rifts from any era. You may spend 1 energy. If you do, draw 3 cards. "

if __name__ == "__main__":
    command = [sys.executable, "-m", "rulekit", "studio", "the_loop", "--json"]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=folder, env=os.environ | {"XDG_DATA_HOME": folder}
        ) as server,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en")
            page.goto(json.loads(server.stdout.readline())["url"])
            page.click("[data-card=tractor_beam]")
            page.locator(".cm-content").fill(TEXT)
            page.click("[data-rate]")
            page.wait_for_selector("[data-shift]", timeout=1_200_000)
            page.click(".cm-content")
            page.keyboard.press("ControlOrMeta+End")
            page.wait_for_selector("[data-offers] button")
            page.screenshot(path=Path(__file__).with_name("studio.png"), animations="disabled")
        finally:
            server.terminate()
