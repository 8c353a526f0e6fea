"""What can be done before the deal: opening a lobby, seating people, and starting.

The actions that take a `caller` are for the host or a manager of the Discord server,
except for `leave`. A person whom the host removes is "sent away", and cannot join again
uninvited. The table remembers them by a mark, which is a short hash of their id.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from club.clocks.stops import ClockStop, StopCause
from club.clocks.typed_starts import is_allowed_start
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.tables.change import Change
from club.tables.lengths import Length, preset_for_async
from club.tables.origin import FROM_A_LOBBY
from club.tables.pace import USUAL_LIMITS, WARM_UP_SECONDS, AsyncClock, Limits, Pace
from club.tables.parts import Lobby, TablePlace, Terms, Times
from club.tables.seat import Control, Seat
from club.tables.status import Status
from club.tables.table import Table
from game.computer.players import Level
from game.deal import SeededDealer
from game.game import Game
from game.rules import MIN_SEATS, Rules

_COMPUTER_NAMES = (
    "Barnacle",
    "Cutlass",
    "Doubloon",
    "Flint",
    "Gunwale",
    "Halyard",
    "Keel",
    "Marlin",
)
# A table is named like a ship, with one word from each of these.
_SHIP_ADJECTIVES = (
    "Salty",
    "Crimson",
    "Rusty",
    "Golden",
    "Silent",
    "Merry",
    "Stormy",
    "Wicked",
    "Lucky",
    "Foggy",
    "Iron",
    "Midnight",
    "Brave",
    "Jade",
)
_SHIP_NOUNS = (
    "Gull",
    "Anchor",
    "Compass",
    "Cannon",
    "Lantern",
    "Squid",
    "Barrel",
    "Tide",
    "Shark",
    "Reef",
    "Sextant",
    "Comet",
    "Heron",
    "Galleon",
)


# Opening a lobby


def new_table(
    guild_id: int, channel_id: int, host: Person, now: float, rng: Random
) -> Table:
    """Return a lobby with only its host seated, and a random id, name and seed."""
    host_id = host.player.id
    return Table(
        id=f"{rng.getrandbits(64):016x}",
        name=f"{rng.choice(_SHIP_ADJECTIVES)} {rng.choice(_SHIP_NOUNS)}",
        seed=new_seed(rng),
        guild_id=guild_id,
        place=TablePlace(channel_id=channel_id),
        times=Times(created_at=now, touched_at=now),
        terms=Terms(limits=USUAL_LIMITS),
        host=host_id,
        lobby=Lobby(rules_by=host_id),
        people={host_id: host},
        seats=[Seat(Control.PERSON, occupants=(host_id,))],
    )


def new_seed(rng: Random) -> str:
    return f"{rng.getrandbits(256):064x}"


def copy_setup(
    change: Change, previous: Table, kept_out: Collection[Person] = ()
) -> None:
    """Set up a rematch, with the previous table's settings and computer players.

    The people who held a seat there get one reserved, as far as there is room, except
    for those in `kept_out`.
    """
    table = change.table
    # `at_once_from` is the first round that is played side by side with the others. The
    # deal sets it from the pace. Left in, it would make a preset look like custom
    # rules.
    table.rules = replace(previous.rules, at_once_from=None)
    table.terms.limits = _limits_for_rematch(previous.terms)
    table.terms.is_clock_chosen = previous.terms.is_clock_chosen
    table.terms.pace = previous.terms.pace
    table.terms.casual = previous.terms.casual
    table.lobby.seat_by_zone = previous.lobby.seat_by_zone
    table.lobby.keeps_out_leavers = previous.lobby.keeps_out_leavers
    is_same_channel = table.place.channel_id == previous.place.channel_id
    table.place.in_thread = previous.place.in_thread and is_same_channel

    for seat in previous.seats:
        if len(table.seats) >= table.rules.max_seats:
            break
        if seat.control is Control.COMPUTER:
            computer = Seat(Control.COMPUTER, computer=seat.computer, level=seat.level)
            table.seats.append(computer)
        elif seat.holder is not None and seat.holder != table.host:
            person = previous.occupant_of(seat)
            is_erased = person.player.user_id is None
            if not is_erased and person not in kept_out:
                _add_person_seat(change, person, Control.RESERVED)
    _invite_new_guests(table)


def _limits_for_rematch(previous: Terms) -> Limits:
    """Return the previous limits, unless they are only an earlier version's default.

    That default was the brisk clock, which a group would otherwise never be rid of.
    """
    is_brisk = AsyncClock.of(previous.limits) is AsyncClock.BRISK
    if is_brisk and not previous.is_clock_chosen:
        return AsyncClock.ONCE_A_DAY.applied_to(previous.limits)
    return previous.limits


def require_hosted_lobby(change: Change, caller: Caller) -> Table:
    """Return the lobby for its host to alter, or refuse if the caller may not."""
    table = _touch_lobby(change)
    table.require_host(caller)
    return table


def _touch_lobby(change: Change) -> Table:
    """Return the table and note that it is in use, or refuse if it is no lobby."""
    change.table.require(Status.LOBBY)
    change.table.times.touched_at = change.now
    return change.table


# Seats


def join(change: Change, person: Person) -> None:
    """Seat a person, in place of any seat that is reserved for them."""
    table = _touch_lobby(change)
    player = person.player
    if player.id in table.holder_ids:
        raise Refused(Reason.ALREADY_SEATED)
    if table.has_sent_away(player.user_id):
        raise Refused(Reason.SENT_AWAY)

    table.seats = [seat for seat in table.seats if player.id not in seat.occupants]
    _add_person_seat(change, person, Control.PERSON)


def leave(change: Change, caller: Caller) -> None:
    """Give up the caller's seat, or turn down one that is reserved for them."""
    table = _touch_lobby(change)
    other_seats = [
        seat for seat in table.seats if _user_id_at(table, seat) != caller.user_id
    ]
    if len(other_seats) == len(table.seats):
        raise Refused(Reason.NOT_SEATED)
    table.seats = other_seats
    change.pass_on_host()


