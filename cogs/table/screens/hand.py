"""The private hand: one message with a few pages, which holds all that a player needs.

A `Focus` says which page to show. Whatever varies in length goes on top. Discord keeps
the foot of a channel still, so the buttons then stay where they are.
"""

from collections.abc import Mapping

from discord import ButtonStyle

from club.tables.order_rules import next_trick
from club.tables.status import Status
from club.tables.views import OwnView, TableView
from cogs.table import routes
from cogs.table.screens import (
    added_buttons,
    bidding,
    decisions,
    felt,
    final,
    hand_buttons,
    hand_news,
    held_up,
    my_cards,
    my_rounds,
    offers,
    orders,
    round_results,
    scores,
    story,
    waiting_rounds,
    watching,
)
from cogs.table.screens.added_buttons import GameButtons
from cogs.table.screens.hand_page import PageContent
from cogs.ui.controls import MAX_BUTTONS_PER_ROW, Button, button, packed_rows, rows
from cogs.ui.focus import Focus, HandPage, shown_round, shows_the_question
from cogs.ui.origins import OriginWords
from cogs.ui.parts import GREEN, GREY, SEA, Item, Part, Screen, divider, screen
from game.views import RoundView
from presentation.i18n import _
from presentation.table import (
    card_advice,
    clocks,
    goals,
    overview,
    round_scores,
    stoppages,
    turns,
    visits,
)
from presentation.table.bid_words import waits_for_the_deal
from presentation.text import join_lines, small_print

_USUAL_PAGE = Focus()
_BIDS_IN_FULL_ROWS = 2 * MAX_BUTTONS_PER_ROW


def hand(
    view: TableView,
    focus: Focus = _USUAL_PAGE,
    origins: Mapping[str, OriginWords] | None = None,
    game_buttons: GameButtons = (),
) -> Screen:
    """Return the viewer's hand, or for someone without a seat an onlooker's view.

    `origins` has the texts for tables that a feature has opened, such as an event's.
    """
    return added_buttons.add_to(_hand(view, focus, origins), view, game_buttons)


def _hand(
    view: TableView, focus: Focus, origins: Mapping[str, OriginWords] | None
) -> Screen:
    if view.game and focus.page is HandPage.SCORES:
        return _score_sheet(view)
    origin_words = origins.get(view.origin.kind) if origins else None
    if view.status.is_over:
        return final.hand_after_the_end(view, focus, origin_words)
    if view.status is Status.LOBBY:
        return _before_the_deal(view, focus)
    if view.own is None:
        return watching.watching(view, focus.note)

    round_ = shown_round(view, focus)
    page = _page(view, view.own, focus, round_)
    parts = [*hand_news.top_of_hand(view, view.own, focus, round_), *page.body]
    if focus.hint:
        parts += [divider(), focus.hint]
    footer = [*page.footer, *hand_buttons.of_origin(view, origin_words)]
    below = [*page.controls, *packed_rows([page.last_control, *footer])]
    colour = GREEN if _asks_for_a_move(view, focus, round_) else SEA
    return screen(*parts, below=below, colour=colour)


def paused(view: TableView, focus: Focus, game_buttons: GameButtons = ()) -> Screen:
    """Return a hand that can no longer be kept up to date.

    Everything is left out, except for a decision that waits for its player.
    """
    return added_buttons.add_to(_paused(view, focus), view, game_buttons)


def _paused(view: TableView, focus: Focus) -> Screen:
    if view.own is None:
        text = _("Your view of **{table}** is paused.", table=view.name)
        watch = button(_("Watch"), routes.wake(view.id), ButtonStyle.success)
        return screen(f"⏸️ {text}", below=rows([watch]), colour=GREY)

    notice = "⏸️ " + _(
        "Your hand at **{table}** is paused, and may be out of date. A tap wakes it.",
        table=view.name,
    )
    wake = button(_("Wake my hand"), routes.wake(view.id), ButtonStyle.success)
    round_ = shown_round(view, Focus(round=focus.round))
    if round_ is None or not round_.my_decision:
        come_back = visits.when_to_come_back(view, view.own)
        return screen(notice, come_back, below=rows([wake]), colour=GREY)

    page = _page(view, view.own, _USUAL_PAGE, round_)
    below = [*page.controls, *rows([page.last_control, wake])]
    return screen(notice, divider(), *page.body, below=below, colour=GREY)


