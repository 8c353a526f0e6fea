"""Whole games are played under every mix of options."""

import json
from collections import Counter
from random import Random

import pytest

from game.cards import as_held
from game.deal import SeededDealer
from game.game import Game
from game.moves import Decision, encode
from game.record import Record, RecordedMove, read_record, seed_hash, verify
from game.rules import MOST_SEATS
from game.views import view_game
from tests.support.cards import random_steps, redealt
from tests.support.mixes import APART, MIXES


def test_they_leave_out_no_pair_and_no_size():
    assert {("loot", "graybeard"), ("graybeard", "plank")} == APART
    assert {seats for _rules, seats in MIXES} == set(range(2, MOST_SEATS + 1))


def test_they_come_to_every_decision_several_times():
    made = Counter()
    for seed, (rules, seats) in enumerate(MIXES):
        start = Game.start(rules, seats, SeededDealer(str(seed)))
        for _game, move in random_steps(start, Random(seed)):
            kind, _payload = encode(move)
            made[kind] += 1

    rare = {decision for decision in Decision if made[decision] < 4}
    assert rare == {Decision.CONCEDE}


def count_cards(round_):
    """Count a round's cards, whether they are held, undealt, played or discarded."""
    found = Counter(round_.undealt)
    for hand in round_.hands:
        found.update(hand)
    for trick in round_.tricks:
        found.update(as_held(card) for card in trick.cards)
    found.update(as_held(card) for card in round_.trick)
    for use in round_.powers:
        found.update(use.discarded)
    return found


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_a_game_ends_keeps_its_cards_and_secrets_and_replays_from_its_record(seed):
    rules, seats = MIXES[seed]
    rng = Random(seed)
    start = Game.start(rules, seats, SeededDealer(str(seed)))
    moves = []

    for before, move in random_steps(start, rng):
        game = before.apply(move)
        assert count_cards(game.round(move.round)) == Counter(rules.deck)
        for seat in (None, rng.randrange(seats)):
            other = redealt(before, seat, rng)
            assert view_game(other, seat) == view_game(before, seat)
        moves.append(RecordedMove(move.round, move.seat, *encode(move)))
    assert not any(hand for round_ in game.rounds for hand in round_.hands)

    record = Record(
        rules=rules.to_json(),
        seats=["?"] * seats,
        totals=list(game.totals),
        moves=moves,
        seed=str(seed),
        seed_hash=seed_hash(str(seed)),
    )
    written = record.to_json()
    assert read_record(written.decode()) == record
    assert verify(read_record(written.decode())) == game
    is_new = rules.points or any(option.record_version > 1 for option in rules.options)
    assert json.loads(written)["version"] == (2 if is_new else 1)
