"""Whatever an operator has set to no effect is pointed out."""

import re
from pathlib import Path

import pytest

from bot import main
from cli.setting_hints import SETTING_NAMES
from cli.settings import load_settings

ROOT = Path(__file__).parents[2]
TOKEN = "MTIz.Gh-_x.abc"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("DISCORD_TOKNE", "DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
        ("DISCORD-TOKEN", "DISCORD_TOKEN"),
        ("TOKEN", "DISCORD_TOKEN"),
        ("SKULLKING_TOKEN", "DISCORD_TOKEN"),
        ("SKULKING_DB", "SKULLKING_DB"),
        ("SKULL_KING_DB", "SKULLKING_DB"),
        ("SKULLKINGDB", "SKULLKING_DB"),
        ("SKULLKING_DATABASE", "SKULLKING_DB"),
        ("SKULLKING_BACKUP", "SKULLKING_BACKUPS"),
        ("SKULLKING_BACKUP_DIR", "SKULLKING_BACKUP_FOLDER"),
        ("SKULLKING_WEBURL", "SKULLKING_WEB_URL"),
        ("WEB_URL", "SKULLKING_WEB_URL"),
    ],
)
def test_the_nearest_setting_is_suggested(tmp_path, written, meant):
    (tmp_path / ".env").write_text(f"{written}={TOKEN}")

    (hint,) = load_settings({}, [tmp_path]).hints

    assert hint == f"{written} is no setting, and is ignored. Did you mean {meant}?"


@pytest.mark.parametrize("written", ["SKULLKING_LOGLEVEL", "discord_token"])
def test_a_slip_in_the_environment_is_found_too(written):
    (hint,) = load_settings({written: "x"}, []).hints

    assert f"{written} is no setting" in hint


def test_the_variables_of_other_programs_are_left_in_peace(tmp_path):
    (tmp_path / ".env").write_text(
        f"DISCORD_TOKEN={TOKEN}\nCOMPOSE_PROFILES=https\nTZ=UTC\nTUNNEL_TOKEN=x\n"
    )
    environment = {"DISPLAY": ":0", "LOG_LEVEL": "x", "SKULLKING_TEST_TOKEN": "x"}

    settings = load_settings(environment, [tmp_path])

    assert not settings.hints


@pytest.mark.parametrize(
    "name", [".env.txt", "env", "env.txt", ".env.example", "skullking.env", ".env copy"]
)
def test_a_token_in_a_file_of_another_name_is_found(tmp_path, name):
    (tmp_path / name).write_text(f"DISCORD_TOKEN={TOKEN}")

    (hint,) = load_settings({}, [tmp_path]).hints

    assert f"DISCORD_TOKEN is in {tmp_path / name}" in hint


def test_a_file_that_another_one_hides_is_named(tmp_path):
    checkout = tmp_path / "checkout"
    checkout.mkdir()
    (checkout / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    (tmp_path / ".env").write_text("ANOTHER_PROGRAM=1")

    (hint,) = load_settings({}, [tmp_path, checkout]).hints

    assert f"is in {checkout / '.env'}, but only {tmp_path / '.env'} is read" in hint


@pytest.mark.parametrize(
    "line", ["{}", "DISCORD_TOKEN: {}", "DISCORD_TOKEN:{}", "set DISCORD_TOKEN={}"]
)
def test_a_line_that_sets_nothing_is_named_but_not_quoted(tmp_path, line):
    (tmp_path / ".env").write_text(f"# Mine\n\n{line.format(TOKEN)}\n")

    (hint,) = load_settings({}, [tmp_path]).hints

    assert hint.startswith("Line 3 of")
    assert TOKEN.upper() not in hint.upper()


def test_a_token_that_a_later_line_blanks_is_pointed_out(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n\nDISCORD_TOKEN=\n")

    (hint,) = load_settings({}, [tmp_path]).hints

    assert "sets DISCORD_TOKEN more than once" in hint
    assert "line 3" in hint


@pytest.mark.parametrize("arguments", [[], ["doctor"], ["backup", "a.db"], ["restore"]])
def test_every_command_that_reads_the_settings_gives_the_hints(
    database, tmp_path, monkeypatch, capsys, arguments
):
    monkeypatch.delenv("DISCORD_TOKEN")
    (tmp_path / ".env.txt").write_text("DISCORD_TOKEN=x")

    exit_code = main(arguments)

    assert exit_code != 0
    assert ".env.txt" in "".join(capsys.readouterr())


@pytest.mark.parametrize("file", [".env.example", "docs/running.md"])
def test_the_example_and_the_manual_have_every_setting(file):
    text = (ROOT / file).read_text(encoding="utf-8")

    names = set(re.findall(r"\b(?:SKULLKING|DISCORD)_[A-Z_]+", text))

    assert names == set(SETTING_NAMES)
