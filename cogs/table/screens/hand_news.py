"""The top of a hand: notes, what its player has missed, and news of the table.

A `Focus` says which page the hand shows. Its `since` and `until` are the points in the
game between which the player of an async game is told what has happened.
"""

from dataclasses import replace

from club.tables.news import Progress, progress_of_rounds
from club.tables.views import OwnView, TableView
from cogs.table.screens import pictures, story
from cogs.ui.focus import Focus, HandPage
from cogs.ui.parts import Part, divider
from game.views import RoundView
from presentation.i18n import _, ngettext
from presentation.table import made_for_me, news, stoppages
from presentation.table.table_news import table_news
from presentation.text import join_lines, small_print


def top_of_hand(
    view: TableView, own: OwnView, focus: Focus, round_on_page: RoundView | None
) -> list[Part]:
    parts: list[Part] = [focus.note, stoppages.why_stopped_with_outlook(view)]
    missed = what_was_missed(view, own, focus, round_on_page)
    if any(missed):
        parts += [*missed, divider()]

    asides = join_lines(_dm_trouble(own), _other_rounds_waiting(view, round_on_page))
    parts.append(join_lines(table_news(view), small_print(asides)))
    return parts


def what_was_missed(
    view: TableView, own: OwnView, focus: Focus, round_on_page: RoundView | None
) -> list[Part]:
    """Tell of the stand-in's moves, the news, and what came of one's own move."""
    timed_out = own.timeouts > 0
    parts: list[Part] = [
        made_for_me.by_the_stand_in(view, own.seat, own.made_for, timed_out)
    ]
    if focus.since is not None:
        parts += _news_since(focus.since, view, own, focus, round_on_page)

    round_of_move = _round_of_last_move(view, focus)
    if round_of_move and round_of_move is not round_on_page:
        parts.append(story.outcome_of_last_move(view, own, round_of_move))
    return parts


def scored_round_before(view: TableView, round_: RoundView | None) -> RoundView | None:
    """Return the round whose ending stands above the bids for this one, if any."""
    if round_ is None or round_.revealed or round_.number == 1:
        return None
    previous = view.rounds[round_.number - 2]
    return previous if previous.scores else None


def _news_since(
    since: Progress,
    view: TableView,
    own: OwnView,
    focus: Focus,
    round_on_page: RoundView | None,
) -> list[Part]:
    until = focus.until
    if until is None or round_on_page is None:
        until = progress_of_rounds(view.rounds)

    ended_round = None
    if focus.page in (HandPage.TABLE, HandPage.ROUND):
        ended_round = scored_round_before(view, round_on_page)
    # The hand tells of these two rounds further down, so the news leaves them out.
    told_below = (ended_round, _round_of_last_move(view, focus))
    stretches = [
        stretch
        for stretch in news.stretches(view, since, until)
        if stretch.round not in told_below
    ]

    round_of_move = focus.moved_in_round
    made_elsewhere = tuple(move for move in own.made_for if move.round != round_of_move)
    own = replace(own, made_for=made_elsewhere)

    leader_line = ""
    if ended_round is None and not view.status.is_over:
        leader_line = news.who_leads(view, since, until)
    # A message has one picture. While bidding that is of the cards, and in an async
    # game's round it is of the table.
    with_picture = round_on_page is None or (
        round_on_page.revealed and not view.is_async
    )
    parts: list[Part] = [news.since_last_look(view, own, stretches, leader_line)]
    if with_picture:
        parts.append(pictures.rare_capture(view, news.highlights(view, stretches)))
    return parts


def _round_of_last_move(view: TableView, focus: Focus) -> RoundView | None:
    if focus.moved_in_round is None:
        return None
    return view.rounds[focus.moved_in_round - 1]


def _dm_trouble(own: OwnView) -> str:
    if not (own.preferences.dm_hand and own.preferences.dms_closed):
        return ""
    return _("I could not send you a DM. Open your DMs, then save your settings again.")


def _other_rounds_waiting(view: TableView, round_on_page: RoundView | None) -> str:
    if round_on_page is None:
        return ""  # The list of rounds says which ones are waiting.
    if round_on_page.my_decision and round_on_page.revealed:
        return ""  # The round's heading counts them.
    count = sum(round_ is not round_on_page for round_ in view.rounds_awaiting_me)
    if not count:
        return ""
    return ngettext(
        "{n} more round waits on you.", "{n} more rounds wait on you.", count
    )
