"""A table is shown only to its players, managers and those who can see its channel."""

import pytest

from tests.support.events import Event

UNKNOWN = "I do not know that table"


async def finished_game_in(server, channel, crew):
    """Finish a game there. Return its table's id, and a message to send taps from."""
    usual = server.channel
    server.channel = channel
    await server.start_game(crew, open_hands=False, sizes="1")
    await server.finish_by_stand_ins(server.table_id)
    server.channel = usual
    answer = await server.member("Passer-by").command("help")
    return server.table_id, answer.message


@pytest.mark.parametrize(
    "verb", ["replay", "record", "standings", "more", "hand", "rules", "rematch"]
)
async def test_a_game_in_a_private_channel_is_unknown_to_an_outsider(server, verb):
    ada, ben, outsider = server.crew(3)
    channel = await server.channel_for(ada, ben)
    table_id, message = await finished_game_in(server, channel, [ada, ben])

    answer = await outsider.forge(message, f"{verb}:{table_id}")

    assert UNKNOWN in answer.text


async def test_players_managers_and_those_in_the_channel_see_its_game_from_anywhere(
    server,
):
    ada, ben, onlooker = server.crew(3)
    manager = server.member("Boss", manager=True)
    channel = await server.channel_for(ada, ben, onlooker)
    table_id, message = await finished_game_in(server, channel, [ada, ben])
    await server.hide(channel, ada)

    for reader in (ada, onlooker, manager):
        answer = await reader.forge(message, f"replay:{table_id}")

        assert "Ben" in answer.text


async def test_a_game_in_a_private_thread_is_known_only_to_those_in_the_thread(server):
    ada, ben, onlooker, outsider = server.crew(4)
    thread = await server.thread(private_to=[ada, ben, onlooker])
    table_id, message = await finished_game_in(server, thread, [ada, ben])

    inside = await onlooker.forge(message, f"replay:{table_id}")
    outside = await outsider.forge(message, f"replay:{table_id}")

    assert "Ben" in inside.text
    assert UNKNOWN in outside.text


async def test_a_game_in_an_archived_thread_is_as_open_as_the_threads_channel(server):
    ada, ben, onlooker, outsider = server.crew(4)
    channel = await server.channel_for(ada, ben, onlooker)
    thread = await server.thread(channel)
    table_id, message = await finished_game_in(server, thread, [ada, ben])
    await server.archive(thread)

    inside = await onlooker.forge(message, f"replay:{table_id}")
    outside = await outsider.forge(message, f"replay:{table_id}")

    assert "Ben" in inside.text
    assert UNKNOWN in outside.text


async def test_deleting_a_private_channel_does_not_open_its_games(server):
    ada, ben, outsider = server.crew(3)
    channel = await server.channel_for(ada, ben)
    table_id, message = await finished_game_in(server, channel, [ada, ben])
    server.delete_channel(channel)

    answer = await outsider.forge(message, f"replay:{table_id}")

    assert UNKNOWN in answer.text


async def test_a_spectator_watches_in_a_tables_own_thread(server):
    ada, ben, spectator = server.crew(3)
    await server.start_game([ada, ben], pace="async", open_hands=False)

    answer = await spectator.tap(server.board, "more")

    assert server.board.channel_id != server.channel.id
    assert UNKNOWN not in answer.text


async def test_a_rematch_in_a_private_channel_cannot_be_joined_from_the_public_game(
    server,
):
    ada, ben, outsider = server.crew(3)
    table_id, message = await finished_game_in(server, server.channel, [ada, ben])
    hidden = await server.channel_for(ada, ben)
    in_hidden = await ada.command("help", channel=hidden)
    await ada.forge(in_hidden.message, f"rematch:{table_id}")

    answer = await outsider.forge(message, f"rematch:{table_id}")

    rematch = await server.table()
    assert rematch.place.channel_id == hidden.id
    assert rematch.seat_of(outsider.id) is None
    assert rematch.name not in answer.text


async def test_an_event_that_moves_to_a_private_channel_leaves_the_servers_list(server):
    event = await Event.new(server)
    assert server.scheduled_events

    event.channel = await server.channel_for(event.organiser)

    await event.confirm("move_event")
    await server.wait(1)

    assert not server.scheduled_events
