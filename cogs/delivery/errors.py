"""The ways in which a call to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

NETWORK_ERRORS = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
)


class Code(IntEnum):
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


TOO_SOON = (Code.TOO_MANY_OLD_EDITS, Code.DMS_TOO_FAST)


def is_refusal(error: BaseException) -> bool:
    """Discord said no, as opposed to failing: asking again soon will not help."""
    return isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)


def may_be_the_file(error: discord.HTTPException) -> bool:
    """Whether the same message might pass without its attachment. Discord has many codes for that."""
    if error.status == 400:
        return error.code not in (
            *TOO_SOON,
            Code.ALREADY_ANSWERED,
            Code.THREAD_ARCHIVED,
        )
    return error.status == 413 or error.code in (
        Code.MISSING_PERMISSION,
        Code.UPLOADS_BARRED,
    )


def discords_reason(error: BaseException) -> str:
    """In English and on one line, as Discord gave it."""
    if isinstance(error, discord.HTTPException):
        return f"{' '.join(error.text.split())[:500]} ({error.code or error.status})"
    if isinstance(error, discord.RateLimited):
        return f"Too many requests, for another {error.retry_after:.0f} s"
    return type(error).__name__
