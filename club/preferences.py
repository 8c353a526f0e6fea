"""Changing a player's preferences, of which each of their tables holds a copy."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from club.club import Club
from club.people import sql as people_sql
from club.people.players import ClubPlayer, Preferences
from club.tables.change import Change


async def set_preferences(
    club: Club, user_id: int, *other_table_ids: str, **changes: Any
) -> Preferences:
    """Save changes to a user's preferences, update their tables, and return the result.

    These tables are updated: the user's open tables, any table that still has a ping to
    send them (such as that its game has ended), and those in `other_table_ids`.
    """
    async with player_lock(club, user_id):
        player = await people_sql.find_or_add(club.db, user_id)
        preferences = replace(player.preferences, **changes)
        player = replace(player, preferences=preferences)

        # The tables are loaded before the save, so that they have the old preferences.
        # Otherwise changing them would make no difference, and redraw no message.
        tables = await club.tables.open_tables_of(user_id, unlisted_too=True)
        for table_id in other_table_ids:
            tables.append(await club.tables.get(table_id))
        await people_sql.save_preferences(club.db, player)

        tables += club.tables.with_deferred_ping_for(player.id)
        unique_table_ids = dict.fromkeys(table.id for table in tables)
        update_player = partial(_update_player, player=player)
        await club.tables.change_each(unique_table_ids, update_player)
    return preferences


def player_lock(club: Club, user_id: int) -> asyncio.Lock:
    """Return the lock under which a user's row in `players` is changed or erased."""
    return club.locks[f"player row of {user_id}"]


def _update_player(change: Change, player: ClubPlayer) -> None:
    person = change.table.people.get(player.id)
    if person:
        change.add_person(replace(person, player=player))
