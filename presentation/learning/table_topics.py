"""The rulebook's pages on how a table is run: the lead, orders, clocks and ratings.

Each is worded for one table's settings, or without a table for those of the server.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from club.clocks.units import DAY, HOUR, MINUTE
from club.league.profiles import FIRST_RATING, PROVISIONAL_GAMES
from club.tables.deadlines import turn_seconds
from club.tables.pace import (
    ABANDONED_AFTER_SECONDS,
    AWAY_SECONDS_PER_GAME,
    PAUSE_SECONDS,
    TIMEOUTS_TO_LOSE_SEAT,
    USUAL_LIMITS,
    Limits,
    Pace,
)
from club.tables.rating_policy import MIN_CARDS, RatingPolicy
from club.tables.status import Status
from club.tables.views import TableView
from game.rules import Rules
from game.seating import opener
from presentation.i18n import _, ngettext
from presentation.names import bold_seat_name
from presentation.options import whether_rated
from presentation.text import join_lines, small_print


@dataclass(frozen=True)
class Terms:
    """The settings for which the rulebook is worded."""

    rules: Rules
    policy: RatingPolicy = field(default_factory=RatingPolicy)
    table: TableView | None = None
    usual_pace: Pace = Pace.LIVE
    """The pace of the server's new tables, which matters only without a table."""


def _bullets(*items: str | None) -> str:
    """Return a list, with the blank line that keeps later text out of its last item."""
    return join_lines(*(f"- {item}" for item in items if item)) + "\n"


# Who leads first


def _explain_leading(terms: Terms) -> str:
    rules = terms.rules
    items = [
        _how_seats_are_ordered(terms.table),
        _("Each new round is led by the next player in that order, whoever won last."),
        _("Within a round, the winner of a trick leads the next one."),
    ]
    if rules.kraken or rules.whale or rules.stingray:
        items.append(_("If a trick is destroyed, whoever would have won it leads."))
    if rules.powers:
        items.append(_("Whoever wins a trick with Rosie names the next leader."))
    if rules.graybeard:
        items.append(_("Graybeard never opens a round. He plays second, or leads."))
    return join_lines(_who_leads_now(terms.table), _bullets(*items))


def _how_seats_are_ordered(table: TableView | None) -> str:
    if table and not table.origin.draws_seats:
        return _("The seats are in a fixed order, and the first one leads round 1.")
    if table and table.seat_by_zone and _began_async(table):
        return _(
            "People sit in the order of their time zones, "
            "and who leads round 1 is drawn by lot."
        )
    return _("The order of the seats is drawn by lot, and the first one leads round 1.")


def _began_async(table: TableView) -> bool:
    """Return False for a live game, and for one that has since turned async."""
    return not table.is_live and table.rules.at_once_from in (None, 1)


def _who_leads_now(table: TableView | None) -> str:
    """Name the player who leads the earliest round that is still open."""
    if table is None or table.status is not Status.PLAYING:
        return ""
    open_rounds = [round_ for round_ in table.rounds if not round_.scores]
    if not open_rounds:
        return ""
    number = open_rounds[0].number
    name = bold_seat_name(table, opener(number, len(table.seats)))
    return _("{name} has the first lead of round {number}.", name=name, number=number)


# Standing orders


def _explain_orders(terms: Terms) -> str:
    purpose = _(
        "A standing order plays a card for you when your turn comes, so that nobody "
        "waits. Only you see it, and it counts as your own move."
    )
    if terms.table and not terms.table.origin.clocks:
        not_here = _("This game has no orders, since nobody is waiting for you.")
        return join_lines(purpose, not_here)

    kinds = _bullets(
        _(
            "**One card**: tap it twice while it is not your turn. "
            "Tap it once more to take it back."
        ),
        _(
            "**One trick**: under **Orders**, pick a card for each suit that may be "
            "led, or have the trick lost or taken cheaply."
        ),
        _(
            "**The rest of the round**: under **Orders**, lose every trick, "
            "take your bid and then lose, or play yourself until your bid is met."
        ),
    )
    fine_points = [
        _(
            "An order for one trick comes before one for the round. "
            "It is dropped if it is not legal when your turn comes."
        )
    ]
    if terms.rules.powers:
        fine_points.append(_("You are still asked about a Pirate's power."))

    offers = ""
    if not (terms.table and terms.table.is_live):
        offers = _(
            "**In an async game**, I offer one order after each card, and ask once "
            "whether to lose the rest when your bid is met. "
            "An offer follows a fixed rule, and is no hint."
        )
    return join_lines(purpose, offers, kinds, " ".join(fine_points))


# Clocks


def _explain_clocks(terms: Terms) -> str:
    table = terms.table
    if table is None:
        return _clocks_of_new_tables(terms)
    if not table.origin.clocks:
        return _("This game has no clock. Take as long as you like over each move.")
    if table.rules.no_clock:
        return _no_clock()

    clock = _live_clock(table.limits) if table.is_live else _async_clock(table.limits)
    return join_lines(clock, _when_time_runs_out())


