"""A suspended member can have no pad posted, and can put no name on one."""

from dataclasses import replace

import pytest

from club.pad import guest_edits, service
from club.pad.guests import guests_by_id
from club.pad.pad import PadPlayer
from club.people.players import Caller
from club.refusals import Barred
from tests.support.moderation import REASON, suspend
from tests.support.pad import Pad


async def test_they_are_told_why_they_cannot_post_a_pad_or_name_anybody(server):
    (ada,) = server.crew(1)
    finished = await Pad.new(server, [ada], "Jo", sizes="1")
    await finished.play("1 0", "1 0")
    await ada.tap(finished.board, "finish_pad")
    pad = await Pad.new(server, [ada], "Jo, Kim", start=False)
    home = (await ada.command("pad")).message
    guest = await pad.guest(1)
    new_form = await ada.tap(home, "new_pad")
    players_form = await ada.tap(pad.board, "pad_players")
    name_form = await ada.tap(guest, "rename_guest")
    before = [finished.stored, pad.stored], [board.id for board in server.public]

    await suspend(server.member("Boss", manager=True), ada)
    answers = [
        await ada.submit(new_form, members=[ada.actor], guests="Rude"),
        await ada.submit(players_form, members=[ada.actor], guests="Rude"),
        await ada.submit(name_form, name="Rude"),
        await ada.tap(finished.board, "pad_again"),
        await ada.tap(pad.board, "pad_players"),
        await ada.tap(await pad.more(), "repost_pad"),
        await ada.tap((await ada.command("pad")).message, "new_pad"),
        await ada.tap(await pad.guest(1), "rename_guest"),
        await ada.tap(await pad.guest(1), "split_guest"),
    ]

    for answer in answers:
        assert REASON in answer.text
    after = [finished.stored, pad.stored], [board.id for board in server.public]
    assert after == before


async def test_the_club_refuses_them_whatever_a_front_end_has_checked(server):
    (ada,) = server.crew(1)
    await Pad.new(server, [ada], "Jo")
    pad = (await Pad.new(server, [ada], "Joe")).stored
    club, guild_id, caller = server.bot.club, pad.place.guild_id, Caller(ada.id)
    joe, jo = guests_by_id(await service.list_pads(club, guild_id)).values()
    club.hooks.bars.append(lambda _guild_id, _user_id: Barred(REASON, until=0))

    with pytest.raises(Barred):
        await service.add(club, replace(pad, id="another"))
    with pytest.raises(Barred):
        await service.repost(club, pad.id, ada.id, pad.place)
    with pytest.raises(Barred):
        await service.enter_players(club, pad, ada.id, [PadPlayer("Rude")], 0)
    with pytest.raises(Barred):
        await guest_edits.rename(club, guild_id, caller, joe.id, "Rude")
    with pytest.raises(Barred):
        await guest_edits.join(club, guild_id, caller, joe.id, jo)


async def test_they_can_still_keep_the_score_read_a_pad_and_leave_it(server):
    ada, _ben = crew = server.crew(2)
    pad = await Pad.new(server, crew, "Jo")
    await suspend(server.member("Boss", manager=True), ada)

    await pad.play("1 0 0", "1 0 0")
    page = await pad.more()
    assert "Jo" in page.text
    await ada.tap(page, "leave_pad")
    await ada.tap(page, "leave_pad")

    assert pad.stored.seat_of(ada.id) is None
