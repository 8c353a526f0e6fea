"""The trial for the real Discord does its job on the stand-in, and harms nothing."""

import asyncio
import re
from pathlib import Path

import discord as discord_py
import pytest

from cogs.delivery.emoji_upload import EmojiDrawing
from cogs.ui.parts import Picture, note, notice, screen
from presentation import emojis
from tests.real_discord import CannotRun, screens, spare, trial
from tests.real_discord.report import Report
from tests.real_discord.screens import WorstCase
from tests.real_discord.settings import Settings, read_settings
from tests.real_discord.test_real_discord import outcome_of_trial
from tests.support.loopback import ENTRY_POINT, TOKEN, Refusal, payloads, stand_in

FOLDER = Path(__file__).parent
SERVER = 1 << 22
CHANNEL = SERVER + 1
PNG = b"\x89PNG\r\n\x1a\n"
OLD_EMOJI, *NEW_EMOJIS = list(emojis.EMOJIS_BY_NAME)[:3]


@pytest.fixture
async def discord(monkeypatch):
    """Serve a spare application that has an Activity, an emoji and an old message."""
    permissions = str(spare.NEEDED_PERMISSIONS.value)
    monkeypatch.setattr(payloads, "ALL_PERMISSIONS", permissions)
    async with stand_in() as discord:
        monkeypatch.setattr(discord_py.http.Route, "BASE", f"{discord.url}/api")
        launch = {"id": "77", "name": "launch", "type": ENTRY_POINT}
        discord.commands = [launch | {"application_id": str(payloads.APPLICATION)}]
        discord.emojis = [{"id": "78", "name": OLD_EMOJI, "animated": False}]
        discord.post(CHANNEL, {"content": "An old message"})
        yield discord


@pytest.fixture
def three_screens(monkeypatch):
    """Cut the trial down to three screens and three emojis."""
    shown = {
        "first": note("A box"),
        "second": screen("A picture", Picture(lambda: PNG, "Cards")),
        "third": notice("A ping"),
    }
    cases = [WorstCase(name, version, version) for name, version in shown.items()]
    drawings = dict.fromkeys(emojis.EMOJIS_BY_NAME, EmojiDrawing(PNG, ""))
    monkeypatch.setattr(screens, "worst_cases", lambda: cases)
    monkeypatch.setattr(screens, "needed_emojis", lambda: {OLD_EMOJI, *NEW_EMOJIS})
    monkeypatch.setattr(trial, "draw_all_emojis", lambda: drawings)


def contents(discord):
    """Return all that the trial could leave behind, or take away."""
    return {
        "commands": list(discord.commands),
        "emojis": list(discord.emojis),
        "messages": {key: message.body for key, message in discord.messages.items()},
        "channels and threads": set(discord.guild_of),
    }


def changing_calls(discord):
    return [route for route in discord.calls if route[0] not in ("GET", "refused")]


def refuse(route, refusal, times=1):
    """Return a fault that refuses the first requests that match the pattern."""

    async def fault(method, path):
        nonlocal times
        if times and re.fullmatch(route, f"{method} {path}"):
            times -= 1
            raise refusal

    return fault


async def run_trial(token=TOKEN):
    report = Report()
    await trial.run_trial(Settings(token, CHANNEL), report, say=print)
    return report


async def run_pytest(discord, folder, *arguments, **environment):
    """Run the real test in a pytest of its own. Return its exit code and its output."""
    process = await discord.launch(
        folder,
        str(FOLDER / "test_real_discord.py"),
        "-p",
        "no:cacheprovider",
        f"--basetemp={folder / 'temporary'}",
        *arguments,
        module="tests.real_discord.child",
        FEW_POSITIONS="1",
        PYTHONUTF8="1",
        SKULLKING_TEST_TOKEN=TOKEN,
        SKULLKING_TEST_CHANNEL=f"https://discord.com/channels/{SERVER}/{CHANNEL}",
        **environment,
    )
    exit_code = await process.wait()
    return exit_code, (folder / "bot.log").read_text(encoding="utf-8")


