"""Choosing rules: the menu of presets, the fields of a form, and reading that form.

The same fields serve for a lobby, an event and a server's default rules.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cogs.core.routes import parse
from cogs.i18n import _
from cogs.ui.controls import menu
from cogs.ui.forms import checkbox_field, menu_field, radio_field, typed_field
from cogs.ui.parts import Item
from cogs.ui.rule_choices import (
    CUSTOM,
    edition_choices,
    preset_choices,
    schedule_choices,
    schedule_key,
    switch_choices,
)
from game.options import IN_THE_BOX, IN_THE_PACK
from game.presets import PRESETS
from game.rules import Edition, Rules
from game.schedules import SCHEDULES, read_schedule


def preset_menu(menu_id: str, rules: Rules) -> Item | None:
    """Return the menu of presets. It says "Custom rules" if the rules match none."""
    chosen = next((key for key, preset in PRESETS.items() if preset == rules), None)
    return menu(menu_id, _("Custom rules"), preset_choices(), chosen)


def rules_fields(rules: Rules) -> list[Item]:
    """Return a form's fields for the edition, options and rounds, filled in."""
    schedule = schedule_key(rules)
    custom_sizes = ""
    if schedule == CUSTOM:
        custom_sizes = ",".join(str(size) for size in rules.hand_sizes)

    return [
        radio_field("edition", _("Edition"), edition_choices(), chosen=rules.edition),
        checkbox_field(
            "extras", _("Options"), switch_choices(IN_THE_BOX), rules.switches
        ),
        menu_field("schedule", _("Rounds"), schedule_choices(), chosen=schedule),
        typed_field(
            "sizes",
            _("Your own hand sizes"),
            value=custom_sizes,
            hint=_("Up to 20 rounds, such as 2, 4, 6 or 10-1"),
            required=False,
        ),
    ]


def entered_rules(entered: Mapping[str, Any], rules: Rules) -> Rules:
    """Return the rules with the changes that were entered in `rules_fields`.

    The form has only the options of the base game (`IN_THE_BOX`), and the rest stay as
    they are. The exception is that the classic edition switches off the Expansion Pack.
    """
    edition = parse(Edition, entered.get("edition", ""))
    ticked = entered.get("extras") or ()
    switches: dict[str, Any] = {
        option.name: option.name in ticked for option in IN_THE_BOX
    }
    if edition is Edition.CLASSIC:
        for option in IN_THE_PACK:
            switches[option.name] = False

    hand_sizes = _read_hand_sizes(entered, old_sizes=rules.hand_sizes)
    return replace(rules, edition=edition, hand_sizes=hand_sizes, **switches)


def _read_hand_sizes(
    entered: Mapping[str, Any], old_sizes: tuple[int, ...]
) -> tuple[int, ...]:
    """Return the hand sizes that were typed, or those of the schedule that was picked.

    The text field opens with the old custom sizes in it. So the typed sizes are used
    only if they differ from the old ones, or if no named schedule was picked.
    """
    # A menu's value is a list, which here has one item at most.
    picked_schedule = "".join(entered.get("schedule") or ())
    typed_sizes = read_schedule(entered.get("sizes") or "")
    has_typed_new_sizes = bool(typed_sizes) and typed_sizes != old_sizes
    if has_typed_new_sizes or picked_schedule not in SCHEDULES:
        return typed_sizes
    return SCHEDULES[picked_schedule]
