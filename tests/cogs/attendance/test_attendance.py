"""Who sees their games through shows in their statistics and in a lobby."""

from club.clocks.units import DAY, HOUR
from tests.support.games import start_short
from tests.support.titles import walk_out, win


async def desert(server, leaver, stayer, times=1):
    """Start games that one person leaves, and then the other, so that none finishes."""
    for _ in range(times):
        await server.start_game([stayer, leaver], open_hands=False)
        await walk_out(leaver)
        await walk_out(stayer)


async def record_of(person):
    stats = await person.command("stats")
    lines = [line for line in stats.text.splitlines() if line.startswith("Saw")]
    return lines[0] if lines else None


async def test_leaving_counts_even_if_the_game_is_never_finished(server):
    ada, ben = server.crew(2)
    await win(server, ada, ben)

    await desert(server, leaver=ben, stayer=ada)

    assert await record_of(ben) == "Saw 1 of 2 recent games through"
    assert await record_of(ada) == "Saw 1 of 1 recent game through"


async def test_leaving_shows_at_once_and_taking_the_seat_back_clears_it(server):
    ada, ben = server.crew(2)
    await start_short(server, [ada, ben])

    await walk_out(ben)
    assert await record_of(ben) == "Saw 0 of 1 recent game through"

    await ben.tap(server.board, "claim")
    assert await record_of(ben) is None


async def test_stalling_until_a_stand_in_takes_over_counts_as_leaving(server):
    ada, ben = server.crew(2)
    await start_short(server, [ada, ben], pace="async")

    while not server.over:
        await ada.visit()
        await server.wait(12 * HOUR)

    assert await record_of(ben) == "Saw 0 of 1 recent game through"
    assert await record_of(ada) == "Saw 1 of 1 recent game through"


async def test_games_against_computers_are_on_nobodys_record(server):
    (ada,) = server.crew(1)
    await start_short(server, [ada], computers=1)
    await server.fast_forward()
    await start_short(server, [ada], computers=1)
    await walk_out(ada)

    assert await record_of(ada) is None


async def test_a_lobby_shows_ratings_and_marks_who_often_leaves(server):
    ada, ben, cleo = server.crew(3)
    await win(server, ada, ben)
    await desert(server, leaver=ben, stayer=ada, times=3)

    lobby = (await ada.command("new")).message
    assert "**Ada** (host) · rating 1053\n" in lobby.text
    await ben.tap(lobby, "join")
    await cleo.tap(lobby, "join")

    assert "**Ben** · rating 947 · ⚠️ often leaves\n" in lobby.text
    assert "**Cleo**\n" in lobby.text


async def test_a_host_keeps_out_who_often_leaves_unless_they_are_invited(server):
    ada, ben, cleo = server.crew(3)
    await desert(server, leaver=ben, stayer=ada, times=3)
    await desert(server, leaver=cleo, stayer=ada, times=2)
    lobby = await server.open_lobby([ada])
    setup = await server.setup(ada)

    await ada.choose(setup, "table_switches", "no_leavers")
    refusal = await ben.tap(lobby, "join")
    await cleo.tap(lobby, "join")

    assert "closed to people who often leave" in refusal.text
    assert "Not for people who often leave" in lobby.text
    assert "**Cleo**" in lobby.text
    assert "**Ben**" not in lobby.text

    await ada.choose(setup, "reserve", ben.actor)
    await ben.tap(lobby, "join")
    assert "**Ben**" in lobby.text


async def test_the_mark_goes_after_three_months(server):
    ada, ben = server.crew(2)
    await desert(server, leaver=ben, stayer=ada, times=3)

    await server.restart(down_for=91 * DAY)
    lobby = (await ben.command("new")).message

    assert "⚠️" not in lobby.text


async def test_leaving_a_game_that_nobody_else_still_plays_is_not_held_against_you(
    server,
):
    ada, ben = server.crew(2)
    await start_short(server, [ada, ben])
    await ben.tap((await ben.command("away")).message, "standin")

    await walk_out(ada)

    assert await record_of(ada) is None
    assert await record_of(ben) == "Saw 0 of 1 recent game through"
