"""Measures how long a game lasts at each pace, and how many pings it takes.

The games are played through the club's own code on a virtual clock, and the computer
player `medium` chooses every move. An order tells the bot what to play for someone who
is away, and a plan is an order that lasts for the rest of a round.

Live: each decision takes a random time, on average 3 seconds for quick players and 9
for slow ones.

Async: each player is awake from 07 to 23 in their zone, and looks in at random, on
average hourly. A visit makes every move that awaits them. Pings do not bring them back
any sooner.

"With orders" means that they have "play my only legal card" on, and give orders before
they leave. As soon as they have bid, they order "lose once my bid is met" in every
round. In half of the rounds where the bid is not yet met, they add an order for the
next trick: to take it if they hold a winner, and otherwise a card for each suit. Orders
that do not apply are dropped, as in any game. In the variant "given late", the plan is
"lose every trick", and a player gives it at the first visit that finds their bid met.

Run: python -m benchmarks.pace [--games 200] [--write]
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

from club.clocks.timeline import SleepRoutine, Timeline
from club.clocks.units import DAY, HOUR, MINUTE
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.refusals import Refused
from club.tables import lobby, orders, play, upkeep
from club.tables.change import Change, World
from club.tables.estimates import SPREADS
from club.tables.order_rules import next_trick
from club.tables.pace import Pace
from club.tables.seat import Order, OrderKind, Plan
from club.tables.table import Author
from game.cards import Suit, as_playable
from game.computer.heuristic import card_chances, choose
from game.following import legal_cards
from game.moves import Bid, Owed, Play
from game.rules import MOST_SEATS, Rules
from game.views import RoundView, view_round

ESTIMATES_FILE = Path(__file__).parents[1] / "club/tables/estimates.json"

WORLDWIDE_UTC_OFFSETS = (-8, -5, 1, 9)
WESTERNMOST_UTC_OFFSET = -8
EARLIEST_START = 1_800_000_000
"""Each game starts at a random moment in the day after this Unix time."""

QUICK_SECONDS_PER_MOVE = 3
SLOW_SECONDS_PER_MOVE = 9
THINKING_TIME_SHAPE = 3
"""The shape of the gamma distribution that a live decision's time is drawn from."""
WINNER_CHANCE = 0.6
"""A card counts as a winner if its chance of taking a trick is above this."""

SECONDS_BY_UNIT = {"minutes": MINUTE, "days": DAY}


class GameLength(NamedTuple):
    """What is measured of one game."""

    seconds: float
    pings_per_player: float
    share_by_order: float
    """The share of cards that an order played, among those that were not forced."""


class Visit(NamedTuple):
    """A player's next look at an async game. Visits sort by their time."""

    at: float
    user: int


PlayGame = Callable[[int], GameLength]
"""A function that plays one game, given its seed."""


def main() -> None:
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
    if options.write:
        write_estimates(options.games)
    else:
        report(options.games)


# The report.


def report(games: int) -> None:
    print(f"Medians of {games} games, four players")
    quick = partial(play_live, people=4, seconds_per_move=QUICK_SECONDS_PER_MOVE)
    slow = partial(play_live, people=4, seconds_per_move=SLOW_SECONDS_PER_MOVE)
    _print_medians("live, quick players", quick, games, unit="minutes")
    _print_medians("live, slow players", slow, games, unit="minutes")

    _compare_async_paces(games, use_orders=False)
    _compare_async_paces(games, use_orders=True)

    at_once = partial(play_async, pace=Pace.AT_ONCE, utc_offsets=WORLDWIDE_UTC_OFFSETS)
    late_orders = partial(at_once, use_orders=True, plan=Plan.LOSE)
    random_seats = partial(at_once, use_orders=False, seat_by_zone=False)
    _print_medians("all at once, orders given late", late_orders, games)
    _print_medians("all rounds at once, random seats", random_seats, games)


def _compare_async_paces(games: int, *, use_orders: bool) -> None:
    suffix = ", with orders" if use_orders else ""
    worldwide = partial(
        play_async, utc_offsets=WORLDWIDE_UTC_OFFSETS, use_orders=use_orders
    )
    at_once = partial(worldwide, pace=Pace.AT_ONCE)
    by_round = partial(worldwide, pace=Pace.BY_ROUND)
    at_once_seconds = _print_medians("all rounds at once" + suffix, at_once, games)
    by_round_seconds = _print_medians("round by round" + suffix, by_round, games)
    print(f"  all at once is {by_round_seconds / at_once_seconds:.1f} times quicker")


def _print_medians(
    label: str, play_game: PlayGame, games: int, unit: str = "days"
) -> float:
    """Play that many games, print a line of medians, and return the median seconds."""
    results = _play_in_parallel(play_game, games)
    seconds = statistics.median(result.seconds for result in results)
    pings = statistics.median(result.pings_per_player for result in results)
    by_order = statistics.median(result.share_by_order for result in results)
    length = seconds / SECONDS_BY_UNIT[unit]
    print(
        f"{label:34}{length:6.2f} {unit:8}"
        f"{pings:6.1f} pings each{by_order:6.0%} by order"
    )
    return seconds


