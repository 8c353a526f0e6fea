"""How a round or a game went, in words."""

from club.tables.forfeits import Forfeit
from club.tables.status import Ending, Status
from club.tables.views import TableView
from game.outcomes import Bonus, Prize, Score
from game.scoring import Verdict, places
from presentation import phrases
from presentation.i18n import N_, _, ngettext
from presentation.names import bold_seat_name
from presentation.text import join_with_dots, signed, symbol_or_words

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
_FORFEIT_TEXTS = {
    Forfeit.STOOD_IN: N_("forfeit: a stand-in played"),
    Forfeit.VANISHED: N_("forfeit: did not come back"),
    Forfeit.TAKEN_OVER: N_("forfeit: the seat changed hands"),
    Forfeit.LEFT: N_("forfeit: left the game"),
}
_ENDING_TEXTS = {
    Ending.BY_HOST: N_("The host closed the table"),
    Ending.BY_PLAYERS: N_("The players ended the game"),
    Ending.BY_MANAGER: N_("A manager closed the table"),
    Ending.DESERTED: N_("Everyone has left the table"),
    Ending.NO_HOST: N_(
        "The lobby has closed, because its other players host too many already"
    ),
    Ending.EXPIRED: N_("The lobby stood idle and has closed"),
    Ending.CALLED_OFF: N_("The organiser called the game off"),
    Ending.ABANDONED: N_("Nobody moved for hours, so the table has closed"),
    Ending.OUT_OF_REACH: N_(
        "The table was out of my reach for 30 days, and has closed"
    ),
}


# A round


def itemised_score(score: Score) -> str:
    """Return one seat's score for a round, with each source of points as an item."""
    items = [_bid_item(score)]
    items += _bonus_items(score)
    if score.loot:
        items.append(_("Loot {points}", points=signed(score.loot)))
    if score.wager:
        items.append(_("wager {points}", points=signed(score.wager)))
    return join_with_dots(*items)


def _bid_item(score: Score) -> str:
    if score.verdict is Verdict.MADE:
        result = _("bid {bid}, made", bid=score.bid)
    elif score.verdict is Verdict.ZERO_MADE:
        result = _("bid 0, made")
    else:
        result = phrases.bid_and_won(score.bid, score.won)

    item = f"{result}: {signed(score.base)}"
    if score.cannonball:
        cannonball = symbol_or_words("💣", _("Cannonball") + ",")
        return f"{cannonball} {item}"
    return item


def _bonus_items(score: Score) -> list[str]:
    """Return items for the bonuses that were halved, that counted, or that were missed.

    In a `Score`, `captured` lists the ordinary bonuses in the seat's tricks, and
    `extras` those for cards of the Expansion Pack, which are never halved. `bonus` and
    `extra` are the points that the seat really got for each list.
    """
    possible_bonus = sum(bonus.points for bonus in score.captured)
    possible_extra = sum(bonus.points for bonus in score.extras)
    items = []

    if 0 < score.bonus < possible_bonus:
        items.append(_("half the bonus {points}", points=signed(score.bonus)))

    counted_in_full: list[Bonus] = []
    if score.bonus == possible_bonus:
        counted_in_full += score.captured
    # `extra` can be 0 although the extras counted, if a 7 and an 8 cancel out.
    if score.exact or score.extra:
        counted_in_full += score.extras
    for prize, label in PRIZES.items():
        points = sum(bonus.points for bonus in counted_in_full if bonus.prize is prize)
        if points:
            items.append(f"{_(label)} {signed(points)}")

    missed_points = possible_extra - score.extra
    if score.bonus == 0:
        missed_points += possible_bonus
    if missed_points > 0:
        items.append(_("bonus of {points} missed", points=missed_points))
    return items


# A game


def ranking(view: TableView, after_round: int | None = None) -> list[tuple[int, int]]:
    """Return (place, seat) pairs with the best first, now or after an earlier round.

    Forfeits count only in the final order.
    """
    if after_round is None:
        place_by_seat = view.places
    else:
        place_by_seat = places(view.totals_after(after_round))
    return sorted((place, seat) for seat, place in enumerate(place_by_seat))


def headline(view: TableView) -> str:
    """Say who won a game that is over, or why its table closed early."""
    if view.status is not Status.FINISHED:
        return why_closed(view)
    winners = [
        bold_seat_name(view, seat) for place, seat in ranking(view) if place == 1
    ]
    is_unopposed = len(view.forfeits) >= len(view.seats) - 1
    if is_unopposed and len(winners) == 1:
        return "👑 " + _("{name} wins by forfeit", name=winners[0])
    return "👑 " + ngettext(
        "{names} wins!",
        "{names} share the win!",
        len(winners),
        names=", ".join(winners),
    )


def why_closed(view: TableView) -> str:
    assert view.ending
    return _(_ENDING_TEXTS[view.ending])


def why_forfeited(view: TableView, seat: int) -> str:
    """Say how a seat forfeited the game, or return "" if it did not."""
    if seat not in view.forfeits:
        return ""
    return _(_FORFEIT_TEXTS[view.forfeits[seat]])
