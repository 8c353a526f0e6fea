"""`skullking play`: a game against computers at the card table, with no Discord.

The game is a practice game, in a club of its own that has one person and one server.
The page is served on this machine only.
"""

import argparse
import asyncio
import secrets
import signal
import socket
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread

from cli import BadSettings
from cli.listening import LOOPBACK, listen_on, loopback_url
from cli.logs import set_up_logging
from cli.settings import MAX_PORT, data_folder
from club import browser, practice
from club.clocks.timers import just_wait
from club.club import Club
from club.learning.coaching import Coach
from club.practice import games, tidying
from club.store.database import open_database
from club.store.errors import InUseError, StoreError
from club.store.files import exclusive_use
from club.tables.change import World
from club.tables.table import Table
from web.core.site import Owner, Site
from web.server import serving

FILE_NAME = "play.db"
USUAL_PORT = 8471
"""The port that is tried first, so that an open page heals after a restart."""

PLAYER_NAME = "Captain"
# Every table needs these ids, which would otherwise come from Discord.
USER_ID = 1
GUILD_ID = 1
CHANNEL_ID = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        help=f"the port on {LOOPBACK} (default: {USUAL_PORT}, or else any free one)",
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="only print the address"
    )


def run(port: int | None = None, no_browser: bool = False) -> int:
    """Serve the game until Ctrl+C or SIGTERM."""
    if port is not None and not 0 <= port <= MAX_PORT:
        raise BadSettings(f"--port must be from 0 to {MAX_PORT}.")
    set_up_logging("WARNING")

    database = data_folder() / FILE_NAME
    try:
        with exclusive_use(database), _listen(port) as listening_socket:
            asyncio.run(_serve(database, listening_socket, no_browser=no_browser))
    except InUseError as error:
        raise BadSettings(
            "`skullking play` is already running. "
            "Use the address that it has printed, or stop it first."
        ) from error
    except StoreError as error:
        raise BadSettings(
            f"Cannot use {database}, where your games are kept: {error}."
        ) from error
    return 0


def _listen(port: int | None) -> socket.socket:
    listen = partial(listen_on, LOOPBACK, advice="choose another with --port")
    if port is not None:
        return listen(port)
    try:
        return listen(USUAL_PORT)
    except BadSettings:
        return listen(0)


async def _serve(
    database: Path, listening_socket: socket.socket, *, no_browser: bool
) -> None:
    is_stopped = asyncio.Event()
    # Windows has no such handlers. There, Ctrl+C has asyncio cancel this task.
    with suppress(NotImplementedError):
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop_signal, is_stopped.set)

    async with running_club(database) as club:
        owner = Owner(USER_ID, secrets.token_urlsafe(), partial(resume_or_deal, club))
        site = Site(club, loopback_url(listening_socket), owner=owner)
        async with serving(site, listening_socket):
            _announce(f"{site.url}/sign-in#{owner.key}", no_browser=no_browser)
            await is_stopped.wait()


def _announce(address: str, *, no_browser: bool) -> None:
    print(f"Your table is at {address}")
    print("Ctrl+C closes it. Your game is kept for next time.", flush=True)
    if not no_browser:
        # Some browsers return only when they are closed, which must not delay our end.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()


@asynccontextmanager
async def running_club(database: Path) -> AsyncIterator[Club]:
    """Run a club that has only what a practice game in the browser needs."""
    async with open_database(database) as db:
        club = Club(db, time.time, World())
        browser.setup(club, _is_always_a_member)
        practice.setup(club)
        club.features.add(Coach(club))
        # A bot closes and deletes old practice games. Here, they are kept for good.
        del club.timers.handlers[tidying.TIMER_KIND]
        await club.start()

        timers = [
            asyncio.create_task(club.timers.run(kind, just_wait, lambda: True))
            for kind in club.timers.handlers
        ]
        try:
            yield club
        finally:
            club.stopping.set()
            for timer in timers:
                timer.cancel()
            await asyncio.gather(*timers, return_exceptions=True)
            await club.changes.wait_until_done()


async def resume_or_deal(club: Club) -> Table:
    """Return the game that is under way, and deal one if there is none."""
    person = await club.people.find_or_add_person(USER_ID, PLAYER_NAME)
    game = await games.resume_or_deal(club, person, GUILD_ID, CHANNEL_ID)
    return game.table


async def _is_always_a_member(_guild_id: int, _user_id: int) -> bool:
    return True
