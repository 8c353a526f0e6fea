"""The history lists a game only for its players, managers and its channel's readers."""

from club.league import history
from tests.support.games import ratings
from tests.support.titles import win


async def game_in(server, channel, crew):
    """Finish a game of one card there, and return its table's id."""
    usual = server.channel
    server.channel = channel
    await server.start_game(crew, open_hands=False, sizes="1")
    await server.finish_by_stand_ins(server.table_id)
    server.channel = usual
    return server.table_id


async def listed_for(reader, **options):
    message = (await reader.command("history", **options)).message
    return message.options("replay") if message.controls("replay") else []


async def test_a_private_channels_game_is_rated_but_hidden_from_an_outsider(server):
    ada, ben, outsider = server.crew(3)
    usual = server.channel
    server.channel = await server.channel_for(ada, ben)
    table_id = await win(server, ada, ben)
    server.channel = usual

    everyones = await outsider.command("history")
    adas = await outsider.command("history", player=ada.actor)
    replay = await outsider.forge(everyones.message, f"replay:{table_id}:1:1")
    record = await outsider.forge(everyones.message, f"record:{table_id}")

    for answer in (everyones, adas):
        assert "in the channels that you can see" in answer.text
        assert not answer.message.controls()
    for answer in (replay, record):
        assert "do not know that table" in answer.text
    assert set(ratings(server)) == {"Ada", "Ben"}


async def test_players_managers_and_onlookers_get_at_the_game_from_another_channel(
    server,
):
    ada, ben, onlooker = server.crew(3)
    boss = server.member("Boss", manager=True)
    channel = await server.channel_for(ada, ben, onlooker)
    table_id = await game_in(server, channel, [ada, ben])
    await server.hide(channel, ada)

    for reader in (ada, onlooker, boss):
        listed = await reader.command("history", player=ben.actor)
        replay = await reader.choose(listed.message, "replay", table_id)
        record = await reader.tap(replay.message, "record")

        assert "Ben" in replay.text
        assert b"Ben" in record.message.file


async def test_an_open_list_stops_showing_a_channel_that_the_reader_has_lost(
    server,
):
    ada, ben, onlooker = server.crew(3)
    channel = await server.channel_for(ada, ben, onlooker)
    table_id = await game_in(server, channel, [ada, ben])
    listed = await onlooker.command("history")
    await server.hide(channel, onlooker)

    replay = await onlooker.choose(listed.message, "replay", table_id)

    assert "do not know that table" in replay.text


async def test_a_private_threads_game_is_listed_only_for_those_in_the_thread(server):
    ada, ben, onlooker, outsider = server.crew(4)
    thread = await server.thread(private_to=[ada, ben, onlooker])
    table_id = await game_in(server, thread, [ada, ben])

    inside = await listed_for(onlooker)
    outside = await listed_for(outsider)

    assert inside == [table_id]
    assert outside == []


async def test_an_archived_threads_game_is_listed_for_those_who_see_its_channel(server):
    ada, ben, onlooker, outsider = server.crew(4)
    channel = await server.channel_for(ada, ben, onlooker)
    thread = await server.thread(channel)
    table_id = await game_in(server, thread, [ada, ben])
    await server.archive(thread)

    inside = await listed_for(onlooker)
    outside = await listed_for(outsider)

    assert inside == [table_id]
    assert outside == []


async def test_a_deleted_channels_game_is_listed_only_for_its_players_and_managers(
    server,
):
    ada, ben, outsider = server.crew(3)
    boss = server.member("Boss", manager=True)
    channel = await server.channel_for(ada, ben)
    table_id = await game_in(server, channel, [ada, ben])
    server.delete_channel(channel)

    lists = [await listed_for(reader) for reader in (ada, boss, outsider)]

    assert lists == [[table_id], [table_id], []]


async def test_a_channel_that_is_hidden_from_the_bot_is_taken_to_be_private(server):
    ada, ben, outsider = server.crew(3)
    channel = server.guild.create_text_channel("annex")
    table_id = await game_in(server, channel, [ada, ben])
    # For a channel that the bot cannot view, Discord shows a single overwrite, which
    # denies everyone.
    cached = server.bot.get_channel(channel.id)
    await cached.set_permissions(cached.guild.default_role, view_channel=False)
    await server.env.settle()

    lists = [await listed_for(reader) for reader in (ada, outsider)]

    assert lists == [[table_id], []]


async def test_hidden_games_leave_no_gap_and_add_no_page(server, monkeypatch):
    monkeypatch.setattr("cogs.history.screens.GAMES_PER_PAGE", 2)
    monkeypatch.setattr(history, "GAMES_PER_STEP", 2)
    ada, ben, outsider = server.crew(3)
    hidden = await server.channel_for(ada, ben)
    public_ids = []
    for _ in range(4):
        await game_in(server, hidden, [ada, ben])
        table_id = await game_in(server, server.channel, [ada, ben])
        public_ids.insert(0, table_id)

    page = (await outsider.command("history")).message
    first = page.options("replay")
    await outsider.tap(page, "history")

    assert first == public_ids[:2]
    assert page.options("replay") == public_ids[2:]
    assert page.ids("history") == ["history:0:0"]
