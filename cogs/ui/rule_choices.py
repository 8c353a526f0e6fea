"""The choices that menus and forms offer for a table's rules.

A "preset" is a named set of rules. A "schedule" is the hand size of each round.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cogs.ui.controls import MenuOption
from game.options.option import Option
from game.rules import Edition, Rules
from game.schedules import SCHEDULES
from presentation.i18n import N_, _
from presentation.option_words import OPTION_WORDS
from presentation.options import EDITIONS, schedule_text

CUSTOM = "custom"
"""The key for hand sizes that are not one of the named schedules."""


class _PresetWords(NamedTuple):
    label: str
    description: str


_PRESET_WORDS = {
    "standard": _PresetWords(
        N_("Standard rules"), N_("Ten rounds of the modern edition")
    ),
    "classic": _PresetWords(
        N_("Classic rules"), N_("Ten rounds of the older edition, for up to six")
    ),
    "everything": _PresetWords(
        N_("Everything"),
        N_("Extra cards, pirate powers, Rascal scoring and the cannonball"),
    ),
    "expansion": _PresetWords(
        N_("Expansion"), N_("The whole Expansion Pack, for up to nine")
    ),
    "quick": _PresetWords(N_("Quick game"), N_("Five rounds of five cards")),
}
_EDITION_DESCRIPTIONS = {
    Edition.MODERN: N_("2–8 players, numbers to 14"),
    Edition.CLASSIC: N_("2–6 players, no options"),
}
_SCHEDULE_LABELS = {
    "standard": N_("Ten rounds"),
    "short": N_("Short hands"),
    "even": N_("Even Keeled"),
    "brawl": N_("Skip to the Brawl"),
    "swift": N_("Swift-n-Salty"),
    "broadside": N_("Broadside"),
    "whirlpool": N_("Whirlpool"),
    "bedtime": N_("Past Your Bedtime"),
}


def preset_choices() -> dict[str, MenuOption]:
    return {
        key: MenuOption(label=_(words.label), description=_(words.description))
        for key, words in _PRESET_WORDS.items()
    }


def edition_choices() -> dict[Edition, MenuOption]:
    choices = {}
    for edition, label in EDITIONS.items():
        description = _EDITION_DESCRIPTIONS[edition]
        choices[edition] = MenuOption(label=_(label), description=_(description))
    return choices


def schedule_choices() -> dict[str, MenuOption]:
    """Return the named schedules of hand sizes, and a choice for typing one's own."""
    choices = {}
    for key, label in _SCHEDULE_LABELS.items():
        description = schedule_text(SCHEDULES[key])
        choices[key] = MenuOption(label=_(label), description=description)
    choices[CUSTOM] = MenuOption(label=_("Your own hand sizes"))
    return choices


def schedule_key(rules: Rules) -> str:
    """Return the key in `schedule_choices` that matches these rules."""
    for key, sizes in SCHEDULES.items():
        if sizes == rules.hand_sizes:
            return key
    return CUSTOM


def switch_choices(options: Iterable[Option]) -> dict[str, MenuOption]:
    """Return a choice that switches on each of these optional rules, by its name."""
    choices = {}
    for option in options:
        words = OPTION_WORDS[option.name]
        choices[option.name] = MenuOption(
            label=_(words.label), description=_(words.about)
        )
    return choices
