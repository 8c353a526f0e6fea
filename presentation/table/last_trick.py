"""What has just happened in a round: the last trick, or before that the bids."""

from club.tables.views import TableView
from game.tricks import Trick
from game.views import RoundView
from presentation import bonuses, moments, tricks
from presentation.i18n import _
from presentation.names import short_name
from presentation.text import join_lines, small_print


def just_now(view: TableView, round_: RoundView) -> str:
    """Tell of the last trick, or of the bids in about as many lines."""
    if round_.tricks:
        return last_trick(view, round_, is_aside=True)
    return join_lines(bids(view, round_), small_print(who_leads_first(view, round_)))


def last_trick(view: TableView, round_: RoundView, *, is_aside: bool = False) -> str:
    """Say who took the round's latest trick, with which cards, and what followed.

    As an aside, it is in small print, so that the trick in play stands out.
    """
    trick = round_.tricks[-1]
    trick_number = len(round_.tricks)
    title = moments.shout_if_zero_sunk(view, round_, trick_number)
    if not title:
        title = _who_took(view, round_, trick)

    verdict = tricks.describe_outcome(view, trick, with_name=False)
    # A shout that also tells of lost points fits its line only in small letters.
    is_loud = moments.shout_about(view, trick) and bonuses.counts_in_full(round_, trick)
    aftermath = join_lines(
        tricks.describe_powers_after(view, round_, trick_number),
        tricks.describe_second_card(view, trick),
        tricks.describe_alliances(view, round_.tricks),
    )
    return join_lines(
        small_print(title) if is_aside else title,
        tricks.who_played_what(view, trick),
        verdict if is_loud else small_print(verdict),
        small_print(aftermath),
    )


def _who_took(view: TableView, round_: RoundView, trick: Trick) -> str:
    if trick.winner is not None:
        name = short_name(view, trick.winner, room=7)
        return _("Last trick: **{name}** took it", name=name)
    if len(round_.tricks) == round_.size:
        return _("Last trick: nobody took it")
    name = short_name(view, trick.next_leader, room=5)
    return _("Last trick: lost, so **{name}** leads", name=name)


def bids(view: TableView, round_: RoundView) -> str:
    """Return the bids as they are revealed, in the order of play."""
    seats = [seat for seat in round_.order if seat < len(view.seats)]
    bid_texts = [(seat, f"**{round_.bids[seat]}**") for seat in dict.fromkeys(seats)]
    return join_lines(
        small_print(bids_are_in()),
        tricks.side_by_side(view, bid_texts),
    )


def bids_are_in() -> str:
    return _("**Yo-ho-ho!** The bids are in:")


def who_leads_first(view: TableView, round_: RoundView) -> str:
    leader = round_.order[0]
    if leader == round_.seat:
        return _("**You** lead the first trick")
    name = short_name(view, leader, room=7)
    return _("**{name}** leads the first trick", name=name)
