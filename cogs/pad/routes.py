"""The ids of a score pad's buttons, menus and forms.

Two arguments say what the caller's screen showed, so that a stale one can be refused.
`seating_version` is the version number of the seating, and `stamp` is a
checksum of the round's bids, tricks or feats, from `club.pad.writing`.

A feat is something that one seat did, such as capturing two Pirates, and its deed is
the kind of feat. Its `amount` is how many, such as the 2 of those Pirates.

A list of seats is written with one digit for each seat, and a yes or no as 1 or 0. An
id may leave out the arguments that are declared with `= ...`.
"""

from cogs.core.routes import route
from game.pad.feats import Deed

# Finding a pad


@route
def pads() -> None:
    """Show the first screen, which has the caller's open pads."""


@route
def past_pads(page: int = ..., /) -> None:
    """List the server's pads."""


@route
def pad_stats(page: int = ..., /) -> None:
    """Show each player's statistics."""


@route
def pad(pad_id: str, /) -> None:
    """Show one pad in private, with everything that the caller can do with it."""


@route
def pad_csv(pad_id: str, /) -> None:
    """Send a pad as spreadsheets."""


@route
def pad_done() -> None:
    """Close the tapped private screen."""


# Setting a pad up


@route
def new_pad() -> None:
    """Ask who is playing, or open a pad for the people in that form."""


@route
def pad_players(pad_id: str, seating_version: int = ..., /) -> None:
    """Open the form for a pad's players, or save that form."""


@route
def pad_order(
    pad_id: str, seating_version: int = ..., picked_seats: str = ..., /
) -> None:
    """Ask who sits after the seats picked so far, or save the order once complete."""


@route
def pad_out(pad_id: str, seating_version: int, /) -> None:
    """Have the seats that are ticked in the menu sit out."""


@route
def start_pad(pad_id: str, /) -> None:
    """Open the first round."""


@route
def pad_again(pad_id: str, /) -> None:
    """Open another pad for the same people."""


# Guests. `pad_id` is the pad from which the caller came to the guest, if any.


@route
def pad_guest_in(pad_id: str, seating_version: int, seat: int, /) -> None:
    """Show the guest who has this seat."""


@route
def pad_guest(guest_id: str, pad_id: str = ..., /) -> None:
    """Show a guest, with the ways to edit them."""


@route
def rename_guest(guest_id: str, pad_id: str = ..., /) -> None:
    """Open the form for a guest's name, or save that form."""


@route
def join_guests(
    guest_id: str, kept_id: str, confirmed: int = ..., pad_id: str = ..., /
) -> None:
    """Make the first guest the same person as the second, after asking."""


@route
def split_guest(guest_id: str, pad_id: str, /) -> None:
    """Make the guest on this pad a person of their own."""


# Writing in a round


@route
def pad_bid(pad_id: str, round_number: int, /) -> None:
    """Open the form for the caller's own secret bid, or save that form."""


@route
def pad_bids(pad_id: str, round_number: int, typed: str = ..., /) -> None:
    """Open the form for everyone's bids. A retry brings along what was typed."""


@route
def pad_bids_in(
    pad_id: str,
    seating_version: int,
    round_number: int,
    asked_seats: str,
    stamp: int,
    /,
) -> None:
    """Save the form for everyone's bids."""


@route
def pad_tricks(
    pad_id: str, round_number: int, cannonballs: str = ..., typed: str = ..., /
) -> None:
    """Open the form for the tricks. A retry brings along what was ticked and typed."""


@route
def pad_tricks_in(
    pad_id: str, seating_version: int, round_number: int, stamp: int, /
) -> None:
    """Save the form for the tricks."""


@route
def pad_round(pad_id: str, round_number: int, /) -> None:
    """Show one round in private."""


@route
def pad_what(pad_id: str, round_number: int, stamp: int, /) -> None:
    """Ask who did the deed that was chosen in the menu."""


@route
def pad_who(
    pad_id: str,
    seating_version: int,
    round_number: int,
    stamp: int,
    deed: Deed,
    amount: int,
    seats: str,
    /,
) -> None:
    """Add a feat by these seats, or ask for another seat if the deed needs one."""


@route
def pad_quick(
    pad_id: str,
    seating_version: int,
    round_number: int,
    stamp: int,
    deed: Deed,
    amount: int,
    seat: int = ...,
    /,
) -> None:
    """Ask who made a common capture, or add it for this seat and close the screen."""


@route
def pad_undo(pad_id: str, seating_version: int, round_number: int, /) -> None:
    """Remove the feat that was chosen in the menu."""


# Finishing, moving and leaving a pad


@route
def finish_pad(pad_id: str, early: int = ..., /) -> None:
    """End the game. With `early`, it may still have rounds to play."""


@route
def resume_pad(pad_id: str, /) -> None:
    """Reopen a finished pad."""


@route
def repost_pad(pad_id: str, /) -> None:
    """Move a pad's public message to the bottom of the tapped channel."""


@route
def leave_pad(pad_id: str, confirmed: int = ..., /) -> None:
    """Take the caller's name off a pad, after asking."""


@route
def delete_pad(pad_id: str, confirmed: int = ..., /) -> None:
    """Delete a pad, after asking."""
