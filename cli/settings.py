"""The operator's settings, from the environment and from a `.env` file.

Where both have a setting, the environment wins.
"""

import os
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

from cli import BadSettings
from cli.env_file import find_env_file, read_env_values, settings_folders
from cli.invocation import command_for
from cli.setting_hints import find_hints
from cli.setting_paths import check_for_database_left_behind, resolve_path
from cli.web_address import parse_web_url, port_reached_directly

Parsed = TypeVar("Parsed")

PORTAL_URL = "https://discord.com/developers/applications"
MAX_PORT = 65535
DEFAULT_WEB_PORT = 8470
MAX_BACKUPS = 365
MAX_COMPUTER_DELAY_SECONDS = 30

_QUOTES = "\"'“”‘’`"
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_VISIBLE_ASCII = re.compile(r"[\x21-\x7e]+")


@dataclass(frozen=True)
class Settings:
    """The operator's settings, which `docs/running.md` describes."""

    token: str = field(repr=False)
    database: Path
    computer_delay: float
    log_level: str
    backups: int
    """The number of daily backups to keep."""
    backup_folder: Path | None
    """The folder for the daily backups, or None to keep them beside the database."""
    owner_alerts: bool
    """Whether the application's owner gets a DM when something needs mending."""
    health_host: str
    health_port: int
    """The port of the health server, or 0 for none."""
    web_url: str
    """The origin at which browsers reach the card table, or "" if that page is off."""
    web_host: str
    web_port: int
    env_file: Path | None
    """The `.env` that was read, if there is one."""
    hints: tuple[str, ...]
    """A sentence for each thing that the operator seems to have set to no effect."""


def data_folder() -> Path:
    """Return the folder in which this user's databases are kept by default."""
    return platformdirs.user_data_path("skullking", appauthor=False)


def current_settings(problems: list[str] | None = None) -> Settings:
    """Return this process's settings, or raise `BadSettings`.

    If a list of `problems` is given, add a sentence for each bad setting to it instead.
    """
    return load_settings(os.environ, settings_folders(), problems)


def print_hints(settings: Settings) -> None:
    """Tell the operator of whatever they seem to have set to no effect."""
    for hint in settings.hints:
        print(hint, file=sys.stderr)


def load_settings(
    environment: Mapping[str, str],
    folders: Sequence[Path],
    problems: list[str] | None = None,
) -> Settings:
    """Return the settings from the environment and the first `.env` in the folders.

    Raise one `BadSettings` for all the settings that are bad. If a list of `problems`
    is given, add them to that instead, and use the defaults of those settings. A bad
    path raises in any case, because no other place can stand in for it.
    """
    env_file = find_env_file(folders)
    from_file = _tidy(read_env_values(env_file)) if env_file else {}
    from_environment = _tidy(environment)
    values = from_file | from_environment
    hints = find_hints(values, env_file, folders)
    new_problems = []

    def read_path(name: str) -> Path | None:
        if name not in values:
            return None
        base_folder = Path.cwd()
        if env_file and name not in from_environment:
            base_folder = env_file.parent
        return resolve_path(name, values[name], values, base_folder)

    def read(name: str, parse: Callable[[str], Parsed], default: Parsed) -> Parsed:
        text = values.get(name)
        if not text:
            return default
        try:
            return parse(text)
        except ValueError as error:
            new_problems.append(f"{name} must be {error}.")
            return default

    database = read_path("SKULLKING_DB")
    if database:
        hints += check_for_database_left_behind(values["SKULLKING_DB"], database)

    parse_delay = partial(_parse_number, most=MAX_COMPUTER_DELAY_SECONDS)
    parse_backups = partial(_parse_whole_number, most=MAX_BACKUPS)
    parse_port = partial(_parse_whole_number, most=MAX_PORT)
    web_url = read("SKULLKING_WEB_URL", parse_web_url, default="")
    usual_web_port = port_reached_directly(web_url) or DEFAULT_WEB_PORT
    settings = Settings(
        token=token_among(values),
        database=database or data_folder() / "skullking.db",
        computer_delay=read("SKULLKING_COMPUTER_DELAY", parse_delay, default=1.5),
        log_level=read("SKULLKING_LOG_LEVEL", _parse_log_level, default="INFO"),
        backups=read("SKULLKING_BACKUPS", parse_backups, default=7),
        backup_folder=read_path("SKULLKING_BACKUP_FOLDER"),
        owner_alerts=read("SKULLKING_OWNER_ALERTS", _parse_switch, default=True),
        health_host=values.get("SKULLKING_HEALTH_HOST") or "127.0.0.1",
        health_port=read("SKULLKING_HEALTH_PORT", parse_port, default=0),
        web_url=web_url,
        web_host=values.get("SKULLKING_WEB_HOST") or "127.0.0.1",
        web_port=read("SKULLKING_WEB_PORT", _parse_fixed_port, usual_web_port),
        env_file=env_file,
        hints=tuple(hints),
    )
    if web_url and settings.web_port == settings.health_port:
        new_problems.append(
            "SKULLKING_WEB_PORT must differ from SKULLKING_HEALTH_PORT."
        )

    if problems is not None:
        problems.extend(new_problems)
    elif new_problems:
        raise BadSettings(*new_problems)
    return settings


