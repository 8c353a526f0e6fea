"""`skullking demo`: the real bot on a simulated Discord, shown in a browser.

The simulator is the simcord library, which is an optional extra and so is imported
late. Its page is served on this machine only, and so is the card table,
on a second port.
"""

import argparse
import asyncio
import math
import socket
import tempfile
import webbrowser
from collections.abc import Awaitable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import discord

from cli import BadSettings, demo_event, pages
from cli.listening import LOOPBACK, listen_on, loopback_url
from cli.logs import set_up_logging
from cli.settings import MAX_PORT
from club.clocks.timers import Idle
from club.club import Club
from club.store.database import open_database
from cogs.client import SkullKingBot
from cogs.runtime import Runtime
from web.server import serving

HOW_TO_GET_A_TOKEN = """\
No DISCORD_TOKEN is set, so this starts the demo. To play on Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. Copy .env.example to .env, paste the token there, and run this again.
At a terminal, the `setup` command leads you through these steps.
"""
HOW_TO_PLAY = "Tap Play now. Open table leads to the card table."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, help="the port on 127.0.0.1 (default: any free one)"
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="only print the address"
    )
    parser.add_argument(
        "--event", action="store_true", help="a game night, instead of the panel"
    )


def run(port: int | None = None, no_browser: bool = False, event: bool = False) -> int:
    """Serve the demo on a temporary database, until it is closed or interrupted."""
    if not find_spec("simcord"):
        raise BadSettings(
            'The demo needs the "demo" extra: '
            "in the project's folder, use `uv run --extra demo skullking demo`, "
            'or pip install ".[demo]".'
        )
    if port is not None and not 0 <= port <= MAX_PORT:
        raise BadSettings(f"--port must be from 0 to {MAX_PORT}.")

    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        database = Path(folder, "demo.db")
        with listen_on(
            LOOPBACK, 0, advice="the demo needs a free port"
        ) as table_socket:
            asyncio.run(
                _serve(
                    database, port, table_socket, no_browser=no_browser, is_event=event
                )
            )
    return 0


async def _serve(
    database: Path,
    port: int | None,
    table_socket: socket.socket,
    *,
    no_browser: bool,
    is_event: bool,
) -> None:
    import simcord

    from cli import demo_look

    # Importing simcord logs a warning about its own client. Setting up logging only
    # afterwards keeps that warning out of our log.
    set_up_logging("WARNING")

    async def idle(awaitable: Awaitable[object]) -> object:
        """Await something slow, and tell the simulator below not to wait for it."""
        return await simulator.external_wait(awaitable, reason="idle")

    runtime = _build_runtime(idle, loopback_url(table_socket), is_event=is_event)
    async with open_database(database) as db:
        bot = SkullKingBot(db, runtime, shard_count=1)
        simulator = simcord.Env(bot, settle_timeout=20)
        demo_look.name_the_bot(simulator)
        await simulator.start()
        try:
            # The card table has to read the simulator's clock, as the bot does.
            with simulator.time_context():
                async with serving(pages.site_of(bot), table_socket):
                    await _show_demo(
                        simulator,
                        bot.club,
                        port,
                        no_browser=no_browser,
                        is_event=is_event,
                    )
        except (OSError, simcord.SetupError) as error:
            raise BadSettings(f"Cannot start the demo: {error}.") from error
        finally:
            await simulator.shutdown()


def _build_runtime(idle: Idle, web_url: str, *, is_event: bool) -> Runtime:
    return Runtime(
        # The simulator's clock stands still, and its web page is redrawn only after a
        # click. So every delay is set to 0 seconds, and every rate limit is lifted.
        computer_delay=0,
        double_tap=0,
        calls_per_second=math.inf,
        taps_per_second=math.inf,
        # The page is slow to show an image for the first time, and with emojis most
        # cards would be new images.
        emojis=False,
        # The page cannot follow a game into its thread, so a single table gets none. An
        # event can have threads, as its games are played from the private hand message.
        threads=is_event,
        idle=idle,
        web_url=web_url,
    )


async def _show_demo(
    simulator: Any, club: Club, port: int | None, *, no_browser: bool, is_event: bool
) -> None:
    """Set up a server with the panel or an event, and serve its page until it ends."""
    from cli import demo_look

    how_to_play = demo_event.HOW_TO_PLAY if is_event else HOW_TO_PLAY
    guild = simulator.create_guild("Skull King demo")
    channel = guild.create_text_channel("skull-king", topic=how_to_play)
    if is_event:
        visitor = await demo_event.set_up_game_night(simulator, guild, channel, club)
        demo_look.dismiss_private_messages(simulator, channel, visitor)
    else:
        visitor = await _post_panel(simulator, guild, channel)

    async with demo_look.build_page(simulator, channel, visitor, port) as page:
        print(f"The demo is at {page.url}\n{how_to_play} Ctrl+C ends it.", flush=True)
        if not no_browser:
            await asyncio.to_thread(webbrowser.open, page.url)
        await page.wait_closed()


async def _post_panel(simulator: Any, guild: Any, channel: Any) -> Any:
    """Have a manager post the panel, and return the member who is the visitor."""
    managers = guild.create_role(
        "Managers", permissions=discord.Permissions(manage_guild=True)
    )
    # This is somebody else, so that the visitor does not see the command's answer.
    manager = guild.add_member(simulator.create_user("Bosun"), roles=[managers])
    await manager.slash(channel, "skullking-admin panel")
    return guild.add_member(simulator.create_user("Captain"))
