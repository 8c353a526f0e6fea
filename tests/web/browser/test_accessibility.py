"""axe-core finds nothing serious or critical on any page."""

from random import Random

import pytest

from club.tables.pace import Pace
from game.moves import Decision
from tests.support.chromium import AXE
from tests.support.parlour import CREW

pytestmark = pytest.mark.skipif(
    not AXE.exists(), reason="axe-core is not installed. scripts/test-script does that."
)


def assert_none(violations_by_place):
    lines = [
        f"{place}: {violation}"
        for place, violations in violations_by_place.items()
        for violation in violations
    ]
    assert not lines, "\n".join(lines)


async def test_the_table_and_each_of_its_panels(open_tab, parlour):
    table = await parlour.deal_until(Decision.PEEK, CREW[:4])
    tab = await open_tab(await parlour.link("Ada", table), reduced_motion="reduce")
    found = {"table": await tab.serious_violations()}

    tools = await tab.page.locator("#tools button:enabled").all_text_contents()
    for tool in tools:
        await tab.open_panel(tool)
        found[tool] = await tab.serious_violations()
        await tab.close_panel()
    await tab.page.locator("#hand li").last.click(button="right")
    await tab.panel.get_by_role("heading").wait_for()
    found["card"] = await tab.serious_violations()

    assert len(tools) >= 6
    assert_none(found)


async def test_the_rounds_the_end_the_replay_and_the_home_page(open_tab, parlour):
    table = await parlour.deal(*CREW[:3], pace=Pace.AT_ONCE, hand_sizes=(1, 3, 3))
    await parlour.play_until(table, lambda game: game.round(2).trick)
    link = await parlour.link("Ada", table)
    tab = await open_tab(link, hurried=True, reduced_motion="reduce")
    address = tab.page.url
    found = {"rounds": await tab.serious_violations()}

    for place, number in {"result": 1, "trick": 2, "bids": 3}.items():
        await tab.go_to(f"{address}?round={number}")
        found[place] = await tab.serious_violations()
    await parlour.move_at_random(table, Random(1), 1000)
    await tab.final_scores.wait_for()
    found["end"] = await tab.serious_violations()
    await tab.go_to(f"{address}/replay?step=4")
    found["replay"] = await tab.serious_violations()
    await parlour.deal(*CREW[:3])
    await tab.go_to(parlour.site.url)
    found["home"] = await tab.serious_violations()

    assert_none(found)


async def test_a_button_without_a_name_would_be_found(open_tab, parlour):
    table = await parlour.deal("Ada", computers=2)
    tab = await open_tab(await parlour.link("Ada", table), reduced_motion="reduce")
    await tab.page.evaluate("document.body.append(document.createElement('button'))")

    violations = await tab.serious_violations()

    assert any(violation.startswith("button-name") for violation in violations)
