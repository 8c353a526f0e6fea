"""One panel is the welcome, the top of the help, and a message that stays current."""

import pytest

from club.clocks.units import DAY, MINUTE
from club.panel.posted import MAX_PANELS, SECONDS_BETWEEN_EDITS
from tests.support.games import stored_about_servers
from tests.support.server import Answer

WAYS_IN = ["play_now:", "new_table:", "find:", "daily:", "learn:"]


@pytest.fixture
def boss(server):
    return server.member("Boss", manager=True)


def panels_in(server, channel=None):
    messages = server.messages((channel or server.channel).id)
    return [message for message in messages if message.ids("new_table")]


async def post_panel(server, boss, channel=None):
    await boss.admin("panel", channel=channel)
    (panel,) = panels_in(server, channel)
    return panel


async def let_panels_catch_up(server):
    await server.wait(SECONDS_BETWEEN_EDITS)


def count_edits(server, message):
    edits = [call for call in server.calls if call.method == "PATCH"]
    return sum(str(message.id) in call.path for call in edits)


async def join_server(server):
    guild = server.bot.get_guild(server.guild.id)
    guild._system_channel_id = server.channel.id
    await server.gateway_event("guild_join", guild)


async def test_the_welcome_is_the_panel_and_is_posted_once(server):
    await join_server(server)
    await join_server(server)

    (welcome,) = server.public
    assert welcome.ids() == WAYS_IN
    assert "skullking-admin check" in welcome.text


async def test_the_help_begins_with_the_panel_and_lists_every_command(server):
    ada, ben = server.crew(2)
    await server.open_lobby([ben])

    help_ = (await ada.command("help")).message
    listing = (await ada.tap(help_, "all_commands")).message

    assert help_.ids()[:6] == [*WAYS_IN, f"sit:{server.table_id}"]
    commands = server.bot.commands.walk_commands()
    names = {
        f"/{command.qualified_name}"
        for command in commands
        if hasattr(command, "callback")
    }
    assert listing.commands == names


@pytest.mark.parametrize(
    ("way_in", "leads_to"),
    [
        ("play_now", "bid"),
        ("new_table", "start"),
        ("find", "wait"),
        ("daily", "bid"),
        ("learn", "learn"),
    ],
)
async def test_each_button_leads_on_and_leaves_the_panel_as_it_is(
    server, boss, way_in, leads_to
):
    panel = await post_panel(server, boss)

    answer = await server.member("Ada").tap(panel, way_in)

    assert answer.message.id != panel.id
    assert answer.message.ids(leads_to, enabled=False)
    assert panel.ids() == WAYS_IN


async def test_it_follows_a_table_and_the_queue(server, boss):
    ada, ben, cleo = server.crew(3)
    panel = await post_panel(server, boss)

    lobby = await server.open_lobby([ada])
    await cleo.forge(panel, "wait:live")
    await let_panels_catch_up(server)
    assert "1 player so far" in panel.text
    assert "1 person is waiting" in panel.text

    await ben.tap(panel, "sit")
    await let_panels_catch_up(server)
    assert "2 players so far" in panel.text

    await ada.tap(lobby, "start")
    await cleo.forge(panel, "unwait:live")
    await let_panels_catch_up(server)
    assert not panel.ids("sit")
    assert "1 game is under way" in panel.text
    assert "Nobody is waiting" in panel.text


async def test_many_changes_cost_one_edit_and_those_it_does_not_show_none(server, boss):
    crew = server.crew(4)
    panel = await post_panel(server, boss)

    await server.start_game(crew)
    await let_panels_catch_up(server)
    await crew[0].bid(0)
    await crew[1].tap(panel, "play_now")
    await server.wait(MINUTE)

    assert count_edits(server, panel) == 1


async def test_it_shows_no_table_that_some_of_its_readers_cannot_see(server, boss):
    ada, ben = server.crew(2)
    hidden = await server.channel_for(ada, boss)
    public_panel = await post_panel(server, boss)
    hidden_panel = await post_panel(server, boss, hidden)

    await ada.command("new", channel=hidden)
    await let_panels_catch_up(server)
    adas_help = await ada.command("help")
    bens_help = await ben.command("help")

    assert hidden_panel.ids("sit")
    assert adas_help.message.ids("sit")
    assert not public_panel.ids("sit")
    assert not bens_help.message.ids("sit")


