"""Days and pings for a game at each pace, played through the club's own code on a virtual clock.

Async: each player is awake from 07 to 23 in their zone and looks in at random, on average hourly.
A visit makes every move that awaits them. Pings do not bring them back any sooner.
"With orders" means that they have "play my only legal card" on, and give orders before they leave.
As soon as they have bid, they order "lose once my bid is met" in every round. In half of the rounds
where it is not yet met, they add an order for the next trick: take it if they hold a winner, else a
card for each suit. Orders that do not apply are dropped, as in any game. In the variant "given late",
the lasting order is "lose every trick", and waits for the first visit that finds the bid met.

Live: each decision takes a random time, on average 3 seconds for quick players and 9 for slow ones.
"""

import argparse
import heapq
import json
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple

from club.clocks.timeline import Routine, Timeline
from club.clocks.units import DAY, HOUR, MINUTE
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.refusals import Refused
from club.tables import lobby, orders, play, upkeep
from club.tables.change import Change, World
from club.tables.estimates import SPREADS
from club.tables.pace import Pace
from club.tables.seat import Order, OrderKind, Plan
from club.tables.table import Author
from game.cards import Suit, as_playable
from game.computer.heuristic import card_chances, choose
from game.following import legal_cards
from game.moves import Bid, Owed
from game.rules import MOST_SEATS, Rules
from game.views import RoundView, view_round

WORLDWIDE = (-8, -5, 1, 9)
EPOCH = 1_800_000_000
QUICK, SLOW = 3, 9


class Measured(NamedTuple):
    seconds: float
    pings_a_player: float
    share_by_order: float


class Simulation:
    def __init__(
        self,
        pace: Pace,
        offsets: Sequence[int],
        use_orders: bool,
        seed: int,
        by_zone: bool = True,
    ) -> None:
        self.rng = Random(seed)
        self.world = World(rng=self.rng)
        self.now = self.began = EPOCH + self.rng.uniform(0, DAY)
        self.authors: Counter[Author] = Counter()
        self.zones = {
            user: f"UTC{offset:+03}:00" for user, offset in enumerate(offsets, 1)
        }
        people = [
            Person(
                ClubPlayer(user, user, Preferences(zone, play_only_card=use_orders)),
                f"Player {user}",
            )
            for user, zone in self.zones.items()
        ]
        self.table = lobby.new_table(1, 1, people[0], self.now, self.rng)
        self.table.terms.pace, self.table.lobby.seat_by_zone = pace, by_zone
        self.table.rules = Rules(pack=len(people) > Rules().max_seats)
        for person in people[1:]:
            self.act(partial(lobby.join, person=person))
        if len(people) == 1:
            self.act(partial(lobby.add_computer, caller=Caller(1)))
        self.act(lobby.deal)

    def act(self, action: Callable[[Change], object]) -> None:
        change = Change(self.table, self.now, self.world)
        action(change)
        upkeep.settle(change)
        self.authors.update(
            made.author for made in change.moves if not isinstance(made.move, Bid)
        )

    def wait_until(self, moment: float) -> None:
        while (
            self.table.times.wake_at is not None and self.table.times.wake_at <= moment
        ):
            self.now = self.table.times.wake_at
            self.act(lambda _: None)
        self.now = moment

    def owed(self, user: int | None = None) -> list[Owed]:
        owed = [] if self.table.status.over else self.table.running_game.owed()
        return [
            each
            for each in owed
            if user is None or each.seat == self.table.seat_of(user)
        ]

    def move(self, owed: Owed) -> None:
        caller = Caller(self.table.seats[owed.seat].occupants[-1])
        view = view_round(self.table.running_game.round(owed.round), owed.seat)
        move = choose(view)
        if isinstance(move, Bid):
            self.act(lambda change: play.bid(change, caller, view.number, move.tricks))
        else:
            self.act(
                lambda change: play.play(
                    change, caller, view.number, view.trick_number, move.card
                )
            )

    def queue_orders(self, user: int, plan: Plan) -> None:
        seat = self.table.seat_of(user)
        assert seat is not None
        for round_ in () if self.table.status.over else self.table.running_game.rounds:
            view = view_round(round_, seat)
            trick = orders.next_trick(view)
            # The coin is tossed once for each trick, however often the player looks in.
            heads = Random(f"{self.began}{user}{view.number}/{trick}").random() < 0.5
            if trick and view.my_need > 0 and heads:
                order = plausible_order(view, trick)
                self.act(
                    partial(
                        orders.give,
                        caller=Caller(user),
                        round_number=view.number,
                        order=order,
                    )
                )
        with suppress(Refused):  # It may fit nowhere.
            self.act(partial(orders.give_plan, caller=Caller(user), plan=plan))

    def measured(self) -> Measured:
        assert self.table.times.ended_at is not None
        pings = sum(seat.pings.sent for seat in self.table.seats) / len(self.zones)
        chosen = self.authors.total() - self.authors[Author.FORCED]
        return Measured(
            self.table.times.ended_at - self.began,
            pings,
            self.authors[Author.ORDER] / chosen,
        )


