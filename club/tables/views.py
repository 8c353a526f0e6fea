"""What one person, or a spectator, may know of a table.

Screens are drawn from these views alone. A view names each thing that it shows, so a
field that is added to a table stays secret until it is added here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from msgspec import Struct, structs

from club.clocks.stops import StopCause
from club.people.players import Preferences
from club.tables import deadlines, lobby, offers, pauses, visits
from club.tables.estimates import Company, company_at
from club.tables.forfeits import Forfeit, places_with_forfeits
from club.tables.news import Progress
from club.tables.origin import Origin
from club.tables.pace import Limits, Pace
from club.tables.rating_policy import RatingVerdict
from club.tables.reach_problems import ReachProblem
from club.tables.seat import (
    HELD_BY_A_PERSON,
    Control,
    MoveMadeForPerson,
    Order,
    Plan,
    Seat,
)
from club.tables.status import Ending, Status
from club.tables.table import Table
from game.computer.players import Level
from game.game import Game
from game.moves import Decision
from game.record import seed_hash
from game.rules import Rules
from game.views import GameView, RoundView, view_game


class SeatView(Struct, frozen=True):
    """What everyone may know of a seat."""

    key: str
    """The key by which a menu names this seat."""
    name: str
    control: Control
    level: Level
    user_id: int | None
    is_host: bool
    deadline: float | None
    """When a stand-in would move for the seat, if the game is waiting for it."""
    away_until: float | None
    wants_to_end: bool
    wants_async: bool
    was_taken_away: bool = False


@dataclass(frozen=True, kw_only=True)
class OwnView:
    """What only the person who holds a seat may know.

    A field with no description here is copied from `Seat`, and described in `seat.py`.
    """

    seat: int
    """The index of the viewer's seat."""
    preferences: Preferences

    reserve_left: float
    """The seconds of overtime that the seat may still use."""
    timeouts: int
    has_paused: bool

    seen: Progress
    seen_before_visit: Progress
    acted_after: dict[int, int]
    made_for: tuple[MoveMadeForPerson, ...]
    rounds_done: int
    come_back_by: float | None
    """In an async game, the earliest that a turn which has yet to begin can run out."""

    loses_the_rest: bool | None

    # These three are keyed by the number of a round.
    orders: dict[int, Order]
    plans: dict[int, Plan]
    dropped_orders: dict[int, int]
    """The last trick for which an order was dropped, because it did not apply."""

    @property
    def untold_moves(self) -> tuple[MoveMadeForPerson, ...]:
        """The moves made for the viewer that they have not been shown yet."""
        return tuple(move for move in self.made_for if not move.told)

    def has_order_in(self, round_number: int) -> bool:
        """Return whether the viewer has an order or a plan in that round."""
        return round_number in self.orders or round_number in self.plans

    def has_open_orders(self, rounds: tuple[RoundView, ...]) -> bool:
        """Return whether the viewer has an order or a plan that can still act."""
        has_open_plan = any(not rounds[number - 1].scores for number in self.plans)
        return bool(self.orders) or has_open_plan

    def plays_itself_in(self, round_: RoundView) -> bool:
        """Return whether the viewer's next turn in that round will find an order."""
        if round_.number in self.orders:
            return True
        plan = self.plans.get(round_.number)
        return plan is not None and plan.acts(round_.my_need)

    def offer_in(self, round_: RoundView) -> Order | None:
        """Return the order to offer the viewer in that round, if there is one."""
        if self.plays_itself_in(round_):
            return None
        return offers.offered_order(round_)


