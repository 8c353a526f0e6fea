"""The demo's game night.

The visitor organises it and plays in it. Made-up members, the crew, fill the tables,
and their moves are chosen by the heuristic computer player.
"""

import asyncio
from collections.abc import Collection
from typing import Any

import discord

from club.club import Club
from club.events.event import KIND
from club.events.service import Events
from club.tables import play
from club.tables.change import Change
from club.tables.status import Status
from club.tables.table import Author, Table
from cogs.house import routes as house_routes
from cogs.ui.rule_choices import CUSTOM
from game.computer.heuristic import choose
from game.moves import Owed
from game.views import view_turn

HOW_TO_PLAY = (
    "Tap Check in. Under Organise, start each round; then tap My table and My hand."
)
CREW_NAMES = (
    "Barnacle",
    "Coral",
    "Driftwood",
    "Foghorn",
    "Gull",
    "Kelp",
    "Lantern",
    "Marlin",
)


async def set_up_game_night(
    simulator: Any, guild: Any, channel: Any, club: Club
) -> Any:
    """Make a game night with the crew checked in, and return the visitor's member.

    The guild, the channel and the members are the simulator's objects.
    """
    managers = guild.create_role(
        "Managers", permissions=discord.Permissions(manage_guild=True)
    )
    visitor = guild.add_member(simulator.create_user("Captain"), roles=[managers])
    crew = [guild.add_member(simulator.create_user(name)) for name in CREW_NAMES]
    autopilot = _CrewAutopilot(club, user_ids={member.id for member in crew})
    club.tables.listeners.append(autopilot.on_table_changed)

    await _create_event(visitor, channel, club)
    for member in crew:
        event_board = channel.history()[0]  # It is the channel's oldest message.
        await member.click(event_board, label="Check in")
    return visitor


async def _create_event(organiser: Any, channel: Any, club: Club) -> None:
    """Fill in the forms for a game night of short games, as an organiser would."""
    event_form = await organiser.slash(channel, "skullking event new")
    event_values = {
        "name": "Friday Plunder",
        "kind": "night",
        "start": "in 10m",
        "rounds": ["2"],
    }
    submission = await organiser.submit_modal(event_form, event_values)

    rules_screen = await organiser.click(submission.response, label="Rules")
    (event,) = await Events.of(club).list_in_server(organiser.guild.id, organiser.id)
    rounds_menu_id = house_routes.house_rounds(KIND, event.id)
    sizes_form = await organiser.select(
        rules_screen.response, [CUSTOM], custom_id=rounds_menu_id
    )
    await organiser.submit_modal(sizes_form, {"sizes": "2, 3, 4"})


class _CrewAutopilot:
    """A listener to tables that makes the crew's moves as soon as they are due."""

    def __init__(self, club: Club, user_ids: Collection[int]) -> None:
        self._club = club
        self._user_ids = user_ids
        self._tasks: set[asyncio.Task[Table]] = set()
        """The changes under way. The event loop keeps only weak references to them."""

    def on_table_changed(self, table: Table) -> None:
        if self._find_owed_move(table) is None:
            return
        task = asyncio.create_task(self._club.tables.change(table.id, self._make_moves))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _make_moves(self, change: Change) -> None:
        """Move for the crew until none of them owes a move at this table."""
        while (owed := self._find_owed_move(change.table)) is not None:
            # As after a person's tap, this marks the seat as present at the table.
            play.note_action_in(change, owed.seat, owed.round)
            turn = view_turn(change.table.running_game, owed.round, owed.seat)
            change.move(choose(turn), Author.PERSON)

    def _find_owed_move(self, table: Table) -> Owed | None:
        if table.status is not Status.PLAYING:
            return None
        crews_seats = {table.seat_of(user_id) for user_id in self._user_ids}
        for owed in table.running_game.owed():
            if owed.seat in crews_seats:
                return owed
        return None
