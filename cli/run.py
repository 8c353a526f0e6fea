"""Running the bot."""

import asyncio
import re
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from cli.logs import set_up_logging
from cli.settings import BadSettings, Settings
from club.store.database import StoreError, open_database
from cogs.client import SkullKingBot
from cogs.permissions import invite_link
from cogs.runtime import Runtime

EXIT_UNREACHABLE = 69
PORTAL = "https://discord.com/developers/applications"


def run(settings: Settings) -> int:
    if not settings.token:
        raise BadSettings(
            f"DISCORD_TOKEN is not set: put your bot's token from {PORTAL} in .env or the environment."
        )
    if not re.fullmatch(r"[\x21-\x7e]+", settings.token):
        raise BadSettings(f"DISCORD_TOKEN holds characters that no token has: copy it again from {PORTAL}.")
    set_up_logging(settings.log_level, settings.token)
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure as error:
        raise BadSettings(
            f"Discord rejected DISCORD_TOKEN: reset it under Bot at {PORTAL} and use the new one."
        ) from error
    except StoreError as error:
        raise BadSettings(f"Cannot use the database {settings.database}: {error}.") from error
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        print(
            f"Cannot reach Discord ({type(error).__name__}); check the network and try again.",
            file=sys.stderr,
        )
        return EXIT_UNREACHABLE
    return 0


async def _serve(settings: Settings) -> None:
    async with (
        open_database(settings.database) as db,
        SkullKingBot(db, Runtime(computer_delay=settings.computer_delay)) as bot,
    ):
        await bot.login(settings.token)
        assert bot.application_id
        print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)
        connection = asyncio.create_task(bot.connect())
        with suppress(NotImplementedError):  # Windows has no such handlers, and no SIGTERM either.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
        with suppress(asyncio.CancelledError):
            await connection
