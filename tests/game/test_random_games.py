"""The engine's invariants hold in random games under random rules."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.cards import BY_ID, as_held
from game.computer.heuristic import choose
from game.errors import IllegalMove
from game.game import Game
from game.moves import Play, decode, encode
from game.rules import Rules
from game.views import view_game, view_round
from tests.support.cards import games, random_steps, redealt


@given(games())
def test_cards_are_conserved(start):
    for game, move in random_steps(*start):
        round_ = game.apply(move).round(move.round)
        everywhere = [card for hand in round_.hands for card in hand]
        everywhere += round_.undealt
        everywhere += [as_held(card) for card in round_.trick]
        everywhere += [as_held(card) for trick in round_.tricks for card in trick.cards]
        everywhere += [card for use in round_.powers for card in use.discarded]
        assert Counter(everywhere) == Counter(game.rules.deck)


@given(games())
def test_only_legal_cards_are_taken(start):
    rng = start[1]
    for game, move in random_steps(*start):
        round_ = game.round(move.round)
        seat = rng.choice([move.seat, rng.randrange(game.seats)])
        any_card = rng.choice(list(BY_ID.values()))
        attempt = Play(move.round, seat, rng.choice([*round_.hands[seat], any_card]))
        if attempt.card in round_.playable(seat):
            view = view_round(round_, seat)
            holds_suit = any(
                card.suit and card.suit is view.suit for card in round_.hands[seat]
            )
            if holds_suit and as_held(attempt.card) not in view.drawn:
                assert attempt.card.suit in (None, view.suit)
            game.apply(attempt)
        else:
            with pytest.raises(IllegalMove):
                game.apply(attempt)


@given(games())
def test_replaying_the_stored_log_gives_the_same_game(start):
    steps = list(random_steps(*start))
    log = [(move.round, move.seat, *map(str, encode(move))) for _, move in steps]
    first = start[0]
    rules = Rules.from_json(json.loads(json.dumps(first.rules.to_json())))
    replayed = Game.start(rules, first.seats, first.dealer).replay(
        decode(*row) for row in log
    )

    before_last_move, last_move = steps[-1]
    original = before_last_move.apply(last_move)
    assert replayed == original
    assert replayed.finished


@given(games())
def test_both_async_paces_give_the_same_scores_for_the_same_deals_and_moves(start):
    first, rng = start
    at_once = Game.start(
        replace(first.rules, at_once_from=1), first.seats, first.dealer
    )
    by_round = Game.start(
        replace(first.rules, at_once_from=None), first.seats, first.dealer
    )
    moves = [move for _, move in random_steps(at_once, rng)]
    in_printed_order = sorted(moves, key=lambda move: move.round)

    at_once = at_once.replay(moves)
    by_round = by_round.replay(in_printed_order)

    scores_at_once = [round_.scores for round_ in at_once.rounds]
    scores_by_round = [round_.scores for round_ in by_round.rounds]
    assert scores_at_once == scores_by_round


@given(games())
def test_no_card_is_played_until_every_open_round_has_all_its_bids(start):
    for game, move in random_steps(*start):
        if isinstance(move, Play):
            assert all(None not in round_.bids for round_ in game.rounds)


@settings(max_examples=60)
@given(games(hand_sizes=(2, 3, 6)))
def test_views_and_the_computer_know_nothing_of_hidden_cards_or_bids(start):
    rng = start[1]
    for game, move in random_steps(*start):
        assert view_game(redealt(game, None, rng), None) == view_game(game, None)
        other = redealt(game, move.seat, rng)
        assert view_game(other, move.seat) == view_game(game, move.seat)
        choice = choose(view_round(game.round(move.round), move.seat))
        assert choose(view_round(other.round(move.round), move.seat)) == choice
        game.apply(choice)
