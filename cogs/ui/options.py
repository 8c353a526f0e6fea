"""A table's rules and pace in words."""

from collections.abc import Iterable, Sequence

from club.tables.pace import Pace
from club.tables.seat import Control
from club.tables.stakes import MIN_CARDS, Counts
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.option_words import OPTION_WORDS
from cogs.ui.text import dotted, signed
from game.options import IN_THE_PACK
from game.points import LOSSES, Point
from game.rules import STANDARD_SCHEDULE, Edition, Rules

EDITIONS = {
    Edition.MODERN: N_("Modern edition"),
    Edition.CLASSIC: N_("Classic edition"),
}
POINTS = {
    Point.TRICK: N_("trick"),
    Point.MISS: N_("miss"),
    Point.ZERO: N_("zero bid"),
    Point.FOURTEEN: N_("a 14"),
    Point.BLACK_FOURTEEN: N_("black 14"),
    Point.MERMAID: N_("Mermaid"),
    Point.PIRATE: N_("Pirate"),
    Point.SKULL_KING: N_("Skull King"),
    Point.LOOT: N_("Loot"),
    Point.SEVEN: N_("new 7"),
    Point.EIGHT: N_("new 8"),
    Point.CON: N_("First Mate Con"),
    Point.MONSTER: N_("Locker"),
}
_PACK = {option.name for option in IN_THE_PACK}


def points_text(points: Iterable[tuple[Point, int]]) -> str:
    worth = (
        (_(POINTS[point]), -value if point in LOSSES else value)
        for point, value in points
    )
    each = (
        f"{name} {signed(value)}" if value else f"{name} = 0" for name, value in worth
    )
    return ", ".join(text.replace(" ", "\u00a0") for text in each)


def schedule_text(sizes: Sequence[int]) -> str:
    if len(sizes) > 2 and list(sizes) == list(range(sizes[0], sizes[-1] + 1)):
        return _("hands of {sizes}", sizes=f"{sizes[0]}–{sizes[-1]}")
    if len(set(sizes)) == 1:
        return ngettext(
            "{n} round of {size}", "{n} rounds of {size}", len(sizes), size=sizes[0]
        )
    return _("hands of {sizes}", sizes=", ".join(map(str, sizes)))


def rules_in_brief(rules: Rules) -> str:
    schedule = (
        None
        if rules.hand_sizes == STANDARD_SCHEDULE
        else schedule_text(rules.hand_sizes)
    )
    labels = {name: _(OPTION_WORDS[name].label) for name in rules.switches}
    if labels.keys() >= _PACK:
        labels |= dict.fromkeys(_PACK, "") | {"pack": _("Whole Expansion Pack")}
    points = (
        _("House points: {points}", points=points_text(rules.points))
        if rules.points
        else None
    )
    return dotted(_(EDITIONS[rules.edition]), *labels.values(), schedule, points)


def whether_rated(view: TableView) -> str:
    if not view.counts:  # It began before there were ratings.
        return ""
    if view.counts is Counts.TOO_FEW_PEOPLE and (missing := _people_awaited(view)):
        return ngettext(
            "Rated once {n} more person joins",
            "Rated once {n} more people join",
            missing,
        )
    return {
        Counts.RATED: _("⭐ Rated: it counts for the leaderboard"),
        Counts.CASUAL: _("Casual: not rated, with hints"),
        Counts.TOO_FEW_PEOPLE: _(
            "Not rated: that takes {people} people", people=view.min_people
        ),
        Counts.TOO_SHORT: _(
            "Not rated: that takes {cards} cards a seat", cards=MIN_CARDS
        ),
        Counts.OTHER_RULES: _("Not rated: this server rates only its default rules"),
        Counts.HURRIED: _("Not rated: stand-ins had to finish it"),
        Counts.HOUSE_POINTS: _("Not rated: the points are not the book's"),
        Counts.SEED_SHOWN: _(
            "Not rated: its cards were shown before a backup was restored"
        ),
        Counts.NO_CLOCK: _("Not rated: the table has no clock"),
    }[view.counts]


def _people_awaited(view: TableView) -> int:
    """Return how many more people a rated game needs, if seats are kept for that many, or else 0."""
    controls = [seat.control for seat in view.seats]
    missing = view.min_people - controls.count(Control.PERSON)
    return missing if 0 < missing <= controls.count(Control.RESERVED) else 0


PACES = {
    Pace.LIVE: N_("Live"),
    Pace.AT_ONCE: N_("Async, all rounds at once"),
    Pace.BY_ROUND: N_("Async, round by round"),
}
