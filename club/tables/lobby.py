"""Before the deal: who sits at the table, and how it will play."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from club.clocks.stops import Cause, ClockStop
from club.clocks.typed_starts import is_in_reach
from club.people.players import Caller, Person
from club.refusals import Reason, Refused
from club.tables.change import Change
from club.tables.origin import FROM_A_LOBBY
from club.tables.pace import WARM_UP, Limits, Pace
from club.tables.parts import Lobby, TablePlace, Times
from club.tables.seat import Control, Seat
from club.tables.status import Status
from club.tables.table import Table
from game.computer.players import Level
from game.deal import SeededDealer
from game.game import Game
from game.rules import MIN_SEATS, Rules

_CREW = (
    "Barnacle",
    "Cutlass",
    "Doubloon",
    "Flint",
    "Gunwale",
    "Halyard",
    "Keel",
    "Marlin",
)
_SHIP_FIRST = "Salty Crimson Rusty Golden Silent Merry Stormy Wicked Lucky Foggy Iron Midnight Brave Jade"
_SHIP_LAST = "Gull Anchor Compass Cannon Lantern Squid Barrel Tide Shark Reef Sextant Comet Heron Galleon"


def new_table(
    guild_id: int, channel_id: int, host: Person, now: float, rng: Random
) -> Table:
    return Table(
        id=f"{rng.getrandbits(64):016x}",
        name=f"{rng.choice(_SHIP_FIRST.split())} {rng.choice(_SHIP_LAST.split())}",
        seed=new_seed(rng),
        guild_id=guild_id,
        place=TablePlace(channel_id=channel_id),
        times=Times(created_at=now, touched_at=now),
        host=host.player.id,
        lobby=Lobby(rules_by=host.player.id),
        people={host.player.id: host},
        seats=[Seat(Control.PERSON, (host.player.id,))],
    )


def new_seed(rng: Random) -> str:
    return f"{rng.getrandbits(256):064x}"


def copy_setup(change: Change, previous: Table) -> None:
    """For a rematch: the same rules and computer players, with seats kept for the same people."""
    table = change.table
    # The deal sets `at_once_from` again. Left in, it would make a preset look like custom rules.
    table.rules = replace(previous.rules, at_once_from=None)
    table.terms.limits = previous.terms.limits
    table.terms.pace = previous.terms.pace
    table.terms.casual = previous.terms.casual
    table.lobby.seat_by_zone = previous.lobby.seat_by_zone
    table.place.in_thread = (
        previous.place.in_thread and table.place.channel_id == previous.place.channel_id
    )
    for seat in previous.seats:
        if len(table.seats) >= table.rules.max_seats:
            break
        if seat.control is Control.COMPUTER:
            table.seats.append(
                Seat(Control.COMPUTER, computer=seat.computer, level=seat.level)
            )
        elif (
            seat.holder not in (None, table.host)
            and previous.person(seat).player.user_id
        ):
            _seat(change, previous.person(seat), Control.RESERVED)


def join(change: Change, person: Person) -> None:
    table = _open_lobby(change)
    if person.player.id in table.holders:
        raise Refused(Reason.ALREADY_SEATED)
    if table.mark(person.player.user_id) in table.marks.sent_away:
        raise Refused(Reason.SENT_AWAY)
    table.seats = [
        seat for seat in table.seats if person.player.id not in seat.occupants
    ]
    _seat(change, person, Control.PERSON)


def leave(change: Change, caller: Caller) -> None:
    """Give up a seat, or turn down a reserved one."""
    table = _open_lobby(change)
    kept = [
        s
        for s in table.seats
        if not s.occupants or table.person(s).player.user_id != caller.user_id
    ]
    if len(kept) == len(table.seats):
        raise Refused(Reason.NOT_SEATED)
    table.seats = kept
    change.pass_on_host()


def add_computer(change: Change, caller: Caller) -> None:
    _seat_a_computer(hosted(change, caller))


def deal_to(change: Change, people: Sequence[Person], computers: int = 0) -> None:
    """For a table that starts without waiting. Its host is among those people."""
    change.table.seats = []
    for person in people:
        _seat(change, person, Control.PERSON)
    for _ in range(computers):
        _seat_a_computer(change.table)
    deal(change)


def _seat_a_computer(table: Table) -> None:
    _require_room(table)
    name = next(
        name for name in _CREW if all(seat.computer != name for seat in table.seats)
    )
    level = next(
        (seat.level for seat in reversed(table.seats) if seat.computer), Level.MEDIUM
    )
    table.seats.append(Seat(Control.COMPUTER, computer=name, level=level))


def set_level(change: Change, caller: Caller, computer: str, level: Level) -> None:
    seats = [
        seat
        for seat in hosted(change, caller).seats
        if seat.computer and seat.computer == computer
    ]
    if not seats:
        raise Refused(Reason.NO_SUCH_SEAT)
    seats[0].level = level


def unseat(change: Change, caller: Caller, key: str) -> None:
    """`key` says who, not where, so a stale menu cannot remove somebody else."""
    table = hosted(change, caller)
    if not (
        seat := next((seat for seat in table.seats if seat_key(seat) == key), None)
    ):
        raise Refused(Reason.NO_SUCH_SEAT)
    if (
        seat.occupants
        and (user_id := table.person(seat).player.user_id) != caller.user_id
    ):
        table.marks.sent_away += (table.mark(user_id),)
    table.seats = [other for other in table.seats if other is not seat]
    change.pass_on_host()


def seat_key(seat: Seat) -> str:
    return seat.computer or str(seat.occupants[-1])


def reserve(change: Change, caller: Caller, guests: Sequence[Person]) -> None:
    table = hosted(change, caller)
    for guest in guests:
        table.marks.sent_away = tuple(
            each
            for each in table.marks.sent_away
            if each != table.mark(guest.player.user_id)
        )
        if all(guest.player.id not in seat.occupants for seat in table.seats):
            _seat(change, guest, Control.RESERVED)


def set_rules(change: Change, caller: Caller, rules: Rules) -> None:
    table = hosted(change, caller)
    rules.check_seats(max(MIN_SEATS, len(table.seats)))
    if rules.no_clock and not table.live:
        raise Refused(Reason.NEEDS_A_CLOCK)
    table.rules = rules
    table.lobby.rules_by = table.host


def set_pace(change: Change, caller: Caller, pace: Pace, in_thread: bool) -> None:
    table = hosted(change, caller)
    table.terms.pace = pace
    table.place.in_thread = in_thread
    if not table.live:
        table.rules = replace(table.rules, no_clock=False)


def set_limits(change: Change, caller: Caller, limits: Limits) -> None:
    """Also during a game, where it applies from each seat's next turn."""
    table = change.table
    if table.status is Status.PLAYING:
        table.require_unrefereed()
        table.require_host(caller)
        # Otherwise a host could time out a rival who is already living on the reserve.
        table.terms.limits = replace(
            limits,
            reserve_hours=max(limits.reserve_hours, table.terms.limits.reserve_hours),
        )
    else:
        hosted(change, caller).terms.limits = limits


