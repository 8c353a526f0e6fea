"""Chromium, with a tab that fails a test if its page logs an error."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
SMALL_PHONE = (360, 640)
PHONE = (390, 844)
DESKTOP = (1280, 800)


@asynccontextmanager
async def running_chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        yield browser
        await browser.close()


async def open_tab(browser, link, size=SMALL_PHONE, **options):
    """Follow a sign-in link in a browser of its own, and wait until it is live."""
    width, height = size
    context = await browser.new_context(
        viewport={"width": width, "height": height}, **options
    )
    tab = Tab(await context.new_page())
    await tab.go_to(link)
    return tab


class Tab:
    def __init__(self, page):
        self.page = page
        self.errors = []
        """The script's errors, and whatever the content security policy has blocked."""
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    async def go_to(self, address):
        await self.page.goto(address)
        await self.page.locator("body[data-live]").wait_for()

    def button(self, name):
        """Return the first enabled button whose name starts with that pattern."""
        pattern = re.compile(f"^(?:{name})")
        return self.page.get_by_role("button", name=pattern, disabled=False).first

    async def tap(self, name):
        await self.button(name).click()

    async def settle(self):
        """Wait until the server has answered every tap, and all motion has ended."""
        await self.page.wait_for_timeout(60)
        await self.page.locator("body:not(.behind) #moves:enabled").wait_for(
            state="attached", timeout=40_000
        )
        await self.page.evaluate(
            """Promise.allSettled(document.getAnimations()
                .filter((animation) => !animation.animationName)
                .map((animation) => animation.finished))"""
        )

    async def skip_motion(self):
        await self.page.wait_for_timeout(60)
        await self.page.keyboard.press("Escape")
        await self.settle()
