"""The house rules' largest screens, for the test against Discord's limits."""

from dataclasses import replace

from club.house.presets import MAX_PRESET_NAME_LENGTH, MAX_PRESETS
from cogs.core.held_rules import HeldRules
from cogs.house.screens import forms, rules
from cogs.ui.controls import button
from game.points import Point


def worst_screens(table):
    if table.game:
        return
    standard_scoring = replace(table.rules, rascal=False, cannonball=False)
    changed = standard_scoring.with_points(dict.fromkeys(Point, 49))
    saved = {
        f"@everyone {number}".ljust(MAX_PRESET_NAME_LENGTH, "*"): changed
        for number in range(MAX_PRESETS)
    }
    note = forms.not_saved("bids", [(Point.TRICK, "@here ||" * 10)])

    # The rules can be edited if there is any function to do it, which is not called.
    for edit in (None, print):
        held = HeldRules(table.name, changed, edit, "?", [button("?", "?:")])
        yield rules.rules_screen(
            "lobby", table.id, held, saved, is_manager=True, note=note
        )
    yield rules.confirm_deleting("lobby", table.id, next(iter(saved)), changed)
    for group in forms.POINT_GROUPS:
        if forms.points_in(group, changed):
            yield forms.points_form("lobby", table.id, group, changed)
    yield forms.rounds_form("lobby", table.id, changed)
    yield forms.name_form("lobby", table.id)
