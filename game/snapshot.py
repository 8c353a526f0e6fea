"""A round as bytes, so that a stored game is picked up where it stands without replaying its moves.

The moves stay the truth. A snapshot in another `FORMAT` is not read, but made again from them.
"""

from collections.abc import Iterable
from operator import attrgetter
from zlib import crc32

from msgspec import Struct, msgpack

from game.cards import BY_ID, Card
from game.moves import Owed
from game.outcomes import Bonus, Extra, Outcome, Score, Trick
from game.round import Round
from game.round_state import PowerUse
from game.rules import Rules

# Raise this when the same moves would give another round, as a corrected score does.
_VERSION = 1
_SHAPES = [each.__struct_fields__ for each in (Round, Trick, Outcome, Score, PowerUse)]
FORMAT = crc32(repr((_VERSION, _SHAPES, [*BY_ID])).encode())

_POSITION = attrgetter("position")
_CARDS = tuple(BY_ID.values())


class _Packed(Struct, array_like=True, gc=False):
    """A `Round`, with a byte for each card. The few cards inside its other values come back as copies."""

    number: int
    size: int
    hands: list[bytes]
    undealt: bytes
    bids: tuple[int | None, ...]
    order: tuple[int, ...]
    revealed: bool
    trick: bytes
    tricks: list[tuple[tuple[int, ...], bytes, Outcome]]
    pending: tuple[Owed, ...]
    shots: tuple[int | None, ...]
    powers: tuple[PowerUse, ...]
    lots: bytes
    singled_out: int | None
    conceded: tuple[int, ...]
    choices: bytes
    scores: tuple[Score, ...]


_DECODER = msgpack.Decoder(_Packed)


def pack(round_: Round) -> bytes:
    packed = _Packed(
        number=round_.number,
        size=round_.size,
        hands=[_bytes(hand) for hand in round_.hands],
        undealt=_bytes(round_.undealt),
        bids=round_.bids,
        order=round_.order,
        revealed=round_.revealed,
        trick=_bytes(round_.trick),
        tricks=[(each.seats, _bytes(each.cards), each.outcome) for each in round_.tricks],
        pending=round_.pending,
        shots=round_.shots,
        powers=round_.powers,
        lots=_bytes(round_.lots),
        singled_out=round_.singled_out,
        conceded=round_.conceded,
        choices=_bytes(round_.choices),
        scores=round_.scores,
    )
    data = msgpack.encode(packed)
    return data + crc32(data).to_bytes(4)


def unpack(data: bytes, rules: Rules) -> Round:
    """Raises ValueError if it is damaged."""
    if crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise ValueError("the snapshot is damaged")
    packed = _DECODER.decode(data[:-4])
    tricks = [Trick(seats, _cards(cards), _outcome(it)) for seats, cards, it in packed.tricks]
    powers = [
        it.but(seen=_originals(it.seen), discarded=_originals(it.discarded), drawn=_originals(it.drawn))
        for it in packed.powers
    ]
    scores = [
        it.but(captured=_bonuses(it.captured), extras=_bonuses(it.extras)) if it.captured or it.extras else it
        for it in packed.scores
    ]
    return Round(
        rules=rules,
        number=packed.number,
        size=packed.size,
        hands=tuple(map(_cards, packed.hands)),
        undealt=_cards(packed.undealt),
        bids=packed.bids,
        order=packed.order,
        revealed=packed.revealed,
        trick=_cards(packed.trick),
        tricks=tuple(tricks),
        pending=packed.pending,
        shots=packed.shots,
        powers=tuple(powers),
        lots=_cards(packed.lots),
        singled_out=packed.singled_out,
        conceded=packed.conceded,
        choices=_cards(packed.choices),
        scores=tuple(scores),
    )


def _bytes(cards: Iterable[Card]) -> bytes:
    return bytes(map(_POSITION, cards))


def _cards(positions: bytes) -> tuple[Card, ...]:
    return tuple([_CARDS[each] for each in positions]) if positions else ()


def _originals(copies: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(BY_ID[each.id] for each in copies)


def _outcome(copy: Outcome) -> Outcome:
    if not (copy.bonuses or copy.extras):
        return copy
    extras = tuple([Extra(position, *_bonuses([bonus])) for position, bonus in copy.extras])
    return copy.but(bonuses=_bonuses(copy.bonuses), extras=extras)


def _bonuses(copies: Iterable[Bonus]) -> tuple[Bonus, ...]:
    return tuple([Bonus(prize, BY_ID[card.id], points) for prize, card, points in copies])
