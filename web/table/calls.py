"""The call: the lines under the felt that say whose turn it is, and what one needs."""

from club.tables.views import OwnView
from game.moves import Decision
from game.views import RoundView
from presentation.table import (
    bid_words,
    card_advice,
    clocks,
    goals,
    last_trick,
    questions,
    turns,
)
from presentation.table.round_scores import my_points
from presentation.text import join_lines, join_with_dots, small_print
from web.table.focus import Focus
from web.ui.beats import call_for_onlookers, what_followed_last_trick
from web.ui.felt import Scene


def call_for_viewer(scene: Scene, focus: Focus) -> str:
    view = scene.view
    round_ = scene.round
    if view.own is None:
        return join_lines(call_for_onlookers(scene), small_print(turns.watching(view)))
    if round_.scores:
        return join_lines(my_points(round_), call_for_onlookers(scene))
    if not round_.revealed:
        return _call_to_bid(scene, view.own)
    if round_.options:
        return _call_to_decide(round_)
    return _call_to_play(scene, view.own, focus)


def _call_to_bid(scene: Scene, own: OwnView) -> str:
    round_ = scene.round
    if round_.my_bid is not None:
        return bid_words.confirm_bid(scene.view, round_)
    order_of_play = last_trick.who_leads_first(scene.view, round_)
    if round_.order[0] != round_.seat:
        order_of_play = join_with_dots(order_of_play, bid_words.my_place(round_))
    return join_lines(
        bid_words.ask_for_bid(),
        small_print(order_of_play),
        small_print(clocks.my_clock(scene.view, own)),
        bid_words.about_this_round(scene.view, round_),
    )


def _call_to_decide(round_: RoundView) -> str:
    if round_.pending is Decision.PEEK:
        question = questions.juanita_shows()  # The tray has the cards themselves.
    else:
        question = questions.ask(round_)
    details = join_with_dots(goals.goal(round_), questions.why_con_has_a_power(round_))
    return join_lines(question, small_print(details))


def _call_to_play(scene: Scene, own: OwnView, focus: Focus) -> str:
    view = scene.view
    round_ = scene.round
    picked = focus.picked[0] if focus.picked else None
    details = what_followed_last_trick(scene) if not picked else ""
    if round_.drawn or not details:
        details = card_advice.advice(view, own, round_, picked)
    if not view.origin.clocks and not round_.my_decision:
        details = ""
    return join_lines(
        turns.whose_turn(view, round_), goals.goal(round_), small_print(details)
    )
