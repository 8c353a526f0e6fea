"""A host sets a lobby's start time and its time limits.

The simulated clock starts at midnight UTC on 1 January 2026, a Thursday.
"""

from club.clocks.units import DAY, HOUR


async def set_time(host, **fields):
    setup = await host.server.setup(host)
    form = await host.tap(setup, "time")
    return await host.submit(form, **fields)


async def host_in(server, zone):
    """Open a lobby. Return its host, who is in that zone, and the last UTC midnight."""
    (ada,) = server.crew(1)
    if zone:
        await ada.command("settings", zone=zone)
    await server.open_lobby([ada], computers=1)
    return ada, int(server.now // DAY * DAY)


async def test_a_day_from_the_menu_and_a_typed_time_are_shown_back(server):
    ada, midnight = await host_in(server, "Oslo")
    answer = await set_time(ada, day=["2026-01-03"], start="8pm")
    moment = f"<t:{midnight + 2 * DAY + 19 * HOUR}:F>"
    assert moment in answer.text
    assert moment in server.lobby.text

    await ada.tap(answer.message, "start_at")
    assert "Starts" not in server.lobby.text


async def test_a_start_can_be_picked_without_typing_even_with_no_zone_yet(server):
    ada, midnight = await host_in(server, None)
    asked = (await set_time(ada, day=["2026-01-02"])).message
    form = await ada.tap(asked, "zone")
    await ada.submit(form, zone="Tokyo")
    assert "where it is 09:00" in asked.text

    await ada.tap(asked, "when")
    await ada.choose(asked, "when", "2026-01-01")
    assert asked.options("start_at")[0] == str(midnight + HOUR // 2)

    await ada.choose(asked, asked.ids("start_at")[1], str(midnight + 11 * HOUR))
    table = await server.table()
    assert table.lobby.start_at == midnight + 11 * HOUR


async def test_a_doubtful_time_is_asked_about_and_an_unreadable_one_leads_to_the_menu(
    server,
):
    ada, midnight = await host_in(server, "UTC")
    unreadable = await set_time(ada, start="sevenish")
    assert unreadable.message.options("when")[0] == "2026-01-01"

    asked = (await set_time(ada, start="sat 8")).message
    table = await server.table()
    assert table.lobby.start_at is None
    morning, evening = asked.controls("start_at")
    assert morning["label"] == "Sat, Jan 3 · 8:00\u202fAM"
    assert evening["label"] == "Sat, Jan 3 · 8:00\u202fPM"

    await ada.tap(asked, evening["custom_id"])
    await server.wait(2 * DAY + 9 * HOUR)
    refusal = await ada.forge(asked, morning["custom_id"])
    assert "has passed" in refusal.text
    table = await server.table()
    assert table.lobby.start_at == midnight + 2 * DAY + 20 * HOUR


async def test_units_count_and_a_refused_limit_loses_nothing_else(server):
    ada, _ = await host_in(server, None)
    await set_time(ada, move_seconds="3m")
    answer = await set_time(ada, move_seconds="48h", start="in an hour")
    assert '"48h" was not saved' in answer.text
    assert "180 s a move" in server.lobby.text
    assert "Starts" in server.lobby.text

    setup = await server.setup(ada)
    await ada.choose(setup, "pace", "async")
    answer = await set_time(ada, turn_hours="2d", reserve_hours="90 min")
    assert "whole hours" in answer.text
    assert "48 waking hours a turn, 24 in reserve" in server.lobby.text


async def test_start_on_a_lobby_that_is_set_for_later_asks_first(server):
    ada, _ = await host_in(server, None)
    await set_time(ada, start="in 3h")
    asked = (await ada.tap(server.lobby, "start")).message
    assert server.lobby.ids("join")

    ben = server.member("Ben")
    refusal = await ben.forge(server.lobby, asked.ids("start")[0])
    assert "Only the host" in refusal.text

    await ada.tap(asked, "start")
    assert "Round 1" in server.board.text
    assert asked.ids("bid")
