"""A visit to an async game: each waiting round as a table, and then the visit's end."""

from club.people.players import Notify
from club.tables.order_rules import next_trick
from club.tables.seat import Control
from club.tables.views import OwnView, TableView
from cogs.i18n import _, ngettext
from cogs.table.screens import decisions, overview, scores
from cogs.table.screens.order_words import about_losing_the_rest
from cogs.table.screens.round_picture import round_picture
from cogs.ui.names import few_names
from cogs.ui.parts import Part
from cogs.ui.text import (
    full_time,
    join_lines,
    join_with_dots,
    round_name,
    small_print,
)
from game.views import RoundView


def table_of_round(
    view: TableView, own: OwnView, round_: RoundView, past_tricks: str = ""
) -> list[Part]:
    """Return a round's heading, the text about its past tricks, and its picture."""
    title = round_name(round_.number, len(view.rules.hand_sizes))
    if round_.my_decision:
        title = join_with_dots(title, _place_in_the_run(view, own))
    if not round_.tricks:
        past_tricks = ""  # That text would only list the bids, as the picture does.
    heading = join_lines(
        f"### {title}", decisions.reminder_of_undealt_cards(round_), past_tricks
    )

    picture = round_picture(view, round_)
    in_words = join_lines(overview.overview(view, round_), picture.fallback_text)
    return [heading, picture._replace(fallback_text=in_words)]


def _place_in_the_run(view: TableView, own: OwnView) -> str:
    """Count the round on the page among those that wait, such as "2 of 5"."""
    total = own.rounds_done + len(view.rounds_awaiting_me)
    if total < 2:
        return ""
    return _("{number} of {total} waiting", number=own.rounds_done + 1, total=total)


def end_of_visit(view: TableView, own: OwnView) -> list[Part]:
    """Say that nothing is left to do, whom the game awaits, and when to come back."""
    is_bidding = not view.rounds[-1].revealed
    title = _("Your bids are in") if is_bidding else _("That is all for now")

    awaited_seats = sorted(
        {owed.seat for round_ in view.rounds for owed in round_.owed}
    )
    names = few_names(view, awaited_seats, room=12)
    totals = ""
    if any(round_.scores for round_ in view.rounds):
        totals = scores.standings_in_brief(view)
    details = join_lines(
        _("Waiting for {names}", names=names), totals, _my_orders(view, own)
    )
    return [
        join_lines(f"### {title}", small_print(details)),
        when_to_come_back(view, own),
    ]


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