def _clocks_of_new_tables(terms: Terms) -> str:
    """Describe both kinds of clock, with that of the server's usual pace first."""
    limits = USUAL_LIMITS
    clocks = [_live_clock(limits), _async_clock(limits)]
    if terms.usual_pace is not Pace.LIVE:
        clocks.reverse()
    return join_lines(
        _no_clock() if terms.rules.no_clock else None,
        *clocks,
        _when_time_runs_out(),
        small_print(_("A host can change these times under **Setup** in the lobby.")),
    )


def _no_clock() -> str:
    return _(
        "These rules have no clock, so nobody's time runs out. "
        "A game closes if nobody moves for {hours} hours.",
        hours=ABANDONED_AFTER_SECONDS // HOUR,
    )


def _live_clock(limits: Limits) -> str:
    details = _bullets(
        _("You have **{seconds} seconds** for each move.", seconds=limits.move_seconds),
        _(
            "Each player may pause the game once, for {minutes} minutes.",
            minutes=PAUSE_SECONDS // MINUTE,
        ),
    )
    return join_lines("**" + _("In a live game") + "**", details)


def _async_turn(limits: Limits) -> str:
    if limits.covers_a_day:
        return _(
            "You have **at least {hours} hours** for each turn, so one look a day is "
            "enough. At least {waking} of them are outside your quiet hours.",
            hours=limits.shortest_turn_seconds // HOUR,
            waking=limits.turn_hours,
        )

    turn = ngettext(
        "You have **{n} hour** for each turn, not counting your quiet hours.",
        "You have **{n} hours** for each turn, not counting your quiet hours.",
        limits.turn_hours,
    )
    without_a_zone = _(
        "Until you set a time zone in `/skullking settings`, "
        "you have {hours} hours, day or night.",
        hours=round(turn_seconds(limits, routine=None) / HOUR),
    )
    return f"{turn} {without_a_zone}"


def _async_clock(limits: Limits) -> str:
    reserve = None
    if limits.reserve_hours:
        reserve = ngettext(
            "After that you draw on a reserve of **{n} hour** for the whole game.",
            "After that you draw on a reserve of **{n} hours** for the whole game.",
            limits.reserve_hours,
        )
    away = _(
        "`/skullking away` stops your clock, for up to {days} days in each game.",
        days=AWAY_SECONDS_PER_GAME // DAY,
    )
    details = _bullets(_async_turn(limits), reserve, away)
    return join_lines("**" + _("In an async game") + "**", details)


def _when_time_runs_out() -> str:
    details = _bullets(
        _(
            "A computer, the stand-in, moves for you. After {count} timeouts in a row, "
            "it keeps your seat until you tap **I'm back**.",
            count=TIMEOUTS_TO_LOSE_SEAT,
        ),
        _("Time in which the bot is down never counts."),
    )
    return join_lines("**" + _("When your time runs out") + "**", details)


# Ratings


def _explain_ratings(terms: Terms) -> str:
    how_they_move = _(
        "Your rating starts at {rating} in each season. It rises when you finish above "
        "other people, the more so if they are rated higher, and falls when you finish "
        "below them. Computers do not count. It is provisional until you have played "
        "{games} rated games.",
        rating=FIRST_RATING,
        games=PROVISIONAL_GAMES,
    )
    forfeits = _(
        "If you leave, or a stand-in makes more than a third of your moves, "
        "you rank below those who played."
    )
    no_farming = _(
        "Somebody who leaves in the first third of a game gives nobody anything. In a "
        "season, one opponent can add only a few points to your rating, so play many "
        "people."
    )
    return join_lines(
        _whether_this_game_is_rated(terms.table),
        how_they_move,
        "**" + _("A game is rated if") + "**",
        _conditions_for_a_rating(terms.policy),
        forfeits,
        no_farming,
    )


def _whether_this_game_is_rated(table: TableView | None) -> str:
    if table is None:
        return ""
    if table.origin.rated:
        verdict = whether_rated(table)
    else:
        verdict = _("This game counts for no rating.")
    return f"**{verdict}**" if verdict else ""


def _conditions_for_a_rating(policy: RatingPolicy) -> str:
    conditions = [
        _("at least {people} people start it", people=policy.min_people),
        _("each seat is dealt at least {cards} cards in all", cards=MIN_CARDS),
        _("it has a clock, and is not casual"),
    ]
    if not policy.house_points:
        conditions.append(_("it has the rulebook's points"))
    if policy.rules:
        conditions.append(_("it has this server's default rules"))
    return _bullets(*conditions)


TABLE_TOPICS: dict[str, Callable[[Terms], str]] = {
    "leading": _explain_leading,
    "orders": _explain_orders,
    "clocks": _explain_clocks,
    "ratings": _explain_ratings,
}
"""The function that words each of these topics, by the topic's key."""
