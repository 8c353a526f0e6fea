"""Settings are read from the environment and from `.env`, however that was saved."""

import logging

import pytest

from cli import BadSettings
from cli.logs import RedactingFormatter
from cli.settings import load_settings
from tests.support.encodings import UNICODE_ENCODINGS, saved_as

TOKEN = "MTIz.Gh-_x.abc"


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        ' DISCORD_TOKEN = "{}" ',
        "export DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="Bot {} " # mine',
        "DISCORD_TOKEN=“{}”",
        "discord_token=\u00a0{}\u200b",
    ],
)
@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_the_token_is_read_however_the_file_was_saved(tmp_path, line, encoding):
    (tmp_path / ".env").write_bytes(
        saved_as(f"{line.format(TOKEN)}\r\n# é\r\n", encoding)
    )

    settings = load_settings({}, [tmp_path])

    assert settings.token == TOKEN


@pytest.mark.parametrize("name", ["José", "Bjørn", "François", "Ñuño", "€"])
@pytest.mark.parametrize("encoding", [*UNICODE_ENCODINGS, "cp1252"])
def test_a_path_keeps_its_accents(tmp_path, name, encoding):
    path = rf"C:\Users\{name}\sk.db"
    (tmp_path / ".env").write_bytes(
        saved_as(f"DISCORD_TOKEN={TOKEN}\r\nSKULLKING_DB={path}\r\n", encoding)
    )

    settings = load_settings({}, [tmp_path])

    assert settings.database == tmp_path / path


@pytest.mark.parametrize(
    ("comment", "encoding"), [("Schlüssel", "cp1252"), ("これは設定です、", "cp932")]
)
def test_a_comment_in_a_code_page_does_no_harm(tmp_path, comment, encoding):
    (tmp_path / ".env").write_bytes(
        f"# {comment}\nDISCORD_TOKEN={TOKEN}".encode(encoding)
    )

    settings = load_settings({}, [tmp_path])

    assert settings.token == TOKEN


def test_an_empty_file_is_read_without_a_warning(tmp_path, caplog):
    (tmp_path / ".env").touch()

    load_settings({}, [tmp_path])

    assert not caplog.records


def test_a_file_in_two_encodings_is_refused(tmp_path):
    (tmp_path / ".env").write_bytes(
        "SKULLKING_DB=a.db\r\n".encode("utf-16") + b"SKULLKING_BACKUPS=3\r\n"
    )

    with pytest.raises(BadSettings, match="Save it as UTF-8"):
        load_settings({}, [tmp_path])


@pytest.mark.parametrize(
    "path", [r"C:\new\table.db", r"\\host\share\t.db", r"\\host\c$\it's.db"]
)
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_path_keeps_its_backslashes(tmp_path, path, quote):
    (tmp_path / ".env").write_text(f"SKULLKING_DB={quote}{path}{quote}")

    settings = load_settings({}, [tmp_path])

    assert settings.database == tmp_path / path


def test_the_environment_wins_unless_it_is_blank(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nSKULLKING_COMPUTER_DELAY=0,5")

    settings = load_settings(
        {"DISCORD_TOKEN": TOKEN, "SKULLKING_COMPUTER_DELAY": ""}, [tmp_path]
    )

    assert settings.token == TOKEN
    assert settings.computer_delay == 0.5
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize("name", ["SKULLKING_COMPUTER_DELAY", "SKULLKING_LOG_LEVEL"])
def test_a_bad_value_names_its_setting(name):
    with pytest.raises(BadSettings, match=name):
        load_settings({name: "nan"}, [])


@pytest.mark.parametrize("written", ["8000", "8,000", "8.000", "8 000", "8000.0"])
def test_a_thousands_separator_is_not_taken_for_a_decimal_point(written):
    settings = load_settings({"SKULLKING_HEALTH_PORT": written}, [])

    assert settings.health_port == 8000


def test_tokens_never_reach_a_log():
    error = ValueError(f"Bot {TOKEN} at /webhooks/12/secret/messages")
    record = logging.makeLogRecord(
        {"msg": "failed %s", "args": (TOKEN,), "exc_info": (ValueError, error, None)}
    )

    line = RedactingFormatter(TOKEN).format(record)

    assert "failed" in line
    assert TOKEN not in line
    assert "secret" not in line


@pytest.mark.parametrize(
    ("written", "is_on"), [("", True), ("Off", False), ("0", False), ("YES", True)]
)
def test_a_switch_is_read_in_any_usual_spelling(written, is_on):
    settings = load_settings({"SKULLKING_OWNER_ALERTS": written}, [])

    assert settings.owner_alerts == is_on


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / ".env").write_text("#" * 1_000_001)

    with pytest.raises(BadSettings, match="larger than 1 MB"):
        load_settings({}, [tmp_path])
