"""The rules screen: a menu for each group of switches, so that a new switch needs no new room."""

from collections.abc import Mapping

from discord import ButtonStyle

from club.house.presets import LONGEST_NAME
from cogs.core.held_rules import HeldRules
from cogs.house import routes
from cogs.house.screens.forms import POINT_GROUPS, points_in
from cogs.i18n import N_, _
from cogs.ui.controls import MenuOption, button, menu, packed, row, ticks
from cogs.ui.names import plain, safe
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.options import rules_in_brief, schedule_text
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.rule_choices import (
    CUSTOM,
    edition_choices,
    preset_choices,
    schedule_choices,
    schedule_key,
    switch_choices,
)
from cogs.ui.text import lines, small
from game.options import IN_THE_BOX, IN_THE_PACK, OF_THE_HOUSE
from game.presets import PRESETS
from game.rules import Rules

SAVED = "saved:"
SWITCH_GROUPS = {
    "box": (N_("Options: none"), IN_THE_BOX),
    "pack": (N_("Expansion Pack: off"), IN_THE_PACK),
    "house": (N_("House switches: none"), OF_THE_HOUSE),
}


def rules_screen(
    kind: str,
    key: str,
    held: HeldRules,
    saved: Mapping[str, Rules],
    is_manager: bool,
    note: str = "",
) -> Screen:
    """For someone who may only look, it says what each switch does."""
    rules = held.rules
    summary = lines(
        f"### {_('House rules')} · {held.title}",
        rules_in_brief(rules),
        small(held.aside),
    )
    if not held.edit:
        words = (OPTION_WORDS[name] for name in rules.switches)
        about = lines(*(f"- **{_(each.label)}**: {_(each.about)}" for each in words))
        return screen(summary, about, note, below=packed(held.buttons))
    forms = (
        button(_(label), routes.house_points(kind, key, group))
        for group, (label, _fields) in POINT_GROUPS.items()
        if points_in(group, rules)
    )
    buttons = [
        *forms,
        button(_("Book points"), routes.book_points(kind, key))
        if rules.points
        else None,
        button(_("Save as a preset"), routes.save_preset(kind, key))
        if is_manager
        else None,
        *held.buttons,
    ]
    delete = menu(
        routes.delete_preset(kind, key),
        _("Delete a preset…"),
        {name: plain(name, LONGEST_NAME) for name in saved},
    )
    return screen(
        summary,
        note,
        _presets(kind, key, rules, saved),
        menu(
            routes.house_edition(kind, key),
            _("Edition"),
            edition_choices(),
            rules.edition,
        ),
        *(_switches(kind, key, group, rules) for group in SWITCH_GROUPS),
        _rounds(kind, key, rules),
        below=[*packed(buttons), delete if is_manager else None],
    )


def confirm_deleting(kind: str, key: str, name: str, rules: Rules) -> Screen:
    question = _("Delete the preset **{name}**?", name=safe(name, LONGEST_NAME))
    delete = button(
        _("Delete"), routes.delete_preset(kind, key, name), ButtonStyle.danger
    )
    back = button(_("Back"), routes.house(kind, key))
    return screen(lines(question, small(rules_in_brief(rules))), row(delete, back))


def _presets(
    kind: str, key: str, rules: Rules, saved: Mapping[str, Rules]
) -> Item | None:
    own = {
        SAVED + name: MenuOption(
            label=plain(name, LONGEST_NAME),
            description=rules_in_brief(each)[:100],
            emoji="⭐",
        )
        for name, each in saved.items()
    }
    every = {**{SAVED + name: each for name, each in saved.items()}, **PRESETS}
    chosen = next((name for name, each in every.items() if each == rules), None)
    return menu(
        routes.house_preset(kind, key),
        _("Start from a preset…"),
        own | preset_choices(),
        chosen,
    )


def _rounds(kind: str, key: str, rules: Rules) -> Item | None:
    """Own sizes are never shown as chosen: picking that again would send nothing, and open no form."""
    chosen = None if (named := schedule_key(rules)) == CUSTOM else named
    return menu(
        routes.house_rounds(kind, key),
        schedule_text(rules.hand_sizes),
        schedule_choices(),
        chosen,
    )


def _switches(kind: str, key: str, group: str, rules: Rules) -> Item:
    placeholder, options = SWITCH_GROUPS[group]
    return ticks(
        routes.house_switches(kind, key, group),
        _(placeholder),
        switch_choices(options),
        rules.switches,
    )
