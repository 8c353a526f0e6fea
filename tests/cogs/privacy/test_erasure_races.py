"""Nothing of a person stays, whatever else is going on as they erase their data."""

import pytest

from club.people.players import Caller
from club.privacy import erasure
from club.tables import lobby
from tests.support import mishaps
from tests.support.events import Event


def erase_once_looked_up(server, monkeypatch, person):
    """Have the person erased just after the bot next looks somebody up."""
    club = server.bot.club
    original = club.people.find_or_add_person

    async def overtaken(*arguments):
        monkeypatch.undo()
        result = await original(*arguments)
        await erasure.erase(club, person.id)
        return result

    monkeypatch.setattr(club.people, "find_or_add_person", overtaken)


async def test_a_seat_that_is_kept_for_them_meanwhile_is_freed(server, monkeypatch):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada])
    seats = await server.setup(ada, lobby)
    erase_once_looked_up(server, monkeypatch, ben)

    await ada.choose(seats, "reserve", ben.actor)

    assert not mishaps.is_stored(server, "Ben")

    table = await server.table()
    assert len(table.seats) == 1
    for message in server.public:
        assert "Ben" not in message.text
        assert not message.pings


async def test_a_seat_that_is_kept_in_the_middle_of_the_erasure_is_freed(server):
    ada, ben = server.crew(2)
    await ben.command("settings", zone="UTC")
    await server.open_lobby([ada])
    club = server.bot.club
    guest = await club.people.find_or_add_person(ben.id, "Ben")

    async def keep_a_seat(_player_id, _user_id):
        await club.tables.change(
            server.table_id,
            lambda change: lobby.reserve(change, Caller(ada.id), [guest]),
        )

    club.hooks.erasing.append(keep_a_seat)

    await mishaps.erase(ben)

    assert not mishaps.is_stored(server, "Ben")

    table = await server.table()
    assert len(table.seats) == 1


@pytest.mark.parametrize("verb", ["join", "attend"])
async def test_their_own_last_tap_leaves_nothing(server, monkeypatch, verb):
    event = await Event.new(server, 0)
    ada, ben = server.crew(2)
    lobby_message = await server.open_lobby([ada])
    erase_once_looked_up(server, monkeypatch, ben)

    await ben.tap(lobby_message if verb == "join" else event.board, verb)

    assert not mishaps.is_stored(server, "Ben")

    table = await server.table()
    assert len(table.seats) == 1
    assert "Nobody has entered" in event.board.text


async def test_someone_whom_an_organiser_removed_stays_out_until_let_in(server):
    event = await Event.new(server, 2)
    ada = event.people[0]
    await event.confirm("remove_entrant", ada.actor)
    await mishaps.erase(ada)

    refusal = await ada.tap(event.board, "attend")
    assert "removed you" in refusal.text
    assert not mishaps.is_stored(server, str(ada.id))

    await event.confirm("remove_entrant", ada.actor)
    welcome = await ada.tap(event.board, "attend")
    assert "You have entered" in welcome.text
