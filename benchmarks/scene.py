"""Sets up a fake Discord and a folder for the bot, with games in progress."""

import json
import math
import os
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.seeding import GuildChannel, SeededTable, fill_database, renew_heartbeat
from tests.support.loopback import Discord, Posted, stand_in

# These are the values of the club's `Pace`. An async game has its rounds either all at
# once, or one after another.
LIVE = "live"
AT_ONCE = "async"
BY_ROUND = "async-rounds"

TABLES_PER_SERVER = 4
SERVERS_PER_SHARD = 1000

TablesByPace = dict[str, list[SeededTable]]


class SeededScene(NamedTuple):
    """All that a bot can be started on, and the tables that it will find."""

    discord: Discord
    folder: Path
    """The folder with the bot's database."""
    tables: TablesByPace


@asynccontextmanager
async def seeded_scene(
    count_by_pace: dict[str, int], cache: Path | None = None
) -> AsyncIterator[SeededScene]:
    """Set up that many tables of each pace, each in a channel of its own.

    The fake Discord enforces Discord's rate limits. If a `cache` folder is given, the
    seeded database is kept there, for later runs with the same counts.
    """
    servers = math.ceil(sum(count_by_pace.values()) / TABLES_PER_SERVER)
    shards = math.ceil(servers / SERVERS_PER_SHARD)
    async with stand_in(
        guilds=servers, channels=30, roles=20, shards=shards
    ) as discord:
        discord.limited = True
        with tempfile.TemporaryDirectory() as folder_name:
            folder = Path(folder_name)
            places_by_pace = _assign_channels(discord, count_by_pace)
            tables_by_pace = await _prepare_database(
                folder / "skullking.db", places_by_pace, cache=cache or folder
            )
            for tables in tables_by_pace.values():
                _add_sent_messages(discord, tables)
            yield SeededScene(discord, folder, tables_by_pace)


def _assign_channels(
    discord: Discord, count_by_pace: dict[str, int]
) -> dict[str, list[GuildChannel]]:
    """Return a channel for each table, taken from each server in turn."""
    all_places = []
    for index in range(TABLES_PER_SERVER):
        for guild, channels in discord.guilds.items():
            all_places.append(GuildChannel(guild, channels[index]))

    free_places = iter(all_places)
    places_by_pace = {}
    for pace, count in count_by_pace.items():
        places_by_pace[pace] = [next(free_places) for _ in range(count)]
    return places_by_pace


async def _prepare_database(
    database: Path, places_by_pace: dict[str, list[GuildChannel]], cache: Path
) -> TablesByPace:
    """Copy a seeded database from the cache, and return its tables.

    If the cache has none with these numbers of tables, seed one there first.
    """
    name = "-".join(f"{len(places)}-{pace}" for pace, places in places_by_pace.items())
    cached_database = cache / f"{name}.db"
    cached_tables = cache / f"{name}.json"
    if not cached_tables.exists():
        cache.mkdir(parents=True, exist_ok=True)
        # An interrupted run may have left half of a database.
        cached_database.unlink(missing_ok=True)
        tables_by_pace = await fill_database(cached_database, places_by_pace)
        cached_tables.write_text(json.dumps(tables_by_pace))

    shutil.copyfile(cached_database, database)
    renew_heartbeat(database)
    os.sync()  # Otherwise the bot's commits would wait for the copy to reach the disk.
    return msgspec.json.decode(cached_tables.read_bytes(), type=TablesByPace)


def _add_sent_messages(discord: Discord, tables: list[SeededTable]) -> None:
    """Give the fake Discord the messages that the bot believes it has sent."""
    for table in tables:
        for message_id in table.message_ids:
            message = Posted(message_id, table.place.channel, body={})
            discord.messages[message_id] = message
