"""What the running bot offers its features, and the slots where they plug into it.

A "tap" is one use of a button, a menu, a form or a slash command.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple

import discord

from club.club import Club
from club.refusals import Reason
from club.servers.settings import GuildSettings, configure
from club.tables.limits import (
    INVITATION_BURST,
    REPOST_BURST,
    SECONDS_PER_REPOST,
    Throttle,
)
from club.tables.table import Table
from cogs.core.held_rules import HeldRules
from cogs.delivery.api import DiscordApi
from cogs.delivery.dm_pages import DmPages
from cogs.delivery.double_taps import DoubleTapGuard
from cogs.delivery.open_hands import OpenHands
from cogs.delivery.workers import Delivery
from cogs.runtime import Background, Runtime
from cogs.ui.controls import Button
from cogs.ui.origins import OriginWords
from cogs.ui.parts import Item, Part


class Services:
    """The objects that all features share. A handler has this as `tap.services`."""

    player_commands: discord.app_commands.Group
    """The group `/skullking`. The client sets this once it has made the group."""

    def __init__(
        self, club: Club, api: DiscordApi, runtime: Runtime, background: Background
    ) -> None:
        self.club = club
        self.api = api
        self.runtime = runtime
        self.slots = Slots()

        api.to_system_time = club.clock.as_system_time
        self.delivery = Delivery(club, api, runtime, background)
        """The workers that send, edit and delete messages in channels and DMs."""
        self.double_taps = DoubleTapGuard(club.clock, runtime.double_tap)
        """The guard that keeps an accidental second tap from making a move."""
        self.dm_pages = DmPages(club.clock)
        self.hands = OpenHands(
            api, club, runtime.idle, background, self.double_taps, self.delivery.chatter
        )
        """The private messages with players' cards, which are redrawn at every move."""

        # Each of these rate limits counts by person, and refuses with its own reason.
        reposts_per_second = 1 / SECONDS_PER_REPOST
        self.tap_limit = Throttle(club.clock, runtime.taps_per_second)
        """The limit on all taps."""
        self.repost_limit = Throttle(
            club.clock, reposts_per_second, REPOST_BURST, Reason.TOO_MANY_REPOSTS
        )
        """The limit on public posts that a member could ask for again and again."""
        self.invitation_limit = Throttle(
            club.clock, reposts_per_second, INVITATION_BURST, Reason.TOO_MANY_REPOSTS
        )
        """The limit on inviting or calling other people."""
        self.host_check_limit = Throttle(
            club.clock, reposts_per_second, INVITATION_BURST, Reason.HOST_ONLY
        )
        """The limit on asking Discord whether a table's host has left the server."""

        self.counts: Counter[str] = Counter()
        """The numbers of taps that were served, refused or failed, for the metrics."""
        self.taps_in_progress = 0

    async def load_usable_settings(self, guild_id: int) -> GuildSettings:
        """Return a server's settings, without any allowed channel that is deleted.

        A deleted channel is dropped from the stored settings as well.
        """
        settings = await GuildSettings.load(self.club, guild_id)
        existing_channels = tuple(
            channel_id
            for channel_id in settings.channels
            if not self.api.is_channel_deleted(guild_id, channel_id)
        )
        if existing_channels != settings.channels:
            await configure(self.club, guild_id, channels=existing_channels)
        return replace(settings, channels=existing_channels)

    @property
    def busy(self) -> bool:
        """Whether any tap, edit of a hand or delivery is in progress."""
        if self.taps_in_progress:
            return True
        return self.hands.is_editing or self.delivery.is_working


# These are the kinds of function that a feature can put in a slot.

ResultParts = Callable[[Table], Awaitable[list[Part]]]
"""Takes a finished table, and returns parts for its result."""

SeatNotes = Callable[[Table], Awaitable[dict[int, str]]]
"""Takes a lobby, and returns a few words about some of its people, by player id."""

SettingsParts = Callable[[int], Awaitable[list[Part]]]
"""Takes a server's id, and returns parts that show and change some of its settings."""

MemberParts = Callable[[int, int], Awaitable[list[Part]]]
"""Takes a server's id and a user's, and returns parts for dealing with that member."""

