"""Choosing rules: the presets, the fields of the form, and what was entered in them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cogs.core.verbs import parse
from cogs.i18n import N_, _
from cogs.ui.controls import Choice, menu
from cogs.ui.forms import any_of, menu_field, one_of, typed_field
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.options import EDITIONS, schedule_text
from cogs.ui.parts import Item
from game.presets import PRESETS
from game.rules import SWITCHES, Edition, Rules
from game.schedules import SCHEDULES, read_schedule

CUSTOM = "custom"
_PRESETS = {
    "standard": (N_("Standard rules"), N_("Ten rounds of the modern edition")),
    "classic": (N_("Classic rules"), N_("Ten rounds of the older edition, for up to six")),
    "everything": (N_("Everything"), N_("Extra cards, pirate powers, Rascal scoring and the cannonball")),
    "quick": (N_("Quick game"), N_("Five rounds of five cards")),
}
_SCHEDULES = {
    "standard": N_("Standard"),
    "even": N_("Even Keeled"),
    "brawl": N_("Skip to the Brawl"),
    "swift": N_("Swift-n-Salty"),
    "broadside": N_("Broadside"),
    "whirlpool": N_("Whirlpool"),
    "bedtime": N_("Past Your Bedtime"),
}


def preset_menu(tap: str, rules: Rules) -> Item | None:
    presets = {key: Choice(label=_(label), description=_(about)) for key, (label, about) in _PRESETS.items()}
    chosen = next((key for key in PRESETS if PRESETS[key] == rules), None)
    return menu(tap, _("Custom rules"), presets, chosen)


def rules_fields(rules: Rules) -> list[Item]:
    seats = {Edition.MODERN: _("2–8 players, numbers to 14"), Edition.CLASSIC: _("2–6 players, no options")}
    editions = {key: Choice(label=_(label), description=seats[key]) for key, label in EDITIONS.items()}
    extras = {key: Choice(label=_(it.label), description=_(it.about)) for key, it in OPTION_WORDS.items()}
    about = {key: schedule_text(sizes) for key, sizes in SCHEDULES.items()}
    schedules = {key: Choice(label=_(label), description=about[key]) for key, label in _SCHEDULES.items()}
    named = next((key for key, sizes in SCHEDULES.items() if sizes == rules.hand_sizes), CUSTOM)
    own, sizes = _("Your own hand sizes"), ",".join(map(str, rules.hand_sizes)) if named == CUSTOM else ""
    return [
        one_of("edition", _("Edition"), editions, rules.edition),
        any_of("extras", _("Options"), extras, rules.switches),
        menu_field("schedule", _("Rounds"), {**schedules, CUSTOM: own}, named),
        typed_field("sizes", own, sizes, _("Up to 20 rounds, such as 2, 4, 6 or 10-1"), required=False),
    ]


def entered_rules(entered: Mapping[str, Any], rules: Rules) -> Rules:
    switches: dict[str, Any] = {name: name in (entered.get("extras") or ()) for name in SWITCHES}
    named, typed = "".join(entered.get("schedule") or ()), read_schedule(entered.get("sizes") or "")
    # The box keeps the sizes that were there, so they count only if changed or asked for.
    sizes = typed if typed not in ((), rules.hand_sizes) or named not in SCHEDULES else SCHEDULES[named]
    return replace(rules, edition=parse(Edition, entered.get("edition", "")), hand_sizes=sizes, **switches)
