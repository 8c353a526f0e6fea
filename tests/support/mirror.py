"""Random rounds that are played on the engine and on `game.batch` side by side.

`game.batch` is a second, simpler engine that plays many rounds at once in numpy arrays.
Here it is called "the arrays", and `tables` is such an array with a single row. Harry,
Bendt, Juanita, Rosie and Mary are pirates with powers, which the arrays simplify.
"""

import numpy as np
from numpy.random import default_rng

from game.batch import play
from game.batch.cards import PRINTED_CARD_OF, indexes
from game.batch.tables import HIDDEN, REBID, as_choice, score_variance, undealt_table
from game.moves import Bid, Decision, Play
from game.options.plank import could_walk
from game.options.powers import NOBODY, Powers
from game.round import Round
from game.seating import opener
from game.views import view_round


def mirrored(game, rng):
    """Play each round of the game at random, and yield a view with the matching table.

    A pair is yielded before each bid, each card and each new bid by Harry's power, and
    at the end of each round. The table is one array, which later moves change in place.
    """
    rules = game.rules
    for number in range(1, len(rules.hand_sizes) + 1):
        # With no undealt cards, Bendt and Juanita do nothing, just as on the arrays.
        deal = game.dealer.deal(rules, game.seats, number)._replace(undealt=())
        round_ = Round.dealt(rules, number, game.seats, deal)
        yield from _mirrored_round(round_, rng)


def _mirrored_round(round_, rng):
    tables = _dealt_like(round_)
    while not round_.scores:
        owed = round_.owed()
        if not owed:
            round_ = round_.reveal()
            continue

        view = view_round(round_, owed[0].seat)
        move = rng.choice(view.moves)
        if _is_a_move_on_the_arrays(move, tables):
            yield view, tables
            play.move(tables, np.arange(1), np.array([as_choice(view, move)]))
        elif move.decision is Decision.SHOT:  # This is 1 for a cannonball, or else 0.
            tables["cannonball"][0, move.seat] = move.number
        elif move.decision is Decision.WAGER:
            tables["wager"][0, move.seat] = move.number
        elif move.decision is Decision.PRESS:  # This is Mary's power.
            round_ = _with_mary_declined(round_)
            continue
        else:
            move = move.but(number=_answer_of_the_arrays(view, move.decision))
        round_ = round_.apply(move)
    yield view_round(round_, 0), tables


def _is_a_move_on_the_arrays(move, tables):
    if isinstance(move, Bid | Play):
        return True
    return move.decision is Decision.REBID and tables["asked"] == REBID


def _answer_of_the_arrays(view, decision):
    """Return the answer to a decision that the arrays make without asking."""
    if decision is Decision.REBID:
        # Harry moves the bid by one, towards the number of tricks that were won.
        return int(np.sign(-view.my_need))
    if decision is Decision.PLANK:
        # The first pirate who could walk the plank does so.
        return could_walk(view.trick)[0]
    # The arrays have no Rosie, so the winner leads.
    return view.seat


def _with_mary_declined(round_):
    """Skip Mary's power, which the arrays lack, even where the rules forbid that."""
    declined = round_.powers[-1].but(number=NOBODY)
    round_ = round_.but(pending=(), powers=round_.powers[:-1] + (declined,))
    return Powers().after_trick(round_).carry_on()


def _dealt_like(round_):
    """Return an array of one table that has the same cards as the round."""
    rules = round_.rules
    seats = len(round_.bids)
    tables = undealt_table(rules, seats)
    tables["size"] = round_.size
    tables["opener"] = opener(round_.number, seats)

    # These views have no results, so all the other rounds count as still to come.
    other_numbers = set(range(1, len(rules.hand_sizes) + 1)) - {round_.number}
    other_sizes = [rules.hand_size(number, seats) for number in other_numbers]
    tables["swing_to_come"] = sum(score_variance(size) for size in other_sizes)

    # A random deal sets everything else up. Its cards are then replaced by the round's.
    play.deal(tables, default_rng(0))
    # "holder" has the seat that holds each card, or a negative mark if no seat does.
    random_holder = tables["holder"][0]
    holder = np.where(random_holder >= 0, HIDDEN, random_holder)
    for seat, hand in enumerate(round_.hands):
        # The random deal must have given the seat as many cards as the round did. Each
        # way to play a card has an index too, so only the printed cards are counted.
        dealt_indexes = np.flatnonzero(random_holder == seat)
        assert np.isin(dealt_indexes, PRINTED_CARD_OF).sum() == len(hand)
        holder[indexes(hand)] = seat
        # "depth" is the order in which the ghost Graybeard turns his cards up.
        tables["depth"][0, indexes(hand)] = range(len(hand))
    # Each way to play a card, such as the Tigress as a Pirate, gets that card's holder.
    tables["holder"] = holder[PRINTED_CARD_OF]
    return tables
