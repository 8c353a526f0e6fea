"""Choosing rules: the presets, the fields of the form, and what was entered in them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cogs.core.routes import parse
from cogs.i18n import _
from cogs.ui.controls import menu
from cogs.ui.forms import any_of, menu_field, one_of, typed_field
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


def preset_menu(tap: str, rules: Rules) -> Item | None:
    chosen = next((key for key in PRESETS if PRESETS[key] == rules), None)
    return menu(tap, _("Custom rules"), preset_choices(), chosen)


def rules_fields(rules: Rules) -> list[Item]:
    named = schedule_key(rules)
    own, sizes = (
        _("Your own hand sizes"),
        ",".join(map(str, rules.hand_sizes)) if named == CUSTOM else "",
    )
    return [
        one_of("edition", _("Edition"), edition_choices(), rules.edition),
        any_of("extras", _("Options"), switch_choices(IN_THE_BOX), rules.switches),
        menu_field("schedule", _("Rounds"), schedule_choices(), named),
        typed_field(
            "sizes",
            own,
            sizes,
            _("Up to 20 rounds, such as 2, 4, 6 or 10-1"),
            required=False,
        ),
    ]


def entered_rules(entered: Mapping[str, Any], rules: Rules) -> Rules:
    """What the form has no room for stays as it is, unless the edition has no place for it."""
    edition, ticked = (
        parse(Edition, entered.get("edition", "")),
        entered.get("extras") or (),
    )
    switches: dict[str, Any] = {
        option.name: option.name in ticked for option in IN_THE_BOX
    }
    switches |= {
        option.name: False for option in IN_THE_PACK if edition is Edition.CLASSIC
    }
    named, typed = (
        "".join(entered.get("schedule") or ()),
        read_schedule(entered.get("sizes") or ""),
    )
    # The box keeps the sizes that were there, so they count only if changed or asked for.
    sizes = (
        typed
        if typed not in ((), rules.hand_sizes) or named not in SCHEDULES
        else SCHEDULES[named]
    )
    return replace(rules, edition=edition, hand_sizes=sizes, **switches)
