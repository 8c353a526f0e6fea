"""Measures how long a game lasts, for people who look in once or three times a day.

The games are played through the club's own code, on a virtual clock and with the
default time limits. Four people live at UTC−8, −5, +1 and +9, and sleep from 23 to 07.

Three looks a day are at 9, 14 and 20 o'clock. One look a day is at an hour of the
person's own, between 9 and 21. Each look is up to two hours early or late, and a ping
brings nobody back any sooner.

A person opens their hand, and answers each page that it shows. The computer player
`medium` chooses their bids and cards. They accept each offer with the chance that its
row states, and give no other order. In the first table, every page is drawn, and a tap
on a button that it lacks stops the benchmark.

Run: python -m benchmarks.pace [--games 200] [--only PART…] [--write]
"""

import argparse
import math
import statistics
from collections.abc import Callable
from dataclasses import replace

from benchmarks.simulated.figures import (
    HALF_OF_THE_OFFERS,
    QUICK_SECONDS_PER_MOVE,
    SLOW_SECONDS_PER_MOVE,
    write_figures,
)
from benchmarks.simulated.games import AsyncGame, LiveGame, PlayedGame, play_many
from club.clocks.units import DAY, HOUR, MINUTE
from club.events.event import LARGEST_TABLE
from club.events.fitting import propose_round_days
from club.tables.estimates import SPREADS, Company, Habit, over_days
from club.tables.pace import Pace
from game.rules import SHORT_HANDS, STANDARD_SCHEDULE
from game.schedules import SCHEDULES

GAMES_FOR_EACH_FIGURE = 30
_ACCEPTANCES = (1.0, HALF_OF_THE_OFFERS, 0.0)
_NAME_BY_SCHEDULE = {sizes: name for name, sizes in SCHEDULES.items()}


