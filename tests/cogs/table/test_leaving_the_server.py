"""Discord does not say when a member leaves a server, so the bot has to ask."""

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import short_game, start_short


async def test_someone_who_has_left_the_server_makes_no_more_moves_from_a_dm(server):
    crew = ada, ben, _ = server.crew(3)
    await ada.command("settings", dm_hand=True)
    await start_short(server, crew, pace="async-rounds")
    hand = ada.dms[-1]
    await ada.tap(hand, "bid")
    await ada.tap(hand, hand.ids("lose_the_rest")[1])
    tap_id = hand.ids("bid")[1]
    moves = server.move_count
    await server.remove(ada)
    refusal = await ada.tap(hand, tap_id)

    assert "no longer in that table's server" in refusal.text
    by_people = server.sql("SELECT count(*) FROM moves WHERE author = 'person'")
    assert by_people == [(moves,)]
    assert "Ada** has left" in ben.hand.text
    table = await server.table()
    assert table.seat_of(ada.id) is None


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
        leaderboard = await watcher.command("leaderboard")
        return leaderboard.text

    *crew, watcher = server.crew(3)
    await short_game(server, crew)
    before = await board()
    winner = next(person for person in crew if f"🥇 **{person.name}**" in before)
    await server.wait(HOUR)
    await server.remove(winner)
    await server.restart()
    await server.wait(2 * DAY)
    while_gone = await board()
    assert winner.name not in while_gone

    while_gone = await board()
    assert "🥇" in while_gone

    winner = server.member("", user=winner.actor.user)
    if back_by == "using the bot":
        await winner.command("help")
    else:
        await server.wait(2 * DAY)
    after_return = await board()
    assert after_return == before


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
    refusal = await cleo.tap(lobby, "start")
    assert "Only the host" in refusal.text

    for person in (ada, ben):
        await server.remove(person)
    refusal = await dev.tap(lobby, "setup")
    assert "Only the host" in refusal.text
    assert "**Cleo** (host)" in lobby.text
    assert "Ada" not in lobby.text
    assert "Ben" not in lobby.text

    await cleo.tap(lobby, "start")
    assert server.saying("sets sail")[0].pings == {dev.id}


async def test_it_also_passes_on_if_nobody_asks(server):
    crew = ada, _ = server.crew(2)
    lobby = await server.open_lobby(crew, pace="async")
    await server.remove(ada)
    await server.wait(2 * DAY)

    assert "**Ben** (host)" in lobby.text


async def test_an_unanswered_question_holds_up_nobody_and_no_guest_is_asked_about(
    server,
):
    *crew, guest = ada, ben, _ = server.crew(3)
    lobby = await server.open_lobby(crew, pace="async")
    seats = await ada.tap(lobby, "setup")
    await ada.choose(seats.message, "reserve", guest.actor)
    server.fail(
        "GET", f"/guilds/{server.guild.id}/members/{ada.id}", 403, 50001, times=None
    )
    await server.remove(ben)
    await server.wait(2 * DAY)

    assert "Ben" not in lobby.text
    assert not [
        call for call in server.calls if call.path.endswith(f"members/{guest.id}")
    ]