def _before_the_deal(view: TableView, focus: Focus) -> Screen:
    return screen(
        focus.note,
        stoppages.why_stopped_with_outlook(view),
        waits_for_the_deal(),
        below=packed_rows([held_up.move_button(view)]),
        colour=GREY,
    )


def _score_sheet(view: TableView) -> Screen:
    back = button(_("Back"), routes.wake(view.id), ButtonStyle.primary)
    return screen(*scores.score_sheet(view), below=rows([back]))


def _asks_for_a_move(view: TableView, focus: Focus, round_: RoundView | None) -> bool:
    if focus.page is HandPage.OFFER or shows_the_question(view, focus):
        return True
    if round_ is None or not round_.my_decision:
        return False
    if view.is_my_card_played_for_me(round_):
        return False
    return not _shows_only_the_result(view, focus, round_)


def _shows_only_the_result(view: TableView, focus: Focus, round_: RoundView) -> bool:
    """Return whether the last round's result has its moment, ahead of these bids."""
    has_moved_on = focus.page is not HandPage.TABLE or round_.my_bid is not None
    return view.result_ends_at is not None and not has_moved_on


# The pages of a game in play


def _page(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView | None
) -> PageContent:
    if shows_the_question(view, focus):
        return offers.question_page(view, own)
    if round_ is None and focus.page is HandPage.ROUNDS:
        return _list_of_rounds(view, own)
    if round_ is None:
        return _end_of_visit(view, own)
    if focus.page is HandPage.OFFER and (order := own.offer_in(round_)):
        return offers.order_page(view, own, focus, round_, order)
    if focus.page in (HandPage.ORDERS, HandPage.SUIT_ORDERS):
        by_suit = focus.page is HandPage.SUIT_ORDERS
        return orders.page(view, own, round_, by_suit=by_suit)
    if focus.page is HandPage.RESULT:
        return _end_of_round(view, own, round_)
    if round_.scores:
        body = round_results.round_in_full(view, round_)
        return PageContent(body, controls=[], footer=[hand_buttons.back(view)])
    if round_.revealed:
        return _playing_page(view, own, focus, round_)
    if _shows_only_the_result(view, focus, round_):
        return _result_page(view, own, round_)
    return _bidding_page(view, own, focus, round_)


def _end_of_visit(view: TableView, own: OwnView) -> PageContent:
    footer = [hand_buttons.rounds(view), *_footer_for_all_rounds(view, own)]
    return PageContent([*visits.end_of_visit(view, own)], [], footer)


def _end_of_round(view: TableView, own: OwnView, round_: RoundView) -> PageContent:
    go_on = button(_("Next round"), routes.skip(view.id), ButtonStyle.primary)
    body: list[Part] = [story.how_it_ended(view, own, round_)]
    return PageContent(body, controls=[], footer=[go_on, hand_buttons.scores(view)])


def _list_of_rounds(view: TableView, own: OwnView) -> PageContent:
    footer = [hand_buttons.back_to_usual_page(view), *_footer_for_all_rounds(view, own)]
    body: list[Part] = [*my_rounds.text(view, own)]
    return PageContent(body, my_rounds.controls(view, own), footer)


def _footer_for_all_rounds(view: TableView, own: OwnView) -> list[Button | None]:
    # If every round has its order, the button leads to one that can be cancelled.
    rounds_with_a_choice = (round_ for round_ in view.rounds if next_trick(round_))
    round_to_order = orders.next_to_order(view, own) or next(rounds_with_a_choice, None)
    return [
        hand_buttons.scores(view),
        hand_buttons.standing_orders(view, round_to_order),
        hand_buttons.time_zone(view, own),
        *hand_buttons.at_the_end_of_every_page(view),
    ]


