"""When a league's round ends, and what its tables say of that."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.events import Event
from tests.support.mishaps import moments_in


async def deadlines_shown(server, person):
    """Return every moment named by the person's screens, the board and the pings."""
    hand = await person.command("hand")
    games = await person.command("games")
    texts = [hand.text, games.text, server.board.text]
    texts += [ping.text for ping in server.saying("waiting for you")]
    assert all(moments_in(text) for text in texts)
    return {moment for text in texts for moment in moments_in(text)}


async def test_no_deadline_is_later_than_the_end_of_the_round(server):
    event = await Event.begun(server, 4, kind="league")
    ada = (await event.sit_down())[0]

    await event.postpone("in 7h")

    round_end = max(moments_in(event.board.text))
    deadlines = await deadlines_shown(server, ada)
    assert deadlines == {round_end}

    hand = await ada.command("hand")
    assert "round ends" in hand.text

    await server.wait(6 * HOUR)
    assert len(server.saying("is running out")) == 4


async def test_a_short_round_caps_its_deadlines_from_the_deal(server):
    event = await Event.league_begun(server, 4, round_days=1)
    ada = (await event.sit_down())[0]

    deadlines = await deadlines_shown(server, ada)
    assert max(deadlines) <= server.now + DAY

    away_screen = (await ada.command("away")).message
    away = await ada.tap(away_screen, f"away:{server.table_id}:3")
    assert max(moments_in(away.text)) <= server.now + DAY


@pytest.mark.parametrize("whose_zone", ["organiser", "server"])
async def test_a_league_keeps_its_hour_across_summer_time(server, whose_zone):
    london = ZoneInfo("Europe/London")
    last_monday_of_winter = datetime(2026, 3, 23, 9, tzinfo=london)
    await server.restart(down_for=last_monday_of_winter.timestamp() - server.now)
    event = await Event.new(server, 4, kind="league", start="in 2h")
    await event.set_format(gap=["7"])
    if whose_zone == "organiser":
        await event.organiser.command("settings", zone="London")
    else:
        await event.organiser.admin("seasons", zone="London")

    await server.wait(2 * HOUR + 60)

    round_end = datetime.fromtimestamp(max(moments_in(event.board.text)), london)
    assert f"{round_end:%d %H:%M}" == "30 11:00"
