"""Set-up's calls to Discord, which read the application and fill in its profile.

They use only the HTTP API, so they cost no login to the gateway, and do not disturb a
bot that is running.
"""

import asyncio
import base64
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp
import discord
import msgspec
from discord.http import HTTPClient, Route

from cli import branding
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason

TIMEOUT_SECONDS = 15


class TokenRejected(Exception):
    """Discord does not know the token."""


class CallFailed(Exception):
    """Discord gave no verdict on the token. The message is a sentence that says why."""


class Application(msgspec.Struct):
    """The fields of Discord's application object that set-up reads."""

    id: int
    icon: str | None = None
    description: str | None = None
    bot_public: bool = True
    bot_require_code_grant: bool = False
    interactions_endpoint_url: str | None = None
    integration_types_config: dict[str, object] | None = None


class BotUser(msgspec.Struct):
    username: str
    avatar: str | None = None


@dataclass(frozen=True)
class Account:
    """What a token signs in to."""

    application: Application
    user: BotUser


def fetch_account(token: str) -> Account:
    """Return the token's account, or raise `TokenRejected` or `CallFailed`."""
    return asyncio.run(_fetch_account(token))


def fill_in_profile(token: str, account: Account) -> list[str]:
    """Give the application our icon and description where it has none.

    Return the names of what it was given, or raise `TokenRejected` or `CallFailed`.
    """
    changes = {}
    if not account.application.icon:
        encoded_icon = base64.b64encode(branding.icon_png()).decode()
        changes["icon"] = f"data:image/png;base64,{encoded_icon}"
    if not account.application.description:
        changes["description"] = branding.DESCRIPTION

    if changes:
        asyncio.run(_edit_profile(token, changes))
    return list(changes)


async def _fetch_account(token: str) -> Account:
    async with _signed_in(token) as (http, user):
        # discord.py's own call uses an older route, with fewer documented fields.
        answer = await http.request(Route("GET", "/applications/@me"))
        return Account(msgspec.convert(answer, Application, strict=False), user)


async def _edit_profile(token: str, changes: dict[str, str]) -> None:
    async with _signed_in(token) as (http, user):
        # The avatar is the picture beside the bot's messages. It is set first, because
        # once the application has an icon, a later set-up leaves both pictures alone.
        if "icon" in changes and not user.avatar:
            await http.edit_profile({"avatar": changes["icon"]})
        await http.edit_application_info(reason=None, payload=changes)


@asynccontextmanager
async def _signed_in(token: str) -> AsyncIterator[tuple[HTTPClient, BotUser]]:
    """Yield a client and its user, and turn each of its errors into one of ours."""
    http = HTTPClient(asyncio.get_running_loop())
    try:
        # Cancelling a call can jam a client, but this one is not used again.
        async with asyncio.timeout(TIMEOUT_SECONDS):
            user = await http.static_login(token)
            yield http, msgspec.convert(user, BotUser)
    except discord.LoginFailure as error:
        raise TokenRejected("Discord rejected the token.") from error
    except (*NETWORK_ERRORS, msgspec.ValidationError) as error:
        raise CallFailed(_explain(error)) from error
    finally:
        await http.close()


def _explain(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException | discord.RateLimited):
        return f"Discord answered with an error: {discords_reason(error)}."
    if isinstance(error, TimeoutError):
        return f"Cannot reach Discord: it gave no answer in {TIMEOUT_SECONDS} seconds."
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return (
            "Cannot reach Discord: this computer does not trust its certificate. Check "
            "the computer's date. On a Mac, run Install Certificates in Python's "
            "folder under Applications."
        )
    if isinstance(error, msgspec.ValidationError):
        return (
            "Cannot reach Discord: something else answered, such as a network's "
            "sign-in page."
        )
    return "Cannot reach Discord. Check this computer's internet connection."