def _play_in_parallel(play_game: PlayGame, games: int) -> list[GameLength]:
    seeds = range(games)
    with Pool() as pool:
        return pool.map(play_game, seeds)


# The lobby's estimates.


def write_estimates(games: int) -> None:
    """Write a low and a high length for each pace, number of people and spread.

    A spread is the number of hours between the players who live furthest apart.
    """
    estimates: dict[str, dict[int, dict[int, list[int]]]] = {pace: {} for pace in Pace}
    for people in range(1, MOST_SEATS + 1):
        # In a live game the spread does not matter, so it has only the spread 0.
        estimates[Pace.LIVE][people] = {0: _estimate_live(people, games)}

    for pace in (Pace.AT_ONCE, Pace.BY_ROUND):
        # One person alone waits for nobody, and so gets the estimate of a live game.
        for people in range(2, MOST_SEATS + 1):
            estimates[pace][people] = {
                spread: _estimate_async(pace, people, spread, games)
                for spread in SPREADS
            }
    ESTIMATES_FILE.write_text(json.dumps(estimates) + "\n")


def _estimate_live(people: int, games: int) -> list[int]:
    quick = partial(play_live, people=people, seconds_per_move=QUICK_SECONDS_PER_MOVE)
    slow = partial(play_live, people=people, seconds_per_move=SLOW_SECONDS_PER_MOVE)
    return _measure_low_and_high(quick, slow, games)


def _estimate_async(pace: Pace, people: int, spread: int, games: int) -> list[int]:
    play_game = partial(play_with_spread, pace=pace, people=people, spread=spread)
    quick = partial(play_game, use_orders=True)
    slow = partial(play_game, use_orders=False)
    return _measure_low_and_high(quick, slow, games)


def _measure_low_and_high(quick: PlayGame, slow: PlayGame, games: int) -> list[int]:
    """Return the quick case's first decile and the slow case's last, in seconds."""
    low = _measure_deciles(quick, games)[0]
    high = _measure_deciles(slow, games)[-1]
    return [round(low), round(high)]


def _measure_deciles(play_game: PlayGame, games: int) -> list[float]:
    results = _play_in_parallel(play_game, games)
    return statistics.quantiles([result.seconds for result in results], n=10)


# Playing one game.


def play_live(seed: int, *, people: int, seconds_per_move: float) -> GameLength:
    game = SimulatedGame(seed, Pace.LIVE, utc_offsets=[0] * people, use_orders=False)
    scale = seconds_per_move / THINKING_TIME_SHAPE
    while decisions := game.list_owed():
        # Everyone who owes a bid thinks at the same time.
        asked_at = game.now
        timed_decisions = [
            (game.rng.gammavariate(THINKING_TIME_SHAPE, scale), owed)
            for owed in decisions
        ]
        for thinking_seconds, owed in sorted(timed_decisions):
            game.wait_until(asked_at + thinking_seconds)
            # A timer may have made the move in the meantime.
            if owed in game.list_owed():
                game.make_move(owed)
    return game.measure()


def play_with_spread(
    seed: int, *, pace: Pace, people: int, spread: int, use_orders: bool
) -> GameLength:
    """Play an async game in which two people live `spread` hours apart.

    The other people live anywhere between those two.
    """
    hours_between = Random(seed).choices(range(spread + 1), k=people - 2)
    hours_east = [0, spread] + hours_between
    utc_offsets = [WESTERNMOST_UTC_OFFSET + hours for hours in hours_east]
    return play_async(seed, pace=pace, utc_offsets=utc_offsets, use_orders=use_orders)


def play_async(
    seed: int,
    *,
    pace: Pace,
    utc_offsets: Sequence[int],
    use_orders: bool,
    seat_by_zone: bool = True,
    plan: Plan = Plan.LOSE_ONCE_MET,
) -> GameLength:
    """Play an async game. With `use_orders`, every player gives `plan`."""
    game = SimulatedGame(
        seed, pace, utc_offsets, use_orders=use_orders, seat_by_zone=seat_by_zone
    )
    # This is a heap with each player's next visit. A sorted list is a valid heap.
    visits = sorted(game.draw_next_visit(user) for user in game.zone_by_user)
    while not game.table.status.is_over:
        visit = visits[0]
        game.wait_until(visit.at)
        while decisions := game.list_owed_by(visit.user):
            game.make_move(decisions[0])
        if use_orders:
            game.give_orders(visit.user, plan)
        heapq.heapreplace(visits, game.draw_next_visit(visit.user))
    return game.measure()


