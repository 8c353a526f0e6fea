"""Counts made-up seasons by the bot's rules, with and without those against farming.

A farmer is a player of average strength who plays in the league like any other. They
also play 50 games for two against a second account, which plays nobody else.
"""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.ratings import leagues
from benchmarks.ratings.leagues import KINDS, Kind, MadeUpGame, MadeUpLeague, print_row
from club.league.calendar import TITLE_OPPONENTS, LeagueSettings
from club.league.departures import Departure
from club.league.judging import Judgement, judge, judge_by_places
from club.league.profiles import Profile
from club.league.summaries import GameSummary, Performance
from club.league.updates import ALL_TIME, IN_A_SEASON, Weighting, update_ratings

FARMER = 0
PARTNER = leagues.PLAYERS_PER_LEAGUE
FARMED_GAMES = 50
FARMERS_SEASONS = {5: 2000, 15: 400, 50: 100}
"""The seasons to try, by the games per player. Short ones are the easiest to farm."""
FRIENDS = [0, 1, 2, 3]
FRIENDS_SEASONS = 1000


class SeasonRules(NamedTuple):
    judge: Callable[[GameSummary], list[Judgement]]
    weighting: Weighting
    title_opponents: int


RULES = {
    "uncapped": SeasonRules(judge_by_places, ALL_TIME, title_opponents=0),
    "capped": SeasonRules(judge, IN_A_SEASON, TITLE_OPPONENTS),
}


def report_honest_leagues(leagues_by_kind: Sequence[Sequence[MadeUpLeague]]) -> None:
    _report_order("30 players", leagues_by_kind)


def report_four_friends(rng: Random) -> None:
    """Print how well four people who play only each other are ranked."""
    for name, table_size in (("at one table", 4), ("in games for two", 2)):
        leagues_by_kind = [
            [_simulate_friends(kind, table_size, rng) for _ in range(FRIENDS_SEASONS)]
            for kind in KINDS
        ]
        _report_order(f"four friends {name}", leagues_by_kind)


def _simulate_friends(kind: Kind, table_size: int, rng: Random) -> MadeUpLeague:
    strengths = leagues.draw_strengths(kind, rng, players=len(FRIENDS))
    game_count = kind.games_per_player * len(FRIENDS) // table_size
    games = [
        leagues.play_game(rng.sample(FRIENDS, table_size), strengths, rng)
        for _ in range(game_count)
    ]
    return MadeUpLeague(strengths, games)


def _report_order(name: str, leagues_by_kind: Sequence[Sequence[MadeUpLeague]]) -> None:
    for rules_name, rules in RULES.items():
        shares = [
            statistics.mean(_measure_order(league, rules) for league in of_one_kind)
            for of_one_kind in leagues_by_kind
        ]
        print_row(f"{name}, {rules_name}", shares)


def _measure_order(league: MadeUpLeague, rules: SeasonRules) -> float:
    profiles = _count_season(map(_summarise, league.games), rules)
    ratings = {player: profile.rating for player, profile in profiles.items()}
    return leagues.share_in_order(ratings, league.strengths)


# Farmers


def report_farmers(rng: Random) -> None:
    seasons_by_kind = [_simulate_farmers_seasons(kind, rng) for kind in KINDS]
    for rules_name, rules in RULES.items():
        shares = [_measure_titles(seasons, rules) for seasons in seasons_by_kind]
        print_row(f"no farming, {rules_name}", shares)

        for way, farmed_game in _list_ways_to_farm().items():
            for timing in ("first", "spread out", "last"):
                shares = []
                for seasons in seasons_by_kind:
                    farmed = [_mix(games, farmed_game, timing) for games in seasons]
                    shares.append(_measure_titles(farmed, rules))
                print_row(f"partner {way}, {timing}, {rules_name}", shares)


def _simulate_farmers_seasons(kind: Kind, rng: Random) -> list[list[GameSummary]]:
    """Return the honest games of many seasons in which the farmer is just average."""
    seasons = []
    for _ in range(FARMERS_SEASONS[kind.games_per_player]):
        strengths = leagues.draw_strengths(kind, rng)
        strengths[FARMER] = 0
        games = leagues.simulate_games(strengths, kind, rng)
        seasons.append([_summarise(game) for game in games])
    return seasons


def _list_ways_to_farm() -> dict[str, GameSummary]:
    thrown = _summarise(MadeUpGame([FARMER, PARTNER], places=(1, 2)))
    farmer, partner = thrown.people
    forfeited = replace(thrown, people=(farmer, replace(partner, forfeited=True)))
    early = Departure(early=True)
    late = Departure(early=False, players_ahead=(FARMER,))
    return {
        "leaves early": replace(forfeited, departures={PARTNER: early}),
        "leaves late": replace(forfeited, departures={PARTNER: late}),
        "loses on purpose": thrown,
    }


def _mix(
    honest_games: list[GameSummary], farmed_game: GameSummary, timing: str
) -> list[GameSummary]:
    """Return a season's games with the farmed ones among them."""
    farmed_games = [farmed_game] * FARMED_GAMES
    if timing == "first":
        return farmed_games + honest_games
    if timing == "last":
        return honest_games + farmed_games

    games = list(honest_games)
    for number in range(FARMED_GAMES, 0, -1):
        games.insert(len(honest_games) * number // FARMED_GAMES, farmed_game)
    return games


def _measure_titles(seasons: Sequence[list[GameSummary]], rules: SeasonRules) -> float:
    """Return the share of the seasons whose title the farmer wins or shares."""
    titles = 0
    for games in seasons:
        ratings = {
            player: round(profile.rating)
            for player, profile in _count_season(games, rules).items()
            if profile.games_for_title(leave_out_repeats=True)
            >= LeagueSettings.title_games
            and len(profile.balances) >= rules.title_opponents
        }
        if ratings.get(FARMER) == max(ratings.values()):
            titles += 1
    return titles / len(seasons)


# Counting


def _summarise(game: MadeUpGame) -> GameSummary:
    people = tuple(
        Performance(player, place, total=0)
        for player, place in zip(game.players, game.places, strict=True)
    )
    return GameSummary(format="", rated=True, season=1, people=people)


def _count_season(
    games: Iterable[GameSummary], rules: SeasonRules
) -> dict[int, Profile]:
    profiles: defaultdict[int, Profile] = defaultdict(Profile)
    for game in games:
        judgements = rules.judge(game)
        update_ratings(profiles, judgements, rules.weighting)
        for judgement in judgements:
            if judgement.opponents:
                profiles[judgement.performance.player_id].games += 1
    return profiles
