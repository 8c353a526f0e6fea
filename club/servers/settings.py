"""A server's settings, and which of its games are rated. Stored as JSON: add fields with defaults."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from club.tables.pace import Pace
from game.rules import Rules

MIN_CARDS = 25


class SeasonKind(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


class Counts(StrEnum):
    """Whether a game is rated, or the reason that it is not."""

    RATED = "rated"
    CASUAL = "casual"
    TOO_FEW_PEOPLE = "too_few_people"
    TOO_SHORT = "too_short"
    OTHER_RULES = "other_rules"


@dataclass(frozen=True)
class Policy:
    min_people: int = 2
    rules: dict[str, Any] | None = None
    """If set, only games by these rules are rated."""

    def judge(self, rules: Rules, people: int, seats: int, casual: bool) -> Counts:
        if casual:
            return Counts.CASUAL
        if self.rules and replace(
            rules, at_once_from=None, revision=self.rules["revision"]
        ) != Rules.from_json(self.rules):
            return Counts.OTHER_RULES
        if rules.cards_per_seat(max(seats, 2)) < MIN_CARDS:
            return Counts.TOO_SHORT
        return Counts.TOO_FEW_PEOPLE if people < self.min_people else Counts.RATED


@dataclass(frozen=True)
class GuildSettings:
    rules: dict[str, Any] = field(default_factory=Rules().to_json)
    pace: Pace = Pace.LIVE
    channels: tuple[int, ...] = ()
    """Where tables may be opened. Empty means anywhere."""
    min_people: int = 2
    rate_default_rules_only: bool = False
    title_games: int = 5
    seasons: SeasonKind = SeasonKind.MONTHLY
    zone: str = "UTC"
    language: str | None = None
    """Of public messages. None follows the server's own."""
    podium_channel: int | None = None
    champion_role: int | None = None
    champions: tuple[int, ...] = ()
    """The players to whom the bot last gave that role."""

    def allows(self, channel_id: int | None, parent_id: int | None) -> bool:
        """Whether a table may be opened in that channel, or in that thread of its parent."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels

    @property
    def default_rules(self) -> Rules:
        return replace(Rules.from_json(self.rules), revision=Rules().revision)

    @property
    def policy(self) -> Policy:
        return Policy(self.min_people, self.rules if self.rate_default_rules_only else None)
