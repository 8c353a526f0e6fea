"""When the database refuses one table's change, only that table is affected."""

import pytest

from tests.support import mishaps

pytestmark = pytest.mark.logs_errors


def refuse_saves(server, table_id):
    server.sql(
        f"""CREATE TRIGGER refuse BEFORE UPDATE ON tables WHEN old.id = '{table_id}'
            BEGIN SELECT raise(ABORT, 'constraint failed'); END"""
    )


async def test_the_other_tables_keep_time_and_its_own_people_lose_none(server):
    ada, ben, cleo, dev = server.crew(4)
    await server.start_game([ada, ben])
    stuck = server.table_id
    await server.start_game([cleo, dev])
    refuse_saves(server, stuck)

    refusal = await ada.bid(0)
    assert "could not save" in refusal.text
    assert not server.bot.club.uptime.out_of_order

    await server.wait(91)
    assert server.sql("SELECT DISTINCT table_id FROM moves") == [(server.table_id,)]

    server.sql("DROP TRIGGER refuse")
    await ada.open_hand()
    await server.wait(60)
    assert not server.sql("SELECT * FROM moves WHERE table_id = ?", stuck)


async def test_it_does_not_stand_in_the_way_of_an_erasure(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    refuse_saves(server, server.table_id)

    await mishaps.erase(ada)

    assert not mishaps.is_stored(server, "Ada")


async def test_the_time_stays_lost_to_nobody_when_the_cure_takes_a_restart(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    refuse_saves(server, server.table_id)
    await ada.bid(0)
    await server.wait(600)

    server.sql("DROP TRIGGER refuse")
    await server.restart()
    await server.wait(60)

    assert mishaps.stand_in_moves(server) == 0
