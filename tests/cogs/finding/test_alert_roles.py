"""The bot hands out only the role that it made. A manager's own is only pinged."""

import json

import discord
import pytest

from club.clocks.units import MINUTE


@pytest.fixture
def boss(server):
    return server.member("Boss", manager=True)


async def managers_role(server):
    role = server.guild.create_role(
        "Crew", mentionable=True, permissions=discord.Permissions.none()
    )
    await server.env.settle()
    return role


async def find_screen(member):
    return (await member.command("find")).message


async def test_the_bot_makes_a_role_without_permissions_that_members_take_and_drop(
    server, boss
):
    ada = server.member("Ada")

    await boss.admin("alerts")
    shown = await find_screen(ada)
    await ada.tap(shown, "alerts")

    (role,) = server.roles_made_by_the_bot
    assert "anyone can take" in role.name
    assert role.permissions == 0
    assert role.id in server.roles_of(ada)

    await ada.tap(shown, "alerts")

    assert role.id not in server.roles_of(ada)


async def test_a_role_that_a_manager_picks_is_pinged_but_never_handed_out(server, boss):
    ada, ben = server.crew(2)
    role = await managers_role(server)
    await boss.admin("alerts", role=role)
    shown = await find_screen(ada)

    await ada.forge(shown, "alerts:1")
    await ben.command("new")
    await server.wait(MINUTE)

    assert not shown.ids("alerts")
    assert role.id not in server.roles_of(ada)
    assert server.pinged_roles == [[role.id]]
    assert not server.saying("looking for players")[0].ids("alerts")


async def test_a_role_that_a_manager_picks_is_not_taken_away_either(server, boss):
    role = await managers_role(server)
    ada = server.member("Ada", roles=[role])
    await boss.admin("alerts", role=role)

    shown = await find_screen(ada)
    answer = await ada.forge(shown, "alerts:0")

    assert "Ask a manager" in answer.text
    assert role.id in server.roles_of(ada)


async def test_a_role_that_an_earlier_version_handed_out_can_only_be_dropped(
    server, boss
):
    role = await managers_role(server)
    ada = server.member("Ada", roles=[role])
    await boss.admin("ratings", min_people=2)
    server.sql("UPDATE guilds SET settings = ?", json.dumps({"alert_role": role.id}))
    shown = await find_screen(ada)

    await ada.tap(shown, "alerts:0")

    assert role.id not in server.roles_of(ada)
    assert not shown.ids("alerts")

    await ada.forge(shown, "alerts:1")

    assert role.id not in server.roles_of(ada)


async def test_changing_between_a_picked_role_and_the_bots_makes_no_second_role(
    server, boss
):
    picked = await managers_role(server)
    for _ in range(2):
        await boss.admin("alerts", role=picked)
        shown = (await boss.admin("alerts", minutes=20)).message
        assert picked.mention in shown.text

        await boss.tap(shown, "own_alert_role")

        (role,) = server.roles_made_by_the_bot
        assert f"<@&{role.id}>" in shown.text


async def test_only_a_manager_has_the_role_made(server):
    ada = server.member("Ada")

    shown = await find_screen(ada)
    await ada.forge(shown, "own_alert_role:")

    assert server.roles_made_by_the_bot == []


@pytest.mark.parametrize("power", ["a permission", "a channel"])
async def test_the_bots_role_is_not_handed_out_once_it_has_been_given_powers(
    server, boss, power
):
    ada, ben = server.crew(2)
    await boss.admin("alerts")
    bens_screen = await find_screen(ben)
    await ben.tap(bens_screen, "alerts")
    (role,) = server.roles_made_by_the_bot
    if power == "a permission":
        await server.grant(role, "ban_members")
    else:
        hidden_channel = await server.channel_for()
        await server.grant(role, "view_channel", channel=hidden_channel)

    adas_screen = await find_screen(ada)
    refusal = await ada.tap(adas_screen, "alerts")
    bens_screen = await find_screen(ben)
    await ben.tap(bens_screen, "alerts")

    assert "opens channels or grants permissions" in refusal.text
    assert role.id not in server.roles_of(ada)
    assert role.id not in server.roles_of(ben)


async def test_a_deleted_role_is_made_again_only_when_a_manager_asks(server, boss):
    ada = server.member("Ada")
    await boss.admin("alerts")
    stale = await find_screen(ada)
    await server.delete_role(*server.roles_made_by_the_bot)

    answer = await ada.tap(stale, "alerts")
    settings = await boss.admin("settings")

    assert "has no role" in answer.text
    assert "ping nobody" in settings.text
    assert server.roles_made_by_the_bot == []

    await boss.admin("alerts")

    assert len(server.roles_made_by_the_bot) == 1


async def test_without_manage_roles_the_bot_asks_for_it_and_still_pings_a_picked_role(
    server, boss
):
    role = await managers_role(server)
    await server.revoke_from_the_bot("manage_roles")

    refusal = await boss.admin("alerts")
    picked = await boss.admin("alerts", role=role)

    assert "Manage Roles" in refusal.text
    assert f"ping {role.mention}" in picked.text


async def test_picking_everyone_turns_alerts_off(server, boss):
    ada = server.member("Ada")
    await boss.admin("alerts")

    answer = await boss.admin("alerts", role=server.guild.default_role)

    shown = await find_screen(ada)
    assert "ping nobody" in answer.text
    assert not shown.ids("alerts")
