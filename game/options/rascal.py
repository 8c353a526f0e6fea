"""Rascal scoring. A round is worth 10 for each card dealt, plus bonuses, whatever the bid.

An exact bid earns all of that, and a bid that is one off half. A cannonball makes it 15 a card,
but all or nothing.
"""


def worth(cards_dealt: int, cannonball: bool) -> int:
    return (15 if cannonball else 10) * cards_dealt


def share(points: int, missed_by: int, cannonball: bool) -> int:
    if missed_by == 0:
        return points
    return points // 2 if missed_by == 1 and not cannonball else 0
