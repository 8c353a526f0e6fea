"""Nothing tells the bot that a member has gone."""

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import short_game, start_short


async def test_someone_who_has_left_the_server_makes_no_more_moves_from_a_dm(server):
    crew = ada, ben, _ = server.crew(3)
    await ada.command("settings", dm_hand=True)
    await start_short(server, crew, pace="async-rounds")
    hand = ada.dms[-1]
    await ada.tap(hand, "bid")
    tap_id, moves = hand.ids("bid")[1], server.move_count
    await server.remove(ada)
    assert "no longer in that table's server" in (await ada.tap(hand, tap_id)).text
    assert server.sql("SELECT count(*) FROM moves WHERE author = 'person'") == [
        (moves,)
    ]
    assert "Ada** has left" in ben.hand.text
    assert (await server.table()).seat_of(ada.id) is None


async def test_a_move_from_a_dm_stands_if_discord_does_not_say(server):
    crew = ada, _ = server.crew(2)
    await ada.command("settings", dm_hand=True)
    await start_short(server, crew)
    server.fail("GET", f"/guilds/{server.guild.id}/members/{ada.id}", 503, times=None)
    await ada.tap(ada.dms[-1], "bid")
    assert server.move_count == 1


@pytest.mark.parametrize("back_by", ["using the bot", "waiting"])
async def test_they_are_off_the_boards_within_two_days_and_back_if_they_return(
    server, back_by
):
    async def board():
        return (await watcher.command("leaderboard")).text

    *crew, watcher = server.crew(3)
    await short_game(server, crew)
    before = await board()
    winner = next(person for person in crew if f"🥇 **{person.name}**" in before)
    await server.wait(HOUR)
    await server.remove(winner)
    await server.restart()
    await server.wait(2 * DAY)
    assert (winner.name in await board(), "🥇" in await board()) == (False, True)
    winner = server.member("", user=winner.actor.user)
    await (
        winner.command("help") if back_by == "using the bot" else server.wait(2 * DAY)
    )
    assert await board() == before


async def test_a_failing_discord_takes_nobody_off_a_board(server):
    crew = ada, _ = server.crew(2)
    await short_game(server, crew)
    server.fail("GET", f"/guilds/{server.guild.id}/members/*", 403, 50001, times=None)
    await server.wait(3 * DAY)
    assert server.sql("SELECT * FROM roll WHERE gone") == []
    server.heal()
    await server.remove(ada)
    await server.wait(DAY)
    assert len(server.sql("SELECT * FROM roll WHERE gone")) == 1


async def test_the_role_of_a_host_who_has_left_passes_on_when_it_is_needed(server):
    crew = ada, ben, cleo, dev = server.crew(4)
    lobby = await server.open_lobby(crew)
    assert "Only the host" in (await cleo.tap(lobby, "start")).text
    for person in (ada, ben):
        await server.remove(person)
    assert "Only the host" in (await dev.tap(lobby, "seats")).text
    assert (
        "**Cleo** (host)" in lobby.text,
        "Ada" in lobby.text,
        "Ben" in lobby.text,
    ) == (True, False, False)
    await cleo.tap(lobby, "start")
    assert server.saying("sets sail")[0].pings == {cleo.id, dev.id}


async def test_it_also_passes_on_if_nobody_asks(server):
    crew = ada, _ = server.crew(2)
    lobby = await server.open_lobby(crew, pace="async")
    await server.remove(ada)
    await server.wait(2 * DAY)
    assert "**Ben** (host)" in lobby.text


async def test_one_unanswered_question_holds_up_nobody_else_and_a_guest_is_never_asked_about(
    server,
):
    *crew, guest = ada, ben, _ = server.crew(3)
    lobby = await server.open_lobby(crew, pace="async")
    await ada.choose((await ada.tap(lobby, "seats")).message, "reserve", guest.actor)
    server.fail(
        "GET", f"/guilds/{server.guild.id}/members/{ada.id}", 403, 50001, times=None
    )
    await server.remove(ben)
    await server.wait(2 * DAY)
    assert "Ben" not in lobby.text
    assert not [
        call for call in server.calls if call.path.endswith(f"members/{guest.id}")
    ]
