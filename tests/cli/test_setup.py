"""Set-up's many cases, in this process, against the stand-in for Discord."""

import asyncio
import base64
import errno
import io
import os
import sys
import tempfile
from contextlib import nullcontext

import pytest
from discord.http import Route
from PIL import Image

from bot import main
from cli import branding, invocation, terminal
from cli.setup import application
from cli.setup.token_file import saved_token
from tests.support.loopback import TOKEN, Refusal, stand_in

OTHER_TOKEN = "some.other.token"


@pytest.fixture
async def discord(monkeypatch):
    async with stand_in() as discord:
        monkeypatch.setattr(Route, "BASE", f"{discord.url}/api")
        yield discord


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in (
        "DISCORD_TOKEN",
        "SKULLKING_IN_CONTAINER",
        "STARTED_BY_SCRIPT",
        "UV_RUN_RECURSION_DEPTH",
    ):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".env").touch()
    return tmp_path / ".env"


@pytest.fixture
def converse(discord, env_file, monkeypatch, capsys):
    """Give the test a function that runs a command, and answers all its questions.

    An answer may be a function, which is called at its question. The result is the
    exit code and all that was shown, on one line.
    """

    async def converse(*answers, arguments=("setup",)):
        answers_left = list(answers)

        def ask(question):
            print(question)
            answer = answers_left.pop(0)
            return answer() if callable(answer) else answer

        monkeypatch.setattr(terminal, "is_attended", lambda: True)
        monkeypatch.setattr(terminal, "typing_hidden", nullcontext)
        monkeypatch.setattr(terminal, "ask_secret", ask)
        monkeypatch.setattr("builtins.input", ask)
        exit_code = await asyncio.to_thread(main, list(arguments))

        shown = " ".join("".join(capsys.readouterr()).split())
        assert answers_left == []
        assert TOKEN not in shown
        assert OTHER_TOKEN not in shown
        return exit_code, shown

    return converse


def press_ctrl_c():
    raise KeyboardInterrupt


def press_ctrl_d():
    raise EOFError


# A token that is there already


@pytest.mark.parametrize("answer", ["", "Y", ' "yes" '])
async def test_a_working_token_can_be_kept(converse, env_file, answer):
    env_file.write_text(f"DISCORD_TOKEN={TOKEN}\nSKULLKING_DB=$NO_SUCH_NAME/a.db\n")

    exit_code, shown = await converse(answer)

    assert exit_code == 0
    assert "Reset Token" not in shown
    assert "client_id=1000" in shown
    assert saved_token(env_file) == TOKEN


async def test_a_token_pasted_at_a_question_is_not_repeated(converse, env_file):
    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")

    _exit_code, shown = await converse(OTHER_TOKEN, "y")

    assert "Type y for yes" in shown


@pytest.mark.parametrize(("key", "code"), [(press_ctrl_c, 130), (press_ctrl_d, 1)])
async def test_stopping_before_a_new_token_works_keeps_the_old(
    converse, env_file, key, code
):
    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")

    exit_code, shown = await converse("No", OTHER_TOKEN, key)

    assert exit_code == code
    assert "Your settings are as they were" in shown
    assert env_file.read_text() == f"DISCORD_TOKEN={TOKEN}"


@pytest.mark.parametrize("old", [OTHER_TOKEN, "paste it hére"])
async def test_a_saved_token_that_does_not_work_is_replaced(converse, env_file, old):
    env_file.write_bytes(f"DISCORD_TOKEN={old}\n".encode())

    exit_code, shown = await converse(TOKEN)

    assert exit_code == 0
    assert "does not work" in shown
    assert saved_token(env_file) == TOKEN


async def test_a_working_token_in_the_environment_need_not_be_reset(
    converse, env_file, monkeypatch
):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    exit_code, shown = await converse("y")

    assert exit_code == 0
    assert "Reset Token" not in shown
    assert env_file.read_text() == ""


@pytest.mark.parametrize(
    ("in_container", "cure"), [("", "new terminal"), ("1", "beside compose.yaml")]
)
async def test_another_token_in_the_environment_is_pointed_out(
    converse, monkeypatch, in_container, cure
):
    monkeypatch.setenv("DISCORD_TOKEN", OTHER_TOKEN)
    monkeypatch.setenv("SKULLKING_IN_CONTAINER", in_container)

    _exit_code, shown = await converse(TOKEN)

    assert "a different DISCORD_TOKEN" in shown
    assert cure in shown


async def test_the_same_token_in_the_environment_is_no_trouble(
    converse, env_file, monkeypatch
):
    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")
    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {TOKEN}"')

    _exit_code, shown = await converse("y")

    assert "environment" not in shown


# Discord cannot be reached


