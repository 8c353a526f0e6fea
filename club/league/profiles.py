"""A player's profile, which holds their rating and running totals.

A scope is a set of games that are added up together, and a player has one profile for
each scope in a server. Each scope has a number. For the games of a season, that is the
season's id. The other scopes are the constants below.

A format is a family of rules whose scores can be compared with one another.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from club.league.achievements import Achievement
from club.league.judging import Judgement
from club.league.rating import FIRST_MU, FIRST_SIGMA, Skill
from club.league.summaries import BidResult, Performance
from club.tables.rating_policy import MIN_CARDS
from game.outcomes import Prize

ALL_RATED_SCOPE = 0
"""The scope of every rated game."""
ALL_GAMES_SCOPE = -1
"""The scope of every game, rated or not. It has no ratings and no leaderboards."""
THIS_SEASON = -2
"""The scope of whichever season is current. It is used only in queries."""

ANONYMOUS = 0
"""The one opponent that stands for all who have erased their data in a season."""

PROVISIONAL_GAMES = 5
"""A rating is shown as provisional until it rests on this many games."""
FIRST_RATING = 1000
RATING_PER_MU = 20

HAT_TRICK_WINS = 3
OLD_SALT_GAMES = 50
DEAD_RECKONING_BIDS = 15


class Metric(StrEnum):
    """What a leaderboard ranks its players by."""

    RATING = "rating"
    WINS = "wins"
    AVERAGE = "average"
    ACCURACY = "accuracy"
    BEST = "best"

    @property
    def has_board_per_format(self) -> bool:
        """Whether this metric has a board for each format, as scores do."""
        return self in (Metric.AVERAGE, Metric.BEST)

    def board_name(self, game_format: str) -> str:
        """Return the name under which this metric's board is stored."""
        return f"{self}/{game_format}" if self.has_board_per_format else self.value


@dataclass(slots=True)
class Scores:
    """A player's final scores in the games of one format."""

    games: int
    total: int
    best: int


