"""A tiebreak is stated beforehand, and shown when it is used."""

import pytest

from club.events.event import EventResult
from tests.support.events import Event


@pytest.fixture(autouse=True)
def _every_game_ends_level(monkeypatch):
    def level(table):
        return {
            seat.occupants[0]: EventResult(total=0, place=1) for seat in table.seats
        }

    monkeypatch.setattr("club.events.games.results_by_player", level)


async def test_six_who_tie_for_the_final_are_told_that_lots_were_drawn(server):
    event = await Event.begun(server, 6, rounds=["1"])
    assert "lots" in event.board.text
    await event.play_round()

    await event.confirm("next_round")
    await server.restart()

    final = (await event.tables())[-1]
    left_out = next(
        person for person in event.people if final.seat_of(person.id) is None
    )
    answer = await left_out.tap(event.board, "event_table")
    assert "lots were drawn" in event.board.text
    assert "lots were drawn" in answer.text


async def test_the_podium_and_the_standings_say_how_a_tied_final_was_decided(server):
    event = await Event.begun(server, 4, rounds=["1"])
    await event.play_round()
    await event.confirm("next_round")

    await event.play_round()

    standings = await event.organiser.tap(event.podium, "event")
    assert "Tied in the final" in event.podium.text
    assert "Tied in the final" in standings.text