def reserve(change: Change, caller: Caller, guests: Sequence[Person]) -> None:
    """Reserve a seat for each guest who has none, even one who was sent away."""
    table = require_hosted_lobby(change, caller)
    for guest in guests:
        guests_mark = table.mark_for_user(guest.player.user_id)
        table.marks.sent_away = tuple(
            mark for mark in table.marks.sent_away if mark != guests_mark
        )
        has_seat = any(guest.player.id in seat.occupants for seat in table.seats)
        if not has_seat:
            _add_person_seat(change, guest, Control.RESERVED)
    _invite_new_guests(table)


def _invite_new_guests(table: Table) -> None:
    """Put the reserved seats that nobody has called yet into one new invitation.

    They cannot be added to an earlier one, because an edit would not notify them.
    """
    table.lobby.invitations += 1
    for seat in table.seats:
        if seat.control is Control.RESERVED and not seat.pings.invitation:
            seat.pings.invitation = table.lobby.invitations


def unseat(change: Change, caller: Caller, key: str) -> None:
    """Remove the seat with that `seat_key`. Its person then needs a new invitation."""
    table = require_hosted_lobby(change, caller)
    seat = _find_seat(table, key)
    user_id = _user_id_at(table, seat)
    if seat.occupants and user_id != caller.user_id:
        table.marks.sent_away += (table.mark_for_user(user_id),)
    table.seats = [other for other in table.seats if other is not seat]
    change.pass_on_host()


def seat_key(seat: Seat) -> str:
    """Return the key by which a menu names a seat.

    It says who sits there and not where, so a stale menu cannot hit somebody else.
    """
    return seat.computer or str(seat.occupants[-1])


def add_computer(change: Change, caller: Caller) -> None:
    table = require_hosted_lobby(change, caller)
    _add_computer_seat(table)


def set_level(change: Change, caller: Caller, computer: str, level: Level) -> None:
    """Set the level of the computer player with that name."""
    table = require_hosted_lobby(change, caller)
    for seat in table.seats:
        # A person's seat has an empty name here, which must never match.
        if seat.computer and seat.computer == computer:
            seat.level = level
            return
    raise Refused(Reason.NO_SUCH_SEAT)


