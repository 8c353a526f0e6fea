"""Presets, which are sets of rules that a server has saved by name."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from club.club import Club
from club.people.names import clean_name
from club.refusals import Refused
from club.servers.settings import GuildSettings, configure, for_a_new_table
from game.rules import Rules

MAX_PRESETS = 10
MAX_PRESET_NAME_LENGTH = 40


class PresetReason(Enum):
    """The reasons for which a request about a preset is refused."""

    BAD_NAME = auto()
    TOO_MANY = auto()
    GONE = auto()


@dataclass(frozen=True)
class HouseSettings(GuildSettings):
    presets: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The rules of each preset in their stored form, by the preset's name."""


class SavedPreset(NamedTuple):
    name: str
    """The name as it is stored, with its white space tidied."""
    replaced_another: bool


async def load_presets(club: Club, guild_id: int) -> dict[str, Rules]:
    """Return the rules of each preset by name, updated for use at a new table."""
    settings = await HouseSettings.load(club, guild_id)
    return {name: for_a_new_table(rules) for name, rules in settings.presets.items()}


async def load_preset(club: Club, guild_id: int, name: str) -> Rules:
    """Return the rules of the preset with this name, or raise `Refused`."""
    presets = await load_presets(club, guild_id)
    if name not in presets:
        raise Refused(PresetReason.GONE, name)
    return presets[name]


async def save(club: Club, guild_id: int, typed_name: str, rules: Rules) -> SavedPreset:
    """Save the rules as a preset, replacing any with the same name, ignoring case.

    Raise `Refused` if the name is unfit, or if the server has too many presets.
    """
    name = " ".join(typed_name.split())
    if not _is_fit_name(name):
        raise Refused(PresetReason.BAD_NAME, str(MAX_PRESET_NAME_LENGTH))

    async with _presets_lock(club, guild_id):
        settings = await HouseSettings.load(club, guild_id)
        other_presets = {
            other_name: other_rules
            for other_name, other_rules in settings.presets.items()
            if other_name.casefold() != name.casefold()
        }
        if len(other_presets) >= MAX_PRESETS:
            raise Refused(PresetReason.TOO_MANY, str(MAX_PRESETS))
        await configure(club, guild_id, presets=other_presets | {name: rules.to_json()})

    replaced_another = len(other_presets) < len(settings.presets)
    return SavedPreset(name, replaced_another)


async def delete(club: Club, guild_id: int, name: str) -> None:
    """Delete the preset with this name, if there is one."""
    async with _presets_lock(club, guild_id):
        settings = await HouseSettings.load(club, guild_id)
        presets = dict(settings.presets)
        presets.pop(name, None)
        await configure(club, guild_id, presets=presets)


def _is_fit_name(name: str) -> bool:
    """Return whether the name is short enough, visible, and has a letter or digit."""
    if len(name) > MAX_PRESET_NAME_LENGTH or not clean_name(name):
        return False
    return any(character.isalnum() for character in name)


def _presets_lock(club: Club, guild_id: int) -> asyncio.Lock:
    return club.locks[f"presets of {guild_id}"]