async def test_a_table_goes_when_its_channel_is_hidden_from_anyone(server, boss):
    ada, ben = server.crew(2)
    other = server.guild.create_text_channel("other")
    panel = await post_panel(server, boss)
    await ada.command("new", channel=other)
    await let_panels_catch_up(server)
    assert panel.ids("sit")

    await server.hide(other, ben)
    await let_panels_catch_up(server)

    assert not panel.ids("sit")


async def test_it_follows_the_servers_language(server, boss):
    panel = await post_panel(server, boss)
    settings = await boss.admin("settings")

    await boss.forge(settings.message, "language:", ["de"])

    assert "Ahoi" in panel.text


async def test_posting_it_again_moves_it_and_a_manager_can_remove_it(server, boss):
    first = await post_panel(server, boss)

    answer = await boss.admin("panel")
    (second,) = panels_in(server)
    assert second.id != first.id

    await boss.tap(answer.message, "remove_panel")
    assert server.public == []


async def test_the_settings_page_posts_it_and_then_leads_to_it(server, boss):
    await boss.admin("alerts")
    page = (await boss.admin("settings")).message

    await boss.tap(page, "post_panel")
    assert len(panels_in(server)) == 1

    await boss.tap(page, "server_settings")
    await boss.tap(page, "panels")
    assert page.ids("remove_panel")


async def test_in_a_dm_the_help_offers_only_what_works_there(server):
    ada = server.member("Ada")

    help_ = await ada.actor.user.slash("skullking help")

    assert Answer(server, help_).message.ids() == ["learn:", "rules:", "all_commands:"]


async def test_only_a_manager_of_its_own_server_posts_or_removes_it(server, boss):
    ada = server.member("Ada")
    panel = await post_panel(server, boss)
    other_server = server.env.create_guild()
    other_channel = other_server.create_text_channel("games")
    stranger = server.member("Stranger", manager=True, guild=other_server)
    strangers_help = await stranger.command("help", channel=other_channel)

    await ada.forge(panel, "post_panel:")
    await ada.forge(panel, "remove_panel:1")
    await stranger.forge(strangers_help.message, "remove_panel:1")

    assert [message.id for message in server.public] == [panel.id]


async def test_a_deleted_panel_stays_away(server, boss):
    panel = await post_panel(server, boss)

    server.delete(panel)
    await server.open_lobby([server.member("Ada")])
    await let_panels_catch_up(server)

    assert panels_in(server) == []
    assert server.sql("SELECT * FROM panels") == []


async def test_a_panel_that_was_deleted_while_the_bot_was_down_stays_away(server, boss):
    panel = await post_panel(server, boss)
    await server.stop_bot()
    server.delete(panel)
    await server.restart()

    await server.open_lobby([server.member("Ada")])
    await let_panels_catch_up(server)

    assert panels_in(server) == []
    assert server.sql("SELECT * FROM panels") == []


async def test_a_manager_is_told_where_it_cannot_go(server, boss):
    muted = await server.channel_without("send_messages")
    thread = await server.thread()

    in_muted = await boss.admin("panel", channel=muted)
    in_thread = await boss.admin("panel", channel=thread)

    assert "Send Messages" in in_muted.text
    assert "in a channel" in in_thread.text
    assert server.sql("SELECT * FROM panels") == []


async def test_a_server_has_only_a_few_and_a_deleted_channel_frees_one(server, boss):
    channels = [server.guild.create_text_channel("more") for _ in range(MAX_PANELS)]
    for channel in channels:
        await post_panel(server, boss, channel)
        await server.wait(MINUTE)

    refusal = await boss.admin("panel")
    assert f"{MAX_PANELS} panels" in refusal.text

    server.delete_channel(channels[0])
    await server.wait(MINUTE)
    await boss.admin("panel")
    assert len(panels_in(server)) == 1


async def test_it_goes_with_the_rest_of_a_servers_data(server, boss):
    await post_panel(server, boss)

    await server.kick_bot()
    await server.wait(30 * DAY)

    assert stored_about_servers(server) == set()
