"""What one person, or a spectator, may know of a table. Screens are drawn from these alone.

A view names each thing that it shows, so that a field added to a table stays secret until it is added here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from msgspec import Struct

from club.clocks.stops import Cause
from club.people.players import Preferences
from club.tables import deadlines, lobby, pauses
from club.tables.estimates import Estimate, estimate
from club.tables.forfeits import Forfeit, ranked
from club.tables.news import Progress
from club.tables.origin import Origin
from club.tables.pace import Limits, Pace
from club.tables.reach_problems import ReachProblem
from club.tables.seat import Control, MadeFor, Order, Plan, Seat
from club.tables.stakes import Counts
from club.tables.status import Ending, Status
from club.tables.table import Table
from game.computer.players import Level
from game.moves import Decision
from game.record import seed_hash
from game.rules import Rules
from game.views import GameView, RoundView, view_game


class SeatView(Struct, frozen=True):
    key: str
    name: str
    control: Control
    level: Level
    user_id: int | None
    is_host: bool
    deadline: float | None
    away_until: float | None
    wants_to_end: bool
    wants_async: bool


@dataclass(frozen=True, kw_only=True)
class OwnView:
    """What only the seat's holder knows. The parts of `Seat` say what these fields mean."""

    seat: int
    preferences: Preferences

    reserve_left: float
    timeouts: int
    has_paused: bool

    seen: Progress
    seen_before_visit: Progress
    acted_after: dict[int, int]
    made_for: tuple[MadeFor, ...]

    orders: dict[int, Order]
    plans: dict[int, Plan]
    dropped_orders: dict[int, int]

    @property
    def untold_moves(self) -> tuple[MadeFor, ...]:
        return tuple(move for move in self.made_for if not move.told)

    def has_order_in(self, round_number: int) -> bool:
        return round_number in self.orders or round_number in self.plans


@dataclass(frozen=True, kw_only=True)
class TableView:
    """What a viewer may know. The parts of `Table` say what most of these fields mean."""

    id: str
    name: str
    origin: Origin
    status: Status
    rules: Rules
    seed_hash: str
    seats: tuple[SeatView, ...]

    guild_id: int
    channel_id: int
    place_id: int
    in_thread: bool
    reach_problem: ReachProblem | None

    pace: Pace
    limits: Limits
    casual: bool
    counts: Counts | None
    min_people: int

    estimates: dict[Pace, Estimate]
    seat_by_zone: bool
    start_at: float | None
    start_with: int | None
    waits_for: tuple[int, ...]
    closes_at: float | None

    warm_up_ends: float | None
    paused_by: int | None
    pause_ends: float | None
    is_stalled: bool
    stall_ends: float | None
    async_votes_needed: int
    finish_by: float | None

    ending: Ending | None
    forfeits: dict[int, Forfeit]

    game: GameView | None = None
    own: OwnView | None = None

    @property
    def live(self) -> bool:
        return self.pace is Pace.LIVE

    @property
    def rounds(self) -> tuple[RoundView, ...]:
        return self.game.rounds if self.game else ()

    @property
    def totals(self) -> tuple[int, ...]:
        assert self.game
        return self.game.totals

    @property
    def places(self) -> tuple[int, ...]:
        """By seat: so far, or at the end."""
        return ranked(self.totals, self.forfeits)

    @property
    def is_alone(self) -> bool:
        """Whether the viewer is the only person who still holds a seat."""
        held = sum(
            seat.control in (Control.PERSON, Control.STAND_IN) for seat in self.seats
        )
        return self.own is not None and held == 1

    def totals_after(self, round_number: int) -> tuple[int, ...]:
        assert self.game
        return self.game.totals_after(round_number)

    @property
    def side_by_side(self) -> bool:
        """Whether the rounds in play are open all at once."""
        return self.rules.is_at_once(len(self.rounds))

    @property
    def awaiting_me(self) -> list[RoundView]:
        return (
            [each for each in self.rounds if each.my_decision]
            if self.status is Status.PLAYING
            else []
        )

    @property
    def allows_hints(self) -> bool:
        return self.casual and self.origin.hints

    @property
    def bidding_round(self) -> RoundView | None:
        """The round to bid on next, or else the first whose bid can still be changed."""
        if self.status is not Status.PLAYING:
            return None
        unrevealed = [each for each in self.rounds if not each.revealed]
        unbid = [each for each in unrevealed if each.my_decision is Decision.BID]
        return next(iter(unbid or unrevealed), None)


