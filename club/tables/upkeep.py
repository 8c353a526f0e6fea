"""What follows by itself from a table's state and the time. It runs at the end of every change.

Deadlines are worked out from the state each time, so none can be stale. Only the earliest is
stored, as the table's timer, and waking a table is a change that does nothing but this.
"""

from club.clocks.timeline import Timeline
from club.tables import (
    absence,
    autoplay,
    deadlines,
    lobby,
    news,
    no_clock,
    out_of_reach,
    pauses,
    pings,
    visits,
)
from club.tables.change import Change
from club.tables.pace import TIMEOUTS_TO_LOSE_SEAT
from club.tables.seat import Control, Ping, Seat
from club.tables.status import Ending, Status
from game.rules import MIN_SEATS

# How often a lobby looks whether its people have finished their other live games, in seconds.
WHILE_BUSY = 20


def settle(change: Change) -> None:
    table = change.table
    origin = table.origin
    if table.status is Status.PLAYING:
        visits.drop_old_news(change)
    if not origin.clocks:
        autoplay.play_on(change)
    if (
        origin.ends_at is not None
        and origin.ends_at <= change.now
        and not table.status.over
    ):
        change.close(Ending.EXPIRED)
    wakes = _keep_time(change) if origin.clocks else []
    if not table.status.over:
        wakes += [origin.ends_at, out_of_reach.next_review(change)]
    _forget_those_who_never_played(change)
    table.times.wake_at = min(
        (moment for moment in wakes if moment is not None), default=None
    )


def _keep_time(change: Change) -> list[float | None]:
    """Returns the moments at which something more will happen."""
    table = change.table
    wakes: list[float | None] = []
    if table.status is Status.LOBBY:
        wakes = _tend_lobby(change)
    if table.status is Status.PLAYING:
        no_clock.review(change)
    if table.status is Status.PLAYING and absence.all_want_to_end(table):
        change.close(Ending.BY_PLAYERS)
    while table.status is Status.PLAYING and _advance(change):
        pass
    if table.status is Status.PLAYING:
        _note_what_was_seen(change)
        wakes = [
            *_raise_pings(change),
            *_next_moves(change),
            pauses.next_review(change),
            *no_clock.next_reviews(change),
        ]
    elif table.status.over:
        wakes = _raise_pings(change)
    return wakes


def _forget_those_who_never_played(change: Change) -> None:
    table = change.table
    known = {
        table.host,
        *(player_id for seat in table.seats for player_id in seat.occupants),
    }
    if table.lobby.rules_by and table.lobby.rules_by not in known:
        table.lobby.rules_by = 0
    if len(known) < len(table.people):
        table.people = {
            player_id: person
            for player_id, person in table.people.items()
            if player_id in known
        }


def _lobby_expiry(change: Change) -> float:
    table = change.table
    idle_since = max(table.times.touched_at, table.lobby.start_at or 0)
    return Timeline(gaps=change.standstills).after(
        idle_since, table.terms.pace.lobby_lifetime
    )


def _tend_lobby(change: Change) -> list[float | None]:
    table = change.table
    table.lobby.waits_for = ()
    if table.place.reach_problem:
        return []
    if _starts_by_itself(change):
        table.lobby.waits_for = _busy_seats(change)
        if not table.lobby.waits_for:
            lobby.deal(change)
            return []
    expiry = _lobby_expiry(change)
    warning = expiry - table.terms.pace.idle_warning
    table.lobby.closes_at = expiry if warning <= change.now else None
    if expiry <= change.now:
        change.close(Ending.EXPIRED)
    wakes: list[float | None] = [table.lobby.closes_at or warning]
    if table.lobby.start_at is not None and table.lobby.start_at > change.now:
        wakes.append(table.lobby.start_at)
    if table.lobby.waits_for:
        wakes.append(change.now + WHILE_BUSY)
    return wakes