def _add_person_seat(change: Change, person: Person, control: Control) -> None:
    _require_room(change.table)
    change.add_person(person)
    change.table.seats.append(Seat(control, occupants=(person.player.id,)))


def _add_computer_seat(table: Table) -> None:
    """Seat a computer player with the first free name, as strong as the last added."""
    _require_room(table)
    computer_seats = [seat for seat in table.seats if seat.computer]
    names_in_use = {seat.computer for seat in computer_seats}
    name = next(name for name in _COMPUTER_NAMES if name not in names_in_use)
    level = computer_seats[-1].level if computer_seats else Level.MEDIUM
    table.seats.append(Seat(Control.COMPUTER, computer=name, level=level))


def _require_room(table: Table) -> None:
    if len(table.seats) >= table.rules.max_seats:
        raise Refused(Reason.TABLE_FULL)


def _find_seat(table: Table, key: str) -> Seat:
    for seat in table.seats:
        if seat_key(seat) == key:
            return seat
    raise Refused(Reason.NO_SUCH_SEAT)


def _user_id_at(table: Table, seat: Seat) -> int | None:
    """Return the Discord id of the seat's person, or None for a computer's seat."""
    if not seat.occupants:
        return None
    return table.occupant_of(seat).player.user_id


# Settings


def set_rules(change: Change, caller: Caller, rules: Rules) -> None:
    table = require_hosted_lobby(change, caller)
    rules.check_seats(max(MIN_SEATS, len(table.seats)))
    if rules.no_clock and not table.is_live:
        raise Refused(Reason.NEEDS_A_CLOCK)
    table.rules = rules
    table.lobby.rules_by = table.host


def set_preset(change: Change, caller: Caller, preset: Rules) -> None:
    table = change.table
    rules = preset if table.is_live else preset_for_async(preset, table.rules)
    set_rules(change, caller, rules)


def set_length(change: Change, caller: Caller, length: Length) -> None:
    set_rules(change, caller, length.applied_to(change.table.rules))


def set_pace(change: Change, caller: Caller, pace: Pace, in_thread: bool) -> None:
    """Set the pace, and whether to play in a thread. An async game gets a clock."""
    table = require_hosted_lobby(change, caller)
    table.terms.pace = pace
    table.place.in_thread = in_thread
    if not table.is_live:
        table.rules = replace(table.rules, no_clock=False)


def set_in_thread(change: Change, caller: Caller, in_thread: bool) -> None:
    table = require_hosted_lobby(change, caller)
    table.place.in_thread = in_thread


def set_casual(change: Change, caller: Caller, is_casual: bool) -> None:
    """Set whether the game is casual. A casual game has hints, and is not rated."""
    table = require_hosted_lobby(change, caller)
    table.terms.casual = is_casual


def set_keeps_out_leavers(change: Change, caller: Caller, keeps_out: bool) -> None:
    table = require_hosted_lobby(change, caller)
    table.lobby.keeps_out_leavers = keeps_out


def set_seat_by_zone(change: Change, caller: Caller, by_zone: bool) -> None:
    """Set whether an async game seats its people in the order of their time zones."""
    table = require_hosted_lobby(change, caller)
    table.lobby.seat_by_zone = by_zone


def set_clock(change: Change, caller: Caller, clock: AsyncClock) -> None:
    """Give a lobby the async limits that have this name."""
    table = require_hosted_lobby(change, caller)
    table.terms.limits = clock.applied_to(table.terms.limits)
    table.terms.is_clock_chosen = True


def set_limits(change: Change, caller: Caller, limits: Limits) -> None:
    """Set the time limits. During a game, they apply from each seat's next turn."""
    table = change.table
    if table.status is Status.PLAYING:
        table.require_unrefereed()
        table.require_host(caller)
        # The reserve cannot shrink, or a host could time out a rival who is using it.
        reserve_hours = max(limits.reserve_hours, table.terms.limits.reserve_hours)
        limits = replace(limits, reserve_hours=reserve_hours)
    else:
        require_hosted_lobby(change, caller)

    if not table.is_live and limits != table.terms.limits:
        table.terms.is_clock_chosen = True
    table.terms.limits = limits


