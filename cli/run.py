"""Running the bot: starting it, backing it up, and stopping it cleanly."""

import asyncio
import logging
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import discord

from cli import EXIT_UNREACHABLE, BadSettings, Failed, tuning
from cli.invocation import command_for
from cli.listening import listen_on
from cli.logs import set_up_logging
from cli.owner_alerts import OwnerAlerts
from cli.restarts import Restarts
from cli.settings import PORTAL_URL, Settings, print_hints, require_token
from club.clocks.units import HOUR
from club.store.backups import refuse_if_only_backups_are_left
from club.store.daily_backups import back_up_daily
from club.store.database import open_database
from club.store.errors import StoreError
from club.store.files import exclusive_use
from cogs.client import SkullKingBot
from cogs.core.permissions import invite_link
from cogs.core.registration import CommandsRefused
from cogs.delivery.errors import NETWORK_ERRORS, discords_reason
from cogs.runtime import Background, Runtime

log = logging.getLogger(__name__)

DRAIN_SECONDS = 4.5
"""How long the bot waits for unfinished work when it is told to stop.

With the time to close everything, stopping takes six seconds at most, or eight if open
pages are slow to close. Docker kills the process after ten.
"""
WORKER_THREADS = 4
"""The size of the thread pool.

A coach's review and a backup may each hold a thread for long, so a few are needed. More
would only cost memory.
"""
BACKUP_LOOK_SECONDS = HOUR
"""How often a failed backup is tried again, and the ledger's outside copy renewed."""


def run(settings: Settings) -> int:
    """Run the bot until it is told to stop. Raise `Failed` if it cannot go on."""
    print_hints(settings)
    require_token(settings)
    set_up_logging(settings.log_level, settings.token)
    tuning.make_full_collections_rare()
    try:
        with (
            exclusive_use(settings.database),
            asyncio.Runner(loop_factory=tuning.create_event_loop) as runner,
        ):
            refuse_if_only_backups_are_left(settings.database, settings.backup_folder)
            runner.run(_serve(settings))
    except discord.LoginFailure as error:
        raise BadSettings(
            "Discord rejected DISCORD_TOKEN: "
            f"run `{command_for('setup')}`, or reset it under Bot at {PORTAL_URL} "
            "and use the new one."
        ) from error
    except StoreError as error:
        raise BadSettings(
            f"Cannot use the database {settings.database}: {error}; "
            f"`{command_for('doctor')}` says more."
        ) from error
    except CommandsRefused as error:
        raise BadSettings(
            f"Discord refused to register the commands: {error}."
        ) from error
    except (
        discord.ConnectionClosed,
        discord.GatewayNotFound,
        *NETWORK_ERRORS,
    ) as error:
        raise Failed(_explain_connection_error(error), EXIT_UNREACHABLE) from error
    log.info("The bot has stopped. Its games are saved, and go on at its next start.")
    return 0


def _explain_connection_error(error: BaseException) -> str:
    if isinstance(error, discord.ConnectionClosed):
        return f"Discord closed the connection for good (code {error.code})."
    if isinstance(error, discord.HTTPException | discord.RateLimited):
        return f"Discord answered with an error: {discords_reason(error)}."
    return (
        f"Cannot reach Discord ({type(error).__name__}); "
        "check the network and try again."
    )


