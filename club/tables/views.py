"""What one person, or a spectator, may know of a table. Screens are drawn from these alone."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import cast

from msgspec import Struct

from club.people.players import Preferences
from club.tables import deadlines, lobby, pauses
from club.tables.estimates import Estimate, estimate
from club.tables.forfeits import ranked
from club.tables.pace import Pace
from club.tables.seat import Control, Seat
from club.tables.stakes import Counts
from club.tables.status import Status
from club.tables.table import Table, Terms, shallow_copy
from game.computer.players import Level
from game.moves import Decision
from game.record import seed_hash
from game.rules import Rules
from game.views import GameView, RoundView, view_game

_TERMS = [field.name for field in fields(Terms)]
_seed_hash = lru_cache(maxsize=16)(seed_hash)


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


@dataclass(kw_only=True)
class OwnView(Seat):
    """What only the seat's holder knows: all of their own seat, and more."""

    seat: int
    preferences: Preferences
    reserve_left: float

    def has_order_in(self, round_number: int) -> bool:
        return round_number in self.orders or round_number in self.plans


@dataclass(kw_only=True)
class TableView(Terms):
    id: str
    guild_id: int
    channel_id: int
    place_id: int
    status: Status
    rules: Rules
    estimates: dict[Pace, Estimate]
    seed_hash: str
    counts: Counts | None
    min_people: int
    seats: tuple[SeatView, ...]
    closes_at: float | None
    warm_up_ends: float | None
    pause_ends: float | None
    stall_ends: float | None
    async_votes_needed: int
    game: GameView | None
    own: OwnView | None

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
        held = sum(seat.control in (Control.PERSON, Control.STAND_IN) for seat in self.seats)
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
        view = shallow_copy(_setting(table))
        view.game = view_game(table.game, index) if table.game else None
        view.own = None if index is None else _view_own(table, index)
        table.views[index] = view
    return cast(TableView, table.views[index])


def view_own(table: Table, user_id: int) -> OwnView | None:
    """That part of their view alone."""
    index = table.seat_of(user_id)
    return None if index is None else _view_own(table, index)


def public_stamp(table: Table) -> object:
    """Changes whenever a spectator's view does, at a fraction of that view's cost."""
    rounds = table.game.rounds if table.game else ()
    progress = [(len(each.tricks), len(each.trick), each.bids.count(None), each.pending) for each in rounds]
    return _setting(table), progress


def private_stamp(table: Table, index: int) -> object:
    """Changes when the seat's own secrets or settings do."""
    seat, rounds = table.seats[index], table.game.rounds if table.game else ()
    secrets = [(each.bids[index], each.shots[index : index + 1]) for each in rounds]
    return secrets, seat.orders, seat.plans, table.person(seat).player.preferences


def _setting(table: Table) -> TableView:
    """All that is the same in every view."""
    if "setting" not in table.views:
        table.views["setting"] = _view_setting(table)
    return cast(TableView, table.views["setting"])


def _view_setting(table: Table) -> TableView:
    names = table.names
    hold_ends = table.holds[-1].end if table.holds and not table.barrier else None
    return TableView(
        **{name: getattr(table, name) for name in _TERMS},
        id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        place_id=table.place_id,
        status=table.status,
        rules=table.rules,
        estimates={pace: estimate(table, pace) for pace in Pace} if table.status is Status.LOBBY else {},
        seed_hash=_seed_hash(table.seed),
        counts=table.counts if table.game else table.would_count,
        min_people=table.policy.min_people,
        seats=tuple(_view_seat(table, seat, names) for seat in table.seats),
        closes_at=table.closes_at,
        warm_up_ends=hold_ends if table.warming_up else None,
        pause_ends=None if table.paused_by is None else hold_ends,
        stall_ends=pauses.stall_ends(table, downtime=()),
        async_votes_needed=pauses.votes_needed_for_async(table),
        game=None,
        own=None,
    )


def _view_seat(table: Table, seat: Seat, names: Mapping[int | str, str]) -> SeatView:
    person = table.person(seat) if seat.occupants else None
    away = seat.away and seat.away[-1].end > max(table.touched_at, seat.active_at)
    return SeatView(
        key=lobby.seat_key(seat),
        name=names[person.player.id if person else seat.computer],
        control=seat.control,
        level=seat.level,
        user_id=person.player.user_id if person else None,
        is_host=seat.holder == table.host,
        deadline=deadlines.last_moment(table, seat),
        away_until=seat.away[-1].end if away else None,
        wants_to_end=seat.holder in table.votes_to_end,
        wants_async=seat.holder in table.votes_for_async,
    )


def _view_own(table: Table, index: int) -> OwnView:
    seat = table.seats[index]
    preferences, reserve = table.person(seat).player.preferences, deadlines.reserve_left(table, seat)
    return OwnView(**vars(seat), seat=index, preferences=preferences, reserve_left=reserve)