def view_table(table: Table, user_id: int | None = None) -> TableView:
    """Return the table as the user may see it. Anyone without a seat gets a spectator's view."""
    index = None if user_id is None else table.seat_of(user_id)
    if index not in table.worked_out:
        game = view_game(table.game, index) if table.game else None
        own = None if index is None else _view_own(table, index)
        table.worked_out[index] = replace(_setting(table), game=game, own=own)
    return cast(TableView, table.worked_out[index])


def view_own(table: Table, user_id: int) -> OwnView | None:
    """Return only the private part of the user's view, or None if they have no seat."""
    index = table.seat_of(user_id)
    return None if index is None else _view_own(table, index)


def public_stamp(table: Table) -> object:
    """Return a value that changes whenever a public message would, at a fraction of a view's cost."""
    rounds = table.game.rounds if table.game else ()
    progress = [
        (len(round_.tricks), len(round_.trick), round_.bids.count(None), round_.pending)
        for round_ in rounds
    ]
    return _setting(table), table.place.language, progress


def private_stamp(table: Table, index: int) -> object:
    """Return a value that changes when the seat's own secrets or settings do."""
    seat = table.seats[index]
    rounds = table.game.rounds if table.game else ()
    secrets = [
        (round_.bids[index], round_.shots[index : index + 1]) for round_ in rounds
    ]
    return (
        secrets,
        seat.orders.queued,
        seat.orders.plans,
        table.person(seat).player.preferences,
    )


def _setting(table: Table) -> TableView:
    """Return all that is the same in every view."""
    if "setting" not in table.worked_out:
        table.worked_out["setting"] = _view_setting(table)
    return cast(TableView, table.worked_out["setting"])


def _view_setting(table: Table) -> TableView:
    names = table.names
    pause = table.stops.in_force(Cause.PAUSE)
    return TableView(
        id=table.id,
        name=table.name,
        origin=table.origin,
        status=table.status,
        rules=table.rules,
        seed_hash=seed_hash(table.seed),
        seats=tuple(_view_seat(table, seat, names) for seat in table.seats),
        guild_id=table.guild_id,
        channel_id=table.place.channel_id,
        place_id=table.place.id,
        in_thread=table.place.in_thread,
        reach_problem=table.place.reach_problem,
        pace=table.terms.pace,
        limits=table.terms.limits,
        casual=table.terms.casual,
        counts=table.terms.counts if table.game else table.would_count,
        min_people=table.terms.policy.min_people,
        estimates={pace: estimate(table, pace) for pace in Pace}
        if table.status is Status.LOBBY
        else {},
        seat_by_zone=table.lobby.seat_by_zone,
        start_at=table.lobby.start_at,
        start_with=table.lobby.start_with,
        waits_for=table.lobby.waits_for,
        closes_at=table.lobby.closes_at,
        warm_up_ends=pauses.end_of(table, Cause.WARM_UP),
        paused_by=pause.by_seat if pause else None,
        pause_ends=pauses.end_of(table, Cause.PAUSE),
        is_stalled=pauses.is_stalled(table),
        stall_ends=pauses.stall_ends(table, outages=()),
        async_votes_needed=pauses.votes_needed_for_async(table),
        finish_by=table.times.finish_by,
        ending=table.result.ending,
        forfeits=table.result.forfeits,
    )


def _view_seat(table: Table, seat: Seat, names: Mapping[int | str, str]) -> SeatView:
    person = table.person(seat) if seat.occupants else None
    return SeatView(
        key=lobby.seat_key(seat),
        name=names[person.player.id if person else seat.computer],
        control=seat.control,
        level=seat.level,
        user_id=person.player.user_id if person else None,
        is_host=seat.holder == table.host,
        deadline=deadlines.last_moment(table, seat),
        away_until=_away_until(table, seat),
        wants_to_end=seat.holder in table.votes.to_end,
        wants_async=seat.holder in table.votes.for_async,
    )


def _away_until(table: Table, seat: Seat) -> float | None:
    """Return the end of the seat's latest time away, unless something has happened since then."""
    absences = seat.timing.stops.of(Cause.AWAY)
    if not absences:
        return None
    end = absences[-1].end
    last_event = max(table.times.touched_at, seat.visits.active_at)
    return end if end is not None and end > last_event else None


def _view_own(table: Table, index: int) -> OwnView:
    seat = table.seats[index]
    return OwnView(
        seat=index,
        preferences=table.person(seat).player.preferences,
        reserve_left=deadlines.reserve_left(table, seat),
        timeouts=seat.timing.timeouts,
        has_paused=seat.timing.has_paused,
        seen=seat.visits.seen,
        seen_before_visit=seat.visits.seen_before_visit,
        acted_after=seat.visits.acted_after,
        made_for=seat.visits.made_for,
        orders=seat.orders.queued,
        plans=seat.orders.plans,
        dropped_orders=seat.orders.dropped,
    )