def _starts_by_itself(change: Change) -> bool:
    table = change.table
    if (
        table.lobby.start_at is not None
        and table.lobby.start_at <= change.now
        and table.taken >= MIN_SEATS
    ):
        return True
    return table.lobby.start_with is not None and table.taken >= min(
        table.lobby.start_with, table.rules.max_seats
    )


def _busy_seats(change: Change) -> tuple[int, ...]:
    """Return the seats of a live lobby whose people are in another live game."""
    table = change.table
    if not table.live:
        return ()
    busy = {player_id for player_id, _kind in change.live_games_of(table.holders)}
    return tuple(index for index, seat in enumerate(table.seats) if seat.holder in busy)


def _advance(change: Change) -> bool:
    """Play on, and act on the clocks. True if somebody timed out, so that more may follow."""
    table = change.table
    pauses.review(change)
    autoplay.play_on(change)
    if table.status is not Status.PLAYING:
        return False
    owed = table.running_game.owed()
    for index, seat in enumerate(table.seats):
        rounds = [
            each.round
            for each in owed
            if each.seat == index and seat.control is Control.PERSON
        ]
        deadlines.track(table, seat, rounds, change.now)
        seat.timing.deadline = deadlines.deadline(
            table, seat, change.now, change.outages
        )
    late = [
        index
        for index, seat in enumerate(table.seats)
        if seat.timing.is_late(change.now)
    ]
    for index in late:
        if table.status is Status.PLAYING:
            _time_out(change, index)
    return bool(late)


def _time_out(change: Change, index: int) -> None:
    """The stand-in makes every move that the seat owes, and that counts as one timeout."""
    table, seat = change.table, change.table.seats[index]
    for owed in table.running_game.owed():
        if owed.seat == index:
            autoplay.computer_move(change, owed)
    if table.status is not Status.PLAYING:
        return
    seat.timing.timeouts += 1
    # Live, a table that seems to have been abandoned waits for its people, and takes nobody's seat.
    waits = table.live and table.origin.may_change_pace
    nobody_here = all(other.timing.timeouts for other in table.present)
    if waits and (nobody_here or table.last_timeout not in (None, index)):
        pauses.stall(change)
    elif not pauses.is_stalled(table):
        table.last_timeout = index
    if seat.timing.timeouts >= TIMEOUTS_TO_LOSE_SEAT and not (waits and nobody_here):
        seat.control = Control.STAND_IN
        seat.pings.untold = None
        if all(other.has_vanished for other in table.seats if other.holder is not None):
            change.close(Ending.DESERTED)
    else:
        seat.pings.untold = Ping.TIMED_OUT


def _note_what_was_seen(change: Change) -> None:
    if change.visitor is not None:
        seat = change.table.seats[change.visitor]
        seat.visits.seen = news.progress(change.table.running_game.rounds)
        if change.visitor_acted:
            seat.visits.seen_before_visit = seat.visits.seen


def _raise_pings(change: Change) -> list[float | None]:
    """Raise the pings that are due, and return when each seat's next one is."""
    return [_raise_pings_of(change, seat) for seat in change.table.seats]


def _raise_pings_of(change: Change, seat: Seat) -> float | None:
    while planned := pings.next_ping(change.table, seat, change.now, change.outages):
        if planned.at > change.now:
            return planned.at
        seat.pings.current = planned.ping
        seat.pings.sent += 1
        seat.pings.untold = None
    if change.table.status.over:
        seat.pings.untold = (
            None  # They want no pings. If that changes, this will be old news.
        )
    return None


def _next_moves(change: Change) -> list[float | None]:
    """Return when a stand-in or a computer player would next move."""
    table = change.table
    wakes = [seat.timing.deadline for seat in table.seats]
    to_move = [table.seats[owed.seat] for owed in table.running_game.owed()]
    if any(
        seat.control is not Control.PERSON and not autoplay.is_held_back(change, seat)
        for seat in to_move
    ):
        wakes.append(autoplay.computer_is_due(change))
    return wakes
