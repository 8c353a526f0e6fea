"""The ways in which a call to Discord fails."""

from enum import IntEnum
from http import HTTPStatus

import aiohttp
import discord

NETWORK_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
)
"""All that a call to Discord can raise, whether it was refused or did not arrive."""


class ErrorCode(IntEnum):
    """The error codes of Discord's API that the bot acts on."""

    CHANNEL_GONE = 10003
    NO_SUCH_MEMBER = 10007
    MESSAGE_GONE = 10008
    NO_SUCH_USER = 10013
    TOO_MANY_OLD_EDITS = 30046
    DMS_TOO_FAST = 40003
    ALREADY_ANSWERED = 40060
    NO_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSION = 50013
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_EXISTS = 160004
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    AUTOMOD = 200000
    UPLOADS_BARRED = 400001


RATE_LIMIT_CODES = (ErrorCode.TOO_MANY_OLD_EDITS, ErrorCode.DMS_TOO_FAST)
"""The codes that stand for a rate limit, so that the same call may work later."""

_REFUSAL_STATUSES = (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_CODES_UNRELATED_TO_FILES = (
    *RATE_LIMIT_CODES,
    ErrorCode.ALREADY_ANSWERED,
    ErrorCode.THREAD_ARCHIVED,
)
_MAX_REASON_LENGTH = 500


def is_refusal(error: BaseException) -> bool:
    """Return whether Discord said no, as opposed to failing.

    After a refusal, asking again soon will not help.
    """
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status in _REFUSAL_STATUSES


def may_be_caused_by_file(error: discord.HTTPException) -> bool:
    """Return whether the same message might be accepted without its attachment."""
    if error.status == HTTPStatus.BAD_REQUEST:
        # Discord has many codes for a bad file, so rule out the others instead.
        return error.code not in _CODES_UNRELATED_TO_FILES
    if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return True
    return error.code in (ErrorCode.MISSING_PERMISSION, ErrorCode.UPLOADS_BARRED)


def discords_reason(error: BaseException) -> str:
    """Return the reason that Discord gave for an error, in English and on one line."""
    if isinstance(error, discord.HTTPException):
        one_line = " ".join(error.text.split())
        return f"{one_line[:_MAX_REASON_LENGTH]} ({error.code or error.status})"
    if isinstance(error, discord.RateLimited):
        return f"Too many requests, for another {error.retry_after:.0f} s"
    return type(error).__name__