HonoursLine = Callable[[int, int, Callable[[int], bool]], Awaitable[str]]
"""Returns a line about what a user has won.

It takes a server's id, the user's id, and a function that says whether the person who
will read the line can see the channel with a given id.
"""

ComingGames = Callable[[int, int | None], Awaitable[list[Item]]]
"""Returns a section, with one button, for each game that a user is waiting for.

It takes the user's id, and the id of the server in which they ask, or None in a DM.
"""

RuleHolder = Callable[[Any, str], Awaitable[HeldRules]]
"""Takes a tap and the key of something with rules, such as a lobby's id.

It returns those rules.
"""

JoinListener = Callable[[discord.Guild], Awaitable[None]]

ServerListener = Callable[[int], Awaitable[None]]
"""Takes a server's id."""

TakeBack = Callable[[int], Awaitable[str | None]]
"""Takes a user's id, and returns a note on whatever it could not take back."""

Job = Callable[[], Coroutine[Any, Any, None]]


class WayIn(NamedTuple):
    """One of the panel's buttons for starting to play."""

    draw_button: Callable[[], Button]
    needs_server: bool = True


@dataclass
class Slots:
    """The places where a feature adds to other features' screens, or to the bot's work.

    Each feature fills in what it needs in its `setup`.
    """

    reasons: dict[Enum, str] = field(default_factory=dict)
    """The texts for the features' own reasons to refuse."""

    origins: dict[str, OriginWords] = field(default_factory=dict)
    """The texts for tables that a feature opens, such as an event's, by their kind."""

    results: list[ResultParts] = field(default_factory=list)
    """Parts to show below a game's final scores."""

    seat_notes: list[SeatNotes] = field(default_factory=list)
    """Words to show beside the names in a lobby, such as ratings."""

    game_buttons: list[Callable[[str], Button]] = field(default_factory=list)
    """Buttons for a game's hands, pings, result and More, each from the table's id."""

    server_settings: list[SettingsParts] = field(default_factory=list)
    """Parts for the managers' settings page, made with `cogs.ui.settings_parts`.

    A message has room for few components, so a feature adds one control, which may open
    a page of its own. Each handler must read `tap.managed_guild_id`.
    """

    member_tools: list[MemberParts] = field(default_factory=list)
    """Parts for the managers' screen about one member.

    A feature adds at most one control, made with `cogs.ui.settings_parts`. Each handler
    must read `tap.managed_guild_id`. `cogs.core.member_screen` has the way back.
    """

    honours: list[HonoursLine] = field(default_factory=list)
    """Lines to show in a player's statistics."""

    coming_games: list[ComingGames] = field(default_factory=list)
    """Sections to show below a player's tables in `/skullking games`."""

    rule_holders: dict[str, RuleHolder] = field(default_factory=dict)
    """The sources of rules for the rules screen, by kind, such as "lobby"."""

    first_games: list[Callable[[], Button]] = field(default_factory=list)
    """Buttons to offer at the end of the tutorial."""

    ways_in: list[WayIn] = field(default_factory=list)
    """The panel's buttons, in the order in which their features are set up."""

    joined: list[JoinListener] = field(default_factory=list)
    """Functions to call when the bot joins a server."""

    server_changed: list[ServerListener] = field(default_factory=list)
    """Functions to call when the bot may have lost a channel, or got one back."""

    erasing: list[TakeBack] = field(default_factory=list)
    """Functions that take back a user's roles and the like, before data is erased.

    The user is shown their notes on whatever stays.
    """

    jobs: dict[str, Job] = field(default_factory=dict)
    """Work to run in the background from the start, by name."""

    async def collect_seat_notes(self, table: Table) -> dict[int, list[str]]:
        """Return what the features say about the people in a lobby, by user id."""
        notes: dict[int, list[str]] = {}
        for describe_people in self.seat_notes:
            notes_by_player = await describe_people(table)
            for player_id, note in notes_by_player.items():
                user_id = table.people[player_id].player.user_id
                if user_id:
                    notes.setdefault(user_id, []).append(note)
        return notes

    def ways_in_buttons(self, *, in_server: bool) -> list[Button]:
        """Return the panel's buttons, without those that would not work in a DM."""
        return [
            way_in.draw_button()
            for way_in in self.ways_in
            if in_server or not way_in.needs_server
        ]
