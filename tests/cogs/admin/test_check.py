import pytest


async def test_the_check_tries_everything_and_leaves_no_message(start_server):
    server = await start_server(pictures=True, emojis=True)
    boss, before = server.member("Boss", manager=True), len(server.calls)
    report = await boss.admin("check")
    assert (report.text.count("✅"), report.message.private) == (7, True)
    assert "ready for a game" in report.text
    sent = [
        each.json
        for each in server.calls[before:]
        if each.method == "POST" and "nonce" in (each.json or {})
    ]
    (ping,) = [each for each in sent if each.get("content")]
    assert [int(each) for each in ping["allowed_mentions"]["users"]] == [boss.id]
    assert not server.public
    assert (
        "Manage Server"
        in (await server.member("Ada").forge(report.message, "check:")).text
    )


@pytest.mark.parametrize(
    ("lacking", "named", "worked"),
    [
        ("send_messages", "Send Messages", 0),
        ("create_public_threads", "Create Public Threads", 5),
        ("read_message_history", "Read Message History", 4),
    ],
)
async def test_it_names_a_missing_permission(server, lacking, named, worked):
    channel = await server.channel_without(lacking)
    report = await server.member("Boss", manager=True).admin("check", channel=channel)
    assert (report.text.count("❌"), report.text.count("✅")) == (
        6 - worked if worked else 1,
        worked,
    )
    assert f"**{named}**" in report.text
    assert not server.messages(channel.id)


@pytest.mark.parametrize(
    ("method", "status", "code", "advice"),
    [
        ("POST", 400, 200000, "AutoMod"),
        ("PATCH", 403, 400001, "limited uploads"),
        ("PATCH", 503, 0, "to pass"),
    ],
)
async def test_it_gives_discords_reason_and_what_to_do(
    server, method, status, code, advice
):
    boss = server.member("Boss", manager=True)
    server.fail(method, "/channels/*/messages*", status, code, times=None)
    report = await boss.admin("check")
    assert advice in report.text
    assert f"({code or status})" in report.text
    server.heal()
    assert "ready for a game" in (await boss.tap(report.message, "check")).text
    assert not server.public


async def test_it_is_not_content_where_a_new_table_would_complain(server):
    channel = await server.channel_without("embed_links")
    report = await server.member("Boss", manager=True).admin("check", channel=channel)
    assert ("**Embed Links**" in report.text, "ready for a game" in report.text) == (
        True,
        False,
    )
