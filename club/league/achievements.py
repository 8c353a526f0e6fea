"""Things worth bragging about. Each is earned once in a server."""

from enum import StrEnum

from club.tables.stakes import MIN_CARDS
from game.game import Game
from game.outcomes import Prize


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


def feats(game: Game, seat: int, won: bool) -> tuple[Achievement, ...]:
    """Those that one game can show. A very short game shows none."""
    if game.rules.cards_per_seat(game.seats) < MIN_CARDS:
        return ()
    made = [
        (round_, round_.scores[seat])
        for round_ in game.rounds
        if round_.scores[seat].exact
    ]
    taken = (
        trick
        for round_, _score in made
        for trick in round_.tricks
        if trick.winner == seat
    )
    prizes = [[bonus.prize for bonus in trick.outcome.bonuses] for trick in taken]
    first_half = game.rounds[: len(game.rounds) // 2]
    halfway = [
        sum(round_.scores[each].points for round_ in first_half)
        for each in range(game.seats)
    ]
    runner_up = max(total for each, total in enumerate(game.totals) if each != seat)
    by_the_book = not game.rules.points
    earned = {
        Achievement.FLAWLESS: len(made) == len(game.rounds) >= 10,
        Achievement.KING_CATCHER: any(Prize.SKULL_KING in trick for trick in prizes),
        Achievement.PRESS_GANG: any(trick.count(Prize.PIRATE) >= 2 for trick in prizes),
        Achievement.GHOST_SHIP: any(
            score.bid == 0 and round_.size >= 9 for round_, score in made
        ),
        Achievement.CLEAN_SWEEP: any(
            score.bid == round_.size >= 4 for round_, score in made
        ),
        Achievement.BIG_HAUL: by_the_book
        and any(score.points >= 180 for _round, score in made),
        Achievement.COMEBACK: won
        and game.seats >= 3
        and sum(each <= halfway[seat] for each in halfway) == 1,
        Achievement.PHOTO_FINISH: won
        and by_the_book
        and 0 < game.totals[seat] - runner_up <= 10,
    }
    return tuple(achievement for achievement, done in earned.items() if done)