async def test_a_token_is_saved_although_discord_is_out_of_reach(
    converse, env_file, monkeypatch
):
    async with stand_in() as stopped:
        monkeypatch.setattr(Route, "BASE", f"{stopped.url}/api")

    exit_code, shown = await converse(TOKEN, "n")

    assert exit_code == 69
    assert "Cannot reach Discord" in shown
    assert "rejected" not in shown
    assert saved_token(env_file) == TOKEN


async def test_when_discord_is_back_the_token_need_not_be_pasted_again(
    converse, discord
):
    def bring_discord_back():
        discord.accepting = True
        return "y"

    discord.accepting = False

    exit_code, shown = await converse(TOKEN, "y", bring_discord_back)

    assert exit_code == 0
    assert shown.count("Discord answered with an error") == 2
    assert "client_id=1000" in shown


@pytest.mark.parametrize(("answer", "kept"), [("n", TOKEN), ("y", OTHER_TOKEN)])
async def test_an_unchecked_token_replaces_a_working_one_only_if_asked(
    converse, discord, env_file, answer, kept
):
    def paste_during_an_outage():
        discord.accepting = False
        return OTHER_TOKEN

    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")

    await converse("n", paste_during_an_outage, answer, "n")

    assert saved_token(env_file) == kept


async def test_a_saved_token_is_kept_if_discord_never_answers(
    converse, discord, env_file, monkeypatch
):
    async def hang(_method, _path):
        await asyncio.Event().wait()

    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")
    discord.fault = hang
    monkeypatch.setattr(application, "TIMEOUT_SECONDS", 0.05)

    exit_code, shown = await converse("y")

    assert exit_code == 69
    assert "no answer" in shown
    assert saved_token(env_file) == TOKEN


async def test_a_token_that_was_reset_can_be_saved_during_an_outage(
    converse, discord, env_file
):
    env_file.write_text(f"DISCORD_TOKEN={OTHER_TOKEN}")
    discord.accepting = False

    await converse("n", TOKEN, "y", "n")

    assert saved_token(env_file) == TOKEN


async def test_an_answer_that_is_not_discords_is_named(converse, discord):
    discord.bot_user = "<html>Sign in to the hotel's network</html>"

    _exit_code, shown = await converse(TOKEN, "n")

    assert "something else answered" in shown


# The file cannot be written


def refuse(*_arguments, **_options):
    raise PermissionError(errno.EACCES, "Permission denied")


async def test_an_unwritable_folder_is_found_before_the_token_is_asked_for(
    converse, monkeypatch
):
    monkeypatch.setattr(tempfile, "mkstemp", refuse)

    exit_code, shown = await converse()

    assert exit_code == 78
    assert "Permission denied" in shown
    assert "Reset Token" not in shown


async def test_a_save_that_fails_can_be_tried_again(converse, env_file, monkeypatch):
    real_fsync = os.fsync

    def mend_the_disk():
        monkeypatch.setattr(os, "fsync", real_fsync)
        return "y"

    monkeypatch.setattr(os, "fsync", refuse)

    exit_code, _shown = await converse(TOKEN, mend_the_disk)

    assert exit_code == 0
    assert saved_token(env_file) == TOKEN


