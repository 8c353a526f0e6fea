"""The small print at the top of a hand: where the game is, the totals and the bids."""

from club.tables.views import TableView
from game.views import RoundView
from presentation import phrases
from presentation.i18n import ngettext
from presentation.table import last_trick, totals
from presentation.text import (
    join_lines,
    join_with_dots,
    round_name,
    small_print,
    unbreakable,
)


def overview(view: TableView, round_: RoundView) -> str:
    return small_print(join_lines(whereabouts(round_), totals_and_bids(view, round_)))


def which_round(round_: RoundView) -> str:
    """Return a title such as "Round 3 of 10" or "Tiebreak 1"."""
    scheduled_count = len(round_.rules.hand_sizes)
    if round_.number > scheduled_count:
        return round_name(round_.number, scheduled_count)
    return phrases.round_of(round_.number, scheduled_count)


def which_trick(round_: RoundView) -> str:
    # Harry's power can still be pending after the last trick.
    trick_number = min(round_.trick_number, round_.size)
    return phrases.trick_of(trick_number, round_.size)


def stage_of(round_: RoundView) -> str:
    """Name the round's trick, or else the size of its hands."""
    if round_.revealed:
        return which_trick(round_)
    return ngettext("{n} card each", "{n} cards each", round_.size)


def whereabouts(round_: RoundView) -> str:
    return join_with_dots(which_round(round_), stage_of(round_))


def how_many_have_bid(round_: RoundView) -> str:
    count = sum(round_.has_bid)
    return phrases.how_many_have_bid(count, len(round_.has_bid))


def totals_and_bids(view: TableView, round_: RoundView) -> str:
    """Return the totals, followed by the sum of the bids or else by who leads first."""
    if round_.revealed:
        about_round = sum_of_bids(round_)
    else:
        about_round = last_trick.who_leads_first(view, round_)
    return join_with_dots(totals.standings_in_brief(view), unbreakable(about_round))


def sum_of_bids(round_: RoundView) -> str:
    """Set the tricks that are bid against those that there are."""
    tricks_bid = sum(bid or 0 for bid in round_.bids)
    return ngettext(
        "{bids} bid for {n} trick",
        "{bids} bid for {n} tricks",
        round_.size,
        bids=tricks_bid,
    )
