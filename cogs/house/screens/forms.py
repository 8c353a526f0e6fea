"""The forms behind the rules screen: points, hand sizes and a preset's name."""

from collections.abc import Iterable
from enum import Enum

from discord import ui

from club.house.presets import LONGEST_NAME, PresetReason
from cogs.house import routes
from cogs.i18n import N_, _
from cogs.ui.forms import form, typed_field
from cogs.ui.names import safe
from cogs.ui.text import lines
from game.points import BOUNDS, Point
from game.rules import Rules

REASONS: dict[Enum, str] = {
    PresetReason.BAD_NAME: N_(
        "A preset's name needs a letter or a digit, and has {typed} characters at most."
    ),
    PresetReason.TOO_MANY: N_(
        "A server can have {typed} presets. Delete one, or save under a name that is taken."
    ),
    PresetReason.GONE: N_('The preset "{typed}" has been deleted.'),
}
# A form has room for five.
POINT_GROUPS = {
    "bids": (
        N_("Bid points"),
        {
            Point.TRICK: N_("Won for each trick of an exact bid"),
            Point.MISS: N_("Lost for each trick over or under"),
            Point.ZERO: N_("Won or lost on a zero bid, for each card"),
        },
    ),
    "bonuses": (
        N_("Bonus points"),
        {
            Point.FOURTEEN: N_("A green, yellow or purple 14"),
            Point.BLACK_FOURTEEN: N_("The black 14"),
            Point.MERMAID: N_("A Mermaid, captured by a Pirate"),
            Point.PIRATE: N_("A Pirate, captured by the Skull King"),
            Point.SKULL_KING: N_("The Skull King, captured by a Mermaid"),
        },
    ),
    "extras": (
        N_("Extra points"),
        {
            Point.LOOT: N_("Loot, for each ally"),
            Point.SEVEN: N_("Lost for a new 7"),
            Point.EIGHT: N_("Won for a new 8"),
            Point.CON: N_("Con, when he is captured"),
            Point.MONSTER: N_("A sea monster in the Locker"),
        },
    ),
}


def points_in(group: str, rules: Rules) -> dict[Point, str]:
    """Those that can be earned by these rules, with their labels."""
    return {
        point: label
        for point, label in POINT_GROUPS[group][1].items()
        if point in rules.earnable
    }


def points_form(kind: str, key: str, group: str, rules: Rules) -> ui.Modal:
    fields = []
    for point, label in points_in(group, rules).items():
        low, high, book = BOUNDS[point][0], BOUNDS[point][-1], rules.book[point]
        hint = _(
            "{low} to {high}. Empty is the book's {book}.",
            low=low,
            high=high,
            book=book,
        )
        fields.append(
            typed_field(point, _(label), rules.worth[point], hint, required=False)
        )
    return form(
        _(POINT_GROUPS[group][0]), routes.house_points(kind, key, group), *fields
    )


def not_saved(group: str, unread: Iterable[tuple[Point, str]]) -> str:
    why = N_(
        '{what}: "{typed}" was not saved. It takes a whole number from {low} to {high}.'
    )
    labels = POINT_GROUPS[group][1]
    return lines(
        *(
            "⚠️ "
            + _(
                why,
                what=_(labels[it]),
                typed=safe(typed, 20),
                low=BOUNDS[it][0],
                high=BOUNDS[it][-1],
            )
            for it, typed in unread
        )
    )


def rounds_form(kind: str, key: str, rules: Rules) -> ui.Modal:
    own, sizes = _("Your own hand sizes"), ", ".join(map(str, rules.hand_sizes))
    field = typed_field(
        "sizes", own, sizes, _("Up to 20 rounds, such as 2, 4, 6 or 10-1")
    )
    return form(_("Rounds"), routes.house_rounds(kind, key), field)


def name_form(kind: str, key: str) -> ui.Modal:
    hint = _(
        "Up to {most} characters. Any host in this server can pick it.",
        most=LONGEST_NAME,
    )
    return form(
        _("Save as a preset"),
        routes.save_preset(kind, key),
        typed_field("name", _("Name"), "", hint),
    )
