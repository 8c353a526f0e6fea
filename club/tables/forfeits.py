"""Who did not see a game through, and the order that follows. Every screen and the league go by it."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from club.tables.seat import Control, Seat
from game.record import RecordedMove
from game.scoring import places

MOST_BY_STAND_IN = 1 / 3


class Forfeit(StrEnum):
    """Each ranks below the one before."""

    STOOD_IN = "stood_in"
    VANISHED = "vanished"
    """Its person timed out, and never came back."""
    TAKEN_OVER = "taken_over"
    """Its first person left, and another finished it."""
    LEFT = "left"


_STANDING = {how: -at for at, how in enumerate([None, *Forfeit])}


def forfeits(
    seats: Sequence[Seat], moves: Iterable[RecordedMove], refereed: bool = False
) -> dict[int, Forfeit]:
    """By seat. Forced cards are nobody's moves, and a bid that was changed is still one."""
    by_stand_in: list[dict[object, bool]] = [{} for _ in seats]
    for number, move in enumerate(moves):
        if move.by != "forced":
            decision, made = (
                number if move.kind == "play" else (move.round, move.kind),
                by_stand_in[move.seat],
            )
            made[decision] = made.get(decision, False) or move.by == "stand_in"
    found = {}
    for index, (seat, made) in enumerate(zip(seats, by_stand_in, strict=True)):
        if seat.control is Control.GIVEN_UP:
            found[index] = Forfeit.LEFT
        elif seat.occupants[-1:] != seat.occupants[:1]:
            found[index] = Forfeit.TAKEN_OVER
        elif sum(made.values()) > MOST_BY_STAND_IN * len(made) or (
            refereed and seat.has_vanished
        ):
            found[index] = Forfeit.VANISHED if seat.has_vanished else Forfeit.STOOD_IN
    return found


def contenders(seats: int, forfeited: Mapping[int, Forfeit]) -> set[int]:
    """The seats among which the score decides who wins."""
    by_seat = ranked([0] * seats, forfeited)
    return {seat for seat in range(seats) if by_seat[seat] == 1}


def ranked(totals: Sequence[int], forfeited: Mapping[int, Forfeit]) -> tuple[int, ...]:
    """Each seat's place: by how it was seen through, and then, among the best of those, by its score."""
    standings = [_STANDING[forfeited.get(seat)] for seat in range(len(totals))]
    best = max(standings)
    return places(
        [
            (each, total if each == best else 0)
            for each, total in zip(standings, totals, strict=True)
        ]
    )
