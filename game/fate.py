"""What a bid, and the bonuses that hang on it, can still come to. All of it follows from a view."""

from collections.abc import Sequence

from game.cards import CON
from game.moves import Decision
from game.options.powers import POWERS
from game.outcomes import Score, Trick, Verdict
from game.scoring import score_seat
from game.views import RoundView

_HARRY = next(card for card, power in POWERS.items() if power is Decision.REBID)


def least_miss(round_: RoundView, seat: int) -> int:
    """Return by how many tricks the seat must miss its bid as it stands: 0 while that can be made."""
    need = round_.need(seat)
    if need < 0:
        return -need
    tricks_left = 0 if round_.scores else max(round_.tricks_left(seat), 0)
    return max(need - tricks_left, 0)


def one_off_pays_half(round_: RoundView, seat: int) -> bool:
    return _score_of_a_miss(round_, seat, 1).verdict is Verdict.ONE_OFF


def plays_for_half(round_: RoundView, seat: int) -> bool:
    """Return whether the seat cannot make its bid as it stands, but can still get half."""
    return least_miss(round_, seat) == 1 and one_off_pays_half(round_, seat)


def another_trick_costs(round_: RoundView, seat: int) -> bool:
    """Return whether a seat that is over its bid would score less with one more trick."""
    bid = round_.bids[seat] or 0
    won = round_.won(seat)
    cannonball = _fired_a_cannonball(round_, seat)
    now = score_seat(round_.rules, round_.size, bid, won, cannonball=cannonball)
    then = score_seat(round_.rules, round_.size, bid, won + 1, cannonball=cannonball)
    return then.points < now.points


def harry_is_due(round_: RoundView, seat: int) -> bool:
    """Return whether the seat has just won Harry's power, and has yet to use it."""
    if round_.pending not in POWERS.values() or round_.tricks[-1].winner != seat:
        return False
    trick = round_.tricks[-1]
    has_the_power = _HARRY in trick.left_in and trick.cards[trick.outcome.leads] in (
        _HARRY,
        CON,
    )
    is_used = any(
        use.decision is Decision.REBID and use.number is not None
        for use in round_.powers
    )
    return has_the_power and not is_used


def harry_may_help_me(round_: RoundView) -> bool:
    """Return whether the viewer's bid fails as it stands, and Harry may yet make it pay."""
    assert round_.seat is not None
    seat = round_.seat
    within_reach = (1, 2) if one_off_pays_half(round_, seat) else (1,)
    if least_miss(round_, seat) not in within_reach:
        return False
    my_cards = {*round_.hand, *round_.cards_of(seat, round_.trick_number)}
    may_win_him = _harry_may_come(round_, seat) and not my_cards.isdisjoint(
        (_HARRY, CON)
    )
    return may_win_him or harry_is_due(round_, seat)


def points_kept(round_: RoundView, seat: int, bonus: int = 0, extra: int = 0) -> int:
    """Return how much of those points the seat has scored, or in an open round, can score at best.

    It goes by what everyone knows, so the answer gives no card away. Graybeard scores nothing.
    """
    if seat >= len(round_.bids):
        return 0
    miss = least_miss(round_, seat)
    if miss and (harry_is_due(round_, seat) or _harry_may_come(round_, seat)):
        miss -= 1
    score = _score_of_a_miss(round_, seat, miss, bonus, extra)
    return score.bonus + score.extra


def round_of(rounds: Sequence[RoundView], trick: Trick) -> RoundView:
    """Return the round of that very trick. Another round may hold one that equals it."""
    return next(
        round_ for round_ in rounds if any(played is trick for played in round_.tricks)
    )


def _harry_may_come(round_: RoundView, seat: int) -> bool:
    """Return whether Harry could still lower the bid. He takes a trick, so he helps nobody who is over."""
    if (
        not round_.rules.powers
        or round_.scores
        or round_.need(seat) <= 0
        or round_.tricks_left(seat) <= 0
    ):
        return False
    played = [card for trick in round_.tricks for card in trick.cards]
    return _HARRY not in played


def _score_of_a_miss(
    round_: RoundView, seat: int, miss: int, bonus: int = 0, extra: int = 0
) -> Score:
    cannonball = _fired_a_cannonball(round_, seat)
    return score_seat(
        round_.rules,
        round_.size,
        0,
        miss,
        bonus=bonus,
        extra=extra,
        cannonball=cannonball,
    )


def _fired_a_cannonball(round_: RoundView, seat: int) -> bool:
    return bool(round_.shots and round_.shots[seat])
