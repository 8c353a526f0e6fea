"""Who is on a score pad, where they sit, and who sits out.

A pad keeps the score of a game with real cards, and its sheet holds the rules and the
rounds. A player is a member of the server, or a guest, who has only a name. The
functions that change a pad return a changed copy, or raise `Refused`.
"""

from collections.abc import Sequence
from dataclasses import replace

from club.pad.guest_names import is_guest
from club.pad.pad import Pad, PadPlayer, PadReason, PadStage
from club.refusals import Refused
from game.pad.entry import RoundEntry
from game.pad.sheet import Sheet
from game.rules import MIN_SEATS, MOST_SEATS


def require_unchanged(pad: Pad, seating_version: int) -> None:
    """Raise `Refused` unless the seating still has the version that a screen showed."""
    if pad.seating_version != seating_version:
        raise Refused(PadReason.PLAYERS_CHANGED)


def require_between_rounds(pad: Pad) -> int:
    """Return the number of the round from which somebody can join or sit out.

    Raise `Refused` if no round is open, or if its bids have been revealed.
    """
    if not pad.open_round:
        raise Refused(PadReason.NO_SUCH_ROUND)
    if pad.sheet.entry(pad.open_round).revealed:
        raise Refused(PadReason.TRICKS_FIRST)
    return pad.open_round


def set_players(pad: Pad, players: Sequence[PadPlayer]) -> Pad:
    """Replace the players, which is allowed until the first bids are revealed.

    Those who were on the pad already keep their order, and newcomers sit after them.
    """
    if pad.shown_rounds:
        raise Refused(PadReason.PLAYERS_CHANGED)
    old_seats = {_identify(player): seat for seat, player in enumerate(pad.players)}
    after_all_old_seats = len(old_seats)
    # A form has only a guest's name, and the pad may know which guest that is.
    old_guests = {player.name: player for player in pad.players if is_guest(player)}
    entered = [
        old_guests.pop(player.name, player) if is_guest(player) else player
        for player in players
    ]
    seated = sorted(
        entered,
        key=lambda player: old_seats.get(_identify(player), after_all_old_seats),
    )
    if tuple(seated) == pad.players:
        return pad
    return _start_over(pad, seated)


def add_players(pad: Pad, newcomers: Sequence[PadPlayer]) -> Pad:
    """Add players between rounds. They take the last seats, with no points yet."""
    round_number = require_between_rounds(pad)
    added = [newcomer for newcomer in newcomers if not _is_seated_member(pad, newcomer)]
    players = list(pad.players) + added
    if len(players) > MOST_SEATS:
        raise Refused(PadReason.NO_ROOM, str(MOST_SEATS))

    # For each seat, this has the player's old seat, or None for a newcomer.
    old_seats: list[int | None] = list(range(len(pad.players)))
    old_seats += [None] * len(added)
    sheet = pad.sheet.reseated(old_seats)
    # `reseated` has the newcomers sit out every round. They are to play the open round,
    # so only those who already sat it out stay out.
    sitting_out = pad.sheet.entry(round_number).out
    pad = _reseat_corrections(pad, old_seats)
    return _reseat(pad, players, sheet.with_seats_out(round_number, sitting_out))


def set_order(pad: Pad, seats: Sequence[int]) -> Pad:
    """Put the players in a new order. `seats` lists their old seats in that order."""
    players = [pad.players[old_seat] for old_seat in seats]
    pad = _reseat_corrections(pad, seats)
    return _reseat(pad, players, pad.sheet.reseated(seats))


def sit_out(pad: Pad, seats: Sequence[int]) -> Pad:
    """Have these seats, and no others, sit out from the open round on."""
    if len(pad.players) - len(seats) < MIN_SEATS:
        raise Refused(PadReason.TOO_FEW_LEFT)
    round_number = require_between_rounds(pad)
    return _reseat(pad, pad.players, pad.sheet.with_seats_out(round_number, seats))


def remove_player(pad: Pad, user_id: int) -> Pad:
    """Take the user off the pad.

    Once bids have been revealed, their seat stays without a name, so that the rounds of
    the others still add up.
    """
    seat = pad.seat_of(user_id)
    if seat is None:
        raise Refused(PadReason.NOT_ON_IT)

    players = list(pad.players)
    if pad.shown_rounds:
        players[seat] = PadPlayer(name="")
        return _reseat(pad, players, pad.sheet)
    del players[seat]
    return _start_over(pad, players)


def replace_guest(pad: Pad, name: str, guest: PadPlayer) -> Pad:
    """Put `guest` in the seat of the guest with this name, if the pad still has one."""
    players = tuple(
        guest if is_guest(player) and player.name == name else player
        for player in pad.players
    )
    if guest.name != name and not pad.shown_rounds:
        # An open form for the players has the old name, and would bring it back.
        return _reseat(pad, players, pad.sheet)
    return replace(pad, players=players)


def seat_same_people(new_pad: Pad, earlier: Pad) -> Pad:
    """Return a new pad with everybody whose name is on an earlier one.

    Those who sat out at the end play again, unless the rules have no room for them.
    """
    old_seats = [seat for seat, player in enumerate(earlier.players) if player.name]
    players = tuple(
        earlier.players[seat]._replace(former_name="") for seat in old_seats
    )
    sheet = Sheet(new_pad.sheet.rules, len(players))

    if len(players) > sheet.rules.max_seats:
        next_round = len(earlier.sheet.scores) + 1
        were_out = earlier.sheet.entry(next_round).out
        out = tuple(seat for seat, old in enumerate(old_seats) if old in were_out)
        first_entry = RoundEntry(bids=(None,) * len(players), out=out)
        sheet = replace(sheet, entries=(first_entry,))
    return replace(new_pad, players=players, sheet=sheet)


def _reseat_corrections(pad: Pad, old_seats: Sequence[int | None]) -> Pad:
    corrections = [correction.reseated(old_seats) for correction in pad.corrections]
    return replace(pad, corrections=tuple(corrections))


def _is_seated_member(pad: Pad, player: PadPlayer) -> bool:
    if not player.user_id:
        return False  # They are a guest.
    return pad.seat_of(player.user_id) is not None


def _identify(player: PadPlayer) -> int | str:
    """Return a member's player id, or a guest's name."""
    return player.player_id or player.name


def _start_over(pad: Pad, players: Sequence[PadPlayer]) -> Pad:
    """Return the pad with these players and an empty sheet.

    It goes back to its setup, because the number of players may not fit its rules.
    """
    empty_sheet = Sheet(pad.sheet.rules, len(players))
    return _reseat(replace(pad, stage=PadStage.SETUP), players, empty_sheet)


def _reseat(pad: Pad, players: Sequence[PadPlayer], sheet: Sheet) -> Pad:
    """Return the pad with these players and this sheet, and a new seating version."""
    return replace(
        pad,
        players=tuple(players),
        sheet=sheet,
        seating_version=pad.seating_version + 1,
    )
