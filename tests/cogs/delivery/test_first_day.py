"""The bot works where real Discord is stricter than a server that allows everything."""

import re

import discord
import pytest
from simcord import interactions

from club.clocks.units import HOUR
from presentation import emojis

BOX = discord.MessageFlags(components_v2=True).value


def alter_interactions(monkeypatch, **fields):
    plain = interactions.base_payload

    def altered(*arguments, **options):
        record, payload = plain(*arguments, **options)
        return record, payload | fields

    monkeypatch.setattr(interactions, "base_payload", altered)


@pytest.mark.parametrize("pace", ["live", "async"])
async def test_whatever_notifies_is_plain_text_and_no_box_notifies(server, pace):
    ada, ben, cleo = crew = server.crew(3)
    await ada.command("settings", dm_hand=True)
    await server.open_lobby([ada, ben], pace=pace)
    seats = await ada.tap(server.lobby, "setup")
    await ada.choose(seats.message, "reserve", cleo.actor)
    await cleo.tap(server.lobby, "join")
    await ada.tap(server.lobby, "start")
    for person in crew:
        await person.open_hand()
    await server.wait(HOUR / 2 if pace == "live" else 100 * HOUR)

    sent = [
        call.json
        for call in server.calls
        if call.method == "POST" and "nonce" in (call.json or {})
    ]
    silent = discord.MessageFlags(suppress_notifications=True).value
    boxes = [body for body in sent if body.get("flags", 0) & BOX]
    notifying = [body for body in sent if body not in boxes]
    first_lines = " ".join(body["content"].splitlines()[0] for body in notifying)
    expected = ["a seat is kept", "sets sail", "waiting for you"]
    if pace == "live":
        expected += ["is paused", "are dealt"]

    assert [phrase for phrase in expected if phrase not in first_lines] == []
    assert not re.search("<t:|-#", first_lines)
    assert all(body["flags"] & silent for body in boxes)
    assert {row["type"] for body in notifying for row in body["components"]} == {1}
    assert ada.dms
    assert not [message for message in ada.dms if message.plain], (
        "each hand by DM has taken its herald's place"
    )


async def test_a_call_that_an_earlier_version_sent_as_a_box_is_still_kept_true(server):
    ada, ben, cleo, _dev, _eir = crew = server.crew(5)
    await server.start_game(crew)
    for person in (ada, ben, cleo):
        await person.bid(0)
    await server.wait(91)
    (stall,) = server.saying("is paused")
    stall.stored.content = ""
    stall.stored.flags = BOX
    await ada.tap(stall, "async")

    assert "(1/2)" in stall.controls("async")[0]["label"]


async def test_the_commands_are_for_servers_and_without_the_bot_they_invite_it(server):
    sync = next(call for call in server.calls if call.method == "PUT")
    game, admin, avoid, moderate = sync.json
    assert game["integration_types"] == [0]
    assert game["contexts"] == [0, 1]
    for command in (admin, avoid, moderate):
        assert command["integration_types"] == [0]
        assert command["contexts"] == [0]
    assert avoid["default_member_permissions"] is None
    assert moderate["default_member_permissions"] == admin["default_member_permissions"]

    ada = server.member("Ada")
    await server.kick_bot()
    answer = await ada.command("new")
    assert "oauth2/authorize" in answer.text
    assert answer.message.private is True
    assert server.sql("SELECT * FROM tables") == []


async def test_a_private_thread_takes_a_table_only_once_the_bot_is_in_it(server):
    ada = server.member("Ada")
    backend = server.env.backend
    channel = await server.channel_without("manage_threads")
    thread = backend.create_thread(channel.id, "secret", ada.id, type=12)
    await server.env.settle()
    (place,) = channel.threads
    refusal = await ada.command("new", channel=place)
    assert "not in this private thread" in refusal.text

    backend.add_thread_member(thread.id, server.bot.user.id)
    lobby = await ada.command("new", channel=place)
    assert lobby.message.ids("join")


async def test_a_voice_channels_chat_needs_connect(server):
    ada = server.member("Ada")
    shut = await server.channel_without("connect", voice=True)
    open_ = server.guild.create_voice_channel("open")
    await server.env.settle()

    refusal = await ada.command("new", channel=shut)
    assert "**Connect**" in refusal.text

    lobby = await ada.command("new", channel=open_)
    assert lobby.message.ids("join")


