"""Scores in words: a round's result, the standings, and the end of the game."""

from collections.abc import Sequence

from discord import ButtonStyle

from club.tables.rating_policy import RatingVerdict
from club.tables.status import Status
from club.tables.views import TableView
from cogs.history import routes as history_routes
from cogs.i18n import _, ngettext, wants_words
from cogs.learning import routes as learning_routes
from cogs.lobby import routes as lobby_routes
from cogs.table import routes
from cogs.table.screens import pictures
from cogs.ui import moments, tricks
from cogs.ui.controls import Button, button, row, rows
from cogs.ui.names import bold_seat_name, short_name
from cogs.ui.options import whether_rated
from cogs.ui.parts import GOLD, GREY, Part, Screen, divider, screen
from cogs.ui.results import (
    OriginWords,
    headline,
    itemised_score,
    ranking,
    why_forfeited,
)
from cogs.ui.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    medal_or_number,
    number_text,
    signed,
    small_print,
    symbol_or_words,
)
from game.views import RoundView

_MAX_TOTALS_IN_HAND = 5
_EN_SPACE = "\u2002"


# A round's result


def round_result(view: TableView, round_: RoundView) -> Screen:
    """Return the board of a scored round: its scores, the leader and its best trick."""
    seat_lines = [
        _score_line(view, round_, seat)
        for _place, seat in ranking(view, after_round=round_.number)
    ]
    legend = small_print(_("won/bid, points and total"))
    result = join_lines(_result_title(view, round_), *seat_lines, legend)

    news = _who_leads_after(view, round_)
    highlights = moments.highlights_rarest_first(view, round_.tricks)
    if highlights:
        news = join_lines(
            news, small_print(tricks.describe_outcome(view, highlights[0]))
        )
    picture = pictures.rare_capture(view, highlights)

    show_tricks = button(_("Tricks"), routes.tricks(view.id, round_.number))
    return screen(result, news, picture, row(show_tricks), colour=GREY)


def round_in_full(view: TableView, round_: RoundView) -> list[Part]:
    """Return a round's scores with all that they are made of, and then every trick."""
    texts = [_result_title(view, round_)]
    for _place, seat in ranking(view, after_round=round_.number):
        texts.append(_score_line(view, round_, seat))
        texts.append(small_print(itemised_score(round_.scores[seat])))
    return [join_lines(*texts), divider(), tricks.describe_tricks(view, round_)]


def _result_title(view: TableView, round_: RoundView) -> str:
    scheduled_count = len(view.rules.hand_sizes)
    if round_.number > scheduled_count:
        title = _("Tiebreak {number} result", number=round_.number - scheduled_count)
    else:
        title = _("Round {number} result", number=round_.number)
    return "### " + join_with_dots(title, view.name)


def _score_line(view: TableView, round_: RoundView, seat: int) -> str:
    """Return a seat's tricks, bid and points in a round, and its total after that."""
    score = round_.scores[seat]
    player = short_name(view, seat, room=5)  # The room is a width in ems.
    points = signed(score.points)
    total = number_text(view.totals_after(round_.number)[seat])

    verdict = "✅" if score.exact else "❌"
    won_and_bid = tricks.won_against_bid(round_, seat, round_.size)
    cells = [f"{verdict} **{player}**", won_and_bid, f"{points} → **{total}**"]
    sentence = _(
        "**{name}** scored {points}, for a total of {total}",
        name=player,
        points=points,
        total=total,
    )
    return symbol_or_words(_EN_SPACE.join(cells), sentence)


def _who_leads_after(view: TableView, round_: RoundView) -> str:
    """Say who leads after a round, or return "" if its totals could mislead."""
    if view.rules.is_at_once(round_.number):
        return ""  # Rounds that are open at the same time end in any order.
    if view.forfeits and round_ is view.rounds[-1]:
        return ""  # The highest total may be a forfeited seat's, which ranks last.
    totals_before = view.totals_after(round_.number - 1)
    totals_after = view.totals_after(round_.number)
    return moments.describe_leader(view, totals_before, totals_after)


# The standings


def standings(view: TableView) -> Screen:
    scored_count = sum(1 for round_ in view.rounds if round_.scores)
    progress = ngettext("after {n} round", "after {n} rounds", scored_count)
    title = join_lines(
        "### " + join_with_dots(_("Standings"), view.name), small_print(progress)
    )
    return screen(title, totals_table(view), pictures.score_sheet(view, scored_count))


