"""A server's settings, which members with the Manage Server permission choose.

They are stored as JSON, so a new field needs a default.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import msgspec

from club.changes.commits import Write
from club.club import Club
from club.refusals import Reason, Refused
from club.servers import sql
from club.tables import sql as table_sql
from club.tables.change import Change
from club.tables.pace import Pace
from club.tables.rating_policy import RatingPolicy
from club.tables.status import Status
from game.errors import UnplayableRules
from game.rules import REVISION, SHORT_HANDS, STANDARD_SCHEDULE, Rules


@dataclass(frozen=True)
class GuildSettings:
    """The core settings of a server.

    A feature with settings of its own subclasses this. The fields of all such classes
    are stored side by side in one JSON object.
    """

    rules: dict[str, Any] | None = None
    """The default rules as JSON. If None, a lobby gets the rules its host last used."""
    pace: Pace = Pace.LIVE
    channels: tuple[int, ...] = ()
    """The channels in which tables may be opened. Empty means anywhere."""
    min_people: int = 2
    """How many people a game needs in order to be rated."""
    rate_default_rules_only: bool = False
    zone: str = "UTC"
    language: str | None = None
    """The language of public messages, or None to follow the server's own."""
    rate_house_points: bool = False
    """Whether a game is rated even if its points differ from the rulebook's."""
    short_hands: bool = True
    """Whether async games without a host have short hands, and not those of 1 to 10."""

    @classmethod
    async def load(cls, club: Club, guild_id: int) -> Self:
        """Load a server's settings."""
        settings_json = await sql.load_settings_json(club.db, guild_id)
        return msgspec.json.decode(settings_json, type=cls)

    def allows(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Return whether a table may be opened in a channel or a thread.

        For a thread, `parent_id` is the channel that it is in.
        """
        if not self.channels:
            return True
        return channel_id in self.channels or parent_id in self.channels

    @property
    def default_rules(self) -> Rules:
        if not self.rules:
            return Rules()
        return for_a_new_table(self.rules)

    def rules_for(self, seats: int, pace: Pace) -> Rules:
        """Return the rules for a table that the bot sets up, without a host.

        They are the server's default rules, always with a clock. If those allow too few
        seats, they are the standard rules instead. An async game has short hands in the
        place of the standard schedule, unless a manager has turned those off.
        """
        rules = replace(self.default_rules, no_clock=False)
        if seats > rules.max_seats:
            rules = Rules()
        wants_short_hands = self.short_hands and pace is Pace.AT_ONCE
        if wants_short_hands and rules.hand_sizes == STANDARD_SCHEDULE:
            return replace(rules, hand_sizes=SHORT_HANDS)
        return rules

    def policy_for(self, pace: Pace) -> RatingPolicy:
        """Return the conditions for rating a game that the bot sets up, without a host.

        Short hands never keep such an async game from being rated.
        """
        return replace(self.policy, short_hands=pace is Pace.AT_ONCE)

    async def rules_for_host(self, club: Club, guild_id: int, player_id: int) -> Rules:
        """Return the rules with which a player's new lobby opens.

        They are the server's default rules if a manager has set any, and otherwise
        those of the last lobby that the player hosted there.
        """
        if self.rules:
            return self.default_rules

        last_rules = await table_sql.last_hosted_rules(club.db, guild_id, player_id)
        if last_rules:
            # The stored rules may be damaged, or come from a newer version of the bot.
            with suppress(msgspec.DecodeError, UnplayableRules):
                stored_rules = msgspec.json.decode(last_rules, type=dict[str, Any])
                return for_a_new_table(stored_rules)
        return self.default_rules

    @property
    def policy(self) -> RatingPolicy:
        """The conditions under which this server rates a game."""
        required_rules = None
        if self.rate_default_rules_only:
            required_rules = self.default_rules.to_json()
        return RatingPolicy(
            min_people=self.min_people,
            rules=required_rules,
            house_points=self.rate_house_points,
        )


def for_a_new_table(stored_rules: dict[str, Any]) -> Rules:
    """Return stored rules at the latest revision, and fit for any pace.

    `at_once_from` is the round from which all rounds are played side by side. It is
    cleared here, because the deal sets it from the new table's pace.
    """
    return replace(Rules.from_json(stored_rules), revision=REVISION, at_once_from=None)


async def configure(club: Club, guild_id: int, **changes: object) -> None:
    """Save changed settings, and pass any new rating policy on to the open lobbies."""
    async with club.locks[f"settings of {guild_id}"]:
        old = await GuildSettings.load(club, guild_id)
        writes: list[Write] = list(sql.save(guild_id, **changes))
        if "language" in changes:
            for hook in club.hooks.language_changed:
                writes += hook(guild_id)
        await club.commit(writes)
        new = await GuildSettings.load(club, guild_id)
        if new.policy == old.policy:
            return

        tables = await club.tables.in_server(guild_id)
        lobby_ids = [table.id for table in tables if table.status is Status.LOBBY]
        set_policy = partial(_set_policy, policy=new.policy)
        await club.tables.change_each(lobby_ids, set_policy)


async def edit_default_rules(
    club: Club, guild_id: int, edit: Callable[[Rules], Rules]
) -> None:
    """Edit the latest default rules, and refuse any that the default pace rules out."""
    async with club.locks[f"default rules of {guild_id}"]:
        settings = await GuildSettings.load(club, guild_id)
        rules = edit(settings.default_rules)
        if rules.no_clock and settings.pace is not Pace.LIVE:
            raise Refused(Reason.NEEDS_A_CLOCK)
        await configure(club, guild_id, rules=rules.to_json())


async def change_default_pace(club: Club, guild_id: int, pace: Pace) -> bool:
    """Save the default pace, and return whether that gave the default rules a clock.

    Only a live game can go without a clock.
    """
    async with club.locks[f"default rules of {guild_id}"]:
        settings = await GuildSettings.load(club, guild_id)
        needs_a_clock = settings.default_rules.no_clock and pace is not Pace.LIVE
        if needs_a_clock:
            rules = replace(settings.default_rules, no_clock=False)
            await configure(club, guild_id, pace=pace, rules=rules.to_json())
        else:
            await configure(club, guild_id, pace=pace)
        return needs_a_clock


def _set_policy(change: Change, policy: RatingPolicy) -> None:
    change.table.terms.policy = policy
