"""A server's settings. Stored as JSON: add fields with defaults."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

import msgspec

from club.servers import sql
from club.tables.pace import Pace
from club.tables.service import Club
from club.tables.stakes import Policy
from club.tables.status import Status
from game.rules import Rules


@dataclass(frozen=True)
class GuildSettings:
    """A feature with settings of its own subclasses this. All are stored side by side."""

    rules: dict[str, Any] = field(default_factory=Rules().to_json)
    pace: Pace = Pace.LIVE
    channels: tuple[int, ...] = ()
    """Where tables may be opened. Empty means anywhere."""
    min_people: int = 2
    rate_default_rules_only: bool = False
    zone: str = "UTC"
    language: str | None = None
    """Of public messages. None follows the server's own."""

    @classmethod
    async def of(cls, club: Club, guild_id: int) -> Self:
        return msgspec.json.decode(await sql.settings(club.db, guild_id), type=cls)

    def allows(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Whether a table may be opened in that channel, or in that thread of its parent."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels

    @property
    def default_rules(self) -> Rules:
        return replace(Rules.from_json(self.rules), revision=Rules().revision)

    def rules_for(self, seats: int) -> Rules:
        """The default ones, unless they are for a smaller table."""
        return self.default_rules if seats <= self.default_rules.max_seats else Rules()

    @property
    def policy(self) -> Policy:
        return Policy(self.min_people, self.rules if self.rate_default_rules_only else None)


async def configure(club: Club, guild_id: int, **changes: object) -> None:
    """Open lobbies take on the new terms for rating."""
    async with club.records:
        old = await GuildSettings.of(club, guild_id)
        await club.commit(sql.save(guild_id, **changes))
        policy = (await GuildSettings.of(club, guild_id)).policy
    for table in await club.tables_in(guild_id) if policy != old.policy else ():
        if table.status is Status.LOBBY:
            await club.change(table.id, lambda change: setattr(change.table, "policy", policy))
