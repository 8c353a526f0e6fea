"""Running the bot."""

import asyncio
import logging
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from threading import Event

import discord

from cli import Failed, tuning
from cli.logs import set_up_logging
from cli.restarts import Restarts
from cli.settings import PORTAL, BadSettings, Settings, require_token
from club.clocks.units import HOUR
from club.store.backups import back_up_daily
from club.store.database import open_database
from club.store.errors import StoreError
from club.store.files import sole_use
from cogs.client import SkullKingBot
from cogs.core.permissions import invite_link
from cogs.core.registration import CommandsRefused
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason
from cogs.runtime import Background, Runtime

log = logging.getLogger(__name__)

EXIT_UNREACHABLE = 69
# A stop takes six seconds at most, closing included. Docker kills after ten.
DRAIN_SECONDS = 4.5
# A review and a backup may each hold one for long. More would only cost memory.
WORKER_THREADS = 4


def run(settings: Settings) -> int:
    require_token(settings)
    set_up_logging(settings.log_level, settings.token)
    tuning.make_full_collections_rare()
    try:
        with (
            sole_use(settings.database),
            asyncio.Runner(loop_factory=tuning.event_loop) as runner,
        ):
            runner.run(_serve(settings))
    except discord.LoginFailure as error:
        raise BadSettings(
            f"Discord rejected DISCORD_TOKEN: reset it under Bot at {PORTAL} and use the new one."
        ) from error
    except StoreError as error:
        raise BadSettings(
            f"Cannot use the database {settings.database}: {error}; `skullking doctor` says more."
        ) from error
    except CommandsRefused as error:
        raise BadSettings(
            f"Discord refused to register the commands: {error}."
        ) from error
    except discord.ConnectionClosed as error:
        raise Failed(
            f"Discord closed the connection for good (code {error.code}).",
            EXIT_UNREACHABLE,
        ) from error
    except (*NETWORK_ERRORS, discord.GatewayNotFound) as error:
        if isinstance(error, discord.HTTPException | discord.RateLimited):
            raise Failed(
                f"Discord answered with an error: {discords_reason(error)}.",
                EXIT_UNREACHABLE,
            ) from error
        message = f"Cannot reach Discord ({type(error).__name__}); check the network and try again."
        raise Failed(message, EXIT_UNREACHABLE) from error
    return 0


async def _serve(settings: Settings) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(WORKER_THREADS))
    restarts, background = Restarts(Path(f"{settings.database}.starts")), Background()
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(settings.database))
        runtime = Runtime(computer_delay=settings.computer_delay)
        bot = await stack.enter_async_context(SkullKingBot(db, runtime))
        if settings.health_port:
            from cli.health import (
                serving_health,  # Its libraries cost memory that most operators can save.
            )

            await stack.enter_async_context(
                serving_health(bot, settings.health_host, settings.health_port)
            )
        stack.callback(bot.club.stopping.set)
        stack.push_async_callback(background.cancel)
        background.run(_keep_backing_up(settings, bot.club.stopping), "The backups")
        connection = asyncio.create_task(_connect(bot, settings.token, restarts))
        with suppress(
            NotImplementedError
        ):  # Windows has no such handlers, and no SIGTERM either.
            asyncio.get_running_loop().add_signal_handler(
                signal.SIGTERM, connection.cancel
            )
        with suppress(asyncio.CancelledError):
            await connection
        restarts.forgive()
        await bot.drain(DRAIN_SECONDS)


async def _connect(bot: SkullKingBot, token: str, restarts: Restarts) -> None:
    await bot.login(token)
    assert bot.application_id
    print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)
    # Only now: a start that never reaches the gateway, as in an outage, uses up no login.
    if wait := restarts.begin():
        log.warning(
            "Recent starts ended badly, so this one waits %d s. Delete %s to skip that.",
            wait,
            restarts.path,
        )
        await asyncio.sleep(wait)
    await bot.connect()


async def _keep_backing_up(settings: Settings, stop: Event) -> None:
    while True:
        try:
            wait = await asyncio.to_thread(
                back_up_daily, settings.database, settings.backups, stop
            )
        except StoreError as error:
            if stop.is_set():
                return
            log.error("The daily backup failed (%s); run `skullking doctor`", error)
            wait = HOUR
        await asyncio.sleep(wait)