@dataclass(slots=True)
class Profile:
    """One player's record in one scope.

    It is stored as JSON: add fields with defaults.
    """

    mu: float = FIRST_MU
    """The estimate of the player's skill."""
    sigma: float = FIRST_SIGMA
    """The uncertainty of that estimate."""
    balances: dict[int, float] = field(default_factory=dict)
    """In a season, what each opponent would have added to `mu` without a cap.

    The keys are the player ids of all whom the player has met in games that they saw
    through. All who erased their data in the season share the key `ANONYMOUS`.
    """
    duels: dict[int, int] = field(default_factory=dict)
    """In a season, how many games were rated against each opponent and nobody else."""
    repeats: int = 0
    """The duels with the most frequent opponent, after the first."""
    games: int = 0
    wins: int = 0
    scores: dict[str, Scores] = field(default_factory=dict)
    """The player's scores in each format of game."""
    by_hand_size: dict[int, tuple[int, int]] = field(default_factory=dict)
    """For each hand size, the number of exact bids and the number of all bids."""
    overbid: int = 0
    """The number of rounds in which the player won fewer tricks than they bid."""
    underbid: int = 0
    zero_bids: int = 0
    zero_bids_made: int = 0
    """How many of the zero bids succeeded."""
    captures: dict[Prize, int] = field(default_factory=dict)
    win_streak: int = 0
    best_win_streak: int = 0
    bid_streak: int = 0
    best_bid_streak: int = 0
    achievements: list[Achievement] = field(default_factory=list)

    # These are for achievements, and count only games long enough to be rated.
    full_games: int = 0
    full_win_streak: int = 0
    full_bid_streak: int = 0

    @property
    def skill(self) -> Skill:
        return self.mu, self.sigma

    @property
    def rating(self) -> float:
        """The estimate of skill, on the scale that players see."""
        return FIRST_RATING + RATING_PER_MU * (self.mu - FIRST_MU)

    @property
    def bid_count(self) -> int:
        """The number of bids that the player has placed."""
        return sum(bids for _exact, bids in self.by_hand_size.values())

    @property
    def accuracy(self) -> float:
        """The share of the player's bids that were exact."""
        if not self.bid_count:
            return 0.0
        return 1 - (self.overbid + self.underbid) / self.bid_count

    def games_for_title(self, *, leave_out_repeats: bool) -> int:
        """Return the number of games that count towards a title."""
        return self.games - self.repeats if leave_out_repeats else self.games

    def add_duel(self, opponent_id: int) -> None:
        self.duels[opponent_id] = self.duels.get(opponent_id, 0) + 1
        self.repeats = max(self.duels.values()) - 1

    def add(self, judgement: Judgement, game_format: str) -> None:
        """Add one game to the totals. `update_ratings` and `award` do the rest."""
        performance = judgement.performance
        self.games += 1
        if performance.won:
            self.wins += 1
            self.win_streak += 1
        elif not judgement.is_walkover:
            self.win_streak = 0
        self.best_win_streak = max(self.best_win_streak, self.win_streak)

        # A forfeited game's score is left out, since the moves were not all their own.
        if not performance.forfeited:
            score_without_tiebreak = performance.total - performance.tiebreak
            self._add_score(score_without_tiebreak, game_format)
        for bid_result in performance.rounds:
            self._add_bid(bid_result)
        for prize in performance.captures:
            self.captures[prize] = self.captures.get(prize, 0) + 1

    def award(
        self, judgement: Judgement, kept: Iterable[str] = ()
    ) -> list[Achievement]:
        """Add the achievements that one game has earned, and return those that are new.

        `kept` names achievements that this game earned under the rules of an earlier
        version of the bot. They stand, even if the game would not earn them today.
        """
        performance = judgement.performance
        earned = [Achievement(name) for name in kept]
        if performance.forfeited:
            self.full_win_streak = 0
        elif _is_full_length(performance) and not judgement.is_walkover:
            earned += self._add_full_game(performance)
            earned += performance.feats

        new_achievements = []
        for achievement in earned:
            if achievement not in self.achievements:
                self.achievements.append(achievement)
                new_achievements.append(achievement)
        return new_achievements

    def list_board_values(self) -> Iterator[tuple[str, float, int]]:
        """Yield the name of each board, the player's value, and the games behind it."""
        yield Metric.RATING, round(self.rating), self.games
        yield Metric.WINS, self.wins, self.games
        if self.bid_count:
            yield Metric.ACCURACY, round(self.accuracy, 3), self.games
        for game_format, scores in self.scores.items():
            average = round(scores.total / scores.games)
            yield Metric.AVERAGE.board_name(game_format), average, scores.games
            yield Metric.BEST.board_name(game_format), scores.best, scores.games

    def _add_score(self, score: int, game_format: str) -> None:
        scores = self.scores.get(game_format)
        if scores is None:
            self.scores[game_format] = Scores(games=1, total=score, best=score)
            return
        scores.games += 1
        scores.total += score
        scores.best = max(scores.best, score)

    def _add_bid(self, bid_result: BidResult) -> None:
        exact_bids, all_bids = self.by_hand_size.get(bid_result.cards, (0, 0))
        if bid_result.bid == 0:
            self.zero_bids += 1

        if bid_result.bid == bid_result.won:
            exact_bids += 1
            if bid_result.bid == 0:
                self.zero_bids_made += 1
            self.bid_streak += 1
            if self.bid_streak > self.best_bid_streak:
                self.best_bid_streak = self.bid_streak
        else:
            self.bid_streak = 0
            if bid_result.bid > bid_result.won:
                self.overbid += 1
            else:
                self.underbid += 1
        self.by_hand_size[bid_result.cards] = (exact_bids, all_bids + 1)

    def _add_full_game(self, performance: Performance) -> list[Achievement]:
        """Count a full-length game, and return achievements for wins, games or bids."""
        self.full_games += 1
        self.full_win_streak = self.full_win_streak + 1 if performance.won else 0
        longest_bid_streak = 0
        for bid_result in performance.rounds:
            if bid_result.bid == bid_result.won:
                self.full_bid_streak += 1
                longest_bid_streak = max(longest_bid_streak, self.full_bid_streak)
            else:
                self.full_bid_streak = 0

        reached = []
        if performance.won:
            reached.append(Achievement.FIRST_WIN)
        if self.full_win_streak >= HAT_TRICK_WINS:
            reached.append(Achievement.HAT_TRICK)
        if self.full_games >= OLD_SALT_GAMES:
            reached.append(Achievement.OLD_SALT)
        if longest_bid_streak >= DEAD_RECKONING_BIDS:
            reached.append(Achievement.DEAD_RECKONING)
        return reached


def _is_full_length(performance: Performance) -> bool:
    """Return whether the game was long enough to be rated."""
    cards_played = sum([bid_result.cards for bid_result in performance.rounds])
    return cards_played >= MIN_CARDS
