"""Achievements, each of which a player can earn once in a server.

This module finds those that are earned within one game. Those that take several games
are found in `profiles.py`.
"""

from enum import StrEnum

from club.tables.rating_policy import MIN_CARDS
from game.game import Game
from game.outcomes import Prize
from game.tricks import Trick

FLAWLESS_MIN_ROUNDS = 10
PRESS_GANG_MIN_PIRATES = 2
GHOST_SHIP_MIN_CARDS = 9
CLEAN_SWEEP_MIN_CARDS = 4
BIG_HAUL_MIN_POINTS = 180
COMEBACK_MIN_SEATS = 3
PHOTO_FINISH_MAX_MARGIN = 10


class Achievement(StrEnum):
    FIRST_WIN = "first_win"
    HAT_TRICK = "hat_trick"
    OLD_SALT = "old_salt"
    DEAD_RECKONING = "dead_reckoning"
    FLAWLESS = "flawless"
    KING_CATCHER = "king_catcher"
    PRESS_GANG = "press_gang"
    GHOST_SHIP = "ghost_ship"
    CLEAN_SWEEP = "clean_sweep"
    BIG_HAUL = "big_haul"
    COMEBACK = "comeback"
    PHOTO_FINISH = "photo_finish"


def earned_in_game(game: Game, seat: int, won: bool) -> tuple[Achievement, ...]:
    """Return the achievements that a seat has earned within one finished game.

    A game that is too short to be rated earns none. What happened in a round counts
    only if the seat made its bid there.
    """
    if game.rules.cards_per_seat(game.seats) < MIN_CARDS:
        return ()
    made_rounds = [round_ for round_ in game.rounds if round_.scores[seat].exact]
    made_every_bid = len(made_rounds) == len(game.rounds)
    # `rules.points` holds the point values that differ from the rulebook's. With any of
    # those, a threshold such as `BIG_HAUL_MIN_POINTS` means nothing.
    has_usual_points = not game.rules.points

    earned = set()
    if made_every_bid and len(game.rounds) >= FLAWLESS_MIN_ROUNDS:
        earned.add(Achievement.FLAWLESS)

    for round_ in made_rounds:
        score = round_.scores[seat]
        if score.bid == 0 and round_.size >= GHOST_SHIP_MIN_CARDS:
            earned.add(Achievement.GHOST_SHIP)
        if score.bid == round_.size and round_.size >= CLEAN_SWEEP_MIN_CARDS:
            earned.add(Achievement.CLEAN_SWEEP)
        if has_usual_points and score.points >= BIG_HAUL_MIN_POINTS:
            earned.add(Achievement.BIG_HAUL)
        for trick in round_.tricks:
            if trick.winner == seat:
                earned |= _find_capture_achievements(trick)

    if won and game.seats >= COMEBACK_MIN_SEATS and _was_last_at_halfway(game, seat):
        earned.add(Achievement.COMEBACK)
    if won and has_usual_points and _is_narrowly_ahead(game, seat):
        earned.add(Achievement.PHOTO_FINISH)

    return tuple(achievement for achievement in Achievement if achievement in earned)


def _find_capture_achievements(trick: Trick) -> set[Achievement]:
    prizes = [bonus.prize for bonus in trick.outcome.bonuses]
    earned = set()
    if Prize.SKULL_KING in prizes:
        earned.add(Achievement.KING_CATCHER)
    if prizes.count(Prize.PIRATE) >= PRESS_GANG_MIN_PIRATES:
        earned.add(Achievement.PRESS_GANG)
    return earned


def _was_last_at_halfway(game: Game, seat: int) -> bool:
    """Return whether every other seat was ahead after the first half of the rounds."""
    first_half = game.rounds[: len(game.rounds) // 2]
    totals = [
        sum(round_.scores[any_seat].points for round_ in first_half)
        for any_seat in range(game.seats)
    ]
    own_total = totals.pop(seat)
    return all(other_total > own_total for other_total in totals)


def _is_narrowly_ahead(game: Game, seat: int) -> bool:
    best_other = max(total for other, total in enumerate(game.totals) if other != seat)
    margin = game.totals[seat] - best_other
    return 0 < margin <= PHOTO_FINISH_MAX_MARGIN