def standings_in_brief(view: TableView) -> str:
    """Return every seat's total on one line, with the best first."""
    cells = []
    for _place, seat in ranking(view):
        player = short_name(view, seat, room=6)
        cells.append(f"{player}{NO_BREAK_SPACE}**{number_text(view.totals[seat])}**")
    return join_with_dots(*cells)


def totals_for_hand(view: TableView, round_: RoundView) -> str:
    """Return the totals that a hand shows after a round, and cheer any new leader.

    At a big table, there is room only for the leader's total and the viewer's. A reader
    who has asked for words instead of symbols gets every total all the same.
    """
    assert round_.seat is not None
    totals_before = view.totals_after(round_.number - 1)
    totals = view.totals_after(round_.number)
    who_leads = moments.describe_leader(view, totals_before, totals)

    if len(totals) <= _MAX_TOTALS_IN_HAND or wants_words():
        all_totals = small_print(standings_in_brief(view))
        if moments.is_new_leader(totals_before, totals):
            return join_lines(who_leads, all_totals)
        return all_totals

    own_total = totals[round_.seat]
    if own_total == max(totals):
        return small_print(who_leads)
    return small_print(
        join_with_dots(who_leads, _("you: {points}", points=number_text(own_total)))
    )


def totals_table(view: TableView) -> str:
    """Return a line for each seat, with its place, its total and the bids it made."""
    if view.status is Status.CLOSED:
        return _totals_without_places(view)

    is_finished = view.status is Status.FINISHED
    texts = []
    for place, seat in ranking(view):
        forfeit = why_forfeited(view, seat)
        # A forfeit ranks last, so it has first place only if everyone has forfeited.
        gets_medal = is_finished and (place == 1 or not forfeit)
        standing = f"{medal_or_number(place, gets_medal)} {_name_and_total(view, seat)}"
        if forfeit:
            texts.append(join_lines(standing, small_print(forfeit)))
        else:
            texts.append(join_with_dots(standing, _bids_made(view, seat)))
    return join_lines(*texts)


def _totals_without_places(view: TableView) -> str:
    """Return the totals in the order of the seats, for a game that was ended early."""
    totals = [
        join_with_dots(_name_and_total(view, seat), _bids_made(view, seat))
        for seat in range(len(view.seats))
    ]
    return join_lines(
        small_print(_("The game has no result. These were the totals:")), *totals
    )


def _name_and_total(view: TableView, seat: int) -> str:
    return f"{bold_seat_name(view, seat)} **{number_text(view.totals[seat])}**"


def _bids_made(view: TableView, seat: int) -> str:
    scores = [round_.scores[seat] for round_ in view.rounds if round_.scores]
    if not scores:
        return ""
    made_count = sum(score.exact for score in scores)
    return _("made {made} of {bids}", made=made_count, bids=len(scores))


# The end of the game


def final(
    view: TableView, added: Sequence[Part] = (), words: OriginWords | None = None
) -> Screen:
    """Return the last message of a game that has finished, or was closed early.

    `added` has the parts that other features show below the totals. If a feature such
    as an event opened the table, `words` has that feature's texts and button.
    """
    totals = totals_table(view)
    button_rows = rows(after_game_buttons(view, words))
    if view.status is not Status.FINISHED:
        title = join_lines(f"### {headline(view)}", small_print(view.name))
        return screen(title, totals, *added, *button_rows, colour=GREY)

    title = join_lines(f"## {headline(view)}", small_print(view.name))
    podium = pictures.podium(view)
    is_rated = view.rating_verdict is RatingVerdict.RATED
    why_unrated = None if is_rated else small_print(whether_rated(view))
    return screen(title, podium, totals, *added, why_unrated, *button_rows, colour=GOLD)


def after_game_buttons(view: TableView, words: OriginWords | None) -> list[Button]:
    """Return Rematch, and for a finished game Replay and Review.

    A feature that opened the table has its own button in `words`, to replace Rematch.
    """
    if words:
        buttons = [words.onward(view.id)]
    else:
        rematch_id = lobby_routes.rematch(view.id)
        buttons = [button(_("Rematch"), rematch_id, ButtonStyle.success)]
    if view.status is not Status.FINISHED:
        return buttons

    # A table with a set end has a deal that others can play too, until that time. A
    # replay would give the cards away.
    has_shared_deal = bool(view.origin.ends_at)
    if not has_shared_deal:
        buttons.append(button(_("Replay"), history_routes.replay(view.id)))
    buttons.append(button(_("Review"), learning_routes.review(view.id)))
    return buttons