@dataclass(frozen=True, kw_only=True)
class TableView:
    """What one viewer may know of a table.

    A field with no description here comes from `Table` or from one of its parts, such
    as its `terms`, and is described there.
    """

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
    """The id of the table's thread, or else of its channel."""
    in_thread: bool
    reach_problem: ReachProblem | None

    pace: Pace
    limits: Limits
    casual: bool
    rating_verdict: RatingVerdict | None
    """Whether the game is rated or why not. In a lobby, this assumes a deal now."""
    min_people: int
    """How many people the server requires for a rated game."""

    company: Company | None
    """Who would play, for estimating the game's length. Only a lobby has this."""
    seat_by_zone: bool
    keeps_out_leavers: bool
    start_at: float | None
    start_with: int | None
    waits_for: tuple[int, ...]
    closes_at: float | None

    warm_up_ends: float | None
    paused_by: int | None
    """The index of the seat that has paused the game, while it is paused."""
    pause_ends: float | None
    is_stalled: bool
    stall_ends: float | None
    async_votes_needed: int
    finish_by: float | None
    result_ends_at: float | None
    result_shown_of: int

    ending: Ending | None
    forfeits: dict[int, Forfeit]
    stand_in_moves: dict[int, int]

    game: GameView | None = None
    own: OwnView | None = None
    """The viewer's private part, or None for a spectator."""

    @property
    def is_live(self) -> bool:
        return self.pace is Pace.LIVE

    @property
    def is_async(self) -> bool:
        """Whether the game is played over days, on a clock."""
        return self.origin.clocks and not self.is_live

    @property
    def rounds(self) -> tuple[RoundView, ...]:
        return self.game.rounds if self.game else ()

    @property
    def totals(self) -> tuple[int, ...]:
        assert self.game
        return self.game.totals

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place in the ranking, so far or at the end."""
        return places_with_forfeits(self.totals, self.forfeits)

    @property
    def is_alone(self) -> bool:
        """Whether the viewer is the only person who still holds a seat."""
        held_seats = [seat for seat in self.seats if seat.control in HELD_BY_A_PERSON]
        return self.own is not None and len(held_seats) == 1

    def totals_after(self, round_number: int) -> tuple[int, ...]:
        assert self.game
        return self.game.totals_after(round_number)

    @property
    def is_side_by_side(self) -> bool:
        """Whether the rounds in play are open all at once."""
        latest_round_number = len(self.rounds)
        return self.rules.is_at_once(latest_round_number)

    @property
    def rounds_awaiting_me(self) -> list[RoundView]:
        """The rounds in which the viewer owes a decision."""
        if self.status is not Status.PLAYING:
            return []
        return [round_ for round_ in self.rounds if round_.my_decision]

    @property
    def asks_about_losing(self) -> bool:
        """Whether the viewer has yet to say if they lose the rest once a bid is met."""
        if not self.own or self.status is not Status.PLAYING:
            return False
        if not self.is_async or self.is_alone:
            return False
        if self.seats[self.own.seat].control is not Control.PERSON:
            return False  # Their first step is to take the seat back.
        answers = (self.own.loses_the_rest, self.own.preferences.loses_the_rest)
        return answers == (None, None) and offers.is_worth_asking(self.rounds)

    def offer_after_move(self, round_number: int) -> Order | None:
        """Return the order to offer the viewer, who has just played in that round."""
        if not self.own or not self.own.preferences.offers:
            return None
        if self.status is not Status.PLAYING or not self.is_async:
            return None
        return self.own.offer_in(self.rounds[round_number - 1])

    @property
    def is_a_clock_cut_short(self) -> bool:
        """Whether somebody's turn ends early, because the whole game must end then."""
        if self.finish_by is None:
            return False
        return any(seat.deadline == self.finish_by for seat in self.seats)

    def is_my_card_played_for_me(self, round_: RoundView) -> bool:
        """Return whether the viewer's turn has come for a card that plays itself.

        This is the view's side of `pacing.card_that_plays_itself`.
        """
        has_no_choice = len(round_.hand) == 1 and len(round_.playable) == 1
        return has_no_choice and self.origin.clocks

    @property
    def has_audience(self) -> bool:
        """Whether others can follow the game, and so its players may react to it."""
        return self.game is not None and self.origin.in_channel

    @property
    def may_resume(self) -> bool:
        """Whether the viewer has paused the game, or sits at one that has stalled."""
        if self.own is None:
            return False
        return self.is_stalled or self.paused_by == self.own.seat

    @property
    def may_come_back(self) -> bool:
        """Whether a stand-in plays for the viewer, or they are away."""
        if self.own is None:
            return False
        seat = self.seats[self.own.seat]
        return seat.control is Control.STAND_IN or seat.away_until is not None

    @property
    def allows_hints(self) -> bool:
        return self.casual and self.origin.hints

    @property
    def bidding_round(self) -> RoundView | None:
        """The round to bid on next, or else the first whose bid can still change."""
        if self.status is not Status.PLAYING:
            return None
        unrevealed_rounds = [round_ for round_ in self.rounds if not round_.revealed]
        for round_ in unrevealed_rounds:
            if round_.my_decision is Decision.BID:
                return round_
        return unrevealed_rounds[0] if unrevealed_rounds else None


def view_table(table: Table, user_id: int | None = None) -> TableView:
    """Return the table as a user may see it. Anyone without a seat is a spectator."""
    index = None if user_id is None else table.seat_of(user_id)
    # Each view is cached under its seat's index, and the spectators' under None.
    if index not in table.cache:
        game_view = view_game(table.game, index) if table.game else None
        own_view = None if index is None else _build_own_view(table, index)
        table.cache[index] = replace(_common_view(table), game=game_view, own=own_view)
    return cast(TableView, table.cache[index])


def view_own(table: Table, user_id: int) -> OwnView | None:
    """Return only the private part of a user's view, or None if they have no seat."""
    index = table.seat_of(user_id)
    if index is None:
        return None
    return _build_own_view(table, index)


def public_stamp(table: Table) -> object:
    """Return a value that changes whenever anything that a spectator may know does.

    It costs a fraction of what a whole view does.
    """
    rounds = table.game.rounds if table.game else ()
    progress = [
        (len(round_.tricks), len(round_.trick), round_.bids.count(None), round_.pending)
        for round_ in rounds
    ]
    return _common_view(table), table.place.language, progress