def _result_page(view: TableView, own: OwnView, next_round: RoundView) -> PageContent:
    body = round_results.moment_of_result(view, view.rounds[next_round.number - 2])
    body.append(small_print(_("Your next cards come in a moment.")))
    # This button comes last, where no bid's button is about to appear.
    skip = button(_("Bid now"), routes.round(view.id, next_round.number))
    footer = [
        hand_buttons.scores(view),
        *hand_buttons.at_the_end_of_every_page(view),
        skip,
    ]
    return PageContent(body, controls=[], footer=footer)


def _bidding_page(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView
) -> PageContent:
    body: list[Part] = []
    previous = hand_news.scored_round_before(view, round_)
    if previous and previous.number == view.result_shown_of:
        body += [round_scores.my_points(previous), divider()]
    elif previous:
        ending = story.how_it_ended(view, own, previous)
        cheer = round_scores.cheer_for_new_leader(view, previous)
        body += [join_lines(ending, cheer), divider()]

    footer = _bidding_footer(view, own, round_)
    if focus.is_first_hand:
        body += [bidding.pointer_to_tutorial(), divider()]
        footer.insert(0, hand_buttons.learn())
    body += bidding.question(view, own, round_)
    if not view.is_side_by_side:
        body.append(visits.when_to_come_back(view, own))

    bids = bidding.buttons(view, round_)
    controls: list[Item | None] = [*rows(bids[:_BIDS_IN_FULL_ROWS])]
    bid_of_ten = bids[-1] if len(bids) > _BIDS_IN_FULL_ROWS else None
    return PageContent(body, controls, footer, last_control=bid_of_ten)


def _bidding_footer(
    view: TableView, own: OwnView, round_: RoundView
) -> list[Button | None]:
    footer: list[Button | None] = []
    if view.is_side_by_side:
        footer.append(hand_buttons.rounds(view))
    footer.append(hand_buttons.scores(view))
    footer.append(hand_buttons.hint(view, round_))
    if not view.is_live and round_.my_bid is not None:
        footer.append(hand_buttons.standing_orders(view, round_))
    footer.append(hand_buttons.time_zone(view, own))
    return footer + hand_buttons.at_the_end_of_every_page(view)


def _playing_page(
    view: TableView, own: OwnView, focus: Focus, round_: RoundView
) -> PageContent:
    shows_every_trick = focus.page is HandPage.ROUND
    body = _table(view, own, round_, shows_every_trick=shows_every_trick)

    controls: list[Item | None]
    if round_.options:  # The viewer is asked for something other than a card.
        clock = small_print(clocks.my_clock(view, own))
        body.append(join_lines(goals.goal(round_), decisions.question(round_), clock))
        controls = decisions.controls(view, round_)
    else:
        advice = small_print(card_advice.advice(view, own, round_, focus.picked))
        body.append(join_lines(goals.goal(round_), advice))
        controls = [*packed_rows(my_cards.buttons(view, own, round_, focus.picked))]
    if not view.is_side_by_side:
        body.append(visits.when_to_come_back(view, own))

    footer: list[Button | None] = []
    if view.is_side_by_side or shows_every_trick:
        footer.append(hand_buttons.back(view))
    footer.append(hand_buttons.scores(view))
    if not shows_every_trick:
        footer.append(hand_buttons.tricks(view, round_))
    footer.append(hand_buttons.standing_orders(view, round_))
    footer.append(hand_buttons.hint(view, round_))
    footer += hand_buttons.at_the_end_of_every_page(view)
    return PageContent(body, controls, footer)


def _table(
    view: TableView, own: OwnView, round_: RoundView, *, shows_every_trick: bool
) -> list[Part]:
    """Return the latest tricks and the one in play, which an async game pictures."""
    past_tricks = story.tricks_so_far(
        view, own, round_, shows_every_trick=shows_every_trick
    )
    whose_turn = turns.whose_turn(view, round_)
    if view.is_async:
        pictured = waiting_rounds.table_of_round(view, own, round_, past_tricks)
        return [*pictured, whose_turn]

    above_the_felt = join_lines(
        decisions.reminder_of_undealt_cards(round_),
        overview.overview(view, round_),
        past_tricks,
    )
    return [above_the_felt, divider(), whose_turn, felt.seats(view, round_)]
