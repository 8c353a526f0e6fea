"""What one person, or a spectator, may know of a table. Screens are drawn from these alone."""

from msgspec import Struct

from club.people.players import Preferences
from club.tables import deadlines, lobby, pauses
from club.tables.estimates import Estimate, estimate
from club.tables.news import Progress
from club.tables.origin import Origin
from club.tables.pace import Limits, Pace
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


class OwnView(Struct, frozen=True):
    """What only the seat's holder knows."""

    seat: int
    preferences: Preferences
    orders: dict[int, Order]
    plans: dict[int, Plan]
    dropped_orders: dict[int, int]
    seen: Progress
    seen_before_visit: Progress
    acted_after: dict[int, int]
    made_for: tuple[MadeFor, ...]
    timeouts: int
    reserve_left: float
    can_pause: bool

    def has_order_in(self, round_number: int) -> bool:
        return round_number in self.orders or round_number in self.plans


class TableView(Struct, frozen=True):
    id: str
    name: str
    guild_id: int
    place_id: int
    status: Status
    ending: Ending | None
    rules: Rules
    pace: Pace
    limits: Limits
    in_thread: bool
    seat_by_zone: bool
    start_at: float | None
    estimates: dict[Pace, Estimate]
    seed_hash: str
    counts: Counts | None
    min_people: int
    casual: bool
    language: str
    origin: Origin
    seats: tuple[SeatView, ...]
    warm_up_ends: float | None
    pause_ends: float | None
    paused_by: int | None
    stalled_at: float | None
    async_votes_needed: int
    game: GameView | None
    own: OwnView | None

    @property
    def live(self) -> bool:
        return self.pace is Pace.LIVE

    @property
    def rounds(self) -> tuple[RoundView, ...]:
        return self.game.rounds if self.game else ()

    @property
    def side_by_side(self) -> bool:
        """Whether the rounds in play are open all at once."""
        return self.rules.is_at_once(len(self.rounds))

    @property
    def awaiting_me(self) -> list[RoundView]:
        return [each for each in self.rounds if each.my_decision] if self.status is Status.PLAYING else []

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
    index = None if user_id is None else table.seat_of(user_id)
    if index not in table.views:
        game = view_game(table.game, index) if table.game else None
        table.views[index] = _view(table, index, game)
    view: TableView = table.views[index]
    return view


def public_stamp(table: Table) -> object:
    """Changes whenever a spectator's view does, at a fraction of that view's cost."""
    progress = [
        (len(each.tricks), len(each.trick), each.bids.count(None), each.pending)
        for each in (table.game.rounds if table.game else ())
    ]
    return _view(table, None, None), progress


def private_stamp(table: Table, index: int) -> object:
    """Changes when the seat's own secrets or settings do."""
    seat, rounds = table.seats[index], table.game.rounds if table.game else ()
    secrets = [(each.bids[index], each.shots[index : index + 1]) for each in rounds]
    return secrets, seat.orders, seat.plans, table.person(seat).player.preferences


def _view(table: Table, index: int | None, game: GameView | None) -> TableView:
    hold_ends = table.holds[-1].end if table.holds else None
    return TableView(
        id=table.id,
        name=table.name,
        guild_id=table.guild_id,
        place_id=table.place_id,
        status=table.status,
        ending=table.ending,
        rules=table.rules,
        pace=table.pace,
        limits=table.limits,
        in_thread=table.in_thread,
        seat_by_zone=table.seat_by_zone,
        start_at=table.start_at,
        estimates={pace: estimate(table, pace) for pace in Pace} if table.status is Status.LOBBY else {},
        seed_hash=seed_hash(table.seed),
        counts=table.counts if table.game else table.would_count,
        min_people=table.policy.min_people,
        casual=table.casual,
        language=table.language,
        origin=table.origin,
        seats=tuple(_view_seat(table, seat) for seat in table.seats),
        warm_up_ends=hold_ends if table.warming_up else None,
        pause_ends=None if table.paused_by is None else hold_ends,
        paused_by=table.paused_by,
        stalled_at=table.stalled_at,
        async_votes_needed=pauses.votes_needed_for_async(table),
        game=game,
        own=None if index is None else _view_own(table, index),
    )


def _view_seat(table: Table, seat: Seat) -> SeatView:
    person = table.person(seat) if seat.occupants else None
    away = seat.away and seat.away[-1].end > max(table.touched_at, seat.active_at)
    return SeatView(
        key=lobby.seat_key(seat),
        name=person.name if person else seat.computer,
        control=seat.control,
        level=seat.level,
        user_id=person.player.user_id if person else None,
        is_host=seat.holder == table.host,
        deadline=seat.deadline,
        away_until=seat.away[-1].end if away else None,
        wants_to_end=seat.holder in table.votes_to_end,
        wants_async=seat.holder in table.votes_for_async,
    )


def _view_own(table: Table, index: int) -> OwnView:
    seat = table.seats[index]
    return OwnView(
        seat=index,
        preferences=table.person(seat).player.preferences,
        orders=seat.orders,
        dropped_orders=seat.dropped_orders,
        plans=seat.plans,
        seen=seat.seen,
        seen_before_visit=seat.seen_before_visit,
        acted_after=seat.acted_after,
        made_for=seat.made_for,
        timeouts=seat.timeouts,
        reserve_left=deadlines.reserve_left(table, seat),
        can_pause=table.live and not seat.has_paused,
    )
