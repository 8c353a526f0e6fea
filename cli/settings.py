"""The operator's settings, from the environment and a `.env` file. The environment wins."""

import codecs
import io
import math
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values

from cli import Failed

EXIT_BAD_SETTINGS = 78
PORTAL = "https://discord.com/developers/applications"
_QUOTES = "\"'“”‘’`"
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class BadSettings(Failed):
    def __init__(self, message: str) -> None:
        """The message is one sentence for the operator, and never holds the token."""
        super().__init__(message, EXIT_BAD_SETTINGS)


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    computer_delay: float
    log_level: str
    backups: int
    health_host: str
    health_port: int


def current_settings() -> Settings:
    # In a checkout, the .env beside bot.py also counts.
    return load_settings(os.environ, [Path.cwd(), Path(__file__).parents[1]])


def require_token(settings: Settings) -> None:
    if not settings.token:
        raise BadSettings(
            f"DISCORD_TOKEN is not set: put your bot's token from {PORTAL} in .env or the environment."
        )
    if not re.fullmatch(r"[\x21-\x7e]+", settings.token):
        raise BadSettings(f"DISCORD_TOKEN holds characters that no token has: copy it again from {PORTAL}.")


def load_settings(environment: Mapping[str, str], folders: Sequence[Path]) -> Settings:
    """Reads the first `.env` found in the folders."""
    env_file = next((folder / ".env" for folder in folders if (folder / ".env").is_file()), None)
    values = _read_env_file(env_file) if env_file else {}
    values |= {name: value for name, value in environment.items() if value.strip()}
    values = {name: value.strip().strip(_QUOTES).strip() for name, value in values.items()}
    database = values.get("SKULLKING_DB") or platformdirs.user_data_path("skullking", False) / "skullking.db"
    level = (values.get("SKULLKING_LOG_LEVEL") or "INFO").upper()
    if level not in _LEVELS:
        raise BadSettings(f"SKULLKING_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    return Settings(
        token=re.sub(r"^bot\s+", "", values.get("DISCORD_TOKEN", ""), flags=re.IGNORECASE),
        database=Path(database).expanduser(),
        computer_delay=_number(values, "SKULLKING_COMPUTER_DELAY", 1.5, 30),
        log_level=level,
        backups=_whole_number(values, "SKULLKING_BACKUPS", 7, 365),
        health_host=values.get("SKULLKING_HEALTH_HOST") or "127.0.0.1",
        health_port=_whole_number(values, "SKULLKING_HEALTH_PORT", 0, 65535),
    )


def _number(values: Mapping[str, str], name: str, default: float, most: float) -> float:
    try:
        number = float(values[name].replace(",", ".")) if values.get(name) else default
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise BadSettings(f"{name} must be a number from 0 to {most}.")
    return number


def _whole_number(values: Mapping[str, str], name: str, default: int, most: int) -> int:
    if (number := _number(values, name, default, most)) % 1:
        raise BadSettings(f"{name} must be a whole number.")
    return int(number)


def decode_text(data: bytes) -> str:
    """Notepad and PowerShell write UTF-16 and byte order marks, and older editors a Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise BadSettings(f"Cannot read {path}: {error.strerror}.") from error
    text = re.sub("[\u200b\ufeff]", "", text).replace("\u00a0", " ")
    # No setting has use for escapes, and in "C:\new\table.db" they would eat the path.
    text = re.sub(r"""=[ \t]*(["']).*\1""", lambda quoted: quoted[0].replace("\\", "\\\\"), text)
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name.upper(): value for name, value in values.items() if value}
