"""Whole games under every mix of options."""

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
    assert {seats for _rules, seats in MIXES} == {*range(2, MOST_SEATS + 1)}


def test_they_come_to_every_decision_several_times():
    made = Counter(
        encode(move)[0]
        for seed, (rules, seats) in enumerate(MIXES)
        for _game, move in random_steps(
            Game.start(rules, seats, SeededDealer(str(seed))), Random(seed)
        )
    )
    assert {each for each in Decision if made[each] < 4} == {Decision.CONCEDE}


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_a_game_ends_keeps_its_cards_and_secrets_and_replays_from_its_record(seed):
    (rules, seats), rng, moves = MIXES[seed], Random(seed), []
    for before, move in random_steps(
        Game.start(rules, seats, SeededDealer(str(seed))), rng
    ):
        game = before.apply(move)
        round_ = game.round(move.round)
        played = [
            *(card for trick in round_.tricks for card in trick.cards),
            *round_.trick,
        ]
        discarded = [card for use in round_.powers for card in use.discarded]
        everywhere = [
            *sum(round_.hands, ()),
            *round_.undealt,
            *map(as_held, played),
            *discarded,
        ]
        assert Counter(everywhere) == Counter(rules.deck)
        for seat in (None, rng.randrange(seats)):
            assert view_game(redealt(before, seat, rng), seat) == view_game(
                before, seat
            )
        moves.append(RecordedMove(move.round, move.seat, *encode(move)))
    assert not any(hand for round_ in game.rounds for hand in round_.hands)
    secret = {"seed": str(seed), "seed_hash": seed_hash(str(seed))}
    record = Record(
        rules=rules.to_json(),
        seats=["?"] * seats,
        totals=[*game.totals],
        moves=moves,
        **secret,
    )
    written = record.to_json()
    assert read_record(written.decode()) == record
    assert verify(read_record(written.decode())) == game
    is_new = rules.points or any(option.record_version > 1 for option in rules.options)
    assert json.loads(written)["version"] == (2 if is_new else 1)
