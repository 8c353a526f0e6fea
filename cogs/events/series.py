"""What anyone can do with a series: see its standings, and ask to be invited."""

from club.events import series_service
from club.events.event import Event
from cogs.core.tap import Tap
from cogs.events import routes
from cogs.events.access import load_event_in_server
from cogs.events.screens.series import series_screen


@routes.series.handler
async def show_series(tap: Tap, series_id: str, page: int = 0) -> None:
    night = await _load_latest_night(tap, series_id)
    await _show(tap, night, page)


@routes.series_invite.handler
async def set_invitations(tap: Tap, series_id: str, turn_on: int) -> None:
    night = await _load_latest_night(tap, series_id)
    user_id = tap.caller.user_id
    if turn_on:
        # `tap.person()` stores a new user, so a stranger is refused before it.
        await series_service.require_has_played(tap.club, night, user_id)
        person = await tap.person()
        night = await series_service.start_inviting(tap.club, night, person)
    else:
        night = await series_service.stop_inviting(tap.club, night, user_id)
    await _show(tap, night)


async def _load_latest_night(tap: Tap, series_id: str) -> Event:
    """Return the latest night. A series is shown only to those who may see that."""
    night = await series_service.load_latest_night(tap.club, series_id)
    return await load_event_in_server(tap, night.id)


async def _show(tap: Tap, night: Event, page: int = 0) -> None:
    view = await series_service.view_series(tap.club, night, tap.caller.user_id)
    await tap.answer.edit_or_send(series_screen(view, page))
