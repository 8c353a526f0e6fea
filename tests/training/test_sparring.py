"""Training's `medium` is held to the real one. It runs uncompiled, to be quick."""

import os

from hypothesis import given, settings

os.environ["NUMBA_DISABLE_JIT"] = "1"

from game.batch.tables import as_choice
from game.computer import heuristic
from tests.support.cards import games
from tests.support.mirror import mirrored
from training import medium


@settings(max_examples=10)
@given(games(hand_sizes=(2, 8)))
def test_the_sparring_partner_chooses_as_medium_does(start):
    for view, tables in mirrored(*start):
        # The real player does not count what its Locker has caught, and the arrays do
        # not keep that apart.
        if view.moves and not view.pending and not tables["extra"].any():
            assert medium.choose(tables) == as_choice(view, heuristic.choose(view))
