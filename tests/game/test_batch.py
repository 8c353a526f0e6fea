"""The rules on arrays are held to the engine, move by move."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.batch.scoring import scores
from game.batch.tables import OVER, as_choice, as_seen
from game.computer.features import NO_CHOICE, describe
from game.game import Game
from game.points import BOUNDS
from tests.support.cards import games
from tests.support.mirror import mirrored


@settings(max_examples=25)
@given(games(hand_sizes=(1, 3, 10)), st.booleans())
def test_the_arrays_offer_describe_and_score_as_the_engine_does(start, house_points):
    game, rng = start
    if house_points:
        rules = game.rules.with_points(
            {point: rng.choice(BOUNDS[point]) for point in game.rules.earnable}
        )
        game = Game.start(rules, game.seats, game.dealer)
    for view, tables in mirrored(game, rng):
        if view.scores:
            assert tables["asked"] == OVER
            points = [score.points for score in view.scores]
            assert scores(tables)[: game.seats, 0].tolist() == points
            continue
        # The view has no secrets, so a description that equals the view's has none.
        whole = describe(tables)
        seen = describe(as_seen(view))
        for one, other in zip(whole, seen, strict=True):
            np.testing.assert_allclose(one, other, atol=1e-5)
        offered = [choice for choice in whole.choices[0] if choice != NO_CHOICE]
        assert offered == [as_choice(view, move) for move in view.moves]
