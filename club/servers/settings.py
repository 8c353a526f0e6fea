"""A server's settings. Stored as JSON: add fields with defaults."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import msgspec

from club.club import Club
from club.servers import sql
from club.tables import sql as table_sql
from club.tables.change import Change
from club.tables.pace import Pace
from club.tables.stakes import Policy
from club.tables.status import Status
from game.errors import UnplayableRules
from game.rules import REVISION, Rules


@dataclass(frozen=True)
class GuildSettings:
    """A feature with settings of its own subclasses this. All are stored side by side."""

    rules: dict[str, Any] | None = None
    """The default ones. Until a manager sets them, a lobby opens with its host's last."""
    pace: Pace = Pace.LIVE
    channels: tuple[int, ...] = ()
    """Where tables may be opened. Empty means anywhere."""
    min_people: int = 2
    rate_default_rules_only: bool = False
    zone: str = "UTC"
    language: str | None = None
    """Of public messages. None follows the server's own."""
    rate_house_points: bool = False

    @classmethod
    async def of(cls, club: Club, guild_id: int) -> Self:
        return msgspec.json.decode(await sql.settings(club.db, guild_id), type=cls)

    def allows(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Whether a table may be opened in that channel, or in that thread of its parent."""
        return (
            not self.channels
            or channel_id in self.channels
            or parent_id in self.channels
        )

    @property
    def default_rules(self) -> Rules:
        return for_a_new_table(self.rules) if self.rules else Rules()

    def rules_for(self, seats: int) -> Rules:
        """For a table that no host sets up: the default ones with a clock, unless they seat too few."""
        rules = replace(self.default_rules, no_clock=False)
        return rules if seats <= rules.max_seats else Rules()

    async def rules_for_host(self, club: Club, guild_id: int, player_id: int) -> Rules:
        if not self.rules and (
            last := await table_sql.last_hosted_rules(club.db, guild_id, player_id)
        ):
            # They may be damaged, or a newer version's.
            with suppress(msgspec.DecodeError, UnplayableRules):
                return for_a_new_table(msgspec.json.decode(last, type=dict[str, Any]))
        return self.default_rules

    @property
    def policy(self) -> Policy:
        only = self.default_rules.to_json() if self.rate_default_rules_only else None
        return Policy(self.min_people, only, self.rate_house_points)


def for_a_new_table(stored: dict[str, Any]) -> Rules:
    """By today's rulings, and at whichever pace it will have."""
    return replace(Rules.from_json(stored), revision=REVISION, at_once_from=None)


async def configure(club: Club, guild_id: int, **changes: object) -> None:
    """Open lobbies take on the new terms for rating."""
    async with club.locks[f"settings of {guild_id}"]:
        old = await GuildSettings.of(club, guild_id)
        await club.commit(sql.save(guild_id, **changes))
        new = await GuildSettings.of(club, guild_id)
        if new.policy != old.policy:
            tables = await club.tables.in_server(guild_id)
            lobbies = [table.id for table in tables if table.status is Status.LOBBY]
            await club.tables.change_each(
                lobbies, partial(_set_policy, policy=new.policy)
            )


def _set_policy(change: Change, policy: Policy) -> None:
    change.table.terms.policy = policy
