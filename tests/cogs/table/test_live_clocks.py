"""A live game's clocks nudge, time out, pause, and give way to an async game."""

from club.clocks.units import HOUR, MINUTE


def stand_in_moves(server):
    return server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'")[0][0]


async def from_more(person, verb):
    more = await person.tap(person.server.board, "more")
    return await person.tap(more.message, verb)


async def test_a_slow_player_is_nudged_and_the_nudge_removes_itself(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    await ada.move()
    await server.wait(19)
    assert not server.saying("waiting for you")

    await server.wait(1)
    (nudge,) = server.saying("waiting for you")
    assert nudge.pings == {ben.id}
    assert nudge.silent is False

    ben.hand = (await ben.tap(nudge, "hand")).message
    await ben.move()
    assert not server.saying("waiting for you")


async def test_clocks_start_after_five_minutes_if_someone_never_looks(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], open_hands=False)
    await ada.visit()
    await server.wait(5 * MINUTE + 89)
    assert stand_in_moves(server) == 0

    await server.wait(1)
    assert stand_in_moves(server) == 1


async def test_two_timeouts_in_a_row_lose_the_seat_until_one_tap_takes_it_back(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    for _ in range(2):
        await ada.visit()
        await server.wait(90)
    assert "A stand-in plays for" in server.board.text

    await server.play_to([ada], "Round 4")
    ben.hand = (await ben.tap(server.saying("ran out twice")[0], "back")).message
    assert not server.saying("ran out twice")

    before = stand_in_moves(server)
    await server.play_to([ada, ben], "Round 6")
    assert stand_in_moves(server) == before


async def test_each_player_may_pause_once(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    await ben.move()
    await from_more(ada, "pause")
    refusal = await ben.forge(ben.hand, f"resume:{server.table_id}")
    assert "Only the player who paused" in refusal.text

    await server.wait(5 * MINUTE + 89)
    assert "paused" not in server.board.text

    refusal = await ada.forge(ada.hand, f"pause:{server.table_id}")
    assert "used your pause" in refusal.text
    assert stand_in_moves(server) == 0

    await server.wait(1)
    assert stand_in_moves(server) == 1


async def test_two_people_timing_out_pauses_the_game_until_someone_resumes(server):
    crew = ada, _, _ = server.crew(3)
    await server.start_game(crew)
    await ada.move()
    await server.wait(30 * MINUTE)
    (stall,) = server.saying("seem to have gone")
    assert stall.pings == {person.id for person in crew}
    assert stand_in_moves(server) == 2

    await ada.tap(stall, "resume")
    assert not server.saying("seem to have gone")

    await server.wait(89)
    assert stand_in_moves(server) == 2


async def test_a_stalled_game_goes_async_by_itself_and_is_finished_that_way(server):
    (ada,) = server.crew(1)
    await server.start_game([ada], computers=2)
    await server.wait(90 + HOUR)
    assert not server.saying("seem to have gone")

    await server.wait(5 * HOUR)
    assert stand_in_moves(server) == 1

    await server.restart()
    await ada.visit()
    table = await server.table()
    assert table.rules.is_at_once(10)
    assert len(server.sql("SELECT * FROM results")) == 3


async def test_a_majority_can_continue_a_live_game_as_async(server):
    crew = ada, ben, _ = server.crew(3)
    await server.start_game(crew)
    await server.play_to(crew, "Trick 2 of 3")
    await from_more(ada, "async")
    assert "1 of 2" in server.board.text

    deciding_vote = await from_more(ben, "async")
    assert "async now" in deciding_vote.text

    await server.wait(HOUR)
    assert stand_in_moves(server) == 0

    for person in crew:
        await person.open_hand()
    await server.play_to(crew, "7 rounds wait")


async def test_time_when_the_bot_was_down_is_not_charged(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    await ada.move()
    await server.wait(60)
    await server.restart(down_for=2 * HOUR)
    deadlines = [f"<t:{int(server.now) + seconds}:R>" for seconds in (29, 30)]
    hand = await ben.open_hand()
    assert any(deadline in hand.text for deadline in deadlines)

    await server.wait(29)
    assert stand_in_moves(server) == 0

    await server.wait(1)
    assert stand_in_moves(server) == 1


async def test_a_deadline_that_an_outage_holds_just_ahead_is_not_woken_without_pause(
    server,
):
    ada, _ = crew = server.crew(2)
    await server.start_game(crew)
    table = await server.table()
    first_deadline = min(seat.timing.deadline for seat in table.seats)
    await server.wait(first_deadline - server.now - 0.5)

    server.bot.club.uptime.note_failure("a shard")
    await ada.open_hand()

    table = await server.table()
    assert table.times.wake_at - server.now > 1.5
