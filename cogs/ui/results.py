"""How a round or a game went, in words."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from club.refusals import Reason
from club.tables.forfeits import Forfeit
from club.tables.status import Ending, Status
from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.controls import Button
from cogs.ui.names import name
from cogs.ui.text import dotted, mark, signed
from game.outcomes import Prize, Score
from game.scoring import Verdict, places

PRIZES = {
    Prize.FOURTEEN: N_("fourteens"),
    Prize.MERMAID: N_("Mermaids"),
    Prize.PIRATE: N_("Pirates"),
    Prize.SKULL_KING: N_("Skull King"),
    Prize.SEVEN: N_("sevens"),
    Prize.EIGHT: N_("eights"),
    Prize.CON: N_("First Mate Con"),
    Prize.MONSTER: N_("Locker"),
}
_FORFEITS = {
    Forfeit.STOOD_IN: N_("forfeit: a stand-in played"),
    Forfeit.VANISHED: N_("forfeit: did not come back"),
    Forfeit.TAKEN_OVER: N_("forfeit: the seat changed hands"),
    Forfeit.LEFT: N_("forfeit: left the game"),
}


class OriginWords(NamedTuple):
    """What is said of a table that a feature has opened for its own ends."""

    onward: Callable[[str], Button]
    """When it is over, in place of a rematch. It is given the table's id."""
    expired: str = ""
    secret: Enum = Reason.NOT_FINISHED
    """The reason why it cannot be replayed yet."""
    title: str = ""
    """What kind of table it is, in a list of one's games."""


def itemised(score: Score) -> str:
    made = {
        Verdict.MADE: _("bid {bid}, made", bid=score.bid),
        Verdict.ZERO_MADE: _("bid 0, made"),
    }
    bid = made.get(score.verdict) or _(
        "bid {bid}, won {won}", bid=score.bid, won=score.won
    )
    items = [f"{bid}: {signed(score.base)}"]
    if score.cannonball:
        items[0] = f"{mark('💣', _('Cannonball') + ',')} {items[0]}"
    captured, extras = (
        sum(bonus.points for bonus in each) for each in (score.captured, score.extras)
    )
    if 0 < score.bonus < captured:
        items.append(_("half the bonus {points}", points=signed(score.bonus)))
    counted = score.captured * (score.bonus == captured) + score.extras * (
        score.exact or bool(score.extra)
    )
    for prize, label in PRIZES.items():
        if points := sum(bonus.points for bonus in counted if bonus.prize is prize):
            items.append(f"{_(label)} {signed(points)}")
    if (missed := captured * (not score.bonus) + extras - score.extra) > 0:
        items.append(_("bonus of {points} missed", points=missed))
    if score.loot:
        items.append(_("Loot {points}", points=signed(score.loot)))
    if score.wager:
        items.append(_("wager {points}", points=signed(score.wager)))
    return dotted(*items)


def ranking(view: TableView, after_round: int | None = None) -> list[tuple[int, int]]:
    """Place and seat, best first. Forfeits count only in the final order."""
    placed = (
        view.places if after_round is None else places(view.totals_after(after_round))
    )
    return sorted((place, seat) for seat, place in enumerate(placed))


def why_forfeited(view: TableView, seat: int) -> str:
    """Empty unless the seat has."""
    return _(_FORFEITS[view.forfeits[seat]]) if seat in view.forfeits else ""


def headline(view: TableView) -> str:
    """Of a game that is over."""
    if view.status is not Status.FINISHED:
        return why_closed(view)
    winners = [name(view, seat) for place, seat in ranking(view) if place == 1]
    return "👑 " + ngettext(
        "{names} wins!",
        "{names} share the win!",
        len(winners),
        names=", ".join(winners),
    )


def why_closed(view: TableView) -> str:
    assert view.ending
    return {
        Ending.BY_HOST: _("The host closed the table"),
        Ending.BY_PLAYERS: _("The players ended the game"),
        Ending.BY_MANAGER: _("A manager closed the table"),
        Ending.DESERTED: _("Everyone has left the table"),
        Ending.EXPIRED: _("The lobby stood idle and has closed"),
        Ending.CALLED_OFF: _("The organiser called the game off"),
        Ending.ABANDONED: _("Nobody moved for hours, so the table has closed"),
        Ending.OUT_OF_REACH: _(
            "The table was out of my reach for 30 days, and has closed"
        ),
    }[view.ending]
