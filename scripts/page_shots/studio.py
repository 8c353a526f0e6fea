"""Opening a table as one of its people, and taking pictures of it."""

from tests.support.chromium import DESKTOP, PHONE, SMALL_PHONE, open_tab

PHONE_ON_ITS_SIDE = (740, 360)
SIZE_BY_WIDTH = {
    size[0]: size for size in (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP)
}

# This waits for an element to be animated, and then stops everything at that share of
# the element's animation.
_FREEZE = """async ([selector, share]) => {
    const running = () => [...document.querySelectorAll(selector)]
        .flatMap((element) => element.getAnimations({subtree: true}))
        .find((animation) => animation.constructor === Animation
            && animation.playState === "running");
    const giveUpAt = performance.now() + 30000;
    while (!running()) {
        if (performance.now() > giveUpAt) throw new Error(`${selector} did not move`);
        await new Promise(requestAnimationFrame);
    }
    const animation = running();
    const {duration, delay} = animation.effect.getTiming();
    const ahead = delay + share * duration - animation.currentTime;
    for (const other of document.getAnimations()) {
        if (other.playState === "running") {
            other.pause();
            other.currentTime += ahead;
        }
    }
}"""
_THAW = """document.getAnimations()
    .filter((animation) => animation.playState === "paused")
    .forEach((animation) => animation.finish())"""


class Studio:
    def __init__(self, parlour, browser, folder, widths, language):
        self.parlour = parlour
        self._browser = browser
        self._folder = folder
        self._sizes = [SIZE_BY_WIDTH[width] for width in widths]
        self._language = language
        self._tabs = []

    async def open(self, name, table):
        link = await self.parlour.link(name, table, self._language)
        tab = await open_tab(self._browser, link, self._sizes[0], device_scale_factor=2)
        self._tabs.append(tab)
        await tab.skip_motion()
        return tab

    async def close_tabs(self):
        for tab in self._tabs:
            assert not tab.errors, tab.errors
            await tab.page.context.close()
        self._tabs = []

    async def shoot(self, name, tab):
        """Save a picture in each size, as NAME-WIDTH.png."""
        await tab.page.mouse.move(0, 0)  # This shows the page as a finger leaves it.
        for width, height in self._sizes:
            await tab.page.set_viewport_size({"width": width, "height": height})
            await tab.page.wait_for_timeout(300)
            await tab.page.evaluate("document.activeElement.blur()")
            await self._save(name, tab)
        width, height = self._sizes[0]
        await tab.page.set_viewport_size({"width": width, "height": height})

    async def shoot_in_motion(self, name, tab, selector, share=0.5):
        """Save a picture in the first size, from within an element's animation."""
        await tab.page.evaluate(_FREEZE, [selector, share])
        await self._save(name, tab)
        await tab.page.evaluate(_THAW)

    async def _save(self, name, tab):
        width = tab.page.viewport_size["width"]
        scale = "css" if width == DESKTOP[0] else "device"
        await tab.page.screenshot(
            path=self._folder / f"{name}-{width}.png", scale=scale
        )
