"""What menus and forms offer for a table's rules."""

from collections.abc import Iterable

from cogs.i18n import N_, _
from cogs.ui.controls import MenuOption
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.options import EDITIONS, schedule_text
from game.options.option import Option
from game.rules import Edition, Rules
from game.schedules import SCHEDULES

CUSTOM = "custom"
_PRESETS = {
    "standard": (N_("Standard rules"), N_("Ten rounds of the modern edition")),
    "classic": (
        N_("Classic rules"),
        N_("Ten rounds of the older edition, for up to six"),
    ),
    "everything": (
        N_("Everything"),
        N_("Extra cards, pirate powers, Rascal scoring and the cannonball"),
    ),
    "expansion": (N_("Expansion"), N_("The whole Expansion Pack, for up to nine")),
    "quick": (N_("Quick game"), N_("Five rounds of five cards")),
}
_SCHEDULES = {
    "standard": N_("Ten rounds"),
    "even": N_("Even Keeled"),
    "brawl": N_("Skip to the Brawl"),
    "swift": N_("Swift-n-Salty"),
    "broadside": N_("Broadside"),
    "whirlpool": N_("Whirlpool"),
    "bedtime": N_("Past Your Bedtime"),
}


def preset_choices() -> dict[str, MenuOption]:
    return {
        key: MenuOption(label=_(label), description=_(about))
        for key, (label, about) in _PRESETS.items()
    }


def edition_choices() -> dict[Edition, MenuOption]:
    seats = {
        Edition.MODERN: _("2–8 players, numbers to 14"),
        Edition.CLASSIC: _("2–6 players, no options"),
    }
    return {
        key: MenuOption(label=_(label), description=seats[key])
        for key, label in EDITIONS.items()
    }


def schedule_choices() -> dict[str, MenuOption]:
    about = {key: schedule_text(sizes) for key, sizes in SCHEDULES.items()}
    named = {
        key: MenuOption(label=_(label), description=about[key])
        for key, label in _SCHEDULES.items()
    }
    return named | {CUSTOM: MenuOption(label=_("Your own hand sizes"))}


def schedule_key(rules: Rules) -> str:
    return next(
        (key for key, sizes in SCHEDULES.items() if sizes == rules.hand_sizes), CUSTOM
    )


def switch_choices(options: Iterable[Option]) -> dict[str, MenuOption]:
    words = {option.name: OPTION_WORDS[option.name] for option in options}
    return {
        name: MenuOption(label=_(each.label), description=_(each.about))
        for name, each in words.items()
    }
