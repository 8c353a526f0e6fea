"""The role of host never gives anybody more lobbies than they may have."""

import asyncio

from club.refusals import Reason
from club.tables import absence, lobby
from club.tables.status import Ending, Status
from tests.support.club import ADA, BEN, CLEO, DEV


async def test_the_role_passes_over_someone_who_hosts_two(scene):
    await scene.open_lobby(BEN)
    await scene.open_lobby(BEN)
    table = await scene.open_lobby(ADA, guests=[BEN, CLEO])

    table = await scene.act(table, lobby.leave, ADA)

    assert table.people[table.host].player.user_id == CLEO


async def test_of_two_lobbies_that_pass_on_at_once_only_one_is_taken(scene):
    await scene.open_lobby(BEN)
    adas = await scene.open_lobby(ADA, guests=[BEN])
    devs = await scene.open_lobby(DEV, guests=[BEN])

    tables = await asyncio.gather(
        scene.act(adas, lobby.leave, ADA), scene.act(devs, lobby.leave, DEV)
    )

    assert {table.result.ending for table in tables} == {None, Ending.NO_HOST}


async def test_lobbies_that_open_at_once_stop_at_two(scene):
    openings = [scene.open_lobby(BEN) for _ in range(3)]

    outcomes = await asyncio.gather(*openings, return_exceptions=True)

    refusals = [error for error in outcomes if isinstance(error, Exception)]
    assert [refusal.reason for refusal in refusals] == [Reason.TOO_MANY_LOBBIES]


async def test_a_running_game_passes_to_someone_who_hosts_two_lobbies(scene):
    game = await scene.start_game([ADA, BEN])
    await scene.open_lobby(BEN)
    await scene.open_lobby(BEN)

    game = await scene.act(game, absence.give_up, ADA)

    assert game.status is Status.PLAYING
    assert game.people[game.host].player.user_id == BEN