def set_start(change: Change, caller: Caller, start_at: float | None) -> None:
    """Set the time at which the game starts by itself, or with None clear it."""
    table = require_hosted_lobby(change, caller)
    if start_at is not None and not is_allowed_start(start_at, change.now):
        raise Refused(Reason.START_HAS_PASSED)
    table.lobby.start_at = start_at


def set_start_with(change: Change, caller: Caller, players: int | None) -> None:
    """Set with how many players the game starts by itself, or with None clear that."""
    table = require_hosted_lobby(change, caller)
    if players is not None:
        table.rules.check_seats(players)
        if players <= table.taken_seat_count:
            raise Refused(Reason.ALREADY_THAT_MANY, str(table.taken_seat_count))
    table.lobby.start_with = players


# The deal


def start(change: Change, caller: Caller) -> None:
    """Deal the game at the host's request."""
    table = require_hosted_lobby(change, caller)
    _require_nobody_matched_elsewhere(change)
    deal(change)

    # The caller is at the table now, and so needs no ping for their first turn.
    callers_seat = table.seat_of(caller.user_id)
    if not table.is_live and callers_seat is not None:
        table.seats[callers_seat].visits.active_at = change.now


def _require_nobody_matched_elsewhere(change: Change) -> None:
    """Refuse a live start if the bot has dealt one of its people into a live game.

    People may start two live games of their own if they like. But a queue or an event
    may have seated them since they joined this lobby.
    """
    table = change.table
    if not table.is_live:
        return
    for player_id, origin_kind in change.live_games_of(table.holder_ids):
        if origin_kind != FROM_A_LOBBY:
            raise Refused(Reason.IN_A_LIVE_GAME, table.names[player_id])


def seat_and_deal(change: Change, people: Sequence[Person], computers: int = 0) -> None:
    """Seat these people and computer players, and deal without waiting in the lobby.

    The table's host must be among the people.
    """
    change.table.seats = []
    for person in people:
        _add_person_seat(change, person, Control.PERSON)
    for _ in range(computers):
        _add_computer_seat(change.table)
    deal(change)


def deal(change: Change) -> None:
    """Turn the lobby into a running game, without the seats that are only reserved."""
    table = change.table
    table.seats = [seat for seat in table.seats if seat.control is not Control.RESERVED]
    # Whether the game is rated is decided now.
    table.terms.rating_verdict = table.verdict_if_dealt_now
    # The lobby no longer closes for being idle, or delays its start for anyone.
    table.lobby.closes_at = None
    table.lobby.waits_for = ()
    for seat in table.seats:
        seat.visits.unopened = True  # Nobody has looked at their hand yet.

    # Drawing the order of the seats also draws the first dealer.
    if table.origin.draws_seats:
        change.world.rng.shuffle(table.seats)
        if table.lobby.seat_by_zone and not table.is_live:
            _seat_by_time_zone(change)

    # This is the first of the rounds that are played side by side, if any are.
    at_once_from = 1 if table.terms.pace is Pace.AT_ONCE else None
    table.rules = replace(table.rules, at_once_from=at_once_from)
    table.game = Game.start(table.rules, len(table.seats), SeededDealer(table.seed))
    table.status = Status.PLAYING
    table.times.started_at = change.now
    table.times.touched_at = change.now

    if table.is_live and not table.rules.no_clock:
        warm_up = ClockStop(
            StopCause.WARM_UP, start=change.now, end=change.now + WARM_UP_SECONDS
        )
        table.stops = table.stops.with_stop(warm_up)


def _seat_by_time_zone(change: Change) -> None:
    """Order the seats by when their people wake up, so that play follows the sun.

    A trick can then go round the world in one day. Who leads first is still random, as
    is the place of anyone without a time zone.
    """
    table = change.table
    rng = change.world.rng

    def waking_hour(seat: Seat) -> float:
        if seat.occupants:
            routine = table.occupant_of(seat).player.preferences.routine
            if routine:
                return routine.waking_hour_utc(change.now)
        return rng.uniform(0, 24)

    # People further east wake up earlier. The circle then starts at a random seat.
    east_to_west = sorted(table.seats, key=waking_hour)
    first = rng.randrange(len(east_to_west))
    table.seats = east_to_west[first:] + east_to_west[:first]
