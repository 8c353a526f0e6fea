"""The end of a visit to an async game: who is awaited, and when to come back."""

from club.people.players import Notify
from club.tables.order_rules import next_trick
from club.tables.seat import Control
from club.tables.views import OwnView, TableView
from presentation.i18n import _, ngettext
from presentation.names import few_names
from presentation.table.order_words import about_losing_the_rest
from presentation.table.totals import standings_in_brief
from presentation.text import (
    full_time,
    join_lines,
    small_print,
)


def end_of_visit(view: TableView, own: OwnView) -> list[str]:
    """Say that nothing is left to do, whom the game awaits, and when to come back."""
    is_bidding = not view.rounds[-1].revealed
    title = _("Your bids are in") if is_bidding else _("That is all for now")

    totals = ""
    if any(round_.scores for round_ in view.rounds):
        totals = standings_in_brief(view)
    details = join_lines(waiting_for_whom(view), totals, _my_orders(view, own))
    return [
        join_lines(f"### {title}", small_print(details)),
        when_to_come_back(view, own),
    ]


def waiting_for_whom(view: TableView) -> str:
    seats = sorted({owed.seat for round_ in view.rounds for owed in round_.owed})
    return _("Waiting for {names}", names=few_names(view, seats, room=12))


def _my_orders(view: TableView, own: OwnView) -> str:
    """Say which of the viewer's cards will be played for them."""
    rounds_with_a_choice = [round_ for round_ in view.rounds if next_trick(round_)]
    count = sum(own.plays_itself_in(round_) for round_ in rounds_with_a_choice)
    is_bidding = not view.rounds[-1].revealed
    if own.loses_the_rest and (is_bidding or not count):
        return about_losing_the_rest()
    if not count:
        return ""
    return "📌 " + ngettext(
        "I play your next card in {n} round.",
        "I play your next card in {n} rounds.",
        count,
    )


def when_to_come_back(view: TableView, own: OwnView) -> str:
    """Say by when to look in again, or return "" while something waits already."""
    is_playing = view.seats[own.seat].control is Control.PERSON
    if own.come_back_by is None or view.rounds_awaiting_me or not is_playing:
        return ""

    moment = full_time(own.come_back_by)
    if own.come_back_by == view.finish_by:
        when = _(
            "**Come back soon.** Stand-ins finish the game on {moment}.", moment=moment
        )
    else:
        when = _("**Come back by** {moment}.", moment=moment)
    if own.preferences.notify is Notify.NEVER:
        return when
    return join_lines(when, small_print(_("I call you when it is your turn.")))
