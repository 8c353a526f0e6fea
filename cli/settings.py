"""The operator's settings, from the environment and a `.env` file. The environment wins."""

import io
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs
from dotenv import dotenv_values

from cli import Failed
from cli.text import decode_text

T = TypeVar("T")

EXIT_BAD_SETTINGS = 78
PORTAL = "https://discord.com/developers/applications"
_QUOTES = "\"'“”‘’`"
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class BadSettings(Failed):
    def __init__(self, *problems: str) -> None:
        """Each is one sentence for the operator, and never holds the token."""
        super().__init__("\n".join(problems), EXIT_BAD_SETTINGS)


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    computer_delay: float
    log_level: str
    backups: int
    health_host: str
    health_port: int


def current_settings(problems: list[str] | None = None) -> Settings:
    # In a checkout, the .env beside bot.py also counts.
    return load_settings(os.environ, [Path.cwd(), Path(__file__).parents[1]], problems)


def require_token(settings: Settings) -> None:
    if not settings.token:
        raise BadSettings(
            f"DISCORD_TOKEN is not set: put your bot's token from {PORTAL} in .env or the environment."
        )
    if not re.fullmatch(r"[\x21-\x7e]+", settings.token):
        raise BadSettings(
            f"DISCORD_TOKEN holds characters that no token has: copy it again from {PORTAL}."
        )


def load_settings(
    environment: Mapping[str, str],
    folders: Sequence[Path],
    problems: list[str] | None = None,
) -> Settings:
    """Reads the first `.env` found in the folders.

    It raises for all the bad settings at once. Given a list, it puts them there and uses their defaults.
    """
    env_file = next(
        (folder / ".env" for folder in folders if (folder / ".env").is_file()), None
    )
    values = _read_env_file(env_file) if env_file else {}
    values |= {name: value for name, value in environment.items() if value.strip()}
    values = {
        name: value.strip().strip(_QUOTES).strip() for name, value in values.items()
    }
    found = [] if problems is None else problems

    def read(name: str, parse: Callable[[str], T], default: T) -> T:
        try:
            return parse(values[name]) if values.get(name) else default
        except ValueError as error:
            found.append(f"{name} must be {error}.")
            return default

    settings = Settings(
        token=re.sub(
            r"^bot\s+", "", values.get("DISCORD_TOKEN", ""), flags=re.IGNORECASE
        ),
        database=read(
            "SKULLKING_DB",
            _path,
            platformdirs.user_data_path("skullking", False) / "skullking.db",
        ),
        computer_delay=read("SKULLKING_COMPUTER_DELAY", partial(_number, 30), 1.5),
        log_level=read("SKULLKING_LOG_LEVEL", _level, "INFO"),
        backups=read("SKULLKING_BACKUPS", partial(_whole_number, 365), 7),
        health_host=values.get("SKULLKING_HEALTH_HOST") or "127.0.0.1",
        health_port=read("SKULLKING_HEALTH_PORT", partial(_whole_number, 65535), 0),
    )
    if found and problems is None:
        raise BadSettings(*found)
    return settings


def _path(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise ValueError("a path, and there is no such home folder") from error


def _level(text: str) -> str:
    if text.upper() not in _LEVELS:
        raise ValueError(f"one of {', '.join(_LEVELS)}")
    return text.upper()


def _number(most: float, text: str) -> float:
    with suppress(ValueError):
        if 0 <= (number := float(text.replace(",", "."))) <= most:
            return number
    raise ValueError(f"a number from 0 to {most}")


def _whole_number(most: int, text: str) -> int:
    if (number := _number(most, text)) % 1:
        raise ValueError("a whole number")
    return int(number)


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from error
    # This is UTF-16 that could not be decoded, as after `echo >>` has added lines in another encoding.
    if "\0=\0" in text:
        raise BadSettings(
            f"Cannot read {path}: it is not plain text in one encoding. Save it as UTF-8."
        )
    text = re.sub("[\u200b\ufeff]", "", text).replace("\u00a0", " ")
    # No setting has use for escapes, and in "C:\new\table.db" they would eat the path.
    text = re.sub(
        r"""=[ \t]*(["']).*\1""", lambda quoted: quoted[0].replace("\\", "\\\\"), text
    )
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name.upper(): value for name, value in values.items() if value}
