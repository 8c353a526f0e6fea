"""The league's part of a server's settings. Stored as JSON: add fields with defaults."""

from dataclasses import dataclass
from enum import StrEnum

from club.servers.settings import GuildSettings


class SeasonKind(StrEnum):
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"
    MANUAL = "manual"


@dataclass(frozen=True)
class LeagueSettings(GuildSettings):
    title_games: int = 5
    seasons: SeasonKind = SeasonKind.MONTHLY
    podium_channel: int | None = None
    champion_role: int | None = None
    champions: tuple[int, ...] = ()
    """The players to whom the bot last gave that role."""
