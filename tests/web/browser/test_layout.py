"""Nothing scrolls during play, and every enabled button can be hit."""

from game.moves import Decision
from tests.support.chromium import DESKTOP, SMALL_PHONE
from tests.support.driving import buttons_for, make_move
from tests.support.parlour import CREW, EVERY_CARD_AND_POWER

LONG_NAMES = [f"{name} the Terror of Tortuga" for name in CREW]


async def follow(link, tab, open_tab):
    """Open the link in that tab if there is one, which is quicker than a new tab."""
    if tab is None:
        return await open_tab(link, reduced_motion="reduce")
    await tab.go_to(link)
    return tab


async def test_a_game_of_nine_with_everything_on_fits_a_small_phone(open_tab, parlour):
    table = await parlour.deal(
        "Ada", computers=8, hand_sizes=(10,), **EVERY_CARD_AND_POWER
    )
    tab = await open_tab(await parlour.link("Ada", table), hurried=True, has_touch=True)
    faults = []

    while not table.game.finished:
        (owed,) = table.game.owed()
        if owed.decision is not Decision.DISCARD:
            await buttons_for(tab, table.game, owed).first.wait_for()
        await tab.settle()
        faults += await tab.layout_faults()
        table = await make_move(tab, parlour.club, table, owed)
    await tab.final_scores.wait_for()
    await tab.settle()
    faults += await tab.layout_faults()

    assert not faults, "\n".join(faults)


async def test_every_decision_at_a_table_of_nine_fits_a_small_phone(open_tab, parlour):
    faults = []
    tab = None

    for decision in sorted(set(Decision) - {Decision.CONCEDE}):
        table = await parlour.deal_until(decision, LONG_NAMES)
        link = await parlour.link(LONG_NAMES[0], table, "de")
        tab = await follow(link, tab, open_tab)
        faults += [f"{decision}: {fault}" for fault in await tab.layout_faults()]

    assert not faults, "\n".join(faults)


async def test_any_number_of_seats_fits_a_phone_and_a_desktop(open_tab, parlour):
    faults = []
    tab = None

    for seat_count in range(2, 9):
        table = await parlour.deal_until(Decision.PLAY, CREW[:seat_count])
        link = await parlour.link("Ada", table)
        tab = await follow(link, tab, open_tab)
        for width, height in (DESKTOP, SMALL_PHONE):
            await tab.page.set_viewport_size({"width": width, "height": height})
            for fault in await tab.layout_faults():
                faults.append(f"{seat_count} seats at {width} px: {fault}")

    assert not faults, "\n".join(faults)


async def test_a_screen_that_is_far_too_small_is_noticed(open_tab, parlour):
    table = await parlour.deal_until(Decision.PLAY)
    tab = await open_tab(await parlour.link("Ada", table), size=(120, 160))

    faults = await tab.layout_faults()

    assert faults