def set_start(change: Change, caller: Caller, start_at: float | None) -> None:
    table = hosted(change, caller)
    if start_at is not None and not is_in_reach(start_at, change.now):
        raise Refused(Reason.START_HAS_PASSED)
    table.lobby.start_at = start_at


def set_start_with(change: Change, caller: Caller, players: int | None) -> None:
    table = hosted(change, caller)
    if players is not None:
        table.rules.check_seats(players)
        if players <= table.taken:
            raise Refused(Reason.ALREADY_THAT_MANY, str(table.taken))
    table.lobby.start_with = players


def start(change: Change, caller: Caller) -> None:
    hosted(change, caller)
    _require_nobody_matched_elsewhere(change)
    deal(change)
    if (
        not change.table.live
        and (index := change.table.seat_of(caller.user_id)) is not None
    ):
        change.table.seats[index].visits.active_at = change.now


def _require_nobody_matched_elsewhere(change: Change) -> None:
    """People may start two live games if they like, but the bot may have seated them since they joined."""
    table = change.table
    if not table.live:
        return
    for player_id, kind in change.live_games_of(table.holders):
        if kind != FROM_A_LOBBY:
            raise Refused(Reason.IN_A_LIVE_GAME, table.names[player_id])


def deal(change: Change) -> None:
    """Reserved seats that nobody took are dropped. Drawing the seats also draws the first dealer."""
    table = change.table
    table.seats = [seat for seat in table.seats if seat.control is not Control.RESERVED]
    table.terms.counts = table.would_count
    table.lobby.closes_at = None
    table.lobby.waits_for = ()
    for seat in table.seats:
        seat.visits.unopened = True
    if table.origin.draws_seats:
        change.world.rng.shuffle(table.seats)
        if table.lobby.seat_by_zone and not table.live:
            _seat_west_to_east(change)
    table.rules = replace(
        table.rules, at_once_from=1 if table.terms.pace is Pace.AT_ONCE else None
    )
    table.game = Game.start(table.rules, len(table.seats), SeededDealer(table.seed))
    table.status = Status.PLAYING
    table.times.started_at = change.now
    table.times.touched_at = change.now
    if table.live and not table.rules.no_clock:
        table.stops = table.stops.plus(
            ClockStop(Cause.WARM_UP, change.now, change.now + WARM_UP)
        )


def _seat_west_to_east(change: Change) -> None:
    """Neighbours then sleep at nearly the same time, so a trick waits out fewer nights.

    Who leads first is still random, as is the place of anyone without a zone of their own.
    """
    table, rng = change.table, change.world.rng

    def waking(seat: Seat) -> float:
        routine = (
            table.person(seat).player.preferences.routine if seat.occupants else None
        )
        return routine.waking_hour_utc(change.now) if routine else rng.uniform(0, 24)

    seats, first = (
        sorted(table.seats, key=waking, reverse=True),
        rng.randrange(len(table.seats)),
    )
    table.seats = seats[first:] + seats[:first]


def _seat(change: Change, person: Person, control: Control) -> None:
    _require_room(change.table)
    change.admit(person)
    change.table.seats.append(Seat(control, (person.player.id,)))


def _require_room(table: Table) -> None:
    if len(table.seats) >= table.rules.max_seats:
        raise Refused(Reason.TABLE_FULL)


def _open_lobby(change: Change) -> Table:
    change.table.require(Status.LOBBY)
    change.table.times.touched_at = change.now
    return change.table


def hosted(change: Change, caller: Caller) -> Table:
    """The lobby, for its host to alter."""
    table = _open_lobby(change)
    table.require_host(caller)
    return table
