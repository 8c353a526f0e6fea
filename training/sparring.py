"""Draws the rules and the rivals of the learner's games, and moves for those rivals.

The learner is the neural network in training. Its rivals are of several kinds, such as
the `medium` computer player, so that it does not learn only to beat copies of itself.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from game.batch.play import hands_to_move
from game.batch.tables import PLAY, REBID, SEAT_SLOTS, undealt_table
from game.errors import UnplayableRules
from game.options import IN_THE_PACK
from game.points import BOUNDS
from game.rules import STANDARD_SCHEDULE, Edition, Rules
from training import medium

# These are the kinds of player. A sloppy one is `medium` with some moves at random.
LEARNER, RANDOM, MEDIUM, SLOPPY = range(4)
SLOPPY_MOVE_CHANCE = 0.15

ROUNDS = len(STANDARD_SCHEDULE)
PLAIN_SEATS = 4
"""The number of seats in a plain game, which also has the default rules."""

_PERCENT_OF_GAMES_BY_SEATS = {2: 6, 3: 5, 4: 74, 5: 5, 6: 4, 7: 2, 8: 2, 9: 2}
_SHARE_OF_GAMES_BY_RIVAL = {LEARNER: 0.32, MEDIUM: 0.52, RANDOM: 0.06}
"""The shares of games in which all rivals are of one kind. The rest are mixed."""
_MIXED = -1
_PLAYERS_OF_MIXED_GAMES = [LEARNER, MEDIUM, SLOPPY] * 3 + [RANDOM]
"""Each seat of a mixed game is drawn from this list."""

_OPTIONS_IN_THE_BOX = ("kraken", "whale", "loot", "powers", "rascal")
_HOUSE_POINT_FACTORS = [0, 0.25, 0.5, 0.5, 1.5, 2, 2, 4]


class Games(NamedTuple):
    """The setups that a table can play. Each field has a row for each setup."""

    undealt: np.ndarray
    """The table before its first round is dealt, which holds the rules."""
    sizes: np.ndarray
    """The hand size of each round."""
    players: np.ndarray
    """The kind of player in each seat."""
    plain: np.ndarray
    """Whether the game has four seats and the default rules.

    Reports cover only such games.
    """


def draw_games(count: int, rng: Generator) -> Games:
    """Return that many random setups, all with rules that can be played."""
    seat_counts = list(_PERCENT_OF_GAMES_BY_SEATS)
    seat_count_chances = np.divide(list(_PERCENT_OF_GAMES_BY_SEATS.values()), 100)

    tables: list[np.ndarray] = []
    hand_sizes = []
    players = []
    is_plain = []
    while len(tables) < count:
        seats = int(rng.choice(seat_counts, p=seat_count_chances))
        try:
            rules = _draw_rules(seats, rng)
            rules.check_seats(seats)
        except UnplayableRules:
            continue
        tables.append(undealt_table(rules, seats))
        hand_sizes.append(
            [rules.hand_size(number, seats) for number in range(1, ROUNDS + 1)]
        )
        players.append(_draw_players(seats, rng))
        is_plain.append(seats == PLAIN_SEATS and rules == Rules())

    return Games(
        undealt=np.concatenate(tables),
        sizes=np.array(hand_sizes),
        players=np.array(players),
        plain=np.array(is_plain),
    )


def choose_for_rivals(
    tables: np.ndarray, kind_to_move: np.ndarray, rng: Generator
) -> np.ndarray:
    """Return a card or a bid for each table, given the kind of rival to move there."""
    choices = choose_at_random(tables, rng)
    avoids_a_slip = rng.random(len(tables)) > SLOPPY_MOVE_CHANCE
    is_sloppy = kind_to_move == SLOPPY
    plays_as_medium = (kind_to_move == MEDIUM) | (is_sloppy & avoids_a_slip)
    if plays_as_medium.any():
        choices[plays_as_medium] = medium.choose(tables.compress(plays_as_medium))
    return choices


def choose_at_random(tables: np.ndarray, rng: Generator) -> np.ndarray:
    """Return a random legal card or bid for each table.

    A seat that may change its bid with Harry's power (`REBID`) keeps the bid it has.
    """
    current_bids = tables["bids"][np.arange(len(tables)), tables["turn"]]
    hand_sizes = tables["size"]
    random_bids = rng.integers(hand_sizes + 1)
    choices = np.where(tables["asked"] == REBID, current_bids, random_bids)

    # The legal cards of all tables are in one array, in order of table.
    table_of_card, cards, legal = hands_to_move(tables)
    legal_cards = cards[legal]
    legal_counts = np.bincount(table_of_card[legal], minlength=len(tables))
    first_legal = legal_counts.cumsum() - legal_counts

    is_playing = tables["asked"] == PLAY
    picks = first_legal[is_playing] + rng.integers(legal_counts[is_playing])
    choices[is_playing] = legal_cards[picks]
    return choices


def _draw_rules(seats: int, rng: Generator) -> Rules:
    """Return random rules, mostly the default ones, or raise `UnplayableRules`."""
    edition = Edition.CLASSIC if rng.random() < 0.05 else Edition.MODERN
    switches = _draw_options(seats, rng)
    has_house_rules = rng.random() <= 0.07
    if not has_house_rules:
        return Rules(edition, **switches)

    switches["bonus_after_miss"] = rng.random() < 0.3
    switches["no_mermaids"] = rng.random() < 0.2
    return _with_random_points(Rules(edition, **switches), rng)


def _draw_options(seats: int, rng: Generator) -> dict[str, Any]:
    """Return keyword arguments for `Rules` that switch random options on or off."""
    switches = {}
    if rng.random() < 0.14:
        for name in _OPTIONS_IN_THE_BOX:
            switches[name] = rng.random() < 0.7

    # Nine can play only with the Expansion Pack.
    if seats == 9 or rng.random() < 0.1:
        for option in IN_THE_PACK:
            switches[option.name] = rng.random() < 0.8
        switches["pack"] = True

    if seats == 2 and rng.random() < 0.3:
        # Graybeard cannot be played with Loot or the Plank.
        switches.update(graybeard=True, loot=False, plank=False)
    return switches


def _with_random_points(rules: Rules, rng: Generator) -> Rules:
    """Return the rules with some of their points multiplied by random factors."""
    changed_points = [point for point in rules.earnable if rng.random() < 0.4]
    factors = rng.choice(_HOUSE_POINT_FACTORS, size=len(changed_points))

    house_points = {}
    for point, factor in zip(changed_points, factors, strict=True):
        rulebook_worth = rules.book[point]
        allowed_range = BOUNDS[point]
        worth = np.clip(rulebook_worth * factor, allowed_range[0], allowed_range[-1])
        house_points[point] = int(worth)
    return rules.with_points(house_points)


def _draw_players(seats: int, rng: Generator) -> np.ndarray:
    """Return the kind of player in each seat. At least one of them is the learner."""
    kinds = list(_SHARE_OF_GAMES_BY_RIVAL)
    shares = list(_SHARE_OF_GAMES_BY_RIVAL.values())
    mixed_share = 1 - sum(shares)
    rival = rng.choice(kinds + [_MIXED], p=shares + [mixed_share])

    players: np.ndarray
    if rival == _MIXED:
        players = rng.choice(_PLAYERS_OF_MIXED_GAMES, size=SEAT_SLOTS)
    else:
        players = np.full(SEAT_SLOTS, rival)
    players[rng.integers(seats)] = LEARNER
    return players
