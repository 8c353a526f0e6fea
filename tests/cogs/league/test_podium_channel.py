"""A season's podium is not lost to a channel in which the bot cannot write."""

import pytest

from club.clocks.units import HOUR
from tests.support.titles import end_season, win


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_a_podium_channel_where_the_bot_cannot_write_is_refused(
    server, permission
):
    boss = server.member("Boss", manager=True)
    hall = await server.channel_without(permission)

    answer = await boss.admin("seasons", podium_channel=hall, length="quarterly")
    settings = await boss.admin("settings")

    assert f"I cannot write in <#{hall.id}>" in answer.text
    assert "Podium in" not in settings.text
    assert "Quarterly" not in settings.text


async def test_a_podium_that_its_channel_refuses_goes_to_the_games_channel(server):
    boss = server.member("Boss", manager=True)
    hall = server.guild.create_text_channel("hall")
    await boss.admin("seasons", podium_channel=hall)
    await win(server, *server.crew(2))
    server.fail("POST", f"/channels/{hall.id}/messages", 403, 50013, times=None)

    await end_season(boss)

    assert len(server.saying("is over")) == 1


async def test_a_podium_goes_to_an_earlier_games_channel_if_the_last_one_is_gone(
    server,
):
    boss = server.member("Boss", manager=True)
    crew = server.crew(2)
    await win(server, *crew)
    games = server.channel
    server.channel = annex = server.guild.create_text_channel("annex")
    await win(server, *crew)
    server.channel = games
    server.delete_channel(annex)

    await end_season(boss)

    assert len(server.saying("is over")) == 1


async def test_a_podium_that_every_channel_refuses_is_posted_once_one_takes_it(server):
    boss = server.member("Boss", manager=True)
    await win(server, *server.crew(2))
    await server.deny("send_messages")
    await end_season(boss)
    assert not server.saying("is over")

    await server.deny()
    await server.wait(HOUR)

    assert len(server.saying("is over")) == 1
