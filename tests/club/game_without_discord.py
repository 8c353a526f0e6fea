"""This miniature front end plays a whole game through the club, without Discord.

`test_access.py` runs it, with the path of a database to create.
"""

import asyncio
import sys
from functools import partial
from pathlib import Path

import pytest

from club import access
from club.refusals import Reason, Refused
from club.tables import lobby, play
from club.tables.status import Status
from club.tables.views import view_table
from game.moves import Decision
from tests.support.club import ADA, BEN, CLEO, DEV, asker, running_club


async def view_for(scene, somebody, table_id):
    table = await access.load_table_for(scene.club, somebody, table_id)
    return view_table(table, somebody.caller.user_id)


async def move_if_asked(scene, user_id, table):
    """Bid nothing or play the first legal card, going only by the user's own view."""
    view = await view_for(scene, asker(user_id), table.id)
    for round_ in view.rounds_awaiting_me:
        if round_.my_decision is Decision.BID:
            await scene.act(table, play.bid, user_id, round_.number, 0)
        else:
            await scene.act(
                table,
                play.play,
                user_id,
                round_.number,
                round_.trick_number,
                round_.playable[0],
            )


async def check_that_strangers_are_refused(scene, table):
    with pytest.raises(Refused) as from_outside:
        await view_for(scene, asker(DEV), table.id)
    assert from_outside.value.reason is Reason.NO_SUCH_TABLE

    onlookers_view = await view_for(scene, asker(DEV, sees_channels=True), table.id)
    assert onlookers_view.own is None
    assert not onlookers_view.rounds[0].hand

    with pytest.raises(Refused) as with_no_seat:
        await scene.act(table, play.bid, DEV, 1, 0)
    assert with_no_seat.value.reason is Reason.NOT_SEATED


async def main(path):
    async with running_club(path) as scene:
        table = await scene.open_lobby(host=ADA)
        for guest in (BEN, CLEO):
            table = await access.load_table_for(
                scene.club, asker(guest, sees_channels=True), table.id
            )
            await access.sit_down(
                scene.club, table, guest, partial(scene.person, guest), lobby.join
            )
        table = await scene.act(table, lobby.start, ADA)
        await check_that_strangers_are_refused(scene, table)

        while table.status is Status.PLAYING:
            for user_id in (ADA, BEN, CLEO):
                await move_if_asked(scene, user_id, table)
            table = await scene.latest(table)

        await scene.restart()
        stored = await scene.latest(table)
    assert stored.status is Status.FINISHED
    assert stored.move_count == 3 * (10 + 55)
    assert stored.game.totals == table.game.totals
    assert {"discord", "cogs"}.isdisjoint(sys.modules)
    print("Ten rounds were played, and Discord was never imported.")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
