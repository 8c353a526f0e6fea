"""Managers set a server's defaults and channels, and end its tables."""


async def test_managers_set_defaults_and_channels_and_end_tables(server):
    (ada,) = server.crew(1)
    boss = server.member("Boss", manager=True)
    elsewhere = server.guild.create_text_channel("elsewhere")
    settings = (await boss.admin("settings")).message
    await boss.tap(settings, "house")
    await boss.choose(settings, "house_edition", "classic")
    await boss.tap(settings, "server_settings")
    await boss.choose(settings, "default_pace", "async-rounds")
    await boss.choose(settings, "channels", server.channel)
    refusal = await ada.command("new", channel=elsewhere)
    assert server.channel.mention in refusal.text

    lobby = await server.open_lobby([ada])
    assert "Classic" in lobby.text
    assert "hours a turn" in lobby.text

    tables = (await boss.admin("tables")).message
    await boss.choose(tables, "end", *tables.options("end"))
    assert server.public == []


async def test_a_channel_that_is_no_id_is_refused_and_lifts_no_restriction(server):
    boss = server.member("Boss", manager=True)
    shown = (await boss.admin("settings")).message
    await boss.forge(shown, "channels:", [str(server.channel.id)])

    refusal = await boss.forge(shown, "channels:", ["games"])

    assert "do not recognise" in refusal.text
    allowed = server.sql("SELECT settings ->> '$.channels[0]' FROM guilds")
    assert allowed == [(server.channel.id,)]
