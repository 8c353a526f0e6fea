"""A stand-in for Discord and a folder for the bot, both filled with games in progress."""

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

from benchmarks.fleet import Place, SeededTable, fill, make_fresh
from tests.support.loopback import Discord, Posted, stand_in

LIVE, AT_ONCE, BY_ROUND = "live", "async", "async-rounds"
TABLES_A_SERVER = 4
SERVERS_A_SHARD = 1000

TablesByPace = dict[str, list[SeededTable]]


class Scene(NamedTuple):
    discord: Discord
    folder: Path
    tables: TablesByPace


@asynccontextmanager
async def seeded_scene(
    counts: dict[str, int], cache: Path | None = None
) -> AsyncIterator[Scene]:
    """Set up that many tables of each pace, each in a channel of its own, with rate limits enforced.

    The seeded database is kept in the folder `cache`, if there is one, for later runs with the same counts.
    """
    servers = math.ceil(sum(counts.values()) / TABLES_A_SERVER)
    shards = math.ceil(servers / SERVERS_A_SHARD)
    async with stand_in(
        guilds=servers, channels=30, roles=20, shards=shards
    ) as discord:
        discord.limited = True
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            tables = await _seed(
                folder / "skullking.db", _places(discord, counts), cache or folder
            )
            for tables_of_a_pace in tables.values():
                _put_up_messages(discord, tables_of_a_pace)
            yield Scene(discord, folder, tables)


def _places(discord: Discord, counts: dict[str, int]) -> dict[str, list[Place]]:
    free = (
        Place(guild, channels[index])
        for index in range(TABLES_A_SERVER)
        for guild, channels in discord.guilds.items()
    )
    return {pace: [next(free) for _ in range(count)] for pace, count in counts.items()}


async def _seed(
    database: Path, places_by_pace: dict[str, list[Place]], cache: Path
) -> TablesByPace:
    name = "-".join(f"{len(places)}-{pace}" for pace, places in places_by_pace.items())
    seeded_database = cache / f"{name}.db"
    list_of_tables = cache / f"{name}.json"
    if not list_of_tables.exists():
        cache.mkdir(parents=True, exist_ok=True)
        seeded_database.unlink(
            missing_ok=True
        )  # An interrupted run may have left half of one.
        tables = await fill(seeded_database, places_by_pace)
        list_of_tables.write_text(json.dumps(tables))
    shutil.copyfile(seeded_database, database)
    make_fresh(database)
    os.sync()  # Otherwise the bot's commits would wait for the copy to reach the disk.
    return msgspec.json.decode(list_of_tables.read_bytes(), type=TablesByPace)


def _put_up_messages(discord: Discord, tables: list[SeededTable]) -> None:
    for table in tables:
        for message_id in table.message_ids:
            discord.messages[message_id] = Posted(message_id, table.place.channel, {})