async def test_with_its_flag_it_tries_every_feature_and_leaves_nothing(
    discord, tmp_path
):
    before = contents(discord)
    registered = []
    uploaded = {}

    async def watch(_method, _path):
        registered[:] = max(registered, discord.commands, key=len)
        uploaded.update({emoji["name"]: emoji["id"] for emoji in discord.emojis})

    discord.fault_after = watch

    exit_code, output = await run_pytest(discord, tmp_path, "--real-discord")

    assert exit_code == 0, output
    assert contents(discord) == before
    assert TOKEN not in output
    assert discord.logins == 0

    features = {path.parent.name for path in FOLDER.parents[1].glob("cogs/*/screens*")}
    assert features <= set(re.findall(r"\d+/\d+ cogs\.(\w+)", output))
    assert registered[0]["description_localizations"]["de"]

    # Every message is edited, except for the one that the thread starts from.
    edit = ("PATCH", "/channels/*/messages/*")
    assert discord.calls[edit] == len(discord.sends) - 1
    assert discord.uploads[edit] > 0
    assert discord.sends[-1].channel != CHANNEL
    assert not any(sent.body["allowed_mentions"]["parse"] for sent in discord.sends)

    shown_ids = set()
    for sent in discord.sends:
        shown_ids.update(re.findall(r"<:\w+:(\d+)>", sent.text))
    assert shown_ids
    assert shown_ids <= set(uploaded.values())


async def test_without_its_flag_it_is_deselected_though_the_token_is_set(
    discord, tmp_path
):
    _exit_code, output = await run_pytest(discord, tmp_path, "-m", "real_discord")

    assert "1 deselected" in output
    assert not discord.calls


