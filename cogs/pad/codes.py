"""Writing seats, deeds and feats as short texts for ids and menus, and reading them.

On a score pad, a feat is something that one seat did, such as capturing two Pirates.
Its deed is the kind of feat (capturing Pirates), and its amount is the number (two).
Each `decode_` function raises `MalformedId` for a text that no screen could have sent.
"""

from collections.abc import Iterable

from club.pad.pad import Pad, PadReason
from club.refusals import Refused
from cogs.core.routes import MalformedId, parse
from game.pad.feats import Deed, Feat


def encode_seats(seats: Iterable[int]) -> str:
    """Return a code such as "203". A pad has nine seats at most, so each is a digit."""
    return "".join(map(str, seats))


def decode_seats(pad: Pad, code: str, round_number: int | None = None) -> list[int]:
    """Return the seats in a code.

    Raise `Refused` if one of them is not on the pad, or sits out the given round.
    """
    seats = [parse(int, digit) for digit in code]
    if len(set(seats)) < len(seats):
        raise MalformedId  # A seat is there twice.

    sitting_out: tuple[int, ...] = ()
    if round_number is not None and round_number in pad.rounds:
        sitting_out = pad.sheet.entry(round_number).out
    for seat in seats:
        if seat >= len(pad.players) or seat in sitting_out:
            raise Refused(PadReason.PLAYERS_CHANGED)
    return seats


def encode_deed(deed: Deed, amount: int) -> str:
    """Return a code such as "pirates 2"."""
    return f"{deed} {amount}"


def decode_deed(code: str) -> tuple[Deed, int]:
    """Return the deed in a code, and its amount."""
    deed, _space, amount = code.partition(" ")
    return parse(Deed, deed), parse(int, amount)


def encode_feat(feat: Feat, count: int) -> str:
    """Return a code such as "pirates 2,0,1": two Pirates, taken by seat 0, once.

    `count`, the last number, is how many times the round has this very feat.
    """
    return f"{encode_deed(feat.deed, feat.amount)},{encode_seats(feat.seats)},{count}"


def decode_feat(pad: Pad, code: str) -> tuple[Feat, int]:
    """Return the feat in a code, and how many times the round had it."""
    parts = code.split(",")
    if len(parts) != 3:
        raise MalformedId
    deed_code, seats_code, count = parts

    seats = decode_seats(pad, seats_code)
    if len(seats) not in (1, 2):
        raise MalformedId
    # Only Loot has an ally, which is the seat that took the trick.
    ally = seats[1] if len(seats) == 2 else None

    deed, amount = decode_deed(deed_code)
    feat = Feat(deed=deed, seat=seats[0], amount=amount, ally=ally)
    return feat, parse(int, count)
