"""What becomes of the entrants who do not come to their game, or who leave it."""

from typing import NamedTuple

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from tests.support.events import Event


class Score(NamedTuple):
    points: float
    lead: float


async def end_with_scores(event):
    """End the event, and return each entrant's score by their name."""
    await event.confirm("end_event")
    rows = await event.rows()
    return {
        row["name"][1:]: Score(float(row["points"]), float(row["lead"])) for row in rows
    }


@pytest.mark.parametrize(
    ("kind", "a_while"), [("night", 4 * MINUTE), ("league", 31 * HOUR)]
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

    scores = await end_with_scores(event)
    assert scores[ghost.name].points == 0

    for person in slow:
        stats = await person.command("stats")
        assert "1 win" not in stats.text


async def test_all_who_vanish_get_nothing_and_rank_below_whoever_stayed(server):
    event = await Event.begun(server, 4, kind="league", sizes="3x5")
    ada, ben, *quitters = await event.sit_down()
    for person in quitters:
        question = (await person.command("leave")).message
        await person.tap(question, "quit")
    await event.play_round([ada, ben])

    scores = await end_with_scores(event)

    assert [scores[person.name].points for person in quitters] == [0, 0]
    assert scores[ada.name].points + scores[ben.name].points == 12 + 8
    assert scores[quitters[0].name].lead == min(score.lead for score in scores.values())


async def test_someone_who_leaves_a_game_can_say_at_once_that_they_are_back(server):
    event = await Event.begun(server, 5)
    ada, ben = event.people[:2]
    for person in (ada, ben):
        question = (await person.command("leave")).message
        await person.tap(question, "quit")

    my_table = (await ada.tap(event.board, "event_table")).message
    assert "You have left your game" in my_table.text

    answer = await ada.tap(my_table, "attend")
    assert "for round 2" in answer.text

    await event.play_round()
    assert server.saying("did not finish")[0].pings == {ben.id}

    await server.wait(3 * MINUTE)
    seated = await event.sit_down()
    assert seated == [ada, *event.people[2:]]


async def test_a_final_that_nobody_plays_leaves_it_to_the_points(server):
    event = await Event.begun(server, 4, rounds=["1"], sizes="3x3")
    await event.play_round()

    await server.wait(DAY)

    assert "final" not in event.podium.text

    rows = await event.rows()
    assert {row["place in the final"] for row in rows} == {""}