def main() -> None:
    parts: dict[str, Callable[[int], None]] = {
        "lengths": report_lengths,
        "others": report_other_tables,
        "league": report_league,
        "cost": report_cost_of_offers,
        "live": report_live,
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument(
        "--write",
        action="store_true",
        help="rewrite the figures from which the lobby makes its estimates",
    )
    options = parser.parse_args()
    if options.write:
        write_figures(GAMES_FOR_EACH_FIGURE)
        return
    for name in options.only:
        parts[name](options.games)


def report_lengths(games: int) -> None:
    print(f"Four zones, all rounds at once: medians of {games} games")
    for habit in Habit:
        for hand_sizes in (STANDARD_SCHEDULE, SHORT_HANDS):
            for acceptance in _ACCEPTANCES:
                kind = AsyncGame(habit, hand_sizes, acceptance, checks_screens=True)
                _print_row(kind, games)
        _print_row(AsyncGame(habit, SHORT_HANDS, seat_by_zone=False), games)


def report_other_tables(games: int) -> None:
    """Try the estimates and the clock on other tables, with a quarter of the games."""
    games = max(games // 4, 1)
    print(f"Other tables: medians of {games} games")
    for habit in Habit:
        usual = AsyncGame(habit, acceptance=HALF_OF_THE_OFFERS)
        for kind in (
            replace(usual, people=2, spread=0),
            replace(usual, people=2, spread=8, computers=2),
            replace(usual, people=3, spread=8, hand_sizes=SCHEDULES["even"]),
            replace(usual, people=6, spread=0, hand_sizes=SCHEDULES["swift"]),
            replace(usual, hand_sizes=SCHEDULES["broadside"]),
            replace(usual, pace=Pace.BY_ROUND),
        ):
            _print_row(kind, games)

    never_accepts = AsyncGame(Habit.ONCE_A_DAY, acceptance=0)
    _print_row(replace(never_accepts, hand_sizes=SCHEDULES["broadside"]), games)
    _print_row(replace(never_accepts, pace=Pace.BY_ROUND), games)


def report_league(games: int) -> None:
    usual = AsyncGame(Habit.ONCE_A_DAY, SHORT_HANDS, HALF_OF_THE_OFFERS)
    round_days = propose_round_days(usual.rules)
    print(f"A default league's round of {round_days} days, in {games} games each")
    for kind in (
        usual,
        replace(usual, people=LARGEST_TABLE, spread=SPREADS[-1]),
        replace(usual, people=LARGEST_TABLE, spread=0),
    ):
        played = _play(kind, games)
        in_time = statistics.mean(game.seconds <= round_days * DAY for game in played)
        print(f"  {_describe(kind)}: {in_time:.0%} end in time", flush=True)


def report_cost_of_offers(games: int) -> None:
    """Play each deal twice: with one person accepting every offer, and then none."""
    games *= 5  # A game's points vary far more than its length does.
    print(f"What accepting every offer costs one person, over {games} pairs of games")
    for hand_sizes in (STANDARD_SCHEDULE, SHORT_HANDS):
        accepting = AsyncGame(Habit.ONCE_A_DAY, hand_sizes, only_first_accepts=True)
        declining = replace(accepting, acceptance=0)
        with_offers = [game.totals[0] for game in _play(accepting, games)]
        by_hand = [game.totals[0] for game in _play(declining, games)]

        costs = [
            own - ordered for own, ordered in zip(by_hand, with_offers, strict=True)
        ]
        error = statistics.stdev(costs) / math.sqrt(games)
        print(
            f"  {_NAME_BY_SCHEDULE[hand_sizes]}: "
            f"{statistics.mean(costs):.0f} ± {error:.0f} points "
            f"of {statistics.mean(by_hand):.0f}"
        )


def report_live(games: int) -> None:
    print(f"Live, four people: medians of {games} games")
    for seconds_per_move in (QUICK_SECONDS_PER_MOVE, SLOW_SECONDS_PER_MOVE):
        played = play_many(LiveGame(4, seconds_per_move).play, range(games))
        minutes = statistics.median(game.seconds for game in played) / MINUTE
        print(f"  {seconds_per_move} s a move: {minutes:.0f} minutes")


def _print_row(kind: AsyncGame, games: int) -> None:
    played = _play(kind, games)
    spread = SPREADS[-1] if kind.spread is None else kind.spread
    company = Company(kind.people, kind.computers, spread)
    low, high = over_days(company, kind.rules, kind.pace, kind.habit)
    share_held = statistics.mean(low <= game.seconds <= high for game in played)

    days = statistics.median(game.seconds for game in played) / DAY
    taps = statistics.median(game.taps_each for game in played)
    pings = statistics.median(game.pings_each for game in played)
    empty_visits = statistics.median(game.share_of_empty_visits for game in played)
    stand_in_moves = sum(game.stand_in_moves for game in played)
    reserve_hours = sum(game.reserve_seconds for game in played) / HOUR
    print(f"  {_describe(kind)}")
    print(
        f"    {days:.2f} days; the estimate of {low / DAY:.3g} to {high / DAY:.3g} "
        f"holds {share_held:.0%}; {taps:.0f} taps and {pings:.0f} pings each; "
        f"{empty_visits:.0%} empty visits; in all games, {stand_in_moves} moves by "
        f"stand-ins and {reserve_hours:.0f} hours of reserve",
        flush=True,
    )


def _describe(kind: AsyncGame) -> str:
    facts = [
        kind.habit.value,
        _NAME_BY_SCHEDULE[kind.hand_sizes],
        f"{kind.acceptance:.0%} of the offers accepted",
    ]
    if kind.pace is Pace.BY_ROUND:
        facts.append("round by round")
    if kind.spread is not None:
        facts.append(f"{kind.people} people up to {kind.spread} hours apart")
    if kind.computers:
        facts.append(f"{kind.computers} computers")
    if not kind.seat_by_zone:
        facts.append("seats by lot")
    return ", ".join(facts)


def _play(kind: AsyncGame, games: int) -> list[PlayedGame]:
    return play_many(kind.play, range(games))


if __name__ == "__main__":
    main()
