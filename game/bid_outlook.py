"""What a bid can still come to, and whether the bonuses that depend on it will count.

All of this is worked out from a `RoundView`, which is what one viewer may know, so it
gives no hidden card away. Harry's power, `Decision.REBID`, moves a bid by one.
"""

from collections.abc import Sequence

from game.cards import CON
from game.moves import Decision
from game.options.powers import HARRY, POWERS
from game.outcomes import Score, Trick, Verdict
from game.scoring import score_seat
from game.views import RoundView


def least_miss(round_: RoundView, seat: int) -> int:
    """Return by how many tricks the seat must miss its bid, or 0 if it can make it."""
    need = round_.need(seat)
    if need < 0:
        return -need
    tricks_left = 0 if round_.scores else max(round_.tricks_left(seat), 0)
    return max(need - tricks_left, 0)


def one_off_pays_half(round_: RoundView, seat: int) -> bool:
    """Return whether the seat gets half of its points for missing by one trick."""
    score = _score_of_a_miss(round_, seat, tricks_off=1)
    return score.verdict is Verdict.ONE_OFF


def plays_for_half(round_: RoundView, seat: int) -> bool:
    """Return whether the seat can no longer make its bid, but can still get half."""
    return least_miss(round_, seat) == 1 and one_off_pays_half(round_, seat)


def another_trick_costs(round_: RoundView, seat: int) -> bool:
    """Return whether the seat would score less if it took one more trick."""
    bid = round_.bids[seat] or 0
    won = round_.won(seat)
    cannonball = round_.fired_a_cannonball(seat)
    now = score_seat(round_.rules, round_.size, bid, won, cannonball=cannonball)
    then = score_seat(round_.rules, round_.size, bid, won + 1, cannonball=cannonball)
    return then.points < now.points


def harry_is_due(round_: RoundView, seat: int) -> bool:
    """Return whether the seat has just won Harry's power, and has yet to use it."""
    a_power_is_pending = round_.pending in POWERS.values()
    if not a_power_is_pending:
        return False
    trick = round_.tricks[-1]
    if trick.winner != seat:
        return False

    # The trick has a winner, so the card whose player leads next is the winning card.
    winning_card = trick.cards[trick.outcome.leads]
    # When Con wins, he has the power of each Pirate who is still in the trick.
    has_the_power = winning_card in (HARRY, CON) and HARRY in trick.left_in
    # A use's `number` is the player's answer, which is None until they have given it.
    is_used = any(
        use.decision is Decision.REBID and use.number is not None
        for use in round_.powers
    )
    return has_the_power and not is_used


def harry_may_help_me(round_: RoundView) -> bool:
    """Return whether the viewer's bid is lost, unless Harry's power changes it."""
    assert round_.seat is not None
    seat = round_.seat

    # Harry moves a bid by one. That also helps with a miss by two tricks, if a miss by
    # one pays half.
    largest_miss = 2 if one_off_pays_half(round_, seat) else 1
    if not 1 <= least_miss(round_, seat) <= largest_miss:
        return False
    if harry_is_due(round_, seat):
        return True

    my_cards = list(round_.hand) + round_.cards_of(seat, round_.trick_number)
    can_win_the_power = HARRY in my_cards or CON in my_cards
    return can_win_the_power and _harry_may_come(round_, seat)


def points_kept(round_: RoundView, seat: int, bonus: int = 0, extra: int = 0) -> int:
    """Return how many of those bonus and extra points count for the seat.

    Extra points are those for the cards of the Expansion Pack. In a round that is still
    open, return how many points can count at best, going by what everyone knows and not
    by the viewer's own hand.
    """
    is_graybeard = seat >= len(round_.bids)
    if is_graybeard:
        return 0

    tricks_off = least_miss(round_, seat)
    if tricks_off and (harry_is_due(round_, seat) or _harry_may_come(round_, seat)):
        tricks_off -= 1
    score = _score_of_a_miss(round_, seat, tricks_off, bonus, extra)
    return score.bonus + score.extra


def round_of(rounds: Sequence[RoundView], trick: Trick) -> RoundView:
    """Return the round in which that trick was played.

    Tricks are compared by identity, since two rounds may hold equal ones.
    """
    for round_ in rounds:
        if any(played is trick for played in round_.tricks):
            return round_
    raise ValueError("The trick is in none of these rounds")


def _harry_may_come(round_: RoundView, seat: int) -> bool:
    """Return whether the seat could still win a trick with Harry and lower its bid.

    The seat must win one more trick to get his power, so it helps only a seat that is
    short of its bid.
    """
    if not round_.rules.powers or round_.scores:
        return False
    if round_.need(seat) <= 0 or round_.tricks_left(seat) <= 0:
        return False
    return not any(HARRY in trick.cards for trick in round_.tricks)


def _score_of_a_miss(
    round_: RoundView, seat: int, tricks_off: int, bonus: int = 0, extra: int = 0
) -> Score:
    """Return the score of a bid of zero that is off by that many tricks.

    The seat's real bid is not needed. Callers look only at the verdict `ONE_OFF` and at
    the bonuses that count, and those are the same for any bid.
    """
    return score_seat(
        round_.rules,
        round_.size,
        bid=0,
        won=tricks_off,
        bonus=bonus,
        extra=extra,
        cannonball=round_.fired_a_cannonball(seat),
    )
