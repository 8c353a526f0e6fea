import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.events import Event


async def points(event):
    await event.confirm("end_event")
    return {
        row["name"][1:]: (float(row["points"]), float(row["lead"]))
        for row in await event.rows()
    }


@pytest.mark.parametrize(
    ("kind", "a_while"), [("night", 4 * MINUTE), ("league", 13 * HOUR)]
)
async def test_a_hurried_game_forfeits_nobody_but_someone_who_never_came(
    server, kind, a_while
):
    event = await Event.begun(server, 4, kind=kind, sizes="3x5")
    *slow, ghost = event.people
    await event.sit_down(slow)
    await server.wait(a_while)
    await event.confirm("hurry_which", server.table_id)
    table = await server.table()
    assert [*table.result.forfeits] == [table.seat_of(ghost.id)]
    assert server.saying("did not finish")[0].pings == {ghost.id}
    assert (await points(event))[ghost.name][0] == 0
    for person in slow:
        assert "1 win" not in (await person.command("stats")).text


async def test_all_who_vanish_get_nothing_and_rank_below_whoever_stayed(server):
    event = await Event.begun(server, 4, kind="league", sizes="3x5")
    ada, ben, *quitters = await event.sit_down()
    for person in quitters:
        await person.tap((await person.command("leave")).message, "quit")
    await event.play_round([ada, ben])
    found = await points(event)
    assert [found[each.name][0] for each in quitters] == [0, 0]
    assert found[ada.name][0] + found[ben.name][0] == 12 + 8
    assert found[quitters[0].name][1] == min(lead for _points, lead in found.values())


async def test_someone_who_leaves_a_game_can_say_at_once_that_they_are_back(server):
    event = await Event.begun(server, 5)
    ada, ben = event.people[:2]
    for person in (ada, ben):
        await person.tap((await person.command("leave")).message, "quit")
    mine = (await ada.tap(event.board, "event_table")).message
    assert "You have left your game" in mine.text
    assert "for round 2" in (await ada.tap(mine, "attend")).text
    await event.play_round()
    assert server.saying("did not finish")[0].pings == {ben.id}
    await server.wait(3 * MINUTE)
    assert await event.sit_down() == [ada, *event.people[2:]]


async def test_a_final_that_nobody_plays_leaves_it_to_the_points(server):
    event = await Event.begun(server, 4, rounds=["1"], sizes="3x3")
    await event.play_round()
    await server.wait(DAY)
    assert "final" not in event.podium.text
    assert {row["place in the final"] for row in await event.rows()} == {""}
