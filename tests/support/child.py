"""The real entry point, with discord.py pointed at the stand-in for Discord.

`Discord.launch` runs this module, with the stand-in's address in STAND_IN.
"""

import functools
import os
import sys
from random import Random

import discord
import yarl


def use_stand_in():
    url = yarl.URL(os.environ["STAND_IN"])
    assert url.host == "127.0.0.1"
    discord.http.Route.BASE = f"{url}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws")


if __name__ == "__main__":
    from bot import main
    from cli import run
    from club.tables import limits

    use_stand_in()
    # `patrol` is how long the bot waits to replace a board that keeps being deleted.
    # The usual ten minutes would be too long for a test.
    if "QUICK_REPLACEMENTS" in os.environ:
        run.Runtime = functools.partial(run.Runtime, patrol=2)
    # With a seed, a restarted bot would give its new tables the ids of the old ones.
    if "SEED" in os.environ:
        run.Runtime = functools.partial(run.Runtime, rng=Random(os.environ["SEED"]))
    if "NO_PICTURES" in os.environ:
        run.Runtime = functools.partial(run.Runtime, pictures=False)
    if "LOBBIES_PER_HOST" in os.environ:
        limits.MAX_LOBBIES_PER_HOST = int(os.environ["LOBBIES_PER_HOST"])
    sys.exit(main())
