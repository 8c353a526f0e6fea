"""A page that is open when its person is suspended gives way to the reason."""

from club.clocks.units import DAY
from club.moderation import suspensions
from club.people.players import Caller
from tests.support.club import GUILD


async def test_the_page_says_why_and_until_when(parlour, open_tab):
    table = await parlour.deal("Ada", "Ben")
    tab = await open_tab(await parlour.link("Ben", table))
    boss = Caller(1, manager=True)

    ben = parlour.user_id("Ben")
    reason = "<i>Stalling</i>" + "!" * 150
    await suspensions.suspend(parlour.club, boss, GUILD, ben, 365 * DAY, reason)

    await tab.page.locator("#notice time", has_text="January").wait_for()
    notice = tab.page.locator("#notice")
    assert reason in await notice.inner_text()
    box = await notice.bounding_box()
    assert box["width"] <= tab.page.viewport_size["width"]
