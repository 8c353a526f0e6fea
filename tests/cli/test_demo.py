import re
import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


@pytest.fixture
def demo_url():
    command = [sys.executable, "bot.py", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as demo:
        try:
            yield re.search(r"http://(127\.0\.0\.1|localhost)\S+", demo.stdout.readline())[0]
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                assert demo.communicate(timeout=20)[1] == ""
            finally:
                demo.kill()  # A shell ignores SIGINT for what it runs in the background.


@pytest.mark.skipif(not CHROMIUM, reason="the browser test needs Chromium on PATH")
@pytest.mark.parametrize("pace", ["Live", "Async, all rounds at once"])
def test_a_newcomer_plays_a_whole_game_in_the_browser(demo_url, pace):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(demo_url)
        page.wait_for_function("() => window.simcordPreview?.ready")
        channel = page.locator("#channel-message-list")

        def tap(button):
            with page.expect_response(lambda response: response.url.endswith("/action")):
                button.click()
            page.wait_for_function("() => window.simcordPreview.ready")

        if pace != "Live":
            channel.get_by_role("combobox").first.click()
            tap(page.get_by_role("option", name=pace))
            page.get_by_role("textbox", name="Time zone").fill("Oslo")
            tap(page.get_by_role("button", name="Submit"))
        tap(channel.get_by_role("button", name="Start", exact=True))
        tap(channel.get_by_role("button", name="My hand"))
        hand = channel.locator("article", has_text="Only you can see this").last
        moves = 0
        while "The game is over" not in hand.inner_text():
            tap(hand.locator("button.component-button:enabled").first)
            moves += 1
            assert moves < 70
        expect(hand).to_contain_text(re.compile("wins!|share the win"))
        expect(hand).to_contain_text("Rematch")
        browser.close()
