"""A trick's bonus points in words, and whether they count for whoever took them.

A bonus is halved or lost if its player misses their bid. "Extras" are the points for
cards of the Expansion Pack, which are never halved.
"""

from game import bid_outlook
from game.outcomes import Prize, Trick
from game.views import RoundView
from presentation.i18n import _
from presentation.text import signed


def points_of(round_: RoundView, trick: Trick) -> str:
    """Return the winner's points, saying so if a missed bid halved or lost them."""
    if trick.winner is None:
        return ""
    points_in_trick = trick.outcome.winners_points
    points_kept = _points_kept_by_winner(round_, trick)

    if points_kept == points_in_trick:
        return signed(points_kept) if points_kept else ""
    if points_kept:
        return _("{points} (half)", points=signed(points_kept))
    if points_in_trick <= 0:
        return ""  # A penalty that does not count is no loss.
    if round_.scores:  # The round is over.
        return _("bonus of {points} lost", points=points_in_trick)
    return _("{points} lost", points=signed(points_in_trick))


def counts_in_full(round_: RoundView, trick: Trick) -> bool:
    """Return whether the trick's winner has scored, or can score, all of its points."""
    return _points_kept_by_winner(round_, trick) == trick.outcome.winners_points


def locker_pays(round_: RoundView, trick: Trick) -> bool:
    """Return whether the Locker's player can score the points that it earned.

    This is also True if no Locker earned any points in the trick.
    """
    for position, bonus in trick.outcome.extras:
        # The Locker's points are those for the sea monsters that it took.
        if bonus.prize is not Prize.MONSTER:
            continue
        seat = trick.seats[position]
        if bid_outlook.points_kept(round_, seat, extra=bonus.points) != bonus.points:
            return False
    return True


def _points_kept_by_winner(round_: RoundView, trick: Trick) -> int:
    outcome = trick.outcome
    if trick.winner is None:
        return 0
    if not outcome.bonuses and not outcome.extras:
        return 0
    extra_points = outcome.winners_points - outcome.bonus
    return bid_outlook.points_kept(round_, trick.winner, outcome.bonus, extra_points)
