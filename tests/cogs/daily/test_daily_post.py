"""A manager switches on one post a day, with yesterday's winners and today's button.

The simulated clock starts at midnight UTC on 1 January 2026.
"""

import re

import pytest

from club.clocks.units import DAY, HOUR
from tests.support.games import stored_about_servers


@pytest.fixture
def boss(server):
    return server.member("Boss", manager=True)


async def pick_channel(manager, *channel):
    page = (await manager.admin("settings")).message
    return await manager.choose(page, "daily_channel", *channel)


async def finish_the_deal(server, person):
    await person.command("daily")
    await server.fast_forward()


def posts(server):
    return server.saying("The daily deal")


def days_posted(server):
    """Return the day of the month of each post."""
    return [int(re.search(r"2026-01-(\d+)", post.text)[1]) for post in posts(server)]


async def test_each_day_has_one_post_with_yesterdays_winners(server, boss):
    ada, ben = server.crew(2)
    await pick_channel(boss, server.channel)
    await finish_the_deal(server, ada)
    await ben.command("daily")  # He does not finish.

    await server.wait(DAY)

    assert days_posted(server) == [1, 2]
    post = posts(server)[-1]
    assert "🥇 **Ada**" in post.text
    assert "Ben" not in post.text
    assert post.silent
    assert not post.pings

    hand = await ben.tap(post, "daily")
    assert hand.message.private
    assert hand.message.ids("bid")


async def test_it_is_off_at_first_and_an_empty_menu_switches_it_off(server, boss):
    await finish_the_deal(server, boss)
    await server.wait(DAY)
    assert not posts(server)

    await pick_channel(boss, server.channel)
    await pick_channel(boss)
    await server.wait(2 * DAY)
    assert days_posted(server) == [2]


async def test_no_restart_and_no_change_of_settings_posts_a_day_twice(server, boss):
    await pick_channel(boss, server.channel)

    await server.restart()
    await server.restart(down_for=HOUR)
    await server.wait(HOUR)
    await pick_channel(boss)
    await pick_channel(boss, server.channel)
    await boss.admin("seasons", zone="Los Angeles")
    await server.wait(DAY)

    assert days_posted(server) == [1, 2]


async def test_after_days_of_downtime_only_today_is_posted(server, boss):
    await pick_channel(boss, server.channel)

    await server.restart(down_for=3 * DAY + HOUR)

    assert days_posted(server) == [1, 4]


async def test_a_channel_that_refuses_for_days_gets_no_backlog(server, boss):
    await pick_channel(boss, server.channel)
    path = f"/channels/{server.channel.id}/messages"
    server.fail("POST", path, 403, 50013, times=None)
    await server.wait(2 * DAY + HOUR)

    server.heal()
    await server.wait(2 * HOUR)

    assert days_posted(server) == [1, 3]


async def test_a_channel_that_cannot_be_written_in_is_refused(server, boss):
    closed = await server.channel_without("send_messages")

    refusal = await pick_channel(boss, closed)

    assert "cannot write" in refusal.text
    assert not server.sql("SELECT 1 FROM timers WHERE kind = 'daily post'")


async def test_a_deleted_channel_shows_as_off_and_another_can_be_picked(server, boss):
    other = server.guild.create_text_channel("other")
    await pick_channel(boss, other)
    server.delete_channel(other)
    await server.wait(DAY)

    page = await boss.admin("settings")
    assert "Pick a channel" in page.text

    await pick_channel(boss, server.channel)
    await server.wait(DAY)
    assert days_posted(server) == [3]


async def test_an_erased_winner_is_taken_off_old_posts(server, boss):
    ada, ben = server.crew(2)
    await pick_channel(boss, server.channel)
    for person in (ada, ben):
        await finish_the_deal(server, person)
    await server.wait(3 * DAY)
    await pick_channel(boss)
    post = posts(server)[1]
    assert "Ada" in post.text

    await ada.forge(post, "erase:1")

    assert "Ada" not in post.text
    assert "Ben" in post.text
    assert days_posted(server) == [1, 2, 3, 4]


async def test_a_post_that_somebody_deleted_does_not_come_back(server, boss):
    (ada,) = server.crew(1)
    await finish_the_deal(server, ada)
    await pick_channel(boss, server.channel)
    await server.wait(DAY)
    first, second = posts(server)
    server.delete(second)

    await ada.forge(first, "erase:1")

    assert days_posted(server) == [1]


async def test_the_posts_go_with_the_rest_of_a_servers_data(server, boss):
    await pick_channel(boss, server.channel)
    await server.kick_bot()

    await server.wait(31 * DAY)

    assert stored_about_servers(server) == set()
