"""Seeded mixes of options, in which every two that can go together meet, at every size of table."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.cards import as_held
from game.deal import SeededDealer
from game.errors import UnplayableRules
from game.game import Game
from game.moves import Decision, encode
from game.options import OF_THE_HOUSE, OPTIONS
from game.points import BOUNDS, Point
from game.record import Record, RecordedMove, read_record, seed_hash, verify
from game.rules import MOST_SEATS, Edition, Rules
from game.views import view_game
from tests.support.cards import random_steps, redealt

NEEDS = {option.name: option.needs[0] for option in OPTIONS if option.needs}


def with_switches(rules, *names):
    return replace(rules, **{each: True for name in names for each in (name, NEEDS.get(name, name))})


def mixes():
    """Each starts from a pair that has not met yet, and takes on others at random."""
    rng, found, apart = Random(16), [], set()
    unmet = [*combinations((option.name for option in OPTIONS), 2)]
    while unmet or len({seats for _rules, seats in found}) < MOST_SEATS - 1:
        pair = unmet[0] if unmet else ("pack",)
        try:
            rules = with_switches(Rules(hand_sizes=(1, 4, 10), at_once_from=rng.choice([None, 1])), *pair)
        except UnplayableRules:
            apart.add(unmet.pop(0))
            continue
        for option in rng.sample(OPTIONS, 9):
            with suppress(UnplayableRules):
                rules = with_switches(rules, option.name)
        points = {point: rng.choice(BOUNDS[point]) for point in rules.earnable if rng.random() < 0.2}
        found.append((rules.with_points(points), min(MOST_SEATS - len(found) % 8, rules.max_seats)))
        unmet = [each for each in unmet if not {*each} <= {*rules.switches}]
    # Their decisions are rare, so these deal most of the deck again and again.
    crowded = with_switches(Rules(hand_sizes=(9,) * 4), "powers", "con", "plank", "volley")
    classic = Rules(Edition.CLASSIC, hand_sizes=(1, 4, 10))
    house = with_switches(classic, *(option.name for option in OF_THE_HOUSE)).with_points({Point.MISS: 0})
    return [*found, (crowded, 9), (crowded, 8), (house, 6), (house, 2)], apart


MIXES, APART = mixes()


def test_they_leave_out_no_pair_and_no_size():
    assert {("loot", "graybeard"), ("graybeard", "plank")} == APART
    assert {seats for _rules, seats in MIXES} == {*range(2, MOST_SEATS + 1)}


def test_they_come_to_every_decision_several_times():
    made = Counter(
        encode(move)[0]
        for seed, (rules, seats) in enumerate(MIXES)
        for _game, move in random_steps(Game.start(rules, seats, SeededDealer(str(seed))), Random(seed))
    )
    assert {each for each in Decision if made[each] < 4} == {Decision.CONCEDE}


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_a_game_ends_keeps_its_cards_and_secrets_and_replays_from_its_record(seed):
    (rules, seats), rng, moves = MIXES[seed], Random(seed), []
    for before, move in random_steps(Game.start(rules, seats, SeededDealer(str(seed))), rng):
        game = before.apply(move)
        round_ = game.round(move.round)
        played = [*(card for trick in round_.tricks for card in trick.cards), *round_.trick]
        discarded = [card for use in round_.powers for card in use.discarded]
        everywhere = [*sum(round_.hands, ()), *round_.undealt, *map(as_held, played), *discarded]
        assert Counter(everywhere) == Counter(rules.deck)
        for seat in (None, rng.randrange(seats)):
            assert view_game(redealt(before, seat, rng), seat) == view_game(before, seat)
        moves.append(RecordedMove(move.round, move.seat, *encode(move)))
    assert not any(hand for round_ in game.rounds for hand in round_.hands)
    secret = {"seed": str(seed), "seed_hash": seed_hash(str(seed))}
    record = Record(rules=rules.to_json(), seats=["?"] * seats, totals=[*game.totals], moves=moves, **secret)
    written = record.to_json()
    assert read_record(written.decode()) == record
    assert verify(read_record(written.decode())) == game
    is_new = rules.points or any(option.record_version > 1 for option in rules.options)
    assert json.loads(written)["version"] == (2 if is_new else 1)
