"""A trick's points in words, as they count for whoever took them."""

from cogs.i18n import _
from cogs.ui.text import signed
from game import fate
from game.outcomes import Prize, Trick
from game.views import RoundView


def points_of(round_: RoundView, trick: Trick) -> str:
    """Return the winner's points, and say so if a missed bid has halved or lost them."""
    if trick.winner is None:
        return ""
    haul = trick.outcome.haul
    kept = _kept(round_, trick)
    if kept == haul:
        return signed(haul) if haul else ""
    if kept:
        return _("{points} (half)", points=signed(kept))
    if haul <= 0:
        return ""
    if round_.scores:
        return _("bonus of {points} lost", points=haul)
    return _("{points} lost", points=signed(haul))


def counts_in_full(round_: RoundView, trick: Trick) -> bool:
    return _kept(round_, trick) == trick.outcome.haul


def locker_pays(round_: RoundView, trick: Trick) -> bool:
    """Return False if the trick has points for a Locker whose player cannot score them."""
    caught = (
        extra for extra in trick.outcome.extras if extra.bonus.prize is Prize.MONSTER
    )
    return all(
        fate.points_kept(round_, trick.seats[position], extra=bonus.points)
        == bonus.points
        for position, bonus in caught
    )


def _kept(round_: RoundView, trick: Trick) -> int:
    outcome = trick.outcome
    if trick.winner is None or not (outcome.bonuses or outcome.extras):
        return 0
    return fate.points_kept(
        round_, trick.winner, outcome.bonus, outcome.haul - outcome.bonus
    )
