"""A manager's check tries all that a game needs, and says what to mend."""

import pytest


async def test_the_check_tries_everything_and_leaves_no_message(start_server):
    server = await start_server(pictures=True, emojis=True)
    boss = server.member("Boss", manager=True)
    before = len(server.calls)
    report = await boss.admin("check")
    assert report.text.count("✅") == 7
    assert report.message.private is True
    assert "ready for a game" in report.text

    sent = [
        call.json
        for call in server.calls[before:]
        if call.method == "POST" and "nonce" in (call.json or {})
    ]
    (ping,) = [body for body in sent if body.get("content")]
    assert [int(user_id) for user_id in ping["allowed_mentions"]["users"]] == [boss.id]
    assert not server.public

    ada = server.member("Ada")
    refusal = await ada.forge(report.message, "check:")
    assert "Manage Server" in refusal.text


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

    failed = 6 - worked if worked else 1
    assert report.text.count("❌") == failed
    assert report.text.count("✅") == worked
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
    second_report = await boss.tap(report.message, "check")
    assert "ready for a game" in second_report.text
    assert not server.public


async def test_it_is_not_content_where_a_new_table_would_complain(server):
    channel = await server.channel_without("embed_links")
    report = await server.member("Boss", manager=True).admin("check", channel=channel)
    assert "**Embed Links**" in report.text
    assert "ready for a game" not in report.text
