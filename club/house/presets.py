"""The sets of rules that a server's managers have saved by name."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from club.club import Club
from club.people.names import visible
from club.refusals import Refused
from club.servers.settings import GuildSettings, configure, for_a_new_table
from game.rules import Rules

MOST_PRESETS = 10
LONGEST_NAME = 40


class PresetReason(Enum):
    BAD_NAME = auto()
    TOO_MANY = auto()
    GONE = auto()


@dataclass(frozen=True)
class HouseSettings(GuildSettings):
    presets: dict[str, dict[str, Any]] = field(default_factory=dict)


async def saved(club: Club, guild_id: int) -> dict[str, Rules]:
    presets = (await HouseSettings.of(club, guild_id)).presets
    return {name: for_a_new_table(rules) for name, rules in presets.items()}


async def named(club: Club, guild_id: int, name: str) -> Rules:
    if not (rules := (await saved(club, guild_id)).get(name)):
        raise Refused(PresetReason.GONE, name)
    return rules


async def save(club: Club, guild_id: int, typed: str, rules: Rules) -> tuple[str, bool]:
    """Its name as it is kept, and whether it has replaced one of that name."""
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME or not (visible(name) and any(map(str.isalnum, name))):
        raise Refused(PresetReason.BAD_NAME, str(LONGEST_NAME))
    async with club.locks[f"presets of {guild_id}"]:
        before = (await HouseSettings.of(club, guild_id)).presets
        others = {
            other: each
            for other, each in before.items()
            if other.casefold() != name.casefold()
        }
        if len(others) >= MOST_PRESETS:
            raise Refused(PresetReason.TOO_MANY, str(MOST_PRESETS))
        await configure(club, guild_id, presets=others | {name: rules.to_json()})
    return name, len(others) < len(before)


async def delete(club: Club, guild_id: int, name: str) -> None:
    async with club.locks[f"presets of {guild_id}"]:
        before = (await HouseSettings.of(club, guild_id)).presets
        await configure(
            club,
            guild_id,
            presets={other: it for other, it in before.items() if other != name},
        )
