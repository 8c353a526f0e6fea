"""An event that repeats, as its organiser and its players see it."""

import json
import re
from collections import Counter

import pytest

from club.clocks.units import DAY, MINUTE
from tests.support.events import Event
from tests.support.games import stored_about_servers
from tests.support.moderation import suspend

WEEK = 7 * DAY


def start_on(board):
    return int(re.search(r"<t:(\d+):F>", board.text)[1])


async def short_series(server, entrants=4):
    """Return a weekly game night of one short game."""
    event = await Event.new(server, entrants, sizes="1")
    await event.set_format(rounds=["1"], also=["listed"])
    await event.repeat("weekly")
    return event


async def hold_night(server, event):
    await server.wait(start_on(event.board) - server.now - 60)
    await event.check_in()
    await server.wait(60)
    await event.play_round()


async def test_two_nights_with_an_invitation_between_and_standings_after(server):
    event = await short_series(server)
    ada, ben = event.people[:2]
    first_start = start_on(event.board)
    assert "every week" in event.board.text

    await hold_night(server, event)
    assert start_on(event.board) == first_start // 60 * 60 + WEEK
    assert "Nobody has entered" in event.board.text

    (ending,) = server.saying("**Friday Plunder** is over")
    for person in (ada, ben):
        answer = await person.tap(ending, "series_invite")
        assert "I will mention you" in answer.text
    refusal = await server.member("Zed").tap(ending, "series_invite")
    assert "those who have played" in refusal.text

    await hold_night(server, event)
    (invitation,) = server.saying("The sign-up for the next **")
    assert invitation.pings == {ada.id, ben.id}

    await ada.tap(invitation, "attend")
    assert "1 has entered" in event.board.text
    await ben.tap(invitation, "series_invite")
    assert not server.saying("The sign-up for the next **")

    points = Counter()
    for message in server.public:
        if message.ids("event_csv"):
            for name, got in re.findall(r"\*\*(\w+)\*\* · (\d+)", message.text):
                points[name] += int(got)
    standings = await ada.tap(event.board, "series")
    assert sum(points.values()) == 48
    for name, total in points.items():
        assert re.search(rf"\*\*{name}\*\*( \(you\))? · {total}\n", standings.text)
    assert standings.text.count("played 2 times") == 4


async def test_the_download_an_erasure_and_a_purge_cover_a_series(server):
    event = await short_series(server)
    ada, ben = event.people[:2]
    await hold_night(server, event)
    series = (await ada.tap(event.board, "series")).message
    await ada.tap(series, "series_invite")
    await event.confirm("cancel_event")
    assert server.saying("The sign-up for the next **")[0].pings == {ada.id}

    overview = (await ada.command("privacy")).message
    download = (await ada.tap(overview, "export")).message
    nights = [night["series"] for night in json.loads(download.file)["events"]]
    invited = {night["number"]: night["invited_each_time"] for night in nights}
    assert invited == {1: False, 3: True}

    await ada.tap(overview, "erase")
    await ada.tap(overview, "erase")
    standings = await ben.tap(event.board, "series")
    assert standings.text.count("played once") == 3
    assert not server.saying("The sign-up for the next **")

    await server.kick_bot()
    await server.wait(31 * DAY)
    assert stored_about_servers(server) == set()
    assert server.sql("SELECT * FROM series_nights") == []


async def test_an_invitation_does_not_show_a_hidden_event(server):
    event = await short_series(server)
    ada = event.people[0]
    await hold_night(server, event)
    series = (await ada.tap(event.board, "series")).message
    await ada.tap(series, "series_invite")
    attend_id = series.ids("attend")[0]

    event.channel = await server.channel_for(event.organiser)
    await event.confirm("move_event")

    refusal = await ada.forge(series, attend_id)
    listed = await ada.command("event list")
    assert "do not know that event" in refusal.text
    assert listed.text.count("Friday Plunder") == 1


async def test_the_organiser_skips_dates_moves_the_time_and_ends_the_series(server):
    event = await short_series(server, entrants=1)
    boss = event.organiser
    first_start = start_on(event.board) // 60 * 60
    page = (await boss.tap(await event.desk(), "event_repeat")).message
    await boss.choose(page, "series_skip", page.options("series_skip")[0])
    assert "Skipped: Thu, Jan 8" in page.text

    answer = await event.confirm("cancel_event")
    assert "sign-up for the next date is open" in answer.text
    assert start_on(event.board) == first_start + 2 * WEEK
    assert server.saying("called off this time")[0].pings == {event.people[0].id}

    await event.postpone("in 5h")
    page = (await boss.tap(await event.desk(), "event_repeat")).message
    await boss.tap(page, "series_retime")
    assert "Thu, Jan 22 · 5:00" in page.text

    question = await boss.tap(page, "end_series")
    await boss.tap(question.message, "end_series")
    assert "the last date" in event.board.text

    await server.wait(2 * WEEK)
    assert "The series is over" in event.board.text


