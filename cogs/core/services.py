"""What the running bot has for its features to use."""

from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

import discord

from club.club import Club
from club.refusals import Reason
from club.servers.settings import GuildSettings, configure
from club.tables.limits import (
    INVITATION_BURST,
    REPOST_BURST,
    SECONDS_A_REPOST,
    Throttle,
)
from club.tables.table import Table
from cogs.core.held_rules import HeldRules
from cogs.delivery.dm_pages import DmPages
from cogs.delivery.open_hands import OpenHands
from cogs.delivery.post import Post
from cogs.delivery.slips import Slips
from cogs.delivery.workers import Delivery
from cogs.runtime import Background, Runtime
from cogs.ui.controls import Button
from cogs.ui.parts import Part
from cogs.ui.results import OriginWords


@dataclass
class Slots:
    """Where one feature adds to another's screens, or to what the bot does. Each `setup` fills in its own."""

    reasons: dict[Enum, str] = field(default_factory=dict)
    origins: dict[str, OriginWords] = field(default_factory=dict)
    """By the kind of origin."""
    results: list[Callable[[Table], Awaitable[list[Part]]]] = field(
        default_factory=list
    )
    """Below a game's final scores."""
    server_settings: list[Callable[[int], Awaitable[str]]] = field(default_factory=list)
    """Lines for a server's managers."""
    honours: list[Callable[[int, int, Callable[[int], bool]], Awaitable[str]]] = field(
        default_factory=list
    )
    """In a player's statistics. Given the server, the user, and whether the reader sees a channel."""
    rule_holders: dict[str, Callable[[Any, str], Awaitable[HeldRules]]] = field(
        default_factory=dict
    )
    """By kind. Given a tap, and which one of that kind."""
    first_games: list[Callable[[], Button]] = field(default_factory=list)
    """Offered at the end of the tutorial."""
    ways_in: list[Callable[[], Part]] = field(default_factory=list)
    """Each draws a row of buttons for someone who has tapped an unknown id."""
    joined: list[Callable[[discord.Guild], Awaitable[None]]] = field(
        default_factory=list
    )
    server_changed: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)
    """Each is given a server in which the bot may have lost a channel, or got one back."""
    erasing: list[Callable[[int], Awaitable[str | None]]] = field(default_factory=list)
    """Each takes back what a user was given in Discord, before their erasure, and says what it could not."""
    jobs: dict[str, Callable[[], Coroutine[Any, Any, None]]] = field(
        default_factory=dict
    )
    """By name. They run in the background from the start."""


class Services:
    def __init__(
        self, club: Club, post: Post, runtime: Runtime, background: Background
    ) -> None:
        self.club, self.post, self.runtime = club, post, runtime
        post.as_shown = club.clock.as_system_time
        self.delivery = Delivery(club, post, runtime, background)
        self.slips, self.dm_pages = (
            Slips(club.clock, runtime.double_tap),
            DmPages(club.clock),
        )
        self.hands = OpenHands(post, club, runtime.idle, background, self.slips)
        self.throttle = Throttle(club.clock, runtime.taps_per_second)
        self.reposts = Throttle(
            club.clock, 1 / SECONDS_A_REPOST, REPOST_BURST, Reason.TOO_MANY_REPOSTS
        )
        """For whatever posts in a channel at a member's word, and could be asked for without end."""
        self.invitations = Throttle(
            club.clock, 1 / SECONDS_A_REPOST, INVITATION_BURST, Reason.TOO_MANY_REPOSTS
        )
        self.host_checks = Throttle(
            club.clock, 1 / SECONDS_A_REPOST, INVITATION_BURST, Reason.HOST_ONLY
        )
        self.slots = Slots()
        self.counts: Counter[str] = Counter()
        """Of taps by how they ended, for the metrics."""
        self.taps_in_hand = 0

    async def mended_settings(self, guild_id: int) -> GuildSettings:
        """Return a server's settings, after dropping any deleted channel from the allowed ones for good."""
        settings = await GuildSettings.of(self.club, guild_id)
        kept = tuple(
            each for each in settings.channels if not self.post.has_lost(guild_id, each)
        )
        if kept != settings.channels:
            await configure(self.club, guild_id, channels=kept)
        return replace(settings, channels=kept)

    @property
    def busy(self) -> bool:
        return bool(self.taps_in_hand or self.hands.editing or self.delivery.at_work)
