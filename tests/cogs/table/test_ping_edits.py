"""An async ping is edited to keep its count of rounds and its deadline true."""

from club.clocks.units import HOUR, MINUTE
from tests.cogs.table.test_async import ada_waits_for_ben, pings_for, pings_sent
from tests.support.cards import stack_every_deal


def edits_of(server, message):
    return sum(
        call.method == "PATCH" and call.path.endswith(f"/{message.id}")
        for call in server.calls
    )


async def deadline_of(server, person):
    table = await server.table()
    seat = table.seats[table.seat_of(person.id)]
    return f"<t:{int(seat.timing.deadline)}:R>"


async def test_a_run_of_moves_costs_two_edits_and_leaves_the_count_true(server):
    _, ben = await ada_waits_for_ben(server)
    (ping,) = pings_for(server, ben)
    await server.wait(HOUR)

    await ben.open_hand()
    for _ in range(7):
        await ben.move()
    await server.wait(MINUTE)

    assert "3 rounds" in ping.text
    assert edits_of(server, ping) == 2
    assert pings_sent(server, ben) == 1


async def test_an_edit_that_is_put_off_survives_a_restart(server):
    _, ben = await ada_waits_for_ben(server)
    (ping,) = pings_for(server, ben)
    await ben.open_hand()
    await ben.move()
    assert "10 rounds" in ping.text

    await server.restart()
    await server.wait(MINUTE)

    assert "9 rounds" in ping.text


async def test_the_deadline_moves_when_a_first_look_earns_the_reserve(server):
    _, ben = await ada_waits_for_ben(server)
    (ping,) = pings_for(server, ben)
    first_deadline = await deadline_of(server, ben)
    await server.wait(HOUR)

    await ben.open_hand()

    assert first_deadline not in ping.text
    assert await deadline_of(server, ben) in ping.text


async def test_rounds_that_start_to_wait_are_counted_without_a_new_ping(
    server, monkeypatch
):
    stack_every_deal(monkeypatch, "G1 G2 G3", "B1 B2 B3")
    crew = server.crew(2)
    await server.start_game(crew, pace="async", sizes="3, 3, 3, 3")
    await server.fast_forward(until=lambda game: game.rounds[-1].revealed)
    ada, ben = await server.by_seat(crew)
    await server.wait(HOUR)
    (ping,) = pings_for(server, ben)
    assert "2 rounds" in ping.text
    sent_before = pings_sent(server, ben)

    await ada.forge(server.board, f"play:{server.table_id}:1:1:G1")
    assert "3 rounds" in ping.text

    await ben.forge(server.board, f"play:{server.table_id}:2:1:B1")
    await ben.forge(server.board, f"play:{server.table_id}:4:1:B1")
    await server.wait(HOUR)
    assert "rounds" not in ping.text
    assert await deadline_of(server, ben) in ping.text
    assert pings_sent(server, ben) == sent_before


async def test_a_round_that_asks_for_a_bid_and_a_shot_counts_once(server):
    ada, ben = server.crew(2)

    await server.start_game(
        [ada, ben], pace="async", open_hands=False, extras=["rascal", "cannonball"]
    )

    assert "10 rounds" in pings_for(server, ben)[0].text


async def test_moves_that_change_nothing_for_a_player_leave_their_ping_alone(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], pace="async", open_hands=False)
    (ping,) = pings_for(server, ben)
    await server.wait(HOUR)

    await ada.visit()
    await server.wait(HOUR)

    assert edits_of(server, ping) == 0


async def test_a_deleted_ping_that_ones_own_move_brings_back_is_silent(server):
    _, ben = await ada_waits_for_ben(server, zone="UTC", quiet="none")
    (ping,) = pings_for(server, ben)
    server.delete(ping)
    await server.wait(HOUR)

    await ben.open_hand()
    await ben.move()

    assert [message.silent for message in server.saying("waiting for you")] == [True]
