"""Who is on a pad, where they sit, and who sits out. Each function returns the pad as it should become."""

from collections.abc import Sequence
from dataclasses import replace

from club.pad.pad import Pad, PadReason, PadStage, Sitter
from club.refusals import Refused
from game.pad.sheet import Sheet
from game.rules import MIN_SEATS, MOST_SEATS


def require_unchanged(pad: Pad, seating: int) -> None:
    if pad.seating != seating:
        raise Refused(PadReason.PLAYERS_CHANGED)


def between_rounds(pad: Pad) -> int:
    """The round from which somebody can join or sit out."""
    if not pad.open_round:
        raise Refused(PadReason.NO_SUCH_ROUND)
    if pad.sheet.entry(pad.open_round).revealed:
        raise Refused(PadReason.TRICKS_FIRST)
    return pad.open_round


def set_players(pad: Pad, players: Sequence[Sitter]) -> Pad:
    """Until the first bids are shown. Those who were there already keep their order."""
    if pad.shown_rounds:
        raise Refused(PadReason.PLAYERS_CHANGED)
    place = {each.player_id or each.name: seat for seat, each in enumerate(pad.players)}
    seated = sorted(
        players, key=lambda each: place.get(each.player_id or each.name, len(place))
    )
    return pad if tuple(seated) == pad.players else _afresh(pad, seated)


def add_players(pad: Pad, newcomers: Sequence[Sitter]) -> Pad:
    """They start from nothing, in the last seats."""
    number = between_rounds(pad)
    new = [
        each
        for each in newcomers
        if not each.user_id or pad.seat_of(each.user_id) is None
    ]
    if len(players := (*pad.players, *new)) > MOST_SEATS:
        raise Refused(PadReason.NO_ROOM, str(MOST_SEATS))
    sheet = pad.sheet.reseated([*range(len(pad.players)), *[None] * len(new)])
    return _seated(pad, players, sheet.with_out(number, pad.sheet.entry(number).out))


def set_order(pad: Pad, seats: Sequence[int]) -> Pad:
    return _seated(
        replace(pad, correction=None),
        [pad.players[it] for it in seats],
        pad.sheet.reseated(seats),
    )


def sit_out(pad: Pad, seats: Sequence[int]) -> Pad:
    """Those, and no others."""
    if len(pad.players) - len(seats) < MIN_SEATS:
        raise Refused(PadReason.TOO_FEW_LEFT)
    return _seated(pad, pad.players, pad.sheet.with_out(between_rounds(pad), seats))


def take_off(pad: Pad, user_id: int) -> Pad:
    """Once bids have been shown their seat stays, with no name, so that the others' rounds add up."""
    if (seat := pad.seat_of(user_id)) is None:
        raise Refused(PadReason.NOT_ON_IT)
    before, after = pad.players[:seat], pad.players[seat + 1 :]
    if not pad.shown_rounds:
        return _afresh(pad, before + after)
    return _seated(pad, (*before, Sitter(""), *after), pad.sheet)


def _afresh(pad: Pad, players: Sequence[Sitter]) -> Pad:
    """Back to before the start, since they may no longer suit the rules."""
    return _seated(
        replace(pad, stage=PadStage.SETUP),
        players,
        Sheet(pad.sheet.rules, len(players)),
    )


def _seated(pad: Pad, players: Sequence[Sitter], sheet: Sheet) -> Pad:
    return replace(pad, players=tuple(players), sheet=sheet, seating=pad.seating + 1)
