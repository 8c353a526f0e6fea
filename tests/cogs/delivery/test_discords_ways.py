"""The bot copes with Discord's ways on phones, in other languages and rare channels."""

import re

import discord
import pytest

from club.clocks.units import MINUTE
from tests.support.events import Event
from tests.support.games import short_game


async def open_sizes_form(server, host):
    rules_screen = await server.house_rules(host)
    return await host.choose(rules_screen, "house_rounds", "custom")


@pytest.mark.parametrize("locale", ["en-US", "de", "es-419", "fr", "no", "pt-BR"])
async def test_every_command_that_help_names_is_in_the_readers_picker(server, locale):
    ada = server.member("Ada")

    with server.speaking(locale):
        help_ = (await ada.command("help")).message
        listing = (await ada.tap(help_, "all_commands")).message

    assert len(listing.commands) > 20
    assert help_.commands | listing.commands <= server.picker(locale)


async def test_a_command_with_the_same_name_in_the_readers_language_can_still_be_tapped(
    server,
):
    ada = server.member("Ada")

    with server.speaking("de"):
        answer = await ada.command("help")

    assert re.search(r"</skullking hand:\d+>", answer.text)


async def test_a_form_that_is_opened_again_does_not_save_what_it_showed_the_first_time(
    server,
):
    ada = server.member("Ada")
    await server.open_lobby([ada], sizes="2,4")

    for typed in ({}, {"sizes": "3,5"}, {}):
        form = await open_sizes_form(server, ada)
        await ada.submit(form, **typed)

    table = await server.table()
    assert table.rules.hand_sizes == (3, 5)


async def test_a_forms_id_is_not_used_again_after_a_restart(server):
    ada = server.member("Ada")
    await server.open_lobby([ada])
    before = await open_sizes_form(server, ada)

    await server.restart()
    after = await open_sizes_form(server, ada)

    assert before.form["custom_id"] != after.form["custom_id"]


async def test_a_form_that_an_earlier_version_opened_is_still_taken(server):
    ada = server.member("Ada")
    await server.open_lobby([ada])
    asked = await open_sizes_form(server, ada)
    asked.form["custom_id"] = f"house_rounds:lobby:{server.table_id}"

    await ada.submit(asked, sizes="3,5")

    table = await server.table()
    assert table.rules.hand_sizes == (3, 5)


async def test_every_box_in_a_menu_can_be_unticked(server):
    ada = server.member("Ada")
    await server.open_lobby([ada], extras=["kraken"])

    await server.choose_rules(ada, extras=[])

    table = await server.table()
    assert not table.rules.kraken


async def test_an_event_in_an_announcement_channel_gets_its_threads(server):
    server.channel = server.guild.create_news_channel("news")

    event = await Event.begun(server, 4)

    (table,) = await event.tables()
    assert table.place.thread_id


async def test_a_thread_has_pictures_although_the_bot_may_not_write_in_its_channel(
    start_server,
):
    server = await start_server(pictures=True)
    channel = await server.channel_without("send_messages")
    server.channel = await server.thread(channel)
    await server.start_game(server.crew(2), open_hands=False, sizes="1,1,1")

    await server.finish_by_stand_ins(server.table_id)

    assert any(message.stored.attachments for message in server.messages())


@pytest.mark.parametrize("archived", [False, True])
async def test_a_lobby_in_a_thread_pings_no_role_and_leaves_the_ping_to_the_next(
    server, archived
):
    ada, ben = server.crew(2)
    role = server.guild.create_role(
        "Pirates", mentionable=True, permissions=discord.Permissions.none()
    )
    owner = server.member("", user=server.guild.owner)
    await owner.admin("alerts", role=role)
    thread = await server.thread()
    await ada.command("new", channel=thread)
    if archived:
        await server.archive(thread)
    await server.wait(MINUTE)
    assert server.pinged_roles == []

    await ben.command("new")
    await server.wait(MINUTE)

    assert server.pinged_roles == [[role.id]]


async def test_neither_a_lobby_nor_a_share_gives_a_blank_push(server):
    ada, _ben = crew = server.crew(2)
    await short_game(server, crew)
    before = len(server.public)

    leaderboard = await ada.command("leaderboard")
    await ada.tap(leaderboard.message, "share_board")

    assert len(server.public) == before + 1
    assert server.blank_pushes == []


async def test_the_commands_are_synced_beside_an_entry_point_that_discord_added(server):
    server.add_entry_point()
    server.sql("DELETE FROM meta WHERE key = 'commands'")

    await server.restart()
    await server.restart()

    syncs = [
        call
        for call in server.calls
        if call.method == "PUT" and call.path.endswith("/commands")
    ]
    assert len(syncs) == 2
    assert "launch" in [command["name"] for command in syncs[-1].json]