async def _serve(settings: Settings) -> None:
    """Start every part of the bot, and close them in reverse order when it stops."""
    loop = asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(WORKER_THREADS))
    restarts = Restarts(Path(f"{settings.database}.starts"))
    background = Background()

    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(open_database(settings.database))
        runtime = Runtime(
            computer_delay=settings.computer_delay, web_url=settings.web_url
        )
        bot = await stack.enter_async_context(SkullKingBot(db, runtime))

        count_open_pages: Callable[[], int] = _no_open_pages
        if settings.web_url:
            count_open_pages = _start_pages(settings, bot, stack)

        if settings.health_port:
            # This is imported only if needed, because its libraries take up memory.
            from cli.health import serving_health

            health = serving_health(
                bot, count_open_pages, settings.health_host, settings.health_port
            )
            await stack.enter_async_context(health)

        # A thread cannot be cancelled, so a backup or a review watches `stopping`.
        stack.callback(bot.club.stopping.set)
        stack.push_async_callback(background.cancel)
        alerts = OwnerAlerts(bot, settings)
        backups = _keep_backing_up(settings, bot.club.stopping, alerts)
        background.run(backups, "The backups")
        if settings.owner_alerts:
            background.run(alerts.keep_watching(), "The owner's alerts")

        background.run(_announce_when_ready(bot), "The announcement")

        await _stay_connected_until_stopped(bot, settings.token, restarts)
        # This is a clean stop, so the next start need not wait as after a crash.
        restarts.note_clean_stop()
        await bot.drain(DRAIN_SECONDS)


def _start_pages(
    settings: Settings, bot: SkullKingBot, stack: AsyncExitStack
) -> Callable[[], int]:
    """Serve the card table until the stack closes. Return a way to count open pages."""
    # This is imported only if needed, because its templates take up memory.
    from cli import pages

    tuning.allow_many_open_files()
    listening_socket = listen_on(
        settings.web_host,
        settings.web_port,
        advice="check SKULLKING_WEB_HOST and SKULLKING_WEB_PORT",
    )
    stack.enter_context(listening_socket)
    site = pages.site_of(bot)
    server = Background()
    stack.push_async_callback(server.cancel)
    server.run(pages.serve_once_ready(bot, site, listening_socket), "The card table")
    return lambda: site.sockets.count


def _no_open_pages() -> int:
    return 0


async def _announce_when_ready(bot: SkullKingBot) -> None:
    await bot.wait_until_ready()
    log.info(
        "The bot is ready, and stays online while this program runs. Servers: %d.",
        len(bot.guilds),
    )


async def _stay_connected_until_stopped(
    bot: SkullKingBot, token: str, restarts: Restarts
) -> None:
    """Connect to Discord, and return when SIGTERM or Ctrl+C cancels the connection."""
    connection = asyncio.create_task(_connect(bot, token, restarts))
    # On Ctrl+C, asyncio itself cancels the task, so only SIGTERM needs a handler.
    # Windows has no such handlers, and no SIGTERM either.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, connection.cancel)
    with suppress(asyncio.CancelledError):
        await connection


async def _connect(bot: SkullKingBot, token: str, restarts: Restarts) -> None:
    await bot.login(token)
    assert bot.application_id
    print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)

    # Discord limits logins to its gateway, so a bot that keeps crashing has to wait.
    # A start is counted only here: one that fails earlier, as in an outage, never
    # reaches the gateway.
    wait_seconds = restarts.note_start()
    if wait_seconds:
        log.warning(
            "Recent starts ended badly, so this one waits %d s. "
            "Delete %s to skip that.",
            wait_seconds,
            restarts.path,
        )
        await asyncio.sleep(wait_seconds)
    await bot.connect()


async def _keep_backing_up(
    settings: Settings, stopping: threading.Event, alerts: OwnerAlerts
) -> None:
    """Make each day's backup when it is due, for as long as the bot runs."""
    while True:
        try:
            wait_seconds = await asyncio.to_thread(
                back_up_daily,
                settings.database,
                settings.backups,
                stopping,
                settings.backup_folder,
            )
        except StoreError as error:
            if stopping.is_set():
                return
            doctor = command_for("doctor")
            log.error("The daily backup failed (%s); run `%s`", error, doctor)
            alerts.note_failed_backup(str(error))
            wait_seconds = BACKUP_LOOK_SECONDS
        else:
            alerts.note_good_backup()
        await asyncio.sleep(min(wait_seconds, BACKUP_LOOK_SECONDS))