class SimulatedGame:
    """A table in memory, on a clock that moves only when it is told to."""

    def __init__(
        self,
        seed: int,
        pace: Pace,
        utc_offsets: Sequence[int],
        *,
        use_orders: bool,
        seat_by_zone: bool = True,
    ) -> None:
        """Seat a person for each offset, and deal. One alone gets a computer rival."""
        self.rng = Random(seed)
        self.world = World(rng=self.rng)
        self.started_at = EARLIEST_START + self.rng.uniform(0, DAY)
        self.now = self.started_at
        self.cards_by_author: Counter[Author] = Counter()
        self.zone_by_user = {
            user: f"UTC{offset:+03}:00"
            for user, offset in enumerate(utc_offsets, start=1)
        }

        people = []
        for user, zone in self.zone_by_user.items():
            preferences = Preferences(zone, play_only_card=use_orders)
            people.append(Person(ClubPlayer(user, user, preferences), f"Player {user}"))
        host, *guests = people

        self.table = lobby.new_table(
            guild_id=1, channel_id=1, host=host, now=self.now, rng=self.rng
        )
        self.table.terms.pace = pace
        self.table.lobby.seat_by_zone = seat_by_zone
        needs_the_pack = len(people) > Rules().max_seats
        self.table.rules = Rules(pack=needs_the_pack)

        for guest in guests:
            self._apply(partial(lobby.join, person=guest))
        if not guests:
            self._apply(partial(lobby.add_computer, caller=Caller(host.player.id)))
        self._apply(lobby.deal)

    def list_owed(self) -> list[Owed]:
        """Return the decisions that the game is waiting for."""
        if self.table.status.is_over:
            return []
        return self.table.running_game.owed()

    def list_owed_by(self, user: int) -> list[Owed]:
        seat = self.table.seat_of(user)
        return [owed for owed in self.list_owed() if owed.seat == seat]

    def draw_next_visit(self, user: int) -> Visit:
        """Return the user's next visit, which is on average one waking hour away."""
        waking_time = Timeline(SleepRoutine(self.zone_by_user[user]))
        waking_seconds = self.rng.expovariate(1 / HOUR)
        return Visit(at=waking_time.moment_after(self.now, waking_seconds), user=user)

    def wait_until(self, moment: float) -> None:
        """Move the clock on, and fire the table's timer whenever it falls due."""
        while True:
            wake_at = self.table.times.wake_at
            if wake_at is None or wake_at > moment:
                break
            self.now = wake_at
            # An empty change is enough, since `_apply` ends every change with
            # `upkeep.settle`, which acts on whatever has fallen due.
            self._apply(lambda _change: None)
        self.now = moment

    def make_move(self, owed: Owed) -> None:
        """Make the move that `medium` would, as the person who owes the decision."""
        caller = Caller(self.table.seats[owed.seat].occupants[-1])
        view = view_round(self.table.running_game.round(owed.round), owed.seat)
        move = choose(view)

        def act(change: Change) -> None:
            if isinstance(move, Bid):
                play.bid(change, caller, view.number, move.tricks)
            else:
                assert isinstance(move, Play)
                play.play(change, caller, view.number, view.trick_number, move.card)

        self._apply(act)

    def give_orders(self, user: int, plan: Plan) -> None:
        """Give orders for some of the next tricks, and the plan wherever it fits."""
        seat = self.table.seat_of(user)
        assert seat is not None
        if not self.table.status.is_over:
            for round_ in self.table.running_game.rounds:
                self._maybe_order_next_trick(user, view_round(round_, seat))

        with suppress(Refused):  # The plan may fit in no round.
            self._apply(partial(orders.give_plan, caller=Caller(user), plan=plan))

    def measure(self) -> GameLength:
        """Return the figures of the game, which has to be over."""
        assert self.table.times.ended_at is not None
        pings = sum(seat.pings.sent for seat in self.table.seats)
        cards = self.cards_by_author
        chosen_cards = cards.total() - cards[Author.FORCED]
        return GameLength(
            seconds=self.table.times.ended_at - self.started_at,
            pings_per_player=pings / len(self.zone_by_user),
            share_by_order=cards[Author.ORDER] / chosen_cards,
        )

    def _maybe_order_next_trick(self, user: int, view: RoundView) -> None:
        """If the bid still needs tricks, toss a coin to order for the next trick."""
        trick = next_trick(view)
        if not trick or view.my_need <= 0:
            return
        # This seed gives one toss for each trick, however often the player looks in.
        coin = Random(f"{self.started_at}{user}{view.number}/{trick}")
        if coin.random() >= 0.5:
            return
        order = _choose_order(view, trick)
        self._apply(
            lambda change: orders.give_order(change, Caller(user), view.number, order)
        )

    def _apply(self, action: Callable[[Change], object]) -> None:
        """Change the table as the club would, and count who played each card."""
        change = Change(self.table, self.now, self.world)
        action(change)
        upkeep.settle(change)
        for made in change.moves:
            if not isinstance(made.move, Bid):
                self.cards_by_author[made.author] += 1


def _choose_order(view: RoundView, trick: int) -> Order:
    """Return an order to take the trick, if the hand has a card that may well win.

    Otherwise, the order names the lowest legal card for each suit that could be led.
    """
    chances_if_trying = [trying for _ducking, trying in card_chances(view).values()]
    if any(chance > WINNER_CHANCE for chance in chances_if_trying):
        return Order(trick, OrderKind.TAKE)

    card_by_suit = {}
    for suit in Suit:
        lowest_card = as_playable(legal_cards(view.hand, suit))[0]
        card_by_suit[suit.value] = lowest_card.id
    return Order(trick, OrderKind.BY_SUIT, by_suit=card_by_suit)


if __name__ == "__main__":
    main()
