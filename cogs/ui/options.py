"""A table's rules in words, and the fields that change them."""

from collections.abc import Sequence

import discord
from discord import ui

from club.servers.settings import MIN_CARDS, Counts
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.parts import Field, dotted, field, typed_field
from game.presets import PRESETS
from game.rules import STANDARD_SCHEDULE, SWITCHES, Edition, Rules
from game.schedules import SCHEDULES

CUSTOM = "custom"
EDITIONS = {Edition.MODERN: N_("Modern edition"), Edition.CLASSIC: N_("Classic edition")}
OPTIONS = {
    "kraken": (N_("Kraken"), N_("Destroys the trick")),
    "whale": (N_("White Whale"), N_("The highest number wins, whatever its suit")),
    "loot": (N_("Loot"), N_("Escapes that ally you with the trick's winner")),
    "powers": (N_("Pirate powers"), N_("Each Pirate has a power when it wins a trick")),
    "rascal": (N_("Rascal scoring"), N_("No minus points, and half for a near miss")),
    "cannonball": (N_("Cannonball"), N_("With Rascal scoring: gamble on all or nothing")),
    "graybeard": (N_("Graybeard"), N_("A ghostly third hand, for two players")),
}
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
    return dotted(_(EDITIONS[rules.edition]), *(_(OPTIONS[name][0]) for name in rules.switches), schedule)


def preset_options(rules: Rules) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(label=_(label), value=key, description=_(about), default=PRESETS[key] == rules)
        for key, (label, about) in _PRESETS.items()
    ]


def rules_fields(rules: Rules) -> list[Field]:
    seats = {Edition.MODERN: _("2–8 players, numbers to 14"), Edition.CLASSIC: _("2–6 players, no options")}
    editions = [
        discord.RadioGroupOption(
            label=_(label), value=edition, description=seats[edition], default=edition is rules.edition
        )
        for edition, label in EDITIONS.items()
    ]
    extras = [
        discord.CheckboxGroupOption(
            label=_(OPTIONS[name][0]),
            value=name,
            description=_(OPTIONS[name][1]),
            default=name in rules.switches,
        )
        for name in SWITCHES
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
        field(_("Edition"), ui.RadioGroup(custom_id="edition", options=editions)),
        field(_("Options"), ui.CheckboxGroup(custom_id="extras", options=extras, required=False)),
        field(_("Rounds"), ui.Select(custom_id="schedule", options=schedules)),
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
