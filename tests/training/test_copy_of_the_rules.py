"""Training's own rules, positions and network are held to the real ones. They run uncompiled, to be quick."""

import os
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given, settings

os.environ["NUMBA_DISABLE_JIT"] = "1"

from game.computer import network
from game.computer.position import position
from game.game import Game
from game.moves import Bid, Choose, Play
from game.rules import Rules
from game.views import view_turn
from tests.support.cards import games, random_steps
from training import tables
from training.selfplay import Decisions, note_down


def dealt_like(table, round_):
    table.number = round_.number
    tables.deal(table)
    assert table.cards == round_.size
    assert set(np.flatnonzero(table.holder != tables.GONE)) == {card.position for card in round_.rules.deck}
    table.holder[table.holder != tables.GONE] = tables.UNDEALT
    for seat, hand in enumerate(round_.hands):
        table.holder[[card.position for card in hand]] = seat


def in_step(first, rng):
    """Plays one random game on both, and yields each real position with the copy's."""
    copied = {
        name: getattr(first.rules, name) for name in ("kraken", "whale", "loot", "rascal", "cannonball")
    }
    rules, seats = Rules(first.rules.edition, **copied), min(first.seats, 8)
    table = np.zeros(1, tables.TABLE).view(np.recarray)[0]
    table.seats = seats
    for name in ("classic", "kraken", "whale", "loot", "rascal"):
        table[name] = getattr(rules, name)
    for game, move in random_steps(Game.start(rules, seats, first.dealer), rng):
        if move.round != table.number:
            dealt_like(table, game.round(move.round))
        if isinstance(move, Choose):
            table.cannonball[move.seat] = move.number
            continue
        if isinstance(move, Bid):
            table.bids_in = move.seat  # The copy takes bids in the order of the seats.
        else:
            table.bids_in = table.seats
        assert tables.whose_turn(table) == move.seat
        yield position(view_turn(game, move.round, move.seat)), tables.position(table)
        tables.move(table, move.card.position if isinstance(move, Play) else move.tricks)
        if scores := game.apply(move).round(move.round).scores:
            assert list(table.points[: table.seats]) == [score.points for score in scores]


@settings(max_examples=10)
@given(games())
def test_the_copy_sees_and_scores_every_position_as_the_engine_does(start):
    for real, copy in in_step(*start):
        copy = copy._replace(points=copy.points[: real.size + 1, : real.size + 1])
        assert [np.asarray(each).tolist() for each in copy] == list(real)


@pytest.mark.skipif(not find_spec("torch"), reason="torch comes with the training extra")
@settings(max_examples=4)
@given(games())
def test_torch_and_numpy_run_the_same_network(start):
    import torch

    from training.model import Model

    model, log = Model(), Decisions.with_room(1)
    model.load_state_dict(
        {name: torch.from_numpy(each) for name, each in network.weights(start[0].seats == 2).items()}
    )
    for real, copy in list(in_step(*start))[::40]:
        note_down(copy, log, 0)
        log_chances, value, _miss = (each.detach().numpy()[0] for each in model(log, np.arange(1)))
        verdict, allowed = network.evaluate(real), np.flatnonzero(log.allowed[0])
        assert verdict.value == pytest.approx(value, abs=1e-3)
        assert network.chances(verdict.preferences[allowed]) == pytest.approx(
            np.exp(log_chances[allowed]), abs=1e-3
        )
