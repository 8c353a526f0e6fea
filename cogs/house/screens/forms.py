"""The forms behind the rules screen: for points, hand sizes and a preset's name.

`kind` and `key` say whose rules are meant, such as "lobby" and the id of that lobby. A
`Point` is a thing that scores, such as a trick. `rules.book` has its value in the
rulebook, and `rules.worth` its value under these rules.
"""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from discord import ui

from club.house.presets import MAX_PRESET_NAME_LENGTH, PresetReason
from cogs.house import routes
from cogs.ui.forms import form, typed_field
from game.points import BOUNDS, Point
from game.rules import Rules
from presentation.i18n import N_, _
from presentation.names import escaped_name
from presentation.text import join_lines

_MAX_QUOTED_LENGTH = 20

# These are the texts for refusals. `{typed}` is whatever detail the refusal carries: a
# limit in the first two, and the preset's name in the last.
REASONS: dict[Enum, str] = {
    PresetReason.BAD_NAME: N_(
        "A preset's name needs a letter or a digit, and has {typed} characters at most."
    ),
    PresetReason.TOO_MANY: N_(
        "A server can have {typed} presets. "
        "Delete one, or save under a name that is taken."
    ),
    PresetReason.GONE: N_('The preset "{typed}" has been deleted.'),
}


class PointGroup(NamedTuple):
    """The points that share a form. Discord allows a form five fields at most."""

    title: str
    labels: dict[Point, str]


POINT_GROUPS = {
    "bids": PointGroup(
        title=N_("Bid points"),
        labels={
            Point.TRICK: N_("Won for each trick of an exact bid"),
            Point.MISS: N_("Lost for each trick over or under"),
            Point.ZERO: N_("Won or lost on a zero bid, for each card"),
        },
    ),
    "bonuses": PointGroup(
        title=N_("Bonus points"),
        labels={
            Point.FOURTEEN: N_("A green, yellow or purple 14"),
            Point.BLACK_FOURTEEN: N_("The black 14"),
            Point.MERMAID: N_("A Mermaid, captured by a Pirate"),
            Point.PIRATE: N_("A Pirate, captured by the Skull King"),
            Point.SKULL_KING: N_("The Skull King, captured by a Mermaid"),
        },
    ),
    "extras": PointGroup(
        title=N_("Extra points"),
        labels={
            Point.LOOT: N_("Loot, for each ally"),
            Point.SEVEN: N_("Lost for a new 7"),
            Point.EIGHT: N_("Won for a new 8"),
            Point.CON: N_("Con, when he is captured"),
            Point.MONSTER: N_("A sea monster in the Locker"),
        },
    ),
}


def points_in(group: str, rules: Rules) -> dict[Point, str]:
    """Return the group's points that can be earned under these rules, with labels."""
    labels = POINT_GROUPS[group].labels
    return {point: label for point, label in labels.items() if point in rules.earnable}


def points_form(kind: str, key: str, group: str, rules: Rules) -> ui.Modal:
    fields = []
    for point, label in points_in(group, rules).items():
        hint = _(
            "{low} to {high}. Empty is the book's {book}.",
            low=min(BOUNDS[point]),
            high=max(BOUNDS[point]),
            book=rules.book[point],
        )
        field = typed_field(point, _(label), rules.worth[point], hint, required=False)
        fields.append(field)

    title = _(POINT_GROUPS[group].title)
    return form(title, routes.house_points(kind, key, group), *fields)


def not_saved(group: str, unreadable: Iterable[tuple[Point, str]]) -> str:
    """Return a warning for each point whose typed text could not be read."""
    labels = POINT_GROUPS[group].labels
    warnings = []
    for point, typed in unreadable:
        warning = _(
            '{what}: "{typed}" was not saved. '
            "It takes a whole number from {low} to {high}.",
            what=_(labels[point]),
            typed=escaped_name(typed, _MAX_QUOTED_LENGTH),
            low=min(BOUNDS[point]),
            high=max(BOUNDS[point]),
        )
        warnings.append("⚠️ " + warning)
    return join_lines(*warnings)


def rounds_form(kind: str, key: str, rules: Rules) -> ui.Modal:
    field = typed_field(
        name="sizes",
        label=_("Your own hand sizes"),
        value=", ".join(map(str, rules.hand_sizes)),
        hint=_("Up to 20 rounds, such as 2, 4, 6 or 10-1"),
    )
    return form(_("Rounds"), routes.house_rounds(kind, key), field)


def name_form(kind: str, key: str) -> ui.Modal:
    """Return the form that asks for the name of a new preset."""
    hint = _(
        "Up to {most} characters. Any host in this server can pick it.",
        most=MAX_PRESET_NAME_LENGTH,
    )
    field = typed_field(name="name", label=_("Name"), value="", hint=hint)
    return form(_("Save as a preset"), routes.save_preset(kind, key), field)
