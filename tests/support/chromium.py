"""Chromium, with a tab that fails a test if its page logs an error."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import async_playwright

# The headless shell is Chromium without its windows, and is quicker to start.
CHROMIUM = (
    shutil.which("chromium-headless-shell")
    or shutil.which("chromium")
    or shutil.which("chromium-browser")
)
SMALL_PHONE = (360, 640)
PHONE = (390, 844)
DESKTOP = (1280, 800)
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PATIENCE_SECONDS = 30

# This runs motion and short waits twenty times as fast. The timer of a long press, and
# the long ones that judge the connection, stay as they are.
_HURRY = """
const usualTimeout = setTimeout;
window.setTimeout = (action, delay) => {
  const isKept = delay > 2000 || window.event?.type === "pointerdown";
  return usualTimeout(action, isKept ? delay : delay / 20);
};
const usualAnimate = Element.prototype.animate;
Element.prototype.animate = function (...options) {
  const animation = usualAnimate.apply(this, options);
  animation.playbackRate = 20;
  return animation;
};
"""

_FIND_LAYOUT_FAULTS = """() => {
  const faults = [];
  for (const element of document.querySelectorAll("html, body *:not(dialog *)")) {
    const style = getComputedStyle(element);
    const isPage = element === document.documentElement;
    const mayScroll = isPage || /auto|scroll/.test(style.overflow);
    const isTooLarge =
      element.scrollHeight > element.clientHeight + 1 ||
      element.scrollWidth > element.clientWidth + 1;
    if (mayScroll && isTooLarge) {
      faults.push(`${element.tagName} ${element.id || element.className} scrolls`);
    }
  }
  for (const button of document.querySelectorAll("button:enabled:not(dialog *)")) {
    const name = button.ariaLabel ?? button.textContent;
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.push(`${name} leaves the screen: ${[left, top, right, bottom]}`);
    } else if (!button.contains(hit)) {
      faults.push(`${name} lies under ${hit?.tagName} ${hit?.className}`);
    }
  }
  return faults;
}"""

_FIND_SERIOUS_VIOLATIONS = """async () => {
  const { violations, passes } = await axe.run({ preload: false });
  if (passes.length === 0) {
    throw new Error("axe-core has checked nothing.");
  }
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
}"""


@asynccontextmanager
async def running_chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        yield browser
        await browser.close()


async def open_tab(browser, link, size=SMALL_PHONE, hurried=False, **options):
    """Follow a sign-in link in a browser of its own, and wait until it is live."""
    width, height = size
    context = await browser.new_context(
        viewport={"width": width, "height": height}, **options
    )
    if hurried:
        await context.add_init_script(_HURRY)
    tab = Tab(await context.new_page(), urlsplit(link).netloc)
    await tab.go_to(link)
    return tab


async def eventually(is_true):
    """Wait until an async function returns something true."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await is_true():
            await asyncio.sleep(0.01)


class Tab:
    def __init__(self, page, host):
        self.page = page
        self.errors = []
        """The script's errors, blocked content, and any request to another host."""
        self.requests = []
        self.socket_bytes = 0
        self._host = host
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_violation)
        page.on("request", self._note_request)
        page.on("websocket", self._note_socket)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _note_request(self, request):
        self.requests.append(request)
        self._check_host(request.url)

    def _note_socket(self, websocket):
        self._check_host(websocket.url)
        websocket.on("framereceived", self._count_frame)

    def _count_frame(self, text):
        self.socket_bytes += len(text.encode())

    def _check_host(self, address):
        if urlsplit(address).netloc != self._host:
            self.errors.append(f"The page has asked for {address}.")

    async def go_to(self, address):
        await self.page.goto(address)
        await self.page.locator("body[data-live]").wait_for()

    def button(self, name):
        """Return the first enabled button whose name starts with that pattern."""
        pattern = re.compile(f"^(?:{name})")
        return self.page.get_by_role("button", name=pattern, disabled=False).first

    async def tap(self, name):
        await self.button(name).click()

    @property
    def final_scores(self):
        return self.page.get_by_role("heading", name="Final scores")

    @property
    def panel(self):
        return self.page.get_by_role("dialog")

    async def open_panel(self, tool):
        await self.tap(tool)
        await self.panel.get_by_role("heading").first.wait_for()

    async def close_panel(self):
        await self.tap("Close")
        await self.page.locator("#panel:empty").wait_for(state="attached")

    async def layout_faults(self):
        """List what scrolls, and each enabled button that a tap would miss."""
        return await self.page.evaluate(_FIND_LAYOUT_FAULTS)

    async def serious_violations(self):
        """List what axe-core finds serious or critical."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text("utf-8") + ";null")
        return await self.page.evaluate(_FIND_SERIOUS_VIOLATIONS)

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
