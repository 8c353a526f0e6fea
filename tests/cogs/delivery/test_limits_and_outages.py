"""The bot keeps to its limits, and plays on when Discord or the database fails."""

import asyncio

import pytest

from club.clocks.units import HOUR
from club.outbox import Purpose
from club.store.errors import StoreError
from club.tables import limits
from club.tables.messages import TableTopic
from cogs.delivery.pacer import Pacer
from cogs.learning.rulings import MAX_TRICK_LENGTH


async def test_a_person_and_a_server_have_a_limit_on_tables(server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_PER_PERSON", 2)
    monkeypatch.setattr(limits, "MAX_TABLES_PER_SERVER", 3)
    ada, ben = server.crew(2)
    for host in (ada, ada, ben):
        await server.open_lobby([host])

    refusal = await ada.command("new")
    assert "sit at 2 tables" in refusal.text

    refusal = await ada.tap(server.lobby, "join")
    assert "sit at 2 tables" in refusal.text

    refusal = await ben.command("new")
    assert "3 tables open" in refusal.text

    await ben.tap(server.lobby, "leave")
    lobby = await ben.command("new")
    assert lobby.message.ids("join")


async def test_a_flood_of_taps_is_refused_and_holds_up_nobody_else(start_server):
    server = await start_server(taps_per_second=limits.TAPS_PER_SECOND)
    ada, ben = server.crew(2)

    allowed = [await ada.command("help") for _ in range(limits.TAP_BURST)]
    refusal = await ada.command("help")
    assert not any("Too many taps" in answer.text for answer in allowed)
    assert "Too many taps" in refusal.text

    bens_answer = await ben.command("help")
    assert "Too many" not in bens_answer.text

    await server.wait(1)
    later_answer = await ada.command("help")
    assert "Too many" not in later_answer.text


async def test_every_typed_option_has_a_longest_length(server):
    roots = next(call for call in server.calls if call.method == "PUT").json
    options = [
        option
        for root in roots
        for command in root.get("options", ())
        for option in command["options"]
    ]
    typed = [
        option for option in options if option["type"] == 3 and "choices" not in option
    ]
    assert typed
    longest = max(limits.MAX_INPUT_LENGTH, MAX_TRICK_LENGTH)
    assert all(option["max_length"] <= longest for option in typed)


async def test_an_hour_without_the_gateway_is_charged_to_nobody(server):
    crew = server.crew(2)
    await server.start_game(crew)
    await server.wait(60)
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(HOUR)
    await server.gateway_event("shard_resumed", 0)
    await server.restart()
    await server.wait(29)
    assert server.move_count == 0

    await server.wait(2)
    assert server.sql("SELECT count(*) FROM moves WHERE author = 'stand_in'") == [(2,)]


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "damage",
    [
        "moves SET payload = 'rum' WHERE kind = 'play'",
        "tables SET state = CAST(x'ff' AS TEXT)",
    ],
)
async def test_a_table_that_cannot_be_loaded_is_reported_once_and_the_others_play_on(
    server, caplog, damage
):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew, sizes="2")
    await server.play(crew, until=lambda: server.move_count == 3)
    broken = server.table_id
    board = server.board
    server.sql(f"UPDATE {damage}")
    await server.restart()
    refusal = await ada.tap(board, "hand")
    assert "set aside" in refusal.text

    await server.wait(HOUR)
    await server.start_game(crew, sizes="2")
    hand = await ada.command("hand")
    assert hand.message.ids("bid")

    await ada.open_hand()
    await server.play(crew)
    errors = [record for record in caplog.records if record.levelname == "ERROR"]
    assert len(errors) == 1
    assert broken in errors[0].getMessage()


async def test_only_a_table_whose_channel_is_gone_can_be_moved_and_only_by_its_people(
    server,
):
    *crew, stranger = ada, _, _ = server.crew(3)
    await server.start_game(crew)
    old = server.channel
    table = server.table_id
    server.channel = server.guild.create_text_channel("new")
    await ada.command("table")
    assert server.public == []

    server.delete_channel(old)
    anywhere = await stranger.command("help")
    await stranger.forge(anywhere.message, f"table:{table}")
    assert server.public == []

    answer = await ada.command("table")
    assert "moved here" in answer.text

    for person in crew:
        await person.open_hand()
    await server.play_to(crew, "Round 2")


async def test_urgent_calls_go_first_but_starve_nobody():
    pacer = Pacer(20)
    order = []

    async def call(name):
        await pacer.wait(name, urgent=name.isupper())
        order.append(name)

    calls = [asyncio.create_task(call(name)) for name in "zabcABCDEFG"]
    await asyncio.sleep(0)
    pacer.promote("c")
    await asyncio.gather(*calls)
    assert "".join(order) == "zABCDaEFGcb"


async def test_a_change_during_a_wait_for_the_pacer_is_not_left_undelivered(
    server, monkeypatch
):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada, ben])
    club = server.bot.club
    pending_messages = club.outbox.pending_messages
    reads = []

    async def redraw_lobby():
        table = await server.table()
        await club.tables.redraw(table, Purpose(TableTopic.LOBBY))

    async def had_to_wait(*_, **__):
        if len(reads) == 1:
            await redraw_lobby()
        return True

    async def overtaken(owner):
        reads.append(await pending_messages(owner))
        if len(reads) == 2:
            await redraw_lobby()
        return reads[-1]

    monkeypatch.setattr(server.bot.services.api.pacer, "wait", had_to_wait)
    monkeypatch.setattr(club.outbox, "pending_messages", overtaken)

    await ada.tap(lobby, "start")

    assert len(reads) > 2

    table = await server.table()
    undelivered = await pending_messages(table.owner)
    assert undelivered == []


async def test_a_board_that_automod_refuses_holds_up_no_ping(server):
    crew = server.crew(2)
    await server.start_game(crew)
    server.fail("PATCH", "/channels/*/messages/*", 400, 200000, times=None)
    await crew[0].move()
    await server.wait(21)
    assert server.saying("waiting for you")

    server.heal()
    await crew[1].move()
    assert "Round 2" in server.board.text


async def test_a_ping_that_fell_due_in_a_deleted_channel_is_sent_once_in_the_new_one(
    server,
):
    crew = ada, _ = server.crew(2)
    await server.start_game(crew)
    old = server.channel
    server.channel = server.guild.create_text_channel("new")
    server.delete_channel(old)
    await server.wait(21)
    await ada.command("table")

    sends = [
        call
        for call in server.calls
        if call.path == f"/channels/{server.channel.id}/messages"
    ]
    assert sum("waiting for you" in str(call.json) for call in sends) == 2


async def test_a_hand_whose_answer_failed_is_refreshed_all_the_same(server):
    crew = ada, ben = server.crew(2)
    await server.start_game(crew)
    await ada.move()
    server.fail("POST", "/interactions/*/*/callback", 503)
    await ben.actor.click(ben.hand.handle, custom_id=ben.hand.ids("bid")[0])

    assert "Round 1 result" in ben.hand.text


async def test_the_league_starts_although_the_database_failed_at_first(
    server, monkeypatch
):
    async def locked(_db):
        monkeypatch.undo()
        raise StoreError("database is locked")

    monkeypatch.setattr("club.servers.sql.removal_dates", locked)
    await server.restart()
    await server.wait(5)
    crew = server.crew(2)
    await server.start_game(crew, sizes="1")
    await server.play(crew)
    assert server.sql("SELECT counted FROM outcomes") == [(1,)]
