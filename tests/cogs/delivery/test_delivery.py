"""A table's messages catch up after an outage, a refusal, a deletion or a crash."""

from club.clocks.units import MINUTE

EDITS = "/channels/*/messages/*"


async def test_the_table_command_moves_the_table_to_the_bottom(server):
    ada, ben, watcher = server.crew(3)
    await server.start_game([ada, ben])
    await watcher.actor.send(server.channel, "chatter")
    await watcher.command("table")

    assert server.public[-1].id == server.board.id
    assert len(server.saying("Round 1 of 10")) == 1


async def test_a_deleted_table_comes_back(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    server.delete(server.board)
    await ada.move()
    await ben.move()

    assert "Round 2" in server.board.text


async def test_an_outage_holds_up_no_move_and_heals_by_itself(server):
    crew = server.crew(2)
    await server.start_game(crew)
    server.fail("*", "/channels/*", 503, times=None)
    for _ in range(12):
        has_moved = await crew[0].move()
        if not has_moved:
            await crew[1].move()
    assert "Round 1" in server.board.text

    server.heal()
    await server.wait(2)
    assert "Round 4" in server.board.text


async def test_what_was_owed_at_a_crash_is_sent_after_it_with_the_same_nonce(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada, ben])
    server.fail("POST", "/channels/*/messages", 500)
    await ada.tap(lobby, "start")
    await server.restart()
    assert "Round 1" in server.board.text
    nonces = [
        call.json["nonce"] for call in server.calls if call.path.endswith("/messages")
    ]
    assert nonces[0] == nonces[1]


async def test_a_refusal_is_not_retried_in_a_loop_and_delays_no_other_table(server):
    ada, ben, cleo = server.crew(3)
    await server.start_game([ada, ben], pace="async-rounds")
    stuck = server.board
    server.fail("*", f"/channels/{stuck.channel_id}/*", 429, times=None)
    await ada.move()
    await server.start_game([cleo], computers=1, pace="async-rounds", table=[])
    await server.play_to([cleo], "Round 2")

    server.heal()
    await server.wait(1)
    assert "Still to bid: Ben\n" in stuck.text

    await server.wait(MINUTE)  # Ben's ping gets its edit before any is refused.
    server.fail("PATCH", EDITS, 403, 50013, times=None)
    before = len(server.calls)
    await cleo.move()
    await server.wait(MINUTE - 1)
    attempts = [
        call
        for call in server.calls[before:]
        if call.path.startswith(f"/channels/{server.channel.id}/")
    ]
    assert len(attempts) == 1

    server.heal()
    await server.wait(MINUTE)
    assert "Yo-ho-ho" in server.board.text


async def test_an_archived_thread_is_reopened(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], pace="async-rounds")
    server.fail("PATCH", EDITS, 400, 50083)
    await ada.move()

    assert any(call.json == {"archived": False} for call in server.calls)
    assert "Still to bid: Ben\n" in server.board.text


async def test_a_hand_whose_token_has_expired_is_left_alone(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben], pace="async-rounds")
    await ada.move()
    await server.wait(16 * MINUTE)
    before = len(server.calls)
    await ben.move()
    assert not any("@original" in call.path for call in server.calls[before:])

    hand = await ada.open_hand()
    assert "Round 2" in hand.text
