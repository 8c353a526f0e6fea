"""Choosing rules: the presets, the fields of the form, and what was entered in them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from cogs.core.verbs import parse
from cogs.i18n import N_, _
from cogs.ui.forms import labelled, typed_field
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


def preset_options(rules: Rules) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=_(label), value=key, description=_(about), default=PRESETS[key] == rules)
        for key, (label, about) in _PRESETS.items()
    ]


def rules_fields(rules: Rules) -> list[Item]:
    seats = {Edition.MODERN: _("2–8 players, numbers to 14"), Edition.CLASSIC: _("2–6 players, no options")}
    editions = [
        discord.RadioGroupOption(
            label=_(label), value=edition, description=seats[edition], default=edition is rules.edition
        )
        for edition, label in EDITIONS.items()
    ]
    extras = [
        discord.CheckboxGroupOption(
            label=_(words.label), value=name, description=_(words.about), default=name in rules.switches
        )
        for name, words in OPTION_WORDS.items()
    ]
    custom = rules.hand_sizes not in SCHEDULES.values()
    schedules = [
        discord.SelectOption(
            label=_(_SCHEDULES[key]),
            value=key,
            description=schedule_text(sizes),
            default=sizes == rules.hand_sizes,
        )
        for key, sizes in SCHEDULES.items()
    ]
    schedules.append(discord.SelectOption(label=_("Your own hand sizes"), value=CUSTOM, default=custom))
    own_sizes = ",".join(map(str, rules.hand_sizes)) if custom else ""
    return [
        labelled(_("Edition"), ui.RadioGroup(custom_id="edition", options=editions)),
        labelled(_("Options"), ui.CheckboxGroup(custom_id="extras", options=extras, required=False)),
        labelled(_("Rounds"), ui.Select(custom_id="schedule", options=schedules)),
        typed_field(
            "sizes",
            _("Your own hand sizes"),
            own_sizes,
            _("Up to 20 rounds, such as 2, 4, 6 or 10-1"),
            required=False,
        ),
    ]


def entered_rules(entered: Mapping[str, Any], rules: Rules) -> Rules:
    switches: dict[str, Any] = {name: name in (entered.get("extras") or ()) for name in SWITCHES}
    named, typed = "".join(entered.get("schedule") or ()), read_schedule(entered.get("sizes") or "")
    # The box keeps the sizes that were there, so they count only if changed or asked for.
    sizes = typed if typed not in ((), rules.hand_sizes) or named not in SCHEDULES else SCHEDULES[named]
    return replace(rules, edition=parse(Edition, entered.get("edition", "")), hand_sizes=sizes, **switches)