async def test_it_ignores_the_bots_own_token_and_env_file(
    discord, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSKULLKING_TEST_TOKEN={TOKEN}\n")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("SKULLKING_TEST_CHANNEL", str(CHANNEL))
    monkeypatch.delenv("SKULLKING_TEST_TOKEN", raising=False)

    passed, text = await asyncio.to_thread(outcome_of_trial, print)

    assert not passed
    assert text == "Set SKULLKING_TEST_TOKEN to the token of a spare application."
    assert not discord.calls


@pytest.mark.parametrize(
    "channel",
    [
        "12",
        ' "12" ',
        "<#12>",
        "https://discord.com/channels/3/12",
        "PTB.discord.com/channels/3/12/45",
    ],
)
def test_the_settings_are_read_as_people_paste_them(monkeypatch, channel):
    monkeypatch.setenv("SKULLKING_TEST_TOKEN", f" 'Bot {TOKEN}'\n")
    monkeypatch.setenv("SKULLKING_TEST_CHANNEL", channel)

    assert read_settings() == Settings(TOKEN, 12)


@pytest.mark.parametrize("variable", ["SKULLKING_TEST_TOKEN", "SKULLKING_TEST_CHANNEL"])
def test_a_bad_setting_is_named_but_not_repeated(monkeypatch, variable):
    monkeypatch.setenv("SKULLKING_TEST_TOKEN", TOKEN)
    monkeypatch.setenv("SKULLKING_TEST_CHANNEL", "12")
    monkeypatch.setenv(variable, f"{TOKEN}…")

    with pytest.raises(CannotRun, match=variable) as raised:
        read_settings()

    assert TOKEN not in str(raised.value)


async def test_it_changes_nothing_where_it_cannot_or_should_not_run(
    discord, monkeypatch
):
    """Each step adds an obstacle that is looked for before the earlier ones."""

    async def assert_refused(words, token=TOKEN):
        with pytest.raises(CannotRun, match=words):
            await run_trial(token)
        assert changing_calls(discord) == []

    without_manage_threads = spare.NEEDED_PERMISSIONS & ~discord_py.Permissions(
        manage_threads=True
    )
    monkeypatch.setattr(payloads, "ALL_PERMISSIONS", str(without_manage_threads.value))
    await assert_refused("lacks Manage Threads in #channel")

    discord.forbidden.add(CHANNEL)
    await assert_refused(f"cannot see the channel {CHANNEL}")

    discord.guilds[2 << 22] = []
    await assert_refused("more than one server, so it may be in use")

    discord.guilds.clear()
    await assert_refused("in no server, so invite it: https://")

    discord.commands.append({"id": "5", "name": "skullking", "type": 1})
    await assert_refused("has commands already, so it may be in use")

    await assert_refused("rejected SKULLKING_TEST_TOKEN", token="wrong.token.here")

    discord.accepting = False
    await assert_refused("could not be reached, or failed: 503")


@pytest.mark.usefixtures("three_screens")
async def test_it_lists_every_refusal_with_discords_reason_and_goes_on(discord):
    before = contents(discord)
    too_long = {"content": {"_errors": [{"code": "MAX", "message": "Too long."}]}}
    faults = [
        refuse("PUT .*/commands", Refusal(400, 50035, message="Bad name")),
        refuse("POST .*/emojis", Refusal(400, 50045, message="Too large")),
        refuse("POST .*/messages", Refusal(400, 50035, errors=too_long)),
        refuse("POST .*/threads", Refusal(400, 160006, message="Too many")),
    ]

    async def every_fault(method, path):
        for fault in faults:
            await fault(method, path)

    discord.fault = every_fault
    # The bot's sending code hides this refusal, by sending the screen as text.
    discord.refuses_files = True

    report = await run_trial()

    assert not report.passed
    assert [
        line for line in report.as_text().splitlines() if line.startswith("- ")
    ] == [
        "- Registering the commands: 400 Bad Request (error code: 50035): Bad name",
        f"- Uploading the emoji {NEW_EMOJIS[0]}: "
        "400 Bad Request (error code: 50045): Too large",
        "- Sending first: "
        "400 Bad Request (error code: 50035): refused In content: Too long.",
        "- Sending second: 403 Forbidden (error code: 400001): refused",
        "- Editing second: 403 Forbidden (error code: 400001): refused",
        "- Opening a thread: 400 Bad Request (error code: 160006): Too many",
    ]
    assert contents(discord) == before


@pytest.mark.usefixtures("three_screens")
async def test_it_removes_what_was_made_though_the_answer_was_lost(discord):
    before = contents(discord)
    lost = set()

    async def lose_the_first_answer_of_each_kind(method, path):
        if method in ("POST", "PUT") and path not in lost:
            lost.add(path)
            raise Refusal(503)

    discord.fault_after = lose_the_first_answer_of_each_kind

    report = await run_trial()

    assert len(report.refused) == 4
    assert contents(discord) == before


@pytest.mark.usefixtures("three_screens")
async def test_it_leaves_what_a_person_writes_meanwhile(discord):
    async def write_once(method, _path):
        if method == "PATCH":
            discord.fault = None
            message = discord.post(CHANNEL, {"content": "Hello"})
            payload = message.payload() | {"author": payloads.user(5)}
            message.payload = lambda: payload

    discord.fault = write_once

    report = await run_trial()

    assert report.passed
    texts = [message.text for message in discord.public(CHANNEL)]
    assert texts == ["An old message", "Hello"]


@pytest.mark.usefixtures("three_screens")
@pytest.mark.parametrize("route", ["POST .*/threads", "DELETE .*/commands/1"])
async def test_it_tidies_up_after_ctrl_c(discord, route):
    before = contents(discord)
    running = asyncio.create_task(run_trial())

    async def interrupt(method, path):
        if re.fullmatch(route, f"{method} {path}"):
            running.cancel()  # This is what asyncio does on Ctrl+C.

    discord.fault = interrupt

    with pytest.raises(asyncio.CancelledError):
        await running

    assert contents(discord) == before


@pytest.mark.usefixtures("three_screens")
async def test_after_a_fault_of_its_own_it_tidies_up_and_hides_the_token(
    discord, monkeypatch
):
    def fail():
        raise ValueError(f"Bad header: Bot {TOKEN}")

    before = contents(discord)
    monkeypatch.setattr(screens, "worst_cases", fail)
    monkeypatch.setenv("SKULLKING_TEST_TOKEN", TOKEN)
    monkeypatch.setenv("SKULLKING_TEST_CHANNEL", str(CHANNEL))

    passed, text = await asyncio.to_thread(outcome_of_trial, print)

    assert not passed
    assert "ValueError: Bad header: Bot [token]" in text
    assert TOKEN not in text
    assert contents(discord) == before


@pytest.mark.usefixtures("three_screens")
async def test_in_an_outage_it_stops_and_says_what_it_could_not_remove(discord):
    discord.fault = refuse(r"POST .*/messages|DELETE .*/emojis/\d+", Refusal(503), 4)

    report = await run_trial()

    assert "stopped early" in report.as_text()
    assert f"- Deleting the emoji {NEW_EMOJIS[0]}: 503" in report.as_text()
    assert [emoji["name"] for emoji in discord.emojis] == [OLD_EMOJI, NEW_EMOJIS[0]]


@pytest.mark.usefixtures("three_screens")
async def test_it_does_not_wait_out_a_long_rate_limit_on_emojis(discord):
    discord.fault = refuse("POST .*/emojis", Refusal(429, retry_after=3600))

    report = await run_trial()

    assert report.passed
    assert "took too long: 2." in report.as_text()
    assert report.screen_count == 3
