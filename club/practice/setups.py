"""A player's setup: the level, table size and rules of their next practice game.

It is the same in every server. Changing it never alters a game that has been dealt.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from club.club import Club
from club.practice import sql
from club.servers.settings import for_a_new_table
from game.computer.players import Level
from game.rules import Rules


@dataclass(frozen=True)
class Setup:
    """The setup is stored as JSON, so give a new field a default, and rename none."""

    chosen_level: Level | None = None
    """The computers' level, or None if the player has never picked one."""
    has_beaten_beginner: bool = False
    seats: int = 4
    """The size of the table, counting the player."""
    chosen_rules: dict[str, Any] | None = None
    """The rules in their stored form, or None for the standard rules."""

    @property
    def level(self) -> Level:
        if self.chosen_level is not None:
            return self.chosen_level
        if self.has_beaten_beginner:
            return Level.EASY
        return Level.BEGINNER

    @property
    def moves_up_after_a_win(self) -> bool:
        """Whether winning the next game raises the level by itself."""
        return self.chosen_level is None and not self.has_beaten_beginner

    @property
    def rules(self) -> Rules:
        if self.chosen_rules is None:
            return Rules()
        return for_a_new_table(self.chosen_rules)


def level_above(level: Level) -> Level | None:
    """Return the next stronger level, or None if there is none."""
    weakest_first = list(Level)
    stronger_levels = weakest_first[weakest_first.index(level) + 1 :]
    return stronger_levels[0] if stronger_levels else None


async def load_setup(club: Club, player_id: int) -> Setup:
    setup_json = await sql.load_setup_json(club.db, player_id)
    return msgspec.json.decode(setup_json, type=Setup)


async def choose_level(club: Club, player_id: int, level: Level) -> None:
    await club.commit(sql.save_setup(player_id, chosen_level=level))


async def choose_seats(club: Club, player_id: int, seats: int) -> None:
    """Save the table's size. Raise `UnplayableRules` if the rules do not allow it."""
    async with _setup_lock(club, player_id):
        setup = await load_setup(club, player_id)
        setup.rules.check_seats(seats)
        await club.commit(sql.save_setup(player_id, seats=seats))


async def edit_rules(
    club: Club, player_id: int, edit: Callable[[Rules], Rules]
) -> None:
    """Save edited rules. Raise `UnplayableRules` if the table is too big for them."""
    async with _setup_lock(club, player_id):
        setup = await load_setup(club, player_id)
        rules = edit(setup.rules)
        rules.check_seats(setup.seats)
        await club.commit(sql.save_setup(player_id, chosen_rules=rules.to_json()))


def _setup_lock(club: Club, player_id: int) -> asyncio.Lock:
    """Return the lock that keeps the rules and the size from changing at once."""
    return club.locks[f"practice setup of {player_id}"]