def require_token(settings: Settings) -> None:
    """Raise `BadSettings` if the token is missing, or cannot be a token."""
    if not settings.token:
        raise BadSettings(
            f"DISCORD_TOKEN is not set: run `{command_for('setup')}`, "
            f"or put your bot's token from {PORTAL_URL} in .env or the environment."
        )
    if not _VISIBLE_ASCII.fullmatch(settings.token):
        raise BadSettings(
            "DISCORD_TOKEN holds characters that no token has: "
            f"copy it again from {PORTAL_URL}."
        )


def _tidy(variables: Mapping[str, str]) -> dict[str, str]:
    """Return the variables without spaces or quotes around their values.

    A blank one is left out, and so does not hide a value from elsewhere.
    """
    values = {}
    for name, text in variables.items():
        value = text.strip().strip(_QUOTES).strip()
        if value:
            values[name] = value
    return values


def token_among(variables: Mapping[str, str]) -> str:
    """Return the token or "", without the "Bot " that it has in an HTTP header."""
    token = _tidy(variables).get("DISCORD_TOKEN", "")
    return re.sub(r"^bot\s+", "", token, flags=re.IGNORECASE)


# Each parser raises a `ValueError` whose text completes the sentence "NAME must be …".


def _parse_switch(text: str) -> bool:
    if text.lower() in ("on", "yes", "true", "1"):
        return True
    if text.lower() in ("off", "no", "false", "0"):
        return False
    raise ValueError("on or off")


def _parse_log_level(text: str) -> str:
    level = text.upper()
    if level not in _LOG_LEVELS:
        raise ValueError(f"one of {', '.join(_LOG_LEVELS)}")
    return level


def _parse_fixed_port(text: str) -> int:
    with suppress(ValueError):
        port = _parse_whole_number(text, MAX_PORT)
        if port > 0:
            return port
    raise ValueError(f"a whole number from 1 to {MAX_PORT}")


def _parse_number(text: str, most: float) -> float:
    """Return a number from 0 to `most`, which may be written with a decimal comma."""
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if 0 <= number <= most:
            return number
    raise ValueError(f"a number from 0 to {most}")


def _parse_whole_number(text: str, most: int) -> int:
    """Return a whole number from 0 to `most`. "8,000" and "8.000" are both 8000."""
    has_thousands_separator = re.fullmatch(r"\d{1,3}[,. ]\d{3}", text)
    if has_thousands_separator:
        text = re.sub(r"\D", "", text)
    number = _parse_number(text, most)
    if not number.is_integer():
        raise ValueError("a whole number")
    return int(number)