async def test_repeating_asks_for_a_zone_and_only_of_the_organiser(server):
    event = await Event.new(server, 1)
    boss = event.organiser
    desk = await event.desk()
    repeat_id = desk.ids("event_repeat")[0]
    refusal = await event.people[0].forge(event.board, repeat_id)
    assert "Only the event's organiser" in refusal.text

    await boss.tap(desk, "event_repeat")
    zone_form = await boss.tap(desk, "zone")
    saved = await boss.submit(zone_form, zone="Oslo")
    page = (await boss.tap(saved.message, "event_repeat")).message
    await boss.choose(page, "series_cadence", "monthly")
    assert "Europe/Oslo" in page.text
    assert "every month" in event.board.text

    question = await boss.tap(page, "end_series")
    await boss.tap(question.message, "end_series")
    assert not event.board.ids("series")


async def test_a_series_that_nobody_comes_to_warns_and_then_tells_its_organiser(server):
    event = await short_series(server, entrants=0)

    await server.wait(WEEK + DAY)
    assert "If nobody comes this time" in event.board.text

    await server.wait(2 * WEEK)
    (notice,) = server.saying("has stopped repeating")
    assert notice.pings == {event.organiser.id}
    assert len(server.saying("did not start in time")) == 3


async def test_a_series_waits_in_a_deleted_channel_and_goes_on_when_moved(server):
    event = await short_series(server, entrants=0)
    first_start = start_on(event.board) // 60 * 60
    server.delete_channel(server.channel)
    event.channel = server.channel = server.guild.create_text_channel("new")
    await server.wait(3 * WEEK + DAY)
    assert len(event.organiser.dms) == 1

    await event.confirm("move_event")

    (sign_up,) = [message for message in server.public if message.ids("attend")]
    assert start_on(sign_up) == first_start + 4 * WEEK
    assert not event.organiser.dms


async def test_a_mistyped_start_keeps_the_rest_of_the_form(server):
    boss = server.member("Boss", manager=True)
    await boss.command("settings", zone="UTC")
    form = await boss.command("event new")
    entered = {"name": "Cup", "kind": "league", "day": ["2026-01-03"], "rounds": ["5"]}
    question = await boss.submit(form, start="2o00", **entered)
    assert "**Cup** is kept" in question.text

    form = await boss.tap(question.message, "new_event")
    question = await boss.submit(form)
    assert 'cannot read "2o00"' in question.text

    form = await boss.command("event new")
    await boss.submit(form, start="20:00")
    (board,) = server.public
    assert "Cup\nLeague · 5 rounds" in board.text
    assert "<t:1767470400:F>" in board.text


async def test_a_mistyped_postponement_keeps_its_day(server):
    event = await Event.new(server)
    boss = event.organiser
    await boss.command("settings", zone="UTC")
    form = await boss.tap(await event.desk(), "event_time")
    question = await boss.submit(form, day=["2026-01-03"], start="2o00")

    form = await boss.tap(question.message, "event_time")
    question = await boss.submit(form, start="20:00")

    assert "<t:1767470400:F>" in question.text


@pytest.mark.parametrize("minutes_late", [7, -40])
async def test_a_night_that_has_begun_repeats_at_its_announced_time(
    server, minutes_late
):
    event = await Event.new(server, 4, sizes="1")
    announced = start_on(event.board)
    await server.wait(announced + minutes_late * MINUTE - server.now)
    if minutes_late < 0:
        await event.confirm("open_check_in")
    await event.check_in()
    await event.confirm("next_round")

    await event.repeat("weekly")
    await event.confirm("cancel_event")

    assert start_on(event.board) == announced // MINUTE * MINUTE + WEEK


async def test_the_notice_of_a_skipped_date_gives_the_next_and_enters_it(server):
    event = await short_series(server, entrants=1)
    (ada,) = event.people

    await event.confirm("cancel_event")
    await server.restart()
    (notice,) = server.saying("**Friday Plunder** is called off this time")
    await ada.tap(notice, "attend")

    assert start_on(notice) == start_on(event.board)
    assert "1 has entered" in event.board.text


async def test_the_closing_notice_of_the_last_night_says_the_series_is_over(server):
    event = await short_series(server)
    await suspend(server.member("Mod", manager=True), event.organiser)

    await hold_night(server, event)

    (ending,) = server.saying("**Friday Plunder** is over")
    assert "The series is over." in ending.text
    assert not ending.ids("attend")
