"""A manager changes each of the server's settings on its page, without a command."""

import discord
import pytest

PAGES = ["rating_settings", "season_settings", "alert_settings", "organisers"]


@pytest.fixture
def boss(server):
    return server.member("Boss", manager=True)


async def open_page(manager, verb=None):
    """Open the settings, go on to the page behind that verb, and return the message."""
    answer = await manager.admin("settings")
    if verb:
        await manager.tap(answer.message, verb)
    return answer.message


def stored_settings(server):
    return server.sql("SELECT settings FROM guilds")


@pytest.mark.parametrize("verb", PAGES)
async def test_each_page_opens_in_place_leads_back_and_names_no_command(boss, verb):
    page = await open_page(boss, verb)
    assert "skullking-admin" not in page.text
    assert not page.ids("default_pace")

    await boss.tap(page, "server_settings")
    assert "skullking-admin" not in page.text
    assert page.ids("default_pace")


async def test_ratings_are_changed_by_menu_switch_and_form(server, boss):
    lobby = await server.open_lobby(server.crew(2))
    page = await open_page(boss, "rating_settings")

    await boss.choose(page, "min_people", "3")
    await boss.tap(page, "rating_switch:rate_house_points:1")
    form = await boss.tap(page, "title_games")
    await boss.submit(form, games=" 12 ")
    await boss.tap(page, "server_settings")

    assert "Rated from 3 people · also with house points" in page.text
    assert "12 games" in page.text
    assert "takes 3 people" in lobby.text


@pytest.mark.parametrize("typed", ["0", "101", "lots", "2.5", "@everyone"])
async def test_a_number_that_cannot_be_used_is_named_and_not_saved(boss, typed):
    page = await open_page(boss, "rating_settings")
    form = await boss.tap(page, "title_games")

    await boss.submit(form, games=typed)

    assert "from 1 to 100" in page.text
    assert "takes 5 games" in page.text
    assert "@everyone" not in page.text


async def test_seasons_are_changed_in_place_and_a_channel_can_be_cleared(server, boss):
    page = await open_page(boss, "season_settings")

    await boss.choose(page, "season_length", "quarterly")
    form = await boss.tap(page, "type_server_zone")
    await boss.submit(form, zone="Oslo")
    await boss.choose(page, "podium_channel", server.channel)
    await boss.tap(page, "server_settings")
    assert "Quarterly · Europe/Oslo" in page.text
    assert server.channel.mention in page.text

    await boss.tap(page, "season_settings")
    await boss.choose(page, "podium_channel")
    assert server.channel.mention not in page.text


async def test_a_channel_or_role_that_the_command_refuses_is_refused_here(server, boss):
    closed = await server.channel_without("send_messages")
    admins = server.guild.create_role("Admins", permissions=discord.Permissions.all())
    page = await open_page(boss, "season_settings")
    before = stored_settings(server)

    await boss.choose(page, "podium_channel", closed)
    assert "cannot write" in page.text

    await boss.choose(page, "champion_role", admins)
    assert "⚠️" in page.text
    assert stored_settings(server) == before


async def test_alerts_are_switched_on_spaced_out_and_switched_off(server, boss):
    role = server.guild.create_role("Crew", mentionable=True)
    page = await open_page(boss, "alert_settings")

    await boss.choose(page, "alert_role", role)
    form = await boss.tap(page, "alert_minutes")
    await boss.submit(form, minutes="20")
    assert f"<@&{role.id}>, at most once in 20 minutes" in page.text

    await boss.choose(page, "alert_role")
    assert "ping nobody" in page.text


async def test_an_async_default_pace_says_that_it_brings_the_clock_back(boss):
    page = await open_page(boss, "house")
    await boss.choose(page, page.ids("house_switches")[-1], "no_clock")
    await boss.tap(page, "server_settings")

    answer = await boss.choose(page, "default_pace", "async")

    assert "**No clock** is now off" in answer.text
    await boss.tap(page, "house")
    assert "No clock" not in page.text


@pytest.mark.parametrize("verb", [None, *PAGES])
async def test_no_control_works_for_someone_who_is_no_manager(server, boss, verb):
    ada = server.member("Ada")
    lobby = await server.open_lobby([ada])
    page = await open_page(boss, verb)
    before = stored_settings(server)

    for control in page.controls():
        values = [option["value"] for option in control.get("options", [])[-1:]]
        refusal = await ada.forge(lobby, control["custom_id"], values or None)
        assert "Manage Server" in refusal.text

    assert stored_settings(server) == before
