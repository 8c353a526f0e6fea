"""Moving the ratings in a game's profiles, by the rules for a season or for all time.

A season has a title to win, so it limits what one opponent can add to a rating. The
figures here were chosen with `benchmarks.ratings`.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from club.league.calendar import Season
from club.league.judging import Judgement
from club.league.profiles import ANONYMOUS, RATING_PER_MU, Profile
from club.league.rating import Result, Step, find_step

MAX_GAIN_FROM_ONE_OPPONENT = 15
"""The rating points that one opponent can add in a season, net of the games lost."""


@dataclass(frozen=True)
class Weighting:
    """How much the result against one opponent counts."""

    is_shared: bool = True
    """Whether all of a game's opponents together count as much as a single one."""
    max_weight: float = 1
    is_capped: bool = False
    """Whether `MAX_GAIN_FROM_ONE_OPPONENT` applies."""

    def weight_among(self, people: int) -> float:
        if not self.is_shared:
            return self.max_weight
        opponent_count = max(people - 1, 1)
        return min(1 / opponent_count, self.max_weight)


ALL_TIME = Weighting()
IN_A_SEASON = Weighting(max_weight=1 / 4, is_capped=True)
"""A full weight would make a game for two cost its loser far more than the cap."""


def weighting_in(season: Season) -> Weighting:
    """Return a season's weighting. A closed season keeps the one that it was won by."""
    if season.capped:
        return IN_A_SEASON
    return Weighting(is_shared=season.weighed)


def update_ratings(
    profiles: Mapping[int, Profile],
    judgements: Sequence[Judgement],
    weighting: Weighting,
    returners: Container[int] = (),
) -> None:
    """Move the ratings of a game's players, whose profiles are given by player id.

    `returners` are the players who share one cap, because they have erased their data.
    """
    weight = weighting.weight_among(people=len(judgements))
    rated = [judgement for judgement in judgements if judgement.opponents]
    # Every step starts from the ratings before the game.
    steps = [_find_step_for(judgement, profiles, weight) for judgement in rated]

    for judgement, step in zip(rated, steps, strict=True):
        profile = profiles[judgement.performance.player_id]
        profile.sigma = step.new_sigma
        if not weighting.is_capped:
            profile.mu += sum(step.mu_changes)
            continue

        opponent_ids = [
            ANONYMOUS if opponent.player_id in returners else opponent.player_id
            for opponent in judgement.opponents
        ]
        if len(opponent_ids) == 1:
            profile.add_duel(opponent_ids[0])
        # A forfeit costs its full loss, even against somebody who is over the cap.
        if judgement.performance.forfeited:
            profile.mu += sum(step.mu_changes)
            continue
        for opponent_id, change in zip(opponent_ids, step.mu_changes, strict=True):
            _add_up_to_cap(profile, opponent_id, change)


def _find_step_for(
    judgement: Judgement, profiles: Mapping[int, Profile], weight: float
) -> Step:
    own = judgement.performance
    results = [
        Result(profiles[opponent.player_id].skill, opponent.place)
        for opponent in judgement.opponents
    ]
    return find_step(Result(profiles[own.player_id].skill, own.place), results, weight)


def _add_up_to_cap(profile: Profile, opponent_id: int, mu_change: float) -> None:
    """Add a result to the balance with an opponent, which counts only up to the cap.

    What lies over the cap is remembered, so that one loss does not undo five wins.
    """
    cap = MAX_GAIN_FROM_ONE_OPPONENT / RATING_PER_MU
    old_balance = profile.balances.get(opponent_id, 0.0)
    new_balance = old_balance + mu_change
    profile.balances[opponent_id] = new_balance
    profile.mu += min(new_balance, cap) - min(old_balance, cap)
