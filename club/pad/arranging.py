"""A pad's players and rules, its start and its end. Each function returns the pad as it should become."""

from collections.abc import Sequence
from dataclasses import replace

from club.pad.pad import Name, Pad, PadReason, Stage
from club.refusals import Refused
from game.pad.sheet import Sheet
from game.rules import MIN_SEATS, Rules


def set_players(pad: Pad, players: Sequence[Name]) -> Pad:
    """Those who were there already keep their order."""
    place = {each.player_id or each.name: seat for seat, each in enumerate(pad.players)}
    return _seated(pad, sorted(players, key=lambda each: place.get(each.player_id or each.name, len(place))))


def set_order(pad: Pad, seats: Sequence[int]) -> Pad:
    if sorted(seats) != [*range(len(pad.players))]:
        raise Refused(PadReason.PLAYERS_CHANGED)
    return _seated(pad, [pad.players[seat] for seat in seats])


def set_rules(pad: Pad, rules: Rules) -> Pad:
    """Until the start, the players may yet be made to fit them."""
    is_free = pad.stage is Stage.SETUP
    return replace(pad, sheet=replace(pad.sheet, rules=rules) if is_free else pad.sheet.with_rules(rules))


def start(pad: Pad) -> Pad:
    if pad.stage is not Stage.SETUP:
        return pad
    if len(pad.players) < MIN_SEATS:
        raise Refused(PadReason.TOO_FEW_PLAYERS)
    pad.sheet.rules.check_seats(len(pad.players))
    return replace(pad, stage=Stage.PLAYING)


def finish(pad: Pad, early: bool = False) -> Pad:
    if not pad.sheet.scores:
        raise Refused(PadReason.NOTHING_SCORED)
    if pad.open_round and not early:
        raise Refused(PadReason.ROUND_TO_PLAY)
    return replace(pad, stage=Stage.FINISHED)


def carry_on(pad: Pad) -> Pad:
    return replace(pad, stage=Stage.PLAYING) if pad.stage is Stage.FINISHED else pad


def take_off(pad: Pad, user_id: int) -> Pad:
    """Once it has begun their seat stays, with no name, so that the others' rounds add up."""
    if (seat := pad.seat_of(user_id)) is None:
        raise Refused(PadReason.NOT_ON_IT)
    before, after = pad.players[:seat], pad.players[seat + 1 :]
    if pad.stage is Stage.SETUP:
        return _seated(pad, before + after)
    return replace(pad, players=(*before, Name(""), *after))


def require_setup(pad: Pad) -> None:
    if pad.stage is not Stage.SETUP:
        raise Refused(PadReason.PLAYERS_ARE_FIXED)


def _seated(pad: Pad, players: Sequence[Name]) -> Pad:
    require_setup(pad)
    return replace(pad, players=tuple(players), sheet=Sheet(pad.sheet.rules, len(players)))
