"""Entering a round's bids and tricks in a score pad.

Numbers that cannot be accepted come back with a button whose id holds what was typed,
so that the form opens again as it was left.

A form's id records what the form showed, so that a stale form can be refused:
`seating_version` is the version number of the seating, and `stamp` is a checksum of the
saved numbers. An id lists seats as a code with a digit for each, such as "203".
`cannonballs` are the seats that chose the cannonball, which scores all or nothing.
"""

from collections.abc import Callable

from club.pad import service, writing
from club.pad.pad import Pad, PadReason
from club.pad.typed import MAX_NUMBERS_LENGTH, Misread, read_numbers
from club.refusals import Refused
from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.pad import access, routes
from cogs.pad.codes import decode_seats, encode_seats
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import forms, rounds, words
from cogs.pad.screens.refusals import explain_error
from game.pad.checks import ImpossibleRound
from presentation.i18n import _

_REASONS_TO_RETRY = (*Misread, PadReason.ENTERED_MEANWHILE, PadReason.PLAYERS_CHANGED)
"""The refusals after which it makes sense to offer the form again."""


# Bids


@routes.pad_bid.handler
async def place_own_bid(tap: Tap, pad_id: str, round_number: int) -> None:
    """Open the form for the caller's secret bid, or save it once it is submitted."""
    pad = access.get_readable_pad(tap, pad_id)
    user_id = tap.caller.user_id
    _seat, current_bid = writing.own_bid(pad, user_id, round_number)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.own_bid(pad, round_number, current_bid))
        return

    picked_bid = _join_picked_values(tap, "bid")  # This field takes only one value.
    bid = parse(int, picked_bid)
    if bid < 0:
        raise MalformedId
    try:
        await access.change_pad(
            tap, pad, lambda latest: writing.bid(latest, user_id, round_number, bid)
        )
    except ImpossibleRound as error:
        await tap.answer.send_private(explain_error(pad, error))
    else:
        await dismiss(tap)


@routes.pad_bids.handler
async def open_bids_form(
    tap: Tap, pad_id: str, round_number: int, typed: str = ""
) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    entry = writing.require_writable_entry(pad, round_number)
    await tap.answer.open_form(forms.bids(pad, round_number, entry, typed))


@routes.pad_bids_in.handler
async def save_bids(
    tap: Tap,
    pad_id: str,
    seating_version: int,
    round_number: int,
    asked_seats_code: str,
    stamp: int,
) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    typed = _typed_numbers(tap)
    typed_bids: dict[int, int] = {}

    def enter_bids(latest: Pad) -> Pad:
        # The bids are read against the latest pad, and kept for the note below.
        typed_bids.update(_read_bids(latest, round_number, asked_seats_code, typed))
        user_id = tap.caller.user_id
        return writing.enter_bids(latest, user_id, round_number, typed_bids, stamp)

    retry_id = routes.pad_bids(pad_id, round_number, typed)
    saved_pad = await _save_or_offer_retry(
        tap, pad, seating_version, round_number, enter_bids, retry_id
    )
    if saved_pad is None:
        return
    note = _note_on_ignored_bids(saved_pad, round_number, typed_bids)
    await _confirm_entry(tap, saved_pad, round_number, note)


def _read_bids(
    pad: Pad, round_number: int, asked_seats_code: str, typed: str
) -> dict[int, int]:
    """Return the typed bids by seat.

    The caller may type a bid for each seat that the form asked about, or for each seat
    that plays.
    """
    asked_seats = decode_seats(pad, asked_seats_code, round_number)
    all_seats = writing.require_writable_entry(pad, round_number).playing
    cards_dealt = pad.sheet.cards_dealt(round_number)
    bids = read_numbers(typed, cards_dealt, len(asked_seats), len(all_seats))
    seats = asked_seats if len(bids) == len(asked_seats) else all_seats
    return dict(zip(seats, bids, strict=True))


def _note_on_ignored_bids(
    pad: Pad, round_number: int, typed_bids: dict[int, int]
) -> str:
    """Name any players whose own secret bid was kept, though another was typed."""
    saved_bids = pad.sheet.entry(round_number).bids
    seats = [seat for seat, bid in typed_bids.items() if saved_bids[seat] != bid]
    if not seats:
        return ""
    return _(
        "{names}: the bid from their own phone is another, and it stands.",
        names=", ".join(words.bold_name(pad, seat) for seat in seats),
    )