@pytest.mark.parametrize(
    ("status", "code"), [(403, 400001), (400, 400001), (400, 50035)]
)
async def test_a_refused_picture_gives_the_same_screen_as_text(
    start_server, status, code
):
    server = await start_server(pictures=True)
    ada, ben = crew = server.crew(2)
    await server.start_game(crew, open_hands=False)
    await ben.open_hand()
    for show in (ada.open_hand, lambda: ada.bid(0)):
        server.fail("POST", "/interactions/*", status, code)
        await show()
        assert ada.hand.ids("bid")
        assert ada.hand.stored.attachments == []
    server.fail("PATCH", "/webhooks/*", status, code)
    await ben.bid(0)
    assert "Round 2" in ada.hand.text

    overview = (await ada.command("privacy")).message
    server.fail("POST", "/interactions/*", status, code)
    refusal = await ada.tap(overview, overview.ids()[0])
    assert "refused the file" in refusal.text


@pytest.mark.parametrize(
    ("pace", "reposted"), [("live", True), ("async-rounds", False)]
)
async def test_after_too_many_edits_of_an_old_board_a_live_one_is_fresh(
    server, pace, reposted
):
    ada, ben = crew = server.crew(2)
    await server.start_game(crew, pace=pace)
    await ben.bid(0)
    old = server.board
    server.fail("PATCH", "/channels/*/messages/*", 429, 30046)
    await ada.bid(0)
    await server.wait(2)

    assert (server.board.id != old.id) == reposted
    assert len(server.saying("Bid in secret")) == 1
    assert "Round 2" in server.board.text


async def test_the_emojis_that_are_there_serve_although_the_rest_are_refused(
    start_server,
):
    server = await start_server(emojis=True)
    uploads = [
        call.json["name"]
        for call in server.calls
        if call.path.endswith("/emojis") and call.json
    ]
    assert {emojis.EMOJIS_BY_NAME[name][0] for name in uploads[:12]} == {False}, (
        "the modern deck comes first"
    )

    last = max(server.env.backend.application_emojis)
    del server.env.backend.application_emojis[last]
    server.fail("POST", "/applications/*/emojis", 400, 30008, times=None)
    await server.restart()
    crew = server.crew(2)
    await server.start_game(crew)
    assert emojis.IN_TEXT.search(crew[0].hand.text)


@pytest.mark.parametrize(
    ("features", "lobby"), [([], "Moderne utgave"), (["COMMUNITY"], "Modern edition")]
)
async def test_only_a_community_has_a_language_of_its_own(
    server, monkeypatch, features, lobby
):
    server.bot.get_guild(server.guild.id).features = features
    alter_interactions(monkeypatch, locale="no")
    boss = server.member("Boss", manager=True)
    await server.open_lobby([boss])
    assert lobby in server.lobby.text

    for language in ("pt-BR", "server"):
        settings = await boss.admin("settings")
        await boss.choose(settings.message, "language", language)
    assert lobby in server.lobby.text


async def test_a_command_that_is_named_can_be_tapped_even_without_a_sync(server):
    ada = server.member("Ada", manager=True)
    await server.restart()
    answers = [
        await ada.command("help"),
        await ada.command("hand"),
    ]
    for answer in answers:
        assert re.search(r"</skullking(-admin)? [a-z]+:\d+>", answer.text)
        assert "`/" not in answer.text
    assert "</skullking new:" in answers[1].text

    ruling = await ada.command("judge", cards="`/skullking new`")
    assert "</" not in ruling.text


async def test_the_emoji_upload_goes_on_after_a_passing_error(start_server):
    server = await start_server(emojis=True)
    server.env.backend.application_emojis.clear()
    server.fail("POST", "/applications/*/emojis", 503)
    await server.restart()
    await server.wait(11)

    assert server.bot.services.api.emojis.keys() == emojis.EMOJIS_BY_NAME.keys()


async def test_a_stranger_is_invited_in_the_tables_language(server, monkeypatch):
    alter_interactions(monkeypatch, locale="no")
    ada, ben = server.crew(2)
    lobby = await server.open_lobby([ada])
    seats = await ada.tap(lobby, "setup")
    await ada.choose(seats.message, "reserve", ben.actor)

    assert server.public[-1].pings == {ben.id}
    assert "a seat is kept" not in server.public[-1].text
