"""The line of the hand that says what its player needs from the rest of the round."""

from game import bid_outlook
from game.views import RoundView
from presentation.i18n import _, ngettext

WANTS_TRICKS = "🎯"
HAS_ENOUGH = "✋"
HAS_MISSED = "💥"


def goal(round_: RoundView) -> str:
    assert round_.seat is not None
    if bid_outlook.harry_may_help_me(round_):
        mark = WANTS_TRICKS if round_.my_need > 0 else HAS_MISSED
        return f"{mark} " + _("Harry may still change your bid")
    if bid_outlook.plays_for_half(round_, round_.seat):
        return _goal_for_half_the_points(round_)
    if round_.my_need > 0:
        return _goal_below_the_bid(round_)
    if round_.my_need == 0:
        return f"{HAS_ENOUGH} {_goal_at_the_bid(round_)}"
    return f"{HAS_MISSED} {_goal_above_the_bid(round_, round_.seat)}"


def _goal_for_half_the_points(round_: RoundView) -> str:
    if round_.my_need > 0 and round_.my_tricks_left:
        return f"{WANTS_TRICKS} " + _("Win the rest: one off pays half")
    return f"{HAS_ENOUGH} " + _("One off still pays half")


def _goal_below_the_bid(round_: RoundView) -> str:
    if round_.my_need > round_.my_tricks_left:
        return f"{HAS_MISSED} " + _("Your bid is out of reach")
    return f"{WANTS_TRICKS} " + ngettext(
        "You need {need} more from {n} trick",
        "You need {need} more from {n} tricks",
        round_.my_tricks_left,
        need=round_.my_need,
    )


def _goal_at_the_bid(round_: RoundView) -> str:
    if not round_.my_tricks_left:
        return _("You have made your bid")
    if round_.my_bid == 0:
        return _("You bid zero: lose every trick")
    return _("You have your bid: lose the rest")


def _goal_above_the_bid(round_: RoundView, seat: int) -> str:
    if round_.my_bid == 0:
        return _("Your zero bid is sunk")
    tricks_over = -round_.my_need
    if round_.my_tricks_left and bid_outlook.another_trick_costs(round_, seat):
        return _("You are {over} over: lose the rest", over=tricks_over)
    return _("You are {over} over", over=tricks_over)