def trick_stamp(table: Table, game: Game) -> object:
    """Return a stamp like `public_stamp`, but one that ignores single bids and cards.

    It changes when the bids are revealed and when a trick ends, and ignores the clocks.
    """
    view = _common_view(table)
    seats = tuple(structs.replace(seat, deadline=None) for seat in view.seats)
    view_without_clocks = replace(view, seats=seats, result_ends_at=None)

    round_ = game.rounds[-1]
    progress = (round_.number, round_.revealed, len(round_.tricks), round_.powers)
    are_shots_revealed = None not in round_.shots
    return (
        view_without_clocks,
        view.is_a_clock_cut_short,
        table.place.language,
        progress,
        are_shots_revealed,
    )


def private_stamp(table: Table, index: int) -> object:
    """Return a value that changes whenever a seat's own secrets or settings do."""
    seat = table.seats[index]
    rounds = table.game.rounds if table.game else ()
    # A shot is a seat's secret choice of grapeshot or a cannonball. `shots` is empty
    # unless the rules have that choice, so it is sliced and not indexed.
    bids_and_shots = [
        (round_.bids[index], round_.shots[index : index + 1]) for round_ in rounds
    ]
    preferences = table.occupant_of(seat).player.preferences
    return bids_and_shots, seat.orders.queued, seat.orders.plans, preferences


def _common_view(table: Table) -> TableView:
    """Return the view without its game or private part, which all viewers share."""
    if "common view" not in table.cache:
        table.cache["common view"] = _build_common_view(table)
    return cast(TableView, table.cache["common view"])


def _build_common_view(table: Table) -> TableView:
    names = table.names
    pause = table.stops.in_force(StopCause.PAUSE)
    company = company_at(table) if table.status is Status.LOBBY else None

    return TableView(
        id=table.id,
        name=table.name,
        origin=table.origin,
        status=table.status,
        rules=table.rules,
        seed_hash=seed_hash(table.seed),
        seats=tuple(_build_seat_view(table, seat, names) for seat in table.seats),
        guild_id=table.guild_id,
        channel_id=table.place.channel_id,
        place_id=table.place.id,
        in_thread=table.place.in_thread,
        reach_problem=table.place.reach_problem,
        pace=table.terms.pace,
        limits=table.terms.limits,
        casual=table.terms.casual,
        rating_verdict=table.terms.rating_verdict
        if table.game
        else table.verdict_if_dealt_now,
        min_people=table.terms.policy.min_people,
        company=company,
        seat_by_zone=table.lobby.seat_by_zone,
        keeps_out_leavers=table.lobby.keeps_out_leavers,
        start_at=table.lobby.start_at,
        start_with=table.lobby.start_with,
        waits_for=table.lobby.waits_for,
        closes_at=table.lobby.closes_at,
        warm_up_ends=pauses.end_of(table, StopCause.WARM_UP),
        paused_by=pause.by_seat if pause else None,
        pause_ends=pauses.end_of(table, StopCause.PAUSE),
        is_stalled=pauses.is_stalled(table),
        stall_ends=pauses.stall_ends_at(table, outages=()),
        async_votes_needed=pauses.votes_needed_for_async(table),
        finish_by=table.times.finish_by,
        result_ends_at=table.times.result_ends_at,
        result_shown_of=table.times.result_shown_of,
        ending=table.result.ending,
        forfeits=table.result.forfeits,
        stand_in_moves=table.result.stand_in_moves,
    )


def _build_seat_view(
    table: Table, seat: Seat, names: Mapping[int | str, str]
) -> SeatView:
    if seat.occupants:
        player = table.occupant_of(seat).player
        name = names[player.id]
        user_id = player.user_id
    else:
        name = names[seat.computer]
        user_id = None

    return SeatView(
        key=lobby.seat_key(seat),
        name=name,
        control=seat.control,
        level=seat.level,
        user_id=user_id,
        is_host=seat.holder == table.host,
        deadline=deadlines.effective_deadline(table, seat),
        away_until=_away_until(table, seat),
        wants_to_end=seat.holder in table.votes.to_end,
        wants_async=seat.holder in table.votes.for_async,
        was_taken_away=table.was_taken_away(seat),
    )


def _away_until(table: Table, seat: Seat) -> float | None:
    """Return when the seat's latest time away ends, unless that is known to be past.

    A view has no clock, so the time of the last move or visit stands in for now.
    """
    times_away = seat.timing.stops.with_causes(StopCause.AWAY)
    if not times_away:
        return None
    back_at = times_away[-1].end
    last_activity = max(table.times.touched_at, seat.visits.active_at)
    if back_at is None or back_at <= last_activity:
        return None
    return back_at


def _build_own_view(table: Table, index: int) -> OwnView:
    seat = table.seats[index]
    return OwnView(
        seat=index,
        preferences=table.occupant_of(seat).player.preferences,
        reserve_left=deadlines.reserve_left(table, seat),
        timeouts=seat.timing.timeouts,
        has_paused=seat.timing.has_paused,
        seen=seat.visits.seen,
        seen_before_visit=seat.visits.seen_before_visit,
        acted_after=seat.visits.acted_after,
        made_for=seat.visits.made_for,
        rounds_done=seat.visits.rounds_done,
        come_back_by=visits.come_back_by(table, seat),
        loses_the_rest=seat.orders.loses_the_rest,
        orders=seat.orders.queued,
        plans=seat.orders.plans,
        dropped_orders=seat.orders.dropped,
    )
