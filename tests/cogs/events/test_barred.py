"""Somebody who is barred in a server takes no part in its events."""

from club.clocks.units import DAY
from club.refusals import Barred
from tests.support.events import Event


def bar(server, member):
    def find_bar(_guild_id, user_id):
        return Barred("Rude", server.now + DAY) if user_id == member.id else None

    server.bot.club.hooks.bars.append(find_bar)


async def test_they_cannot_enter_or_check_in(server):
    event = await Event.new(server, 1)
    ada = event.people[0]
    ben = server.member("Ben")
    bar(server, ada)
    bar(server, ben)

    refused_entry = await ben.tap(event.board, "attend")
    await event.confirm("open_check_in")
    refused_check_in = await ada.tap(event.board, "attend")

    assert "Rude" in refused_entry.text
    assert "Rude" in refused_check_in.text
    assert "Checked in: 0" in event.board.text


async def test_they_cannot_make_run_or_be_handed_an_event(server):
    event = await Event.new(server)
    boss = event.organiser
    other = server.member("Other", manager=True)
    bar(server, other)
    organisers = await boss.admin("events")
    await boss.tap(organisers.message, "anyone_organises")

    new_event = await other.command("event new")
    desk = await other.tap(event.board, "organise")
    form = await boss.tap(await event.desk(), "hand_over")
    handing_over = await boss.submit(form, heir=[other.actor])

    assert "Rude" in new_event.text
    assert "Rude" in desk.text
    assert "cannot organise" in handing_over.text
    assert "Rude" not in handing_over.text
    assert "organised by Boss" in event.board.text
