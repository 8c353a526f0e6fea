"""A table's rules, its pace and whether it is rated, in words.

An "option" is an optional rule, and `rules.switches` names those that are on. The
Expansion Pack is several options: "pack" for its basic cards, and one for each of its
optional cards.
"""

from collections.abc import Iterable, Sequence

from club.tables.pace import AsyncClock, Limits, Pace
from club.tables.rating_policy import MIN_CARDS, RatingVerdict
from club.tables.seat import Control
from club.tables.views import TableView
from game.computer.players import Level
from game.options import IN_THE_PACK
from game.points import LOSSES, Point
from game.rules import STANDARD_SCHEDULE, Edition, Rules
from presentation.i18n import N_, _, ngettext
from presentation.option_words import OPTION_WORDS
from presentation.text import join_with_dots, signed, unbreakable

EDITIONS = {
    Edition.MODERN: N_("Modern edition"),
    Edition.CLASSIC: N_("Classic edition"),
}
PACES = {
    Pace.LIVE: N_("Live"),
    Pace.AT_ONCE: N_("Async, all rounds at once"),
    Pace.BY_ROUND: N_("Async, round by round"),
}
CLOCKS = {
    AsyncClock.ONCE_A_DAY: N_("Once a day"),
    AsyncClock.BRISK: N_("Brisk"),
    AsyncClock.RAPID: N_("Rapid"),
}
LEVELS = {
    Level.BEGINNER: N_("beginner"),
    Level.EASY: N_("easy"),
    Level.MEDIUM: N_("medium"),
    Level.HARD: N_("hard"),
}
CASUAL = N_("Casual: not rated, with hints")
_POINT_LABELS = {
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
_WHETHER_RATED = {
    RatingVerdict.RATED: N_("⭐ Rated: it counts for the leaderboard"),
    RatingVerdict.CASUAL: CASUAL,
    RatingVerdict.TOO_FEW_PEOPLE: N_("Not rated: that takes {people} people"),
    RatingVerdict.TOO_SHORT: N_("Not rated: that takes {cards} cards a seat"),
    RatingVerdict.OTHER_RULES: N_(
        "Not rated: this server rates only its default rules"
    ),
    RatingVerdict.HURRIED: N_("Not rated: stand-ins had to finish it"),
    RatingVerdict.HOUSE_POINTS: N_("Not rated: the points are not the book's"),
    RatingVerdict.SEED_SHOWN: N_(
        "Not rated: its cards were shown before a backup was restored"
    ),
    RatingVerdict.NO_CLOCK: N_("Not rated: the table has no clock"),
}
_PACK_OPTION_NAMES = {option.name for option in IN_THE_PACK}


def rules_in_brief(rules: Rules) -> str:
    """Return the edition, and all that differs from its standard rules, on one line."""
    return join_with_dots(*rule_items(rules))


def rule_items(rules: Rules) -> list[str]:
    """Return the edition, and each thing that differs from its standard rules."""
    items = [_(EDITIONS[rules.edition])]
    items += _option_labels(rules)
    if rules.hand_sizes != STANDARD_SCHEDULE:
        items.append(schedule_text(rules.hand_sizes))
    if rules.points:
        items.append(_("House points: {points}", points=points_text(rules.points)))
    return items


def _option_labels(rules: Rules) -> list[str]:
    """Return a label for each option that is on. A complete pack gets a single one."""
    has_whole_pack = _PACK_OPTION_NAMES.issubset(rules.switches)
    labels = []
    for option_name in rules.switches:
        if has_whole_pack and option_name == "pack":
            labels.append(_("Whole Expansion Pack"))
        elif has_whole_pack and option_name in _PACK_OPTION_NAMES:
            continue  # The label for the whole pack covers this one.
        else:
            labels.append(_(OPTION_WORDS[option_name].label))
    return labels


def turn_and_reserve(limits: Limits) -> str:
    return _(
        "{turn} waking hours a turn, {reserve} in reserve",
        turn=limits.turn_hours,
        reserve=limits.reserve_hours,
    )


def schedule_text(sizes: Sequence[int]) -> str:
    """Describe the hand sizes of a game's rounds, such as "hands of 1–10"."""
    if len(sizes) > 2 and _rises_by_one(sizes):
        return _("hands of {sizes}", sizes=f"{sizes[0]}–{sizes[-1]}")
    if len(set(sizes)) == 1:
        return ngettext(
            "{n} round of {size}", "{n} rounds of {size}", len(sizes), size=sizes[0]
        )
    return _("hands of {sizes}", sizes=", ".join(map(str, sizes)))


def _rises_by_one(sizes: Sequence[int]) -> bool:
    return list(sizes) == list(range(sizes[0], sizes[-1] + 1))


def points_text(points: Iterable[tuple[Point, int]]) -> str:
    """List what things are worth, such as "trick +30, miss −5"."""
    items = []
    for point, value in points:
        label = _(_POINT_LABELS[point])
        # The rules hold a loss as a positive number.
        score_change = -value if point in LOSSES else value
        if score_change == 0:
            items.append(f"{label} = 0")
        else:
            items.append(f"{label} {signed(score_change)}")
    return ", ".join(unbreakable(item) for item in items)


def whether_rated(view: TableView) -> str:
    """Say whether a table's game is rated, and if it is not, why."""
    if not view.rating_verdict:
        return ""  # The game began before the bot had ratings.

    if view.rating_verdict is RatingVerdict.TOO_FEW_PEOPLE:
        awaited_count = _people_awaited(view)
        if awaited_count:
            return ngettext(
                "Rated once {n} more person joins",
                "Rated once {n} more people join",
                awaited_count,
            )
    return _(
        _WHETHER_RATED[view.rating_verdict], people=view.min_people, cards=MIN_CARDS
    )


def _people_awaited(view: TableView) -> int:
    """Return how many more people a rated game needs, if their seats are reserved.

    Return 0 if too few seats are reserved to make up the number.
    """
    controls = [seat.control for seat in view.seats]
    missing_count = view.min_people - controls.count(Control.PERSON)
    if 0 < missing_count <= controls.count(Control.RESERVED):
        return missing_count
    return 0
