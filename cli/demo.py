"""`skullking demo`: the real bot on a simulated Discord, in a browser, on this machine only."""

import argparse
import asyncio
import math
import tempfile
import webbrowser
from collections.abc import Awaitable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cli import demo_event
from cli.logs import set_up_logging
from cli.settings import BadSettings
from club.store.database import open_database
from cogs.client import SkullKingBot
from cogs.runtime import Runtime

HOW_TO_GET_A_TOKEN = """\
No DISCORD_TOKEN is set, so this starts the demo. To play on Discord:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. Copy .env.example to .env, paste the token there, and run this again.
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, help="the port on 127.0.0.1 (default: any free one)"
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="only print the address"
    )
    parser.add_argument(
        "--event", action="store_true", help="a game night, instead of a single table"
    )


def run(port: int | None = None, no_browser: bool = False, event: bool = False) -> int:
    if not find_spec("simcord"):
        raise BadSettings(
            'The demo needs the "demo" extra: in the project\'s folder, pip install ".[demo]".'
        )
    if port is not None and not 0 <= port <= 65535:
        raise BadSettings("--port must be from 0 to 65535.")
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder, "demo.db"), port, no_browser, event))
    return 0


async def _serve(
    database: Path, port: int | None, no_browser: bool, event: bool
) -> None:
    import simcord

    set_up_logging(
        "WARNING"
    )  # After the import, which logs a warning about a client of its own.

    async def idle(awaitable: Awaitable[object]) -> object:
        return await env.external_wait(awaitable, reason="idle")

    # The page shows only what finishes during a click, and its clock stands still: nothing may wait.
    # It also takes a moment over each image that is new to it, which for emojis would be most cards.
    runtime = Runtime(
        computer_delay=0,
        double_tap=0,
        calls_per_second=math.inf,
        taps_per_second=math.inf,
        emojis=False,
        # The page cannot follow a game into its thread. An event's is played on the hand alone.
        threads=event,
        idle=idle,
    )
    async with open_database(database) as db:
        env = simcord.Env(
            bot := SkullKingBot(db, runtime, shard_count=1), settle_timeout=20
        )
        await env.start()
        try:
            guild = env.create_guild("Skull King demo")
            how = demo_event.HOW_TO_PLAY if event else "Tap Start, then My hand."
            channel = guild.create_text_channel("skull-king", topic=how)
            you = await (
                demo_event.set_up(env, guild, channel, bot.club)
                if event
                else _open_lobby(env, guild, channel)
            )
            async with env.preview(
                channel, viewers=[you], layout="channel", port=port
            ) as preview:
                print(
                    f"The demo is at {preview.url}\n{how} Ctrl+C ends it.", flush=True
                )
                if not no_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
        except (OSError, simcord.SetupError) as error:
            raise BadSettings(f"Cannot start the demo: {error}.") from error
        finally:
            await env.shutdown()


async def _open_lobby(env: Any, guild: Any, channel: Any) -> Any:
    """Returns the visitor."""
    you = guild.add_member(env.create_user("Captain"))
    await you.slash(channel, "skullking new")
    lobby = channel.history()[-1]
    for _ in range(2):
        await you.click(lobby, label="Add computer")
    return you