def plausible_order(view: RoundView, trick: int) -> Order:
    if any(trying > 0.6 for _ducking, trying in card_chances(view).values()):
        return Order(trick, OrderKind.TAKE)
    lowest = {
        suit.value: as_playable(legal_cards(view.hand, suit))[0].id for suit in Suit
    }
    return Order(trick, OrderKind.BY_SUIT, by_suit=lowest)


def play_async(
    pace: Pace,
    offsets: Sequence[int],
    use_orders: bool,
    seed: int,
    by_zone: bool = True,
    plan: Plan = Plan.LOSE_ONCE_MET,
) -> Measured:
    game = Simulation(pace, offsets, use_orders, seed, by_zone)

    def next_visit(user: int) -> tuple[float, int]:
        return Timeline(Routine(game.zones[user])).after(
            game.now, game.rng.expovariate(1 / HOUR)
        ), user

    visits = sorted(next_visit(user) for user in game.zones)
    while not game.table.status.over:
        moment, user = visits[0]
        game.wait_until(moment)
        while owed := game.owed(user):
            game.move(owed[0])
        if use_orders:
            game.queue_orders(user, plan)
        heapq.heapreplace(visits, next_visit(user))
    return game.measured()


def play_spread(
    pace: Pace, people: int, spread: int, use_orders: bool, seed: int
) -> Measured:
    """Two players live that many hours apart, and the rest anywhere between."""
    between = Random(seed).choices(range(spread + 1), k=people - 2)
    return play_async(
        pace, [hours - 8 for hours in (0, spread, *between)], use_orders, seed
    )


def play_live(people: int, seconds_a_move: float, seed: int) -> Measured:
    game = Simulation(Pace.LIVE, [0] * people, False, seed)
    while owed := game.owed():
        # Everyone who owes a bid thinks at the same time.
        began = game.now
        for delay, each in sorted(
            (game.rng.gammavariate(3, seconds_a_move / 3), each) for each in owed
        ):
            game.wait_until(began + delay)
            if each in game.owed():
                game.move(each)
    return game.measured()


def run(job: Callable[[int], Measured], games: int) -> list[Measured]:
    with Pool() as pool:
        return pool.map(job, range(games))


def report(games: int) -> None:
    def line(label: str, results: list[Measured], unit: int, unit_name: str) -> float:
        seconds, pings, by_order = (
            statistics.median(column) for column in zip(*results, strict=True)
        )
        print(
            f"{label:34}{seconds / unit:6.2f} {unit_name:8}{pings:6.1f} pings each{by_order:6.0%} by order"
        )
        return seconds

    print(f"Medians of {games} games, four players")
    line(
        "live, quick players",
        run(partial(play_live, 4, QUICK), games),
        MINUTE,
        "minutes",
    )
    line(
        "live, slow players", run(partial(play_live, 4, SLOW), games), MINUTE, "minutes"
    )
    for use_orders, suffix in ((False, ""), (True, ", with orders")):
        at_once, by_round = (
            line(
                label + suffix,
                run(partial(play_async, pace, WORLDWIDE, use_orders), games),
                DAY,
                "days",
            )
            for pace, label in (
                (Pace.AT_ONCE, "all rounds at once"),
                (Pace.BY_ROUND, "round by round"),
            )
        )
        print(f"  all at once is {by_round / at_once:.1f} times quicker")
    late = partial(play_async, Pace.AT_ONCE, WORLDWIDE, True, plan=Plan.LOSE)
    line("all at once, orders given late", run(late, games), DAY, "days")
    drawn = partial(play_async, Pace.AT_ONCE, WORLDWIDE, False, by_zone=False)
    line("all rounds at once, random seats", run(drawn, games), DAY, "days")


def write_estimates(games: int) -> None:
    """The low figure is the first decile of the quick case, and the high one the last of the slow case."""

    def bounds(
        quick: Callable[[int], Measured], slow: Callable[[int], Measured]
    ) -> list[int]:
        low, high = (
            statistics.quantiles([each.seconds for each in run(job, games)], n=10)
            for job in (quick, slow)
        )
        return [round(low[0]), round(high[-1])]

    figures: dict[str, dict[int, dict[int, list[int]]]] = {pace: {} for pace in Pace}
    for people in range(1, MOST_SEATS + 1):
        figures[Pace.LIVE][people] = {
            0: bounds(*(partial(play_live, people, each) for each in (QUICK, SLOW)))
        }
        for pace in (Pace.AT_ONCE, Pace.BY_ROUND) if people > 1 else ():
            figures[pace][people] = {}
            for spread in SPREADS:
                jobs = (
                    partial(play_spread, pace, people, spread, use_orders)
                    for use_orders in (True, False)
                )
                figures[pace][people][spread] = bounds(*jobs)
    Path(__file__).parent.parent.joinpath("club/tables/estimates.json").write_text(
        json.dumps(figures) + "\n"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument(
        "--write",
        action="store_true",
        help="rewrite the estimates that the lobby shows",
    )
    options = parser.parse_args()
    (write_estimates if options.write else report)(options.games)
