"""A player's running totals and rating, and how one game moves them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from club.league.achievements import Achievement
from club.league.rating import FIRST_MU, FIRST_SIGMA, rated
from club.league.summaries import Performance
from club.tables.stakes import MIN_CARDS
from game.outcomes import Prize

ALL_RATED = 0
ALL_GAMES = -1
THIS_SEASON = -2
"""Only in a query."""
PROVISIONAL_GAMES = 5


class Metric(StrEnum):
    RATING = "rating"
    WINS = "wins"
    AVERAGE = "average"
    ACCURACY = "accuracy"
    BEST = "best"

    @property
    def by_format(self) -> bool:
        return self in (Metric.AVERAGE, Metric.BEST)

    def board(self, game_format: str) -> str:
        return f"{self}/{game_format}" if self.by_format else self.value


@dataclass(slots=True)
class Scores:
    games: int
    total: int
    best: int


@dataclass(slots=True)
class Profile:
    """Stored as JSON: add fields with defaults."""

    mu: float = FIRST_MU
    sigma: float = FIRST_SIGMA
    games: int = 0
    wins: int = 0
    scores: dict[str, Scores] = field(default_factory=dict)
    """By format."""
    by_hand_size: dict[int, tuple[int, int]] = field(default_factory=dict)
    """Exact bids, and all bids."""
    overbid: int = 0
    underbid: int = 0
    zero_bids: int = 0
    zero_bids_made: int = 0
    captures: dict[Prize, int] = field(default_factory=dict)
    win_streak: int = 0
    best_win_streak: int = 0
    bid_streak: int = 0
    best_bid_streak: int = 0
    achievements: list[Achievement] = field(default_factory=list)
    full_games: int = 0
    full_win_streak: int = 0
    full_bid_streak: int = 0
    """These three are toward achievements, and count only games that are long enough to be rated."""

    @property
    def rating(self) -> float:
        """On a scale that starts at 1000."""
        return 1000 + 20 * (self.mu - FIRST_MU)

    @property
    def bids(self) -> int:
        return sum(bids for _exact, bids in self.by_hand_size.values())

    @property
    def accuracy(self) -> float:
        return 1 - (self.overbid + self.underbid) / self.bids if self.bids else 0.0

    def add(self, performance: Performance, game_format: str) -> None:
        self.games += 1
        self.wins += performance.won
        self.win_streak = (self.win_streak + 1) * performance.won
        self.best_win_streak = max(self.best_win_streak, self.win_streak)
        if not performance.forfeited:  # A stand-in's score is nobody's record.
            total = performance.total - performance.tiebreak
            if not (scores := self.scores.get(game_format)):
                scores = self.scores[game_format] = Scores(0, 0, total)
            scores.games += 1
            scores.total += total
            scores.best = max(scores.best, total)
        for each in performance.rounds:
            self._add_bid(each.cards, each.bid, each.won)
        for prize in performance.captures:
            self.captures[prize] = self.captures.get(prize, 0) + 1

    def _add_bid(self, cards: int, bid: int, won: int) -> None:
        exact, bids = self.by_hand_size.get(cards, (0, 0))
        self.by_hand_size[cards] = exact + (bid == won), bids + 1
        self.zero_bids += bid == 0
        if bid == won:
            self.zero_bids_made += bid == 0
            self.bid_streak += 1
            if self.bid_streak > self.best_bid_streak:
                self.best_bid_streak = self.bid_streak
        else:
            self.overbid += bid > won
            self.underbid += bid < won
            self.bid_streak = 0

    def award(
        self, performance: Performance, kept: Iterable[str] = ()
    ) -> list[Achievement]:
        """Returns those that are new. `kept` were earned in this game under an earlier rule."""
        earned = [*map(Achievement, kept)]
        if performance.forfeited:
            self.full_win_streak = self.full_win_streak if performance.won else 0
        elif sum([each.cards for each in performance.rounds]) >= MIN_CARDS:
            earned += [*self._add_full_game(performance), *performance.feats]
        new = [each for each in dict.fromkeys(earned) if each not in self.achievements]
        self.achievements += new
        return new

    def _add_full_game(self, performance: Performance) -> list[Achievement]:
        self.full_games += 1
        self.full_win_streak = (self.full_win_streak + 1) * performance.won
        longest = 0
        for each in performance.rounds:
            self.full_bid_streak = (
                self.full_bid_streak + 1 if each.bid == each.won else 0
            )
            longest = max(longest, self.full_bid_streak)
        over_time = {
            Achievement.FIRST_WIN: performance.won,
            Achievement.HAT_TRICK: self.full_win_streak >= 3,
            Achievement.OLD_SALT: self.full_games >= 50,
            Achievement.DEAD_RECKONING: longest >= 15,
        }
        return [each for each, done in over_time.items() if done]

    def board_rows(self) -> Iterator[tuple[str, float, int]]:
        """Board, value, and the games behind the value."""
        yield Metric.RATING, round(self.rating), self.games
        yield Metric.WINS, self.wins, self.games
        if self.bids:
            yield Metric.ACCURACY, round(self.accuracy, 3), self.games
        for game_format, scores in self.scores.items():
            yield (
                Metric.AVERAGE.board(game_format),
                round(scores.total / scores.games),
                scores.games,
            )
            yield Metric.BEST.board(game_format), scores.best, scores.games


def rate(
    profiles: Sequence[Profile], places: Sequence[int], weighed: bool = True
) -> None:
    """A game weighs the same at any size of table, which ranks best in `benchmarks.ratings`."""
    weight = 1 / max(len(profiles) - 1, 1) if weighed else 1
    after = rated([(profile.mu, profile.sigma) for profile in profiles], places, weight)
    for profile, skill in zip(profiles, after, strict=True):
        profile.mu, profile.sigma = skill