def test_with_no_terminal_it_says_what_to_do(discord, env_file, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{TOKEN}\n"))

    exit_code = main(["setup"])

    assert exit_code == 78
    assert "needs a terminal" in capsys.readouterr().err
    assert env_file.read_text() == ""
    assert not discord.calls


# The application


async def test_a_bare_application_gets_our_icon_avatar_and_description(
    converse, discord
):
    await converse(TOKEN)

    kind, encoded = discord.application["icon"].split(",")
    icon = Image.open(io.BytesIO(base64.b64decode(encoded)))
    assert (kind, icon.format, icon.size) == (
        "data:image/png;base64",
        "PNG",
        (512, 512),
    )
    assert discord.bot_user["avatar"] == discord.application["icon"]
    assert discord.application["description"] == branding.DESCRIPTION


async def test_the_owners_icon_stays_and_gets_no_avatar_of_ours(converse, discord):
    discord.application["icon"] = "theirs"

    await converse(TOKEN)

    assert discord.application["icon"] == "theirs"
    assert discord.bot_user["avatar"] is None
    assert discord.application["description"] == branding.DESCRIPTION


async def test_the_owners_avatar_and_description_stay(converse, discord):
    discord.bot_user["avatar"] = "theirs"
    discord.application["description"] = "Ours"

    await converse(TOKEN)

    assert discord.bot_user["avatar"] == "theirs"
    assert discord.application["description"] == "Ours"
    assert discord.application["icon"]


async def test_a_refused_icon_does_not_stop_set_up(converse, discord):
    async def refuse_edits(method, _path):
        if method == "PATCH":
            raise Refusal(400, 50035)

    discord.fault = refuse_edits

    exit_code, shown = await converse(TOKEN)

    assert exit_code == 0
    assert "did not get its icon" in shown
    assert "client_id=1000" in shown


@pytest.mark.parametrize(
    ("setting", "named", "page"),
    [
        (
            {"interactions_endpoint_url": "https://a.test"},
            "Endpoint URL",
            "information",
        ),
        ({"bot_require_code_grant": True}, "Code Grant", "bot"),
        ({"integration_types_config": {"1": {}}}, "Guild Install", "installation"),
    ],
)
async def test_a_setting_that_breaks_the_bot_is_named_until_it_is_mended(
    converse, discord, setting, named, page
):
    usual_settings = dict(discord.application)
    discord.application |= setting

    def mend_it():
        discord.application = usual_settings
        return "y"

    exit_code, shown = await converse(TOKEN, "y", mend_it)

    assert exit_code == 0
    assert shown.count(named) == 2
    assert f"/applications/1000/{page}" in shown
    assert "are right now" in shown


async def test_a_private_bot_is_mentioned_but_is_no_fault(converse, discord):
    discord.application["bot_public"] = False

    _exit_code, shown = await converse(TOKEN)

    assert "only for the application's owner" in shown
    assert "will not work" not in shown


# The next step


@pytest.mark.parametrize(
    ("variable", "value", "command"),
    [
        ("SKULLKING_IN_CONTAINER", "1", "docker compose up --detach --force-recreate"),
        ("STARTED_BY_SCRIPT", "scripts/run", "scripts/run"),
        ("STARTED_AS_SERVICE", "as-service", "sudo systemctl restart skullking"),
        ("UV_RUN_RECURSION_DEPTH", "1", "uv run skullking"),
    ],
)
async def test_the_next_step_fits_the_way_that_set_up_was_started(
    converse, monkeypatch, variable, value, command
):
    monkeypatch.setenv(variable, value)

    _exit_code, shown = await converse(TOKEN)

    assert f": {command} Once it runs" in shown


def test_an_installed_command_is_named_by_its_path_unless_it_is_on_path(
    env_file, tmp_path, monkeypatch
):
    program = tmp_path / ("skullking.exe" if sys.platform == "win32" else "skullking")
    program.touch(mode=0o755)
    monkeypatch.setattr(sys, "argv", [str(program)])

    off_path = invocation.command_for("setup")
    monkeypatch.setenv("PATH", str(tmp_path))
    on_path = invocation.command_for("setup")

    assert str(program) in off_path
    assert on_path == "skullking setup"


# The menu


@pytest.fixture
def started(monkeypatch):
    """Return a list of the commands that have been started, which do nothing."""
    names = []
    for name in ("play", "demo", "run"):

        def run(*_settings, name=name):
            names.append(name)
            return 0

        monkeypatch.setattr(f"cli.{name}.run", run)
    return names


@pytest.mark.parametrize(
    ("answers", "code", "expected"),
    [
        (["", TOKEN], 0, ["run"]),
        (["1", press_ctrl_c], 130, []),
        (["2"], 0, ["play"]),
        ([' "Demo" '], 0, ["demo"]),
        (["q"], 0, []),
        ([press_ctrl_d], 1, []),
        ([press_ctrl_c], 130, []),
    ],
)
async def test_the_menu_starts_what_is_chosen(
    converse, started, answers, code, expected
):
    exit_code, _shown = await converse(*answers, arguments=["--or-menu"])

    assert (exit_code, started) == (code, expected)


async def test_with_a_token_there_is_no_menu(converse, env_file, started):
    env_file.write_text(f"DISCORD_TOKEN={TOKEN}")

    await converse(arguments=["--or-menu"])

    assert started == ["run"]


async def test_or_demo_asks_nothing_even_at_a_terminal(converse, started):
    await converse(arguments=["--or-demo"])

    assert started == ["demo"]


def test_with_no_terminal_the_demo_starts(env_file, started, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n"))

    main(["--or-menu"])

    assert started == ["demo"]
    assert "No DISCORD_TOKEN is set" in capsys.readouterr().out


async def test_plain_skullking_with_no_token_exits_78_even_at_a_terminal(converse):
    exit_code, shown = await converse(arguments=[])

    assert exit_code == 78
    assert "not set" in shown


@pytest.mark.parametrize("argument", ["--or-menu", "setup"])
async def test_a_misnamed_env_is_pointed_out_before_the_first_question(
    converse, env_file, capsys, argument
):
    env_file.with_name(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    warnings = []

    def read_and_leave():
        warnings.append(capsys.readouterr().err)
        raise EOFError

    await converse(read_and_leave, arguments=[argument])

    assert ".env.txt" in warnings[0]
