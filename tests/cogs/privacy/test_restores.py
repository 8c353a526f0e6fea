"""What a restore undoes, and what it must not."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from club.store import backups
from club.tables.rating_policy import RatingVerdict
from tests.support import mishaps
from tests.support.events import Event
from tests.support.games import ratings, start_short
from tests.support.pad import Pad

either_way = pytest.mark.parametrize(
    "ruined", [False, True], ids=["readable", "ruined"]
)


@either_way
async def test_everything_open_is_redrawn(server, ruined):
    event = await Event.new(server, 1)
    pad = await Pad.new(server, event.people, guests="Kim, Lou")
    # A clean stop notes every edit, so that the backup owes none.
    await server.restart(down_for=1)
    shown_before = [message.text for message in server.public]
    backup = mishaps.back_up(server)
    await event.enter("Zed")
    await pad.play("1 0 0", "1 0 0")

    await mishaps.restore(server, backup, ruined)

    assert [message.text for message in server.public] == shown_before


async def test_what_was_posted_about_the_undone_time_is_deleted(server):
    crew = server.crew(2)
    await server.start_game(crew, sizes="1,1")
    shown_before = [message.text for message in server.public]
    backup = mishaps.back_up(server)
    await server.play(crew)
    await server.open_lobby(crew)

    await mishaps.restore(server, backup)

    assert [message.text for message in server.public] == shown_before


@either_way
async def test_nobody_who_erased_their_data_is_brought_back(server, ruined):
    event = await Event.new(server, 2)
    ada, ben = event.people
    await server.start_game([ada, ben])
    backup = mishaps.back_up(server)
    await mishaps.erase(ada)

    await mishaps.restore(server, backup, ruined)

    assert not mishaps.is_stored(server, "Ada")
    assert not mishaps.is_stored(server, str(ada.id))
    assert "Ada" not in event.board.text
    assert mishaps.is_stored(server, "Ben")


async def test_someone_who_came_back_after_erasing_keeps_what_a_later_backup_has(
    server,
):
    (ada,) = crew = server.crew(1)
    await server.open_lobby(crew)
    await mishaps.erase(ada)
    await server.open_lobby(crew)
    backup = mishaps.back_up(server)

    await mishaps.restore(server, backup, ruined=True)

    table = await server.table()
    assert table.seat_of(ada.id) == 0


async def test_an_erasure_that_no_ledger_holds_is_read_from_the_replaced_database(
    server,
):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    backup = mishaps.back_up(server)
    await mishaps.erase(ada)
    backups.ledger_of(server.path).path.unlink()

    await mishaps.restore(server, backup)

    assert not mishaps.is_stored(server, "Ada")


async def test_the_ledger_that_lies_beside_a_backup_counts_too(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew)
    backup = mishaps.back_up(server)
    await mishaps.erase(ada)
    shutil.move(backups.ledger_of(server.path).path, backup.parent)

    await mishaps.restore(server, backup, ruined=True)

    assert not mishaps.is_stored(server, "Ada")


@either_way
async def test_a_game_whose_seed_has_been_shown_is_not_rated(server, ruined):
    ada, ben, cleo, dev = server.crew(4)
    await start_short(server, [cleo, dev])
    unfinished = server.table_id
    await start_short(server, [ada, ben])
    backup = mishaps.back_up(server)
    await server.finish_by_stand_ins(server.table_id)

    await mishaps.restore(server, backup, ruined)
    await server.finish_by_stand_ins(server.table_id)

    assert "its cards were shown" in server.public[-1].text
    assert not ratings(server)

    other_table = await server.bot.club.tables.get(unfinished)
    assert other_table.terms.rating_verdict is RatingVerdict.RATED


async def test_a_lobby_does_not_deal_the_same_cards_again(server):
    ada, ben, cleo = server.crew(3)
    lobby = await server.open_lobby([ada, ben, cleo])
    seats = await server.setup(ada, lobby)
    await ada.choose(seats, "unseat", seats.options("unseat")[-1])
    seed_before = (await server.table()).seed
    backup = mishaps.back_up(server)

    await mishaps.restore(server, backup, ruined=True)

    assert server.sql("SELECT seed FROM tables") != [(seed_before,)]

    refusal = await cleo.tap(lobby, "join")
    assert "removed you" in refusal.text


async def test_the_ledger_holds_no_id_and_no_seed(server):
    ada, _ben = crew = server.crew(2)
    await server.start_game(crew, sizes="1")
    await server.play(crew)
    await mishaps.erase(ada)

    held = backups.ledger_of(server.path).path.read_bytes()

    assert str(ada.id).encode() not in held
    assert ada.id.to_bytes(8) not in held

    table = await server.table()
    assert table.seed.encode() not in held


async def test_a_second_restore_does_not_take_one_person_for_another(server):
    host, ada, ben = server.crew(3)
    lobby = await server.open_lobby([host])
    before_ada = mishaps.back_up(server, "first.db")
    await ada.tap(lobby, "join")
    with_ada = mishaps.back_up(server, "second.db")
    await mishaps.restore(server, before_ada)
    await ben.tap(lobby, "join")
    await host.tap(lobby, "start")
    await mishaps.erase(ben)

    await mishaps.restore(server, with_ada)

    table = await server.table()
    assert table.seat_of(ada.id) is not None


async def test_a_name_taken_off_a_pad_stays_off_and_a_deleted_pad_stays_deleted(
    server,
):
    ada, ben, cleo = server.crew(3)
    pad = await Pad.new(server, [ada, ben, cleo])
    await pad.play("1 0 0", "1 0 0")
    other_pad = await Pad.new(server, [ada], guests="Kim")
    backup = mishaps.back_up(server)
    await cleo.forge(pad.board, f"leave_pad:{pad.id}:1")
    await ada.forge(other_pad.board, f"delete_pad:{other_pad.id}:1")

    await mishaps.restore(server, backup, ruined=True)

    assert not mishaps.is_stored(server, "Cleo")
    assert not mishaps.is_stored(server, "Kim")
    assert "Ben" in pad.board.text


@pytest.mark.logs_errors
async def test_a_damaged_row_in_the_backup_does_not_keep_the_bot_from_starting(server):
    ada, ben = crew = server.crew(2)
    pad = await Pad.new(server, crew)
    backup = mishaps.back_up(server)
    await ben.forge(pad.board, f"leave_pad:{pad.id}:1")
    await mishaps.erase(ada)
    with closing(sqlite3.connect(backup)) as connection, connection:
        connection.execute("UPDATE pads SET state = '{}'")

    await mishaps.restore(server, backup)

    assert not mishaps.is_stored(server, "Ada")
