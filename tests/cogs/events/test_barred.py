"""Somebody who is suspended in a server takes no part in its events."""

from club.clocks.units import DAY
from tests.support.events import Event
from tests.support.moderation import REASON, suspend


async def test_they_are_withdrawn_and_cannot_enter_or_check_in(server):
    event = await Event.new(server, 2)
    ada = event.people[0]

    await suspend(event.organiser, ada)
    assert "1 has entered" in event.board.text

    refused_entry = await ada.tap(event.board, "attend")
    await event.confirm("open_check_in")
    refused_check_in = await ada.tap(event.board, "attend")
    assert REASON in refused_entry.text
    assert REASON in refused_check_in.text
    assert "Ada" not in event.board.text


async def test_they_cannot_make_run_or_be_handed_an_event(server):
    event = await Event.new(server)
    boss = event.organiser
    ada = server.member("Ada")
    organisers = await boss.admin("events")
    await boss.tap(organisers.message, "anyone_organises")
    form = await ada.command("event new")
    own_desk = await ada.submit(form, name="Cup", start="in 2h")
    await suspend(boss, ada)

    new_event = await ada.command("event new")
    running = await ada.tap(own_desk.message, "cancel_event")
    desk = await boss.tap(server.saying("Friday Plunder")[0], "organise")
    form = await boss.tap(desk.message, "hand_over")
    handing_over = await boss.submit(form, heir=[ada.actor])

    assert REASON in new_event.text
    assert REASON in running.text
    assert "cannot organise" in handing_over.text
    assert REASON not in handing_over.text


async def test_they_are_invited_no_more_and_cannot_ask_to_be(server):
    event = await Event.begun(server, 4, kind="league", sizes="1", rounds=["1"])
    ada = event.people[0]
    await event.repeat("weekly")
    await event.play_round()
    series = (await ada.tap(event.board, "series")).message
    invite_id = series.ids("series_invite")[0]
    await ada.tap(series, invite_id)

    await suspend(event.organiser, ada)
    refusal = await ada.forge(series, invite_id)
    await event.confirm("cancel_event")
    await server.wait(DAY)

    assert REASON in refusal.text
    assert not server.saying("The sign-up for the next **")
