"""Entering bids and tricks. What cannot be taken comes back with a button that still holds it."""

from collections.abc import Callable

from club.pad import service, writing
from club.pad.pad import Pad
from club.pad.typed import LONGEST_NUMBERS, read_numbers
from club.refusals import Refused
from cogs.core.routes import Malformed, parse
from cogs.core.tap import Tap
from cogs.i18n import _
from cogs.pad import access, routes
from cogs.pad.codes import read_seats, seats_code
from cogs.pad.dismissing import dismiss
from cogs.pad.screens import forms, rounds, words
from game.pad.checks import Impossible


@routes.pad_bid.handler
async def own_bid(tap: Tap, pad_id: str, number: int) -> None:
    pad, user_id = access.to_read(tap, pad_id), tap.caller.user_id
    _seat, so_far = writing.own_bid(pad, user_id, number)
    if not tap.source.is_form:
        await tap.answer.open_form(forms.own_bid(pad, number, so_far))
        return
    if (bid := parse(int, "".join(tap.entered.fields.get("bid") or ()))) < 0:
        raise Malformed
    try:
        await access.change(
            tap, pad, lambda pad: writing.bid(pad, user_id, number, bid)
        )
    except Impossible as impossible:
        await tap.answer.send_private(words.why_not(pad, impossible))
    else:
        await dismiss(tap)


@routes.pad_bids.handler
async def ask_for_bids(tap: Tap, pad_id: str, number: int, typed: str = "") -> None:
    pad = access.to_write(tap, pad_id)
    await tap.answer.open_form(
        forms.bids(pad, number, writing.entry_of(pad, number), typed)
    )


@routes.pad_bids_in.handler
async def take_bids(
    tap: Tap, pad_id: str, seating: int, number: int, code: str, seen: int
) -> None:
    """One for each seat that was asked for, or one for everybody."""
    before, typed = access.to_write(tap, pad_id), _typed(tap)
    told: dict[int, int] = {}

    def enter(pad: Pad) -> Pad:
        asked, everybody = (
            read_seats(pad, code, number),
            writing.entry_of(pad, number).playing,
        )
        numbers = read_numbers(
            typed, pad.sheet.cards_dealt(number), len(asked), len(everybody)
        )
        told.update(
            zip(
                asked if len(numbers) == len(asked) else everybody, numbers, strict=True
            )
        )
        return writing.enter_bids(pad, tap.caller.user_id, number, told, seen)

    if pad := await _attempt(
        tap, before, seating, number, enter, routes.pad_bids(pad_id, number, typed)
    ):
        bids = pad.sheet.entry(number).bids
        own = [words.name(pad, seat) for seat, bid in told.items() if bids[seat] != bid]
        differs = _(
            "{names}: the bid from their own phone is another, and it stands.",
            names=", ".join(own),
        )
        await _entered(tap, pad, number, differs if own else "")


@routes.pad_tricks.handler
async def ask_for_tricks(
    tap: Tap, pad_id: str, number: int, code: str = "", typed: str = ""
) -> None:
    pad = access.to_write(tap, pad_id)
    entry = writing.shown_entry(pad, number)
    cannonballs = read_seats(pad, code) if typed else entry.cannonballs
    await tap.answer.open_form(forms.tricks(pad, number, entry, typed, cannonballs))


@routes.pad_tricks_in.handler
async def take_tricks(
    tap: Tap, pad_id: str, seating: int, number: int, seen: int
) -> None:
    before, typed = access.to_write(tap, pad_id), _typed(tap)
    code = seats_code(
        read_seats(before, "".join(tap.entered.fields.get("cannonballs") or ()))
    )

    def enter(pad: Pad) -> Pad:
        playing = writing.entry_of(pad, number).playing
        numbers = read_numbers(typed, pad.sheet.cards_dealt(number), len(playing))
        won = dict(zip(playing, numbers, strict=True))
        return writing.enter_tricks(
            pad, tap.caller.user_id, number, won, read_seats(pad, code, number), seen
        )

    again = routes.pad_tricks(pad_id, number, code, typed)
    if pad := await _attempt(tap, before, seating, number, enter, again):
        await _entered(tap, pad, number)


def _typed(tap: Tap) -> str:
    """On one line, and short enough for an id. The form takes no more than that."""
    return " ".join((tap.entered.fields.get("numbers") or "").split())[:LONGEST_NUMBERS]


async def _attempt(
    tap: Tap,
    pad: Pad,
    seating: int,
    number: int,
    enter: Callable[[Pad], Pad],
    again: str,
) -> Pad | None:
    try:
        return await access.change(tap, pad, enter, seating)
    except (Impossible, Refused) as error:
        if isinstance(error, Refused) and error.reason not in words.CAN_BE_RETYPED:
            raise
        await tap.answer.edit_or_send(
            rounds.not_taken(
                service.get(tap.club, pad.id), number, error, _typed(tap), again
            )
        )
    return None


async def _entered(tap: Tap, pad: Pad, number: int, note: str = "") -> None:
    """The pad's own message shows it. Whoever came from a private screen gets that round."""
    if note or tap.source.is_private_message:
        await tap.answer.edit_or_send(rounds.round_screen(pad, number, True, note))
    else:
        await tap.answer.acknowledge()
