"""A table's rules in words, and the fields that change them."""

from collections.abc import Sequence

import discord
from discord import ui

from club.servers.settings import MIN_CARDS, Counts
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.forms import labelled, typed_field
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.parts import Item
from cogs.ui.text import dotted
from game.presets import PRESETS
from game.rules import STANDARD_SCHEDULE, Edition, Rules
from game.schedules import SCHEDULES

CUSTOM = "custom"
EDITIONS = {Edition.MODERN: N_("Modern edition"), Edition.CLASSIC: N_("Classic edition")}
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


def schedule_text(sizes: Sequence[int]) -> str:
    if len(sizes) > 2 and list(sizes) == list(range(sizes[0], sizes[-1] + 1)):
        return _("hands of {sizes}", sizes=f"{sizes[0]}–{sizes[-1]}")
    if len(set(sizes)) == 1:
        return ngettext("{n} round of {size}", "{n} rounds of {size}", len(sizes), size=sizes[0])
    return _("hands of {sizes}", sizes=", ".join(map(str, sizes)))


def rules_in_brief(rules: Rules) -> str:
    schedule = None if rules.hand_sizes == STANDARD_SCHEDULE else schedule_text(rules.hand_sizes)
    return dotted(
        _(EDITIONS[rules.edition]), *(_(OPTION_WORDS[name].label) for name in rules.switches), schedule
    )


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


def whether_rated(view: TableView) -> str:
    if not view.counts:  # It began before there were ratings.
        return ""
    return {
        Counts.RATED: _("⭐ Rated: it counts for the leaderboard"),
        Counts.CASUAL: _("Casual: not rated, with hints"),
        Counts.TOO_FEW_PEOPLE: _("Not rated: that takes {people} people", people=view.min_people),
        Counts.TOO_SHORT: _("Not rated: that takes {cards} cards a seat", cards=MIN_CARDS),
        Counts.OTHER_RULES: _("Not rated: this server rates only its default rules"),
    }[view.counts]
