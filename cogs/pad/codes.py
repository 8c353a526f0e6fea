"""Seats and feats, as they are written in an id or a menu's value."""

from collections.abc import Iterable

from club.pad.pad import Pad, PadReason
from club.refusals import Refused
from cogs.core.routes import Malformed, parse
from game.pad.feats import Deed, Feat


def seats_code(seats: Iterable[int]) -> str:
    """A pad has nine at most, so each is one digit."""
    return "".join(map(str, seats))


def read_seats(pad: Pad, code: str, number: int = 0) -> list[int]:
    """With a round's number, they must be playing in it."""
    seats = [parse(int, digit) for digit in code]
    if len({*seats}) < len(seats):
        raise Malformed
    out = pad.sheet.entry(number).out if number in pad.rounds else ()
    if any(seat >= len(pad.players) or seat in out for seat in seats):
        raise Refused(PadReason.PLAYERS_CHANGED)
    return seats


def deed_code(deed: Deed, amount: int) -> str:
    return f"{deed} {amount}"


def read_deed(code: str) -> tuple[Deed, int]:
    deed, _gap, amount = code.partition(" ")
    return parse(Deed, deed), parse(int, amount)


def feat_code(feat: Feat, count: int) -> str:
    """With how many such the round has."""
    return f"{deed_code(feat.deed, feat.amount)},{seats_code(feat.seats)},{count}"


def read_feat(pad: Pad, code: str) -> tuple[Feat, int]:
    if len(parts := code.split(",")) != 3 or len(
        seats := read_seats(pad, parts[1])
    ) not in (1, 2):
        raise Malformed
    deed, amount = read_deed(parts[0])
    return Feat(deed, seats[0], amount, *seats[1:]), parse(int, parts[2])
