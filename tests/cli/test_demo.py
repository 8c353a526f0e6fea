"""A newcomer plays the demo in a real browser, on a screen the size of a phone's."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = (
    shutil.which("chromium")
    or shutil.which("chromium-browser")
    or shutil.which("google-chrome")
)
pytestmark = pytest.mark.skipif(
    not CHROMIUM, reason="the browser tests need Chromium on PATH"
)


@contextmanager
def demo_url(*flags):
    """Run the demo, and yield its address. It must stop with nothing on stderr."""
    command = [sys.executable, "bot.py", "demo", "--no-browser", *flags]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell ignores SIGINT for what it runs in the background.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as demo:
        try:
            first_line = demo.stdout.readline()
            yield re.search(r"http://(127\.0\.0\.1|localhost)\S+", first_line)[0]
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                _output, errors = demo.communicate(timeout=20)
                assert errors == ""
            finally:
                demo.kill()


class Phone:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    def tap(self, target):
        """Tap an element, or the newest button with that label, and then wait."""
        if isinstance(target, str):
            label = re.compile(f"^\\W*{target}$")
            target = self.channel.get_by_role("button", name=label).last
        with self.page.expect_response(
            lambda response: response.url.endswith("/action")
        ):
            self._click(target)
        self.wait_until_idle()

    def open_menu(self, index):
        self._click(self.channel.get_by_role("combobox").nth(index))

    def _click(self, element):
        # simcord's page redraws and scrolls by itself, which can spoil a mouse's click.
        # So the mouse only checks that it could reach the element.
        element.click(trial=True)
        self.wait_until_idle()
        element.dispatch_event("click")

    def wait_until_idle(self):
        """Wait until simcord's page takes clicks. It drops them while it is busy."""
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !simcordPreview.awaitingRevision"
        )

    def follow_link(self, name):
        """Open a link in a new tab, and return that tab."""
        link = self.channel.get_by_role("link", name=name)
        link.click(trial=True)
        new_tab = self.page.context.new_page()
        new_tab.goto(link.get_attribute("href"))
        return new_tab

    def open_a_lobby(self):
        for label in ("New table", "Add computer", "Add computer"):
            self.tap(label)

    def play_a_game(self):
        """Tap the hand's first button until the game is over, and return the hand."""
        self.tap("My hand")
        hand = self.channel.locator("article", has_text="Only you can see this").last
        moves = 0
        while "The game is over" not in hand.inner_text():
            self.tap(hand.locator("button.component-button:enabled").first)
            moves += 1
            assert moves < 70
        expect(hand).to_contain_text(re.compile("wins!|share the win"))
        return hand


@contextmanager
def phone_on_the_demo(*flags):
    with demo_url(*flags) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        context = browser.new_context(viewport={"width": 390, "height": 844})
        phone = Phone(context.new_page())
        phone.page.goto(url)
        phone.wait_until_idle()
        yield phone
        browser.close()


def test_it_opens_on_the_bots_own_panel_which_deals_a_game():
    with phone_on_the_demo() as phone:
        panel = phone.channel.locator("article")
        expect(panel).to_contain_text(re.compile(r"Skull King\s*APP.*Ahoy!", re.DOTALL))
        expect(panel.locator("img").first).to_have_js_property("naturalWidth", 512)
        expect(phone.page).to_have_title("Skull King demo")
        visible_text = phone.page.locator("body").inner_text()
        assert not re.search("simcord|inspect|capture", visible_text, re.IGNORECASE)

        phone.tap("Play now")

        expect(phone.channel).to_contain_text("How many tricks will you take?")


@pytest.mark.parametrize("pace", ["Live", "Async, all rounds at once"])
def test_a_newcomer_plays_a_whole_game_in_the_browser(pace):
    with phone_on_the_demo() as phone:
        phone.open_a_lobby()
        phone.tap("Setup")
        if pace != "Live":
            phone.open_menu(0)
            phone.tap(phone.page.get_by_role("option", name=pace))
            phone.tap("Set my time zone")
            phone.page.get_by_role("textbox", name="Time zone").fill("Oslo")
            phone.tap(phone.page.get_by_role("button", name="Submit"))
            phone.tap("Continue")
        # An async lobby has the menu of lengths above that of the presets.
        presets_menu = 1 if pace == "Live" else 2
        phone.open_menu(presets_menu)
        phone.tap(phone.page.get_by_role("option", name="Quick game"))
        if pace != "Live":
            phone.tap("House rules")
            phone.open_menu(-1)
            phone.tap(phone.page.get_by_role("option", name="Your own hand sizes"))
            phone.page.get_by_role("textbox", name="Your own hand sizes").fill("2, 3")
            phone.tap(phone.page.get_by_role("button", name="Submit"))
        phone.tap("Start")
        hand = phone.play_a_game()

        expect(hand).to_contain_text("Rematch")


def test_open_table_leads_to_the_card_table_and_its_moves_reach_the_chat():
    with phone_on_the_demo() as phone:
        phone.open_a_lobby()
        for label in ("Start", "My hand", "Open table"):
            phone.tap(label)
        table = phone.follow_link("Open in browser")

        table.get_by_role("button", name="Bid 0").click()
        # The only card plays itself, unless it is the Tigress, who must be declared.
        tigress = table.get_by_role("button", name=re.compile("^Play")).first
        second_round = table.get_by_role("heading", name="Round 2")
        tigress.or_(second_round).first.wait_for()
        if tigress.is_visible():
            tigress.click()
        second_round.wait_for()

        phone.tap(phone.page.get_by_role("button", name="Refresh"))
        expect(phone.channel).to_contain_text("Round 2")
        phone.tap("More")
        expect(phone.channel).to_contain_text("Round 1 result")


def test_a_newcomer_plays_a_round_of_a_game_night_and_sees_its_podium():
    with phone_on_the_demo("--event") as phone:
        expect(phone.channel.locator("article")).to_have_count(1)
        for label in ("Check in", "Organise", "Start now", "Start now", "My table"):
            phone.tap(label)
        phone.play_a_game()
        for label in ("The event", "Organise", "End it now", "End it now"):
            phone.tap(label)
        expect(phone.channel).to_contain_text("Spreadsheet")
