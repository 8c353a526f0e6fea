"""What happens in a lobby by itself: it starts when it is set to, or closes if idle."""

from club.clocks.timeline import Timeline
from club.tables import lobby
from club.tables.change import Change
from club.tables.status import Ending
from game.rules import MIN_SEATS

# A lobby that waits for its people to finish other live games checks this often.
RECHECK_BUSY_SECONDS = 20


def settle(change: Change) -> list[float | None]:
    """Deal or close the lobby if that is due. If not, return when to look again."""
    table = change.table
    table.lobby.waits_for = ()
    if table.place.reach_problem:
        return []  # It neither starts nor expires while the bot cannot use its channel.

    if _is_due_to_start(change):
        busy_seats = _busy_seats(change)
        table.lobby.waits_for = busy_seats
        if not busy_seats:
            lobby.deal(change)
            return []

    expires_at = _expires_at(change)
    warn_host_at = expires_at - table.terms.pace.idle_warning_seconds
    # The host is sent a warning once `closes_at` is set.
    table.lobby.closes_at = expires_at if warn_host_at <= change.now else None
    if expires_at <= change.now:
        change.close(Ending.EXPIRED)
        return []

    closing_or_warning_at = table.lobby.closes_at or warn_host_at
    wake_times: list[float | None] = [closing_or_warning_at]
    if table.lobby.start_at is not None and table.lobby.start_at > change.now:
        wake_times.append(table.lobby.start_at)
    if table.lobby.waits_for:
        wake_times.append(change.now + RECHECK_BUSY_SECONDS)
    return wake_times


def _is_due_to_start(change: Change) -> bool:
    """Return whether the lobby has reached its start time or its number of players."""
    table = change.table
    start_at = table.lobby.start_at
    time_has_come = start_at is not None and start_at <= change.now
    if time_has_come and table.taken_seat_count >= MIN_SEATS:
        return True

    players_wanted = table.lobby.start_with
    if players_wanted is None:
        return False
    return table.taken_seat_count >= min(players_wanted, table.rules.max_seats)


def _busy_seats(change: Change) -> tuple[int, ...]:
    """Return the seats of a live lobby whose people are in another live game."""
    table = change.table
    if not table.is_live:
        return ()
    busy_ids = {
        player_id for player_id, _kind in change.live_games_of(table.holder_ids)
    }
    return tuple(
        index for index, seat in enumerate(table.seats) if seat.holder in busy_ids
    )


def _expires_at(change: Change) -> float:
    """Return when an idle lobby closes. The wait for a set start is not idle time."""
    table = change.table
    idle_since = max(table.times.touched_at, table.lobby.start_at or 0)
    # The timeline skips the times when the bot was down, or could not show the lobby.
    timeline = Timeline(gaps=change.standstills)
    return timeline.moment_after(idle_since, table.terms.pace.lobby_lifetime_seconds)
