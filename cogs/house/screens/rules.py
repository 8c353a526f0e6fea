"""The rules screen.

A "switch" or "option" is an optional rule that is either on or off. Each group of
switches shares one menu, so that a new switch needs no more room. A "preset" is a set
of rules that is saved under a name.

`kind` and `key` say whose rules are meant, such as "lobby" and the id of that lobby.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from club.house.presets import MAX_PRESET_NAME_LENGTH
from cogs.core.held_rules import HeldRules
from cogs.house import routes
from cogs.house.screens.forms import POINT_GROUPS, points_in
from cogs.ui.controls import (
    MAX_LABEL_LENGTH,
    Button,
    MenuOption,
    button,
    menu,
    menu_of_many,
    packed_rows,
    row,
)
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.rule_choices import (
    CUSTOM,
    edition_choices,
    preset_choices,
    schedule_choices,
    schedule_key,
    switch_choices,
)
from game.options import IN_THE_BOX, IN_THE_PACK, OF_THE_HOUSE
from game.options.option import Option
from game.presets import PRESETS
from game.rules import Rules
from presentation.i18n import N_, _
from presentation.names import escaped_name, name_for_label
from presentation.option_words import OPTION_WORDS
from presentation.options import rules_in_brief, schedule_text
from presentation.text import join_lines, small_print

SAVED_PRESET_PREFIX = "saved:"
"""The prefix that tells a server's own presets from built-in ones in their menu."""


class SwitchGroup(NamedTuple):
    """The options that share a menu."""

    placeholder: str
    """The text that the menu shows while nothing is ticked."""
    options: Sequence[Option]


# The options come with the game's box, with the Expansion Pack, or from no rulebook.
SWITCH_GROUPS = {
    "box": SwitchGroup(N_("Options: none"), IN_THE_BOX),
    "pack": SwitchGroup(N_("Expansion Pack: off"), IN_THE_PACK),
    "house": SwitchGroup(N_("House switches: none"), OF_THE_HOUSE),
}


def rules_screen(
    kind: str,
    key: str,
    held: HeldRules,
    saved_presets: Mapping[str, Rules],
    is_manager: bool,
    note: str = "",
) -> Screen:
    """Return the rules with the controls that change them.

    Someone who may only look gets no controls, but an explanation of each switch that
    is on. A manager, who has Manage Server, can also save and delete presets.
    """
    rules = held.rules
    summary = join_lines(
        f"### {_('House rules')} · {held.title}",
        rules_in_brief(rules),
        small_print(held.aside),
    )
    may_only_look = held.apply_edit is None
    if may_only_look:
        explanations = _explain_switches(rules)
        return screen(summary, explanations, note, below=packed_rows(held.buttons))

    buttons = _points_buttons(kind, key, rules)
    delete_menu = None
    if is_manager:
        buttons.append(button(_("Save as a preset"), routes.save_preset(kind, key)))
        delete_menu = _delete_preset_menu(kind, key, saved_presets)
    buttons += held.buttons

    switch_menus = [_switches_menu(kind, key, group, rules) for group in SWITCH_GROUPS]
    return screen(
        summary,
        note,
        _presets_menu(kind, key, rules, saved_presets),
        _edition_menu(kind, key, rules),
        *switch_menus,
        _rounds_menu(kind, key, rules),
        below=[*packed_rows(buttons), delete_menu],
    )


def confirm_deleting(kind: str, key: str, name: str, rules: Rules) -> Screen:
    """Return the question whether to delete the preset with this name and rules."""
    question = _(
        "Delete the preset **{name}**?", name=escaped_name(name, MAX_PRESET_NAME_LENGTH)
    )
    delete = button(
        _("Delete"), routes.delete_preset(kind, key, name), ButtonStyle.danger
    )
    back = button(_("Back"), routes.house(kind, key))
    return screen(
        join_lines(question, small_print(rules_in_brief(rules))), row(delete, back)
    )


def _explain_switches(rules: Rules) -> str:
    explanations = []
    for switch in rules.switches:
        words = OPTION_WORDS[switch]
        explanations.append(f"- **{_(words.label)}**: {_(words.about)}")
    return join_lines(*explanations)


def _points_buttons(kind: str, key: str, rules: Rules) -> list[Button]:
    """Return a button for each group of points in play, and one to undo any changes."""
    buttons = []
    for group, point_group in POINT_GROUPS.items():
        if points_in(group, rules):
            form_id = routes.house_points(kind, key, group)
            buttons.append(button(_(point_group.title), form_id))
    differs_from_rulebook = bool(rules.points)
    if differs_from_rulebook:
        buttons.append(button(_("Book points"), routes.book_points(kind, key)))
    return buttons


def _presets_menu(
    kind: str, key: str, rules: Rules, saved_presets: Mapping[str, Rules]
) -> Item | None:
    """Return a menu of the server's presets, followed by the built-in ones."""
    saved_choices = {}
    for name, preset in saved_presets.items():
        saved_choices[SAVED_PRESET_PREFIX + name] = MenuOption(
            label=name_for_label(name, MAX_PRESET_NAME_LENGTH),
            description=rules_in_brief(preset)[:MAX_LABEL_LENGTH],
            emoji="⭐",
        )
    return menu(
        routes.house_preset(kind, key),
        _("Start from a preset…"),
        saved_choices | preset_choices(),
        chosen=_find_matching_preset(rules, saved_presets),
    )


def _find_matching_preset(
    rules: Rules, saved_presets: Mapping[str, Rules]
) -> str | None:
    """Return the menu's value for the first preset that has exactly these rules."""
    for name, preset in saved_presets.items():
        if preset == rules:
            return SAVED_PRESET_PREFIX + name
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    return None


def _delete_preset_menu(
    kind: str, key: str, saved_presets: Mapping[str, Rules]
) -> Item | None:
    choices = {
        name: name_for_label(name, MAX_PRESET_NAME_LENGTH) for name in saved_presets
    }
    return menu(routes.delete_preset(kind, key), _("Delete a preset…"), choices)


def _edition_menu(kind: str, key: str, rules: Rules) -> Item | None:
    return menu(
        routes.house_edition(kind, key),
        _("Edition"),
        edition_choices(),
        chosen=rules.edition,
    )


def _switches_menu(kind: str, key: str, group: str, rules: Rules) -> Item:
    placeholder, options = SWITCH_GROUPS[group]
    return menu_of_many(
        routes.house_switches(kind, key, group),
        _(placeholder),
        switch_choices(options),
        chosen=rules.switches,
    )


def _rounds_menu(kind: str, key: str, rules: Rules) -> Item | None:
    # The entry for custom hand sizes is never shown as chosen. Discord sends nothing
    # when a chosen entry is picked again, so its form could not be opened.
    schedule = schedule_key(rules)
    return menu(
        routes.house_rounds(kind, key),
        schedule_text(rules.hand_sizes),
        schedule_choices(),
        chosen=None if schedule == CUSTOM else schedule,
    )
