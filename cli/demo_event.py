"""The demo's game night. The visitor organises it and plays in it; made-up members fill the tables."""

import asyncio
from collections.abc import Collection
from functools import partial
from typing import Any

import discord

from club.club import Club
from club.tables import play
from club.tables.change import Change
from club.tables.status import Status
from club.tables.table import Author, Table
from game.computer.heuristic import choose
from game.moves import Owed
from game.views import view_turn

HOW_TO_PLAY = (
    "Tap Check in. Under Organise, start each round; then tap My table and My hand."
)
CREW = "Barnacle", "Coral", "Driftwood", "Foghorn", "Gull", "Kelp", "Lantern", "Marlin"


async def set_up(env: Any, guild: Any, channel: Any, club: Club) -> Any:
    """Returns the visitor. The arguments are the simulator's."""
    managers = guild.create_role(
        "Managers", permissions=discord.Permissions(manage_guild=True)
    )
    you = guild.add_member(env.create_user("Captain"), roles=[managers])
    crew = [guild.add_member(env.create_user(name)) for name in CREW]
    club.tables.listeners.append(
        partial(_when_changed, club, {each.id for each in crew}, set())
    )

    form = await you.slash(channel, "skullking event new")
    entered = {
        "name": "Friday Plunder",
        "kind": "night",
        "start": "in 10m",
        "rounds": ["2"],
    }
    desk = (await you.submit_modal(form, entered)).response
    short = {"edition": "modern", "schedule": ["custom"], "sizes": "2, 3, 4"}
    await you.submit_modal(await you.click(desk, label="Rules"), short)
    for member in crew:
        await member.click(channel.history()[0], label="Check in")
    return you


def _when_changed(
    club: Club, crew: Collection[int], moving: set[asyncio.Task[Table]], table: Table
) -> None:
    if _owed_by(crew, table):
        moving.add(
            task := asyncio.create_task(
                club.tables.change(table.id, partial(_move, crew))
            )
        )
        task.add_done_callback(moving.discard)


def _move(crew: Collection[int], change: Change) -> None:
    while owed := _owed_by(crew, change.table):
        play.act_in(change, owed.seat, owed.round)
        change.move(
            choose(view_turn(change.table.running_game, owed.round, owed.seat)),
            Author.PERSON,
        )


def _owed_by(crew: Collection[int], table: Table) -> Owed | None:
    owed = table.running_game.owed() if table.status is Status.PLAYING else ()
    seats = {table.seat_of(user_id) for user_id in crew}
    return next((each for each in owed if each.seat in seats), None)
