"""The trial's token and channel.

They come only from two variables of the environment that the bot itself does not use.
Neither `.env` nor `DISCORD_TOKEN` is read, since those belong to a bot that is in use.
"""

import os
import re
from dataclasses import dataclass, field

from tests.real_discord import CannotRun

TOKEN_VARIABLE = "SKULLKING_TEST_TOKEN"
CHANNEL_VARIABLE = "SKULLKING_TEST_CHANNEL"

_TOKEN = re.compile(r"(?:bot\s+)?([\w.-]{10,200})", re.IGNORECASE | re.ASCII)
_CHANNEL = re.compile(
    r"""
      (\d{1,20})
    | <\#(\d{1,20})>
    # A link names the server, the channel, and perhaps a message.
    | (?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d{1,20})(?:/\d*)?
    """,
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    channel_id: int


def read_settings():
    """Return the settings, or raise `CannotRun`.

    No message repeats a value, because the token may be in the wrong variable.
    """
    return Settings(_read_token(), _read_channel_id())


def _read_token():
    text = _read(TOKEN_VARIABLE)
    if not text:
        raise CannotRun(f"Set {TOKEN_VARIABLE} to the token of a spare application.")
    match = _TOKEN.fullmatch(text)
    if not match:
        raise CannotRun(f"{TOKEN_VARIABLE} does not look like a token: copy it again.")
    return match[1]


def _read_channel_id():
    match = _CHANNEL.fullmatch(_read(CHANNEL_VARIABLE))
    if not match:
        raise CannotRun(
            f"Set {CHANNEL_VARIABLE} to the id or the link of a server's text channel."
        )
    return int(match[match.lastindex])


def _read(variable):
    """Return a variable without the quotes that Windows' `set` leaves around it."""
    return os.environ.get(variable, "").strip().strip("\"'").strip()
