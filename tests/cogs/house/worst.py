"""For the test of every screen against Discord's limits."""

from dataclasses import replace

from club.house.presets import LONGEST_NAME, MOST_PRESETS
from cogs.core.held_rules import HeldRules
from cogs.house.screens import forms, rules
from cogs.ui.controls import button
from game.points import Point


def worst_screens(table):
    if table.game:
        return
    changed = replace(table.rules, rascal=False, cannonball=False).with_points(
        dict.fromkeys(Point, 49)
    )
    saved = {
        f"@everyone {n}".ljust(LONGEST_NAME, "*"): changed for n in range(MOST_PRESETS)
    }
    note = forms.not_saved("bids", [(Point.TRICK, "@here ||" * 10)])
    for edit in (None, print):
        held = HeldRules(table.name, changed, edit, "?", [button("?", "?:")])
        yield rules.rules_screen("lobby", table.id, held, saved, True, note)
    yield rules.confirm_deleting("lobby", table.id, next(iter(saved)), changed)
    yield from (
        forms.points_form("lobby", table.id, group, changed)
        for group in forms.POINT_GROUPS
        if forms.points_in(group, changed)
    )
    yield from (
        forms.rounds_form("lobby", table.id, changed),
        forms.name_form("lobby", table.id),
    )
