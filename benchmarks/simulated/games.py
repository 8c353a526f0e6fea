"""Playing whole simulated games, and what is measured of them."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from benchmarks.simulated.habits import looks
from benchmarks.simulated.players import SimulatedPerson
from benchmarks.simulated.table import SimulatedTable
from club.tables.estimates import Habit
from club.tables.pace import Pace
from club.tables.table import Author
from game.rules import STANDARD_SCHEDULE, Rules

FOUR_ZONES = (-8, -5, 1, 9)
WESTERNMOST_UTC_OFFSET = -8
THINKING_TIME_SHAPE = 3
"""The shape of the gamma distribution that a live decision's time is drawn from."""


class PlayedGame(NamedTuple):
    seconds: float
    taps_each: float
    pings_each: float
    share_of_empty_visits: float
    stand_in_moves: int
    reserve_seconds: float
    """The overtime that all the seats have used together."""
    totals: tuple[int, ...]
    """Each person's total, in the order of their users."""


@dataclass(frozen=True)
class AsyncGame:
    """A kind of async game, of which `play` plays one for each seed."""

    habit: Habit
    hand_sizes: tuple[int, ...] = STANDARD_SCHEDULE
    acceptance: float = 1.0
    """The chance that a person accepts an offer."""
    pace: Pace = Pace.AT_ONCE
    people: int = len(FOUR_ZONES)
    spread: int | None = None
    """The hours between the two who live furthest apart, or None for `FOUR_ZONES`."""
    computers: int = 0
    seat_by_zone: bool = True
    only_first_accepts: bool = False
    """Whether everyone but the first person declines every offer."""
    checks_screens: bool = False

    @property
    def rules(self) -> Rules:
        return rules_for(self.people + self.computers, self.hand_sizes)

    def play(self, seed: int) -> PlayedGame:
        rng = Random(f"people of {seed}")
        utc_offsets = self._draw_utc_offsets(rng)
        table = SimulatedTable(
            seed,
            self.pace,
            self.rules,
            utc_offsets,
            computers=self.computers,
            seat_by_zone=self.seat_by_zone,
        )

        people = {}
        visits: list[Iterator[tuple[float, int]]] = []
        for user, utc_offset in enumerate(utc_offsets, start=1):
            declines_all = self.only_first_accepts and user > 1
            acceptance = 0 if declines_all else self.acceptance
            tosses = Random(f"tosses of {user} in {seed}")
            people[user] = SimulatedPerson(
                user, table, acceptance, tosses, self.checks_screens
            )
            moments = looks(self.habit, utc_offset, table.now, Random(rng.random()))
            visits.append(zip(moments, repeat(user)))

        for moment, user in heapq.merge(*visits):
            table.wait_until(moment)
            if table.is_over:
                break
            people[user].visit()
        return _measure(table, list(people.values()))

    def _draw_utc_offsets(self, rng: Random) -> Sequence[int]:
        if self.spread is None:
            return FOUR_ZONES
        hours_between = rng.choices(range(self.spread + 1), k=self.people - 2)
        hours_east = [0, self.spread, *hours_between]
        return [WESTERNMOST_UTC_OFFSET + hours for hours in hours_east]


@dataclass(frozen=True)
class LiveGame:
    """A kind of live game. One person alone gets a computer as their rival."""

    people: int
    seconds_per_move: float

    def play(self, seed: int) -> PlayedGame:
        rng = Random(f"people of {seed}")
        computers = 1 if self.people == 1 else 0
        rules = rules_for(self.people + computers, STANDARD_SCHEDULE)
        table = SimulatedTable(
            seed, Pace.LIVE, rules, [0] * self.people, computers=computers
        )
        users = range(1, self.people + 1)
        people = [SimulatedPerson(user, table, 0, rng) for user in users]
        while not table.is_over:
            self._make_owed_moves(table, people, rng)
        return _measure(table, people)

    def _make_owed_moves(
        self, table: SimulatedTable, people: list[SimulatedPerson], rng: Random
    ) -> None:
        """Have all who owe a move think at the same time, as they do for a bid."""
        asked_at = table.now
        scale = self.seconds_per_move / THINKING_TIME_SHAPE
        owing_seats = {owed.seat for owed in table.table.running_game.owed()}
        thinkers = [
            (rng.gammavariate(THINKING_TIME_SHAPE, scale), person)
            for person in people
            if table.table.seat_of(person.user) in owing_seats
        ]
        for seconds, person in sorted(thinkers, key=lambda thinker: thinker[0]):
            table.wait_until(asked_at + seconds)
            # A timer may have made the move in the meantime.
            for round_ in table.view(person.user).rounds_awaiting_me:
                person.move(round_)


def rules_for(seats: int, hand_sizes: tuple[int, ...]) -> Rules:
    """Return the standard rules, with the Expansion Pack if the seats need it."""
    return Rules(hand_sizes=hand_sizes, pack=seats > Rules().max_seats)


def play_many(play: Callable[[int], PlayedGame], seeds: range) -> list[PlayedGame]:
    with Pool() as pool:
        return pool.map(play, seeds)


def _measure(table: SimulatedTable, people: list[SimulatedPerson]) -> PlayedGame:
    seats = table.table.seats
    visits = sum(person.visits for person in people)
    empty_visits = sum(person.empty_visits for person in people)

    totals = []
    for person in people:
        view = table.view(person.user)
        assert view.own
        totals.append(view.totals[view.own.seat])

    return PlayedGame(
        seconds=table.seconds_played,
        taps_each=sum(person.taps for person in people) / len(people),
        pings_each=sum(seat.pings.sent for seat in seats) / len(people),
        share_of_empty_visits=empty_visits / visits if visits else 0,
        stand_in_moves=table.moves_by_author[Author.STAND_IN],
        reserve_seconds=sum(seat.timing.reserve_used for seat in seats),
        totals=tuple(totals),
    )
