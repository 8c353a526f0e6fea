"""A channel in which the bot cannot write is refused when it is chosen."""

import pytest

from tests.support.events import Event


def allowed_channels(server):
    rows = server.sql("SELECT value FROM guilds, json_each(settings, '$.channels')")
    return [channel_id for (channel_id,) in rows]


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages", "connect"])
async def test_a_channel_where_the_bot_cannot_write_is_not_allowed_for_tables(
    server, lacking
):
    boss = server.member("Boss", manager=True)
    shut = await server.channel_without(lacking, voice=lacking == "connect")
    settings = (await boss.admin("settings")).message

    answer = await boss.choose(settings, "channels", server.channel, shut)

    assert f"cannot write in {shut.mention}" in answer.text
    assert allowed_channels(server) == []


async def test_forums_and_announcement_channels_can_be_allowed(server):
    boss = server.member("Boss", manager=True)
    forum = server.guild.create_forum_channel("forum")
    news = server.guild.create_news_channel("news")
    settings = (await boss.admin("settings")).message

    await boss.choose(settings, "channels", forum, news)

    assert allowed_channels(server) == [forum.id, news.id]


async def test_an_allowed_channel_that_is_shut_does_not_keep_another_from_being_added(
    server,
):
    boss = server.member("Boss", manager=True)
    other = server.guild.create_text_channel("other")
    settings = (await boss.admin("settings")).message
    await boss.choose(settings, "channels", server.channel)
    await server.deny("send_messages")

    await boss.choose(settings, "channels", server.channel, other)

    assert allowed_channels(server) == [server.channel.id, other.id]


async def test_an_event_is_neither_made_nor_moved_where_the_bot_cannot_write(server):
    event = await Event.new(server)
    event.channel = await server.channel_without("send_messages")

    made = await event.organiser.command("event new", channel=event.channel)
    desk = await event.desk()
    moved = await event.organiser.tap(desk, "move_event")

    assert "Send Messages" in made.text
    assert "Send Messages" in moved.text
