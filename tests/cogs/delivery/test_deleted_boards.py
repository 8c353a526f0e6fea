"""When Discord reports that an open table's board is deleted, the bot replaces it."""

import gc

import discord
import pytest

from club.clocks.units import HOUR

REPLACEMENT_SECONDS = 600


def boards(server):
    return [message for message in server.public if message.ids("more")]


def requests_since(server, count):
    return [call.method for call in server.calls[count:]]


async def delete(server, message):
    server.delete(message)
    await server.wait(0)


@pytest.mark.parametrize(
    ("pace", "in_a_thread"), [("live", False), ("async", True), ("async-rounds", True)]
)
async def test_a_deleted_board_is_replaced_at_once(server, pace, in_a_thread):
    await server.start_game(server.crew(2), pace=pace)
    old_board = server.board
    old_text = old_board.text

    await delete(server, old_board)

    assert [board.text for board in boards(server)] == [old_text]
    assert server.board.channel_id == old_board.channel_id
    assert (server.board.channel_id != server.channel.id) == in_a_thread


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_a_board_is_replaced_after_a_bulk_deletion(server, pace):
    await server.start_game(server.crew(2), pace=pace)
    place_id = server.board.channel_id

    server.delete_in_bulk(server.messages(place_id))
    await server.wait(0)

    assert [message.id for message in server.messages(place_id)] == [server.board.id]


async def test_a_deleted_lobby_is_replaced_and_can_be_joined(server):
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada])

    await delete(server, lobby)
    (new_lobby,) = server.public
    await ben.tap(new_lobby, "join")

    assert "Ben" in new_lobby.text


async def test_a_lobby_that_is_deleted_before_its_id_is_stored_is_replaced(
    start_server,
):
    server = await start_server(patrol=REPLACEMENT_SECONDS)
    (ada,) = server.crew(1)

    with server.deleting_every_new_message():
        await ada.actor.slash(server.channel, "skullking new")
    await server.wait(REPLACEMENT_SECONDS)

    assert len([message for message in server.public if message.ids("join")]) == 1


async def test_a_board_deleted_while_the_bot_was_down_comes_back_at_its_next_edit(
    server,
):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    await server.bot.stop_working()
    server.delete(server.board)
    await server.restart()
    assert boards(server) == []

    await ada.move()
    await ben.move()

    assert len(boards(server)) == 1


async def test_other_peoples_messages_cause_nothing_and_are_not_kept(server):
    await server.start_game(server.crew(2))
    stranger = server.member("Zed")
    calls_before = len(server.calls)

    chatter = server.chat(stranger, f"<@{server.bot.user.id}> a secret")
    await delete(server, chatter)

    gc.collect()
    kept = [
        value
        for value in gc.get_objects()
        if type(value) is discord.Message and value.id == chatter.id
    ]
    assert kept == []
    assert server.bot.get_user(stranger.id) is None
    assert server.bot.get_guild(server.guild.id).get_member(stranger.id) is None
    assert not server.bot.intents.message_content
    assert requests_since(server, calls_before) == []


async def test_the_bots_own_deletions_cause_no_replacement(server):
    ada, ben = server.crew(2)
    await server.start_game([ada, ben])
    old_board = server.board
    calls_before = len(server.calls)

    await ada.command("table")

    assert server.board.id != old_board.id
    on_the_channel = [
        call.method for call in server.calls[calls_before:] if "/channels/" in call.path
    ]
    assert on_the_channel == ["DELETE", "POST"]


async def test_the_messages_of_a_finished_game_stay_deleted(server):
    crew = server.crew(2)
    await server.start_game(crew, sizes="1,1")
    await server.play(crew)

    server.delete_in_bulk(server.public)
    await server.wait(0)

    assert server.public == []


async def test_after_three_replacements_the_next_one_waits(start_server):
    server = await start_server(patrol=REPLACEMENT_SECONDS)
    await server.start_game(server.crew(2), pace="async")
    for _ in range(3):
        await delete(server, server.board)

    await delete(server, server.board)
    await server.wait(REPLACEMENT_SECONDS - 5)
    assert boards(server) == []

    await server.wait(5)
    assert len(boards(server)) == 1


async def test_a_replacement_that_waits_outlives_a_restart(start_server):
    server = await start_server(patrol=REPLACEMENT_SECONDS)
    await server.start_game(server.crew(2), pace="async")
    for _ in range(4):
        await delete(server, server.board)

    await server.restart()
    await server.wait(REPLACEMENT_SECONDS)

    assert len(boards(server)) == 1


async def test_a_bot_that_deletes_every_message_causes_no_endless_loop(start_server):
    server = await start_server(patrol=REPLACEMENT_SECONDS)
    await server.start_game(server.crew(2), pace="async")
    calls_before = len(server.calls)

    with server.deleting_every_new_message():
        await delete(server, server.board)
        await server.wait(HOUR + 1)
    calls = server.calls[calls_before:]
    sent = [call.json for call in calls if call.path.endswith("/messages")]
    boards_sent = sum("more:" in str(message) for message in sent)
    await server.wait(REPLACEMENT_SECONDS)

    assert boards_sent == 3 + HOUR // REPLACEMENT_SECONDS
    assert len(boards(server)) == 1
