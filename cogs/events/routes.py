"""The ids of the buttons, menus and forms of events.

A route with `confirmed` first asks a question. The button that says yes has the same
route, with `confirmed` set to 1. A `menu_key` only tells apart the ids of several menus
in one message. An id may leave out an argument that is declared with `= ...`.

A stand-in is a computer that plays a person's seat for them.
"""

from cogs.core.routes import at_table, route

# For everyone


@route
def events(page: int = ..., /) -> None:
    """List the server's events."""


@route
def event(event_id: str, page: int = ..., /) -> None:
    """Show an event, with one page of its standings."""


@at_table
def event_of() -> None:
    """Show the event to which a table belongs."""


@route
def event_table(event_id: str, /) -> None:
    """Show the caller's own status in an event, with the way to their table."""


@route
def event_csv(event_id: str, /) -> None:
    """Send the standings as spreadsheets."""


@route
def attend(event_id: str, /) -> None:
    """Enter an event, check in for it, or come back to it."""


@route
def withdraw(event_id: str, /) -> None:
    """Withdraw from the rounds to come."""


@route
def series(series_id: str, page: int = ..., /) -> None:
    """Show a series of events, with one page of its standings."""


@route
def series_invite(series_id: str, turn_on: int, /) -> None:
    """Have the caller invited to each night of a series if this is 1, or not if 0."""


# For organisers


@route
def new_event() -> None:
    """Open the form for a new event, or create the event from that form."""


@route
def organise(event_id: str, /) -> None:
    """Show the organiser's panel."""


@route
def event_format(event_id: str, /) -> None:
    """Open the form for the event's name, rounds and time limits, or save that form."""


@route
def event_rules(event_id: str, /) -> None:
    """Show the screen for the rules. Only old messages have this id."""


@route
def event_time(event_id: str, day: str = ..., /) -> None:
    """Open the form for postponing the next round, or read that form.

    `day` is an ISO date, which the form shows as picked.
    """


@route
def event_when(event_id: str, day: str = ..., /) -> None:
    """Show the menus for picking a start. `day` is an ISO date."""


@route
def event_at(event_id: str, moment: int, menu_key: int = ..., /) -> None:
    """Set a draft event's start to this Unix time, or ask about postponing to it."""


@route
def postpone(event_id: str, moment: int, /) -> None:
    """Move the start of the next round to this Unix time."""


@route
def open_check_in(event_id: str, confirmed: int = ..., /) -> None:
    """Open a game night's check-in now."""


@route
def next_round(event_id: str, rounds_seen: int, confirmed: int = ..., /) -> None:
    """Have stand-ins finish any running games, and start the next round now.

    `rounds_seen` is how many rounds had begun when the button was drawn. It keeps a
    stale button from skipping a round.
    """


@route
def hurry_which(event_id: str, menu_key: int, /) -> None:
    """Ask whether stand-ins should finish the game that was chosen in the menu."""


@route
def hurry(event_id: str, table_id: str, /) -> None:
    """Have stand-ins finish one game."""


@route
def remove_entrant(event_id: str, player_id: int = ..., /) -> None:
    """Remove an entrant. Without a player's id, ask about the member who was picked."""


@route
def readmit(event_id: str, player_id: int, /) -> None:
    """Undo an entrant's removal."""


@route
def hand_over(event_id: str, /) -> None:
    """Open the form for picking a new organiser, or hand the event over to them."""


@route
def move_event(event_id: str, confirmed: int = ..., /) -> None:
    """Move the event to the tapped channel. If it is there, repost its message."""


@route
def end_event(event_id: str, confirmed: int = ..., /) -> None:
    """End the event between two rounds, with the standings so far."""


@route
def cancel_event(event_id: str, confirmed: int = ..., /) -> None:
    """Cancel the event, with no winner. In a series, this skips one date."""


@route
def event_repeat(event_id: str, /) -> None:
    """Show the organiser's page for repeating the event."""


@route
def series_cadence(event_id: str, /) -> None:
    """Have the event repeat as often as was chosen in the menu."""


@route
def series_skip(event_id: str, /) -> None:
    """Skip the later dates that were chosen in the menu, and no others."""


@route
def series_retime(event_id: str, /) -> None:
    """Have the later dates follow the day and time to which the event was moved."""


@route
def end_series(event_id: str, confirmed: int = ..., /) -> None:
    """Make the event the last of its series."""


# For a server's managers, who are the members with the Manage Server permission


@route
def organisers() -> None:
    """Show the managers' page for who may organise."""


@route
def organiser_roles() -> None:
    """Let the roles that were chosen in the menu organise events."""


@route
def anyone_organises(turn_on: int, /) -> None:
    """Let anyone organise events if this is 1, or only managers and roles if 0."""
