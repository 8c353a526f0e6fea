"""Random rounds, played on the engine and on the arrays together."""

import numpy as np
from numpy.random import default_rng

from game.batch import play
from game.batch.cards import HELD, indexes
from game.batch.tables import HIDDEN, REBID, as_choice, swing, undealt
from game.moves import Bid, Decision, Play
from game.options.plank import could_walk
from game.round import Round
from game.seating import opener
from game.views import view_round


def mirrored(game, rng):
    """Yields the view before each bid, card and Harry's change, and at each round's end, with the arrays."""
    rules, seats = game.rules, game.seats
    for number in range(1, len(rules.hand_sizes) + 1):
        round_ = Round.dealt(
            rules,
            number,
            seats,
            game.dealer.deal(rules, seats, number)._replace(undealt=()),
        )
        tables = _dealt_like(round_)
        while not round_.scores:
            if not (owed := round_.owed()):
                round_ = round_.reveal()
                continue
            view = view_round(round_, owed[0].seat)
            move = rng.choice(view.moves)
            if isinstance(move, Bid | Play) or (
                move.decision is Decision.REBID and tables["asked"] == REBID
            ):
                yield view, tables
                play.move(tables, np.arange(1), np.array([as_choice(view, move)]))
            elif move.decision is Decision.SHOT:
                tables["cannonball"][0, move.seat] = move.number
            elif move.decision is Decision.WAGER:
                tables["wager"][0, move.seat] = move.number
            elif move.decision is Decision.PRESS:
                round_ = _without_mary(round_)
                continue
            else:
                move = move.but(number=_as_the_arrays_answer(view, move.decision))
            round_ = round_.apply(move)
        yield view_round(round_, 0), tables


def _as_the_arrays_answer(view, decision):
    if decision is Decision.REBID:
        return int(np.sign(-view.my_need))
    return could_walk(view.trick)[0] if decision is Decision.PLANK else view.seat


def _without_mary(round_):
    passed = round_.but(
        pending=(), powers=(*round_.powers[:-1], round_.powers[-1].but(number=-1))
    )
    return (
        next(each for each in round_.rules.options if each.name == "powers")
        .after_trick(passed)
        .carry_on()
    )


def _dealt_like(round_):
    rules, seats = round_.rules, len(round_.bids)
    tables = undealt(rules, seats)
    tables["size"], tables["opener"] = round_.size, opener(round_.number, seats)
    others = (
        rules.hand_size(each + 1, seats)
        for each in range(len(rules.hand_sizes))
        if each + 1 != round_.number
    )
    tables["swing_to_come"] = sum(map(swing, others))
    play.deal(tables, default_rng(0))
    holder, depth = np.minimum(tables["holder"][0], HIDDEN), tables["depth"][0]
    for seat, hand in enumerate(round_.hands):
        assert np.isin(np.flatnonzero(tables["holder"][0] == seat), HELD).sum() == len(
            hand
        )
        holder[indexes(hand)], depth[indexes(hand)] = seat, range(len(hand))
    tables["holder"] = holder[HELD]
    return tables