# Tricks


@routes.pad_tricks.handler
async def open_tricks_form(
    tap: Tap,
    pad_id: str,
    round_number: int,
    cannonballs_code: str = "",
    typed: str = "",
) -> None:
    """Open the form for the tricks, filled in with what is saved.

    On a retry, it is filled in with `typed` and `cannonballs_code` instead.
    """
    pad = access.get_writable_pad(tap, pad_id)
    entry = writing.require_revealed_entry(pad, round_number)
    cannonballs = decode_seats(pad, cannonballs_code) if typed else entry.cannonballs
    form = forms.tricks(pad, round_number, entry, typed, cannonballs)
    await tap.answer.open_form(form)


@routes.pad_tricks_in.handler
async def save_tricks(
    tap: Tap, pad_id: str, seating_version: int, round_number: int, stamp: int
) -> None:
    pad = access.get_writable_pad(tap, pad_id)
    typed = _typed_numbers(tap)
    # The ticked values, run together, are a code of seats. Decoding it refuses a bad
    # code before it can get into the retry's id.
    ticked_seats = decode_seats(pad, _join_picked_values(tap, "cannonballs"))
    cannonballs_code = encode_seats(ticked_seats)

    def enter_tricks(latest: Pad) -> Pad:
        won = _read_tricks(latest, round_number, typed)
        # Given the round, decoding also refuses a seat that sits it out.
        cannonballs = decode_seats(latest, cannonballs_code, round_number)
        return writing.enter_tricks(
            latest, tap.caller.user_id, round_number, won, cannonballs, stamp
        )

    retry_id = routes.pad_tricks(pad_id, round_number, cannonballs_code, typed)
    saved_pad = await _save_or_offer_retry(
        tap, pad, seating_version, round_number, enter_tricks, retry_id
    )
    if saved_pad is not None:
        await _confirm_entry(tap, saved_pad, round_number)


def _read_tricks(pad: Pad, round_number: int, typed: str) -> dict[int, int]:
    """Return the typed numbers of tricks by seat."""
    seats = writing.require_writable_entry(pad, round_number).playing
    tricks = read_numbers(typed, pad.sheet.cards_dealt(round_number), len(seats))
    return dict(zip(seats, tricks, strict=True))


# The steps that bids and tricks share


def _typed_numbers(tap: Tap) -> str:
    """Return the form's numbers on one line, short enough to fit in an id.

    Nothing is lost by the cut, since the form has the same limit on its length.
    """
    typed = tap.entered.fields.get("numbers") or ""
    one_line = " ".join(typed.split())
    return one_line[:MAX_NUMBERS_LENGTH]


def _join_picked_values(tap: Tap, field_name: str) -> str:
    """Return the values that were picked in a field of the form, run together."""
    values = tap.entered.fields.get(field_name) or ()
    return "".join(values)


async def _save_or_offer_retry(
    tap: Tap,
    pad: Pad,
    seating_version: int,
    round_number: int,
    action: Callable[[Pad], Pad],
    retry_id: str,
) -> Pad | None:
    """Change the pad, and return the result.

    If other numbers or a second try could succeed, answer with the problem and a button
    with the id `retry_id`, and return None. Any other refusal is raised.
    """
    try:
        return await access.change_pad(tap, pad, action, seating_version)
    except (ImpossibleRound, Refused) as error:
        if isinstance(error, Refused) and error.reason not in _REASONS_TO_RETRY:
            raise
        latest = service.get(tap.club, pad.id)
        typed = _typed_numbers(tap)
        offer = rounds.not_saved(latest, round_number, error, typed, retry_id)
        await tap.answer.edit_or_send(offer)
        return None


async def _confirm_entry(tap: Tap, pad: Pad, round_number: int, note: str = "") -> None:
    """Show the round if there is a note, or the form came from a private screen.

    Otherwise show nothing, since the public board has the new numbers.
    """
    if note or tap.source.is_ephemeral:
        await tap.answer.edit_or_send(
            rounds.round_screen(pad, round_number, may_write=True, note=note)
        )
    else:
        await tap.answer.acknowledge()
