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
        played = [as_held(card) for trick in round_.tricks for card in trick.cards]
        everywhere = [
            *sum(round_.hands, ()),
            *round_.undealt,
            *map(as_held, round_.trick),
            *played,
        ]
        everywhere += [card for use in round_.powers for card in use.discarded]
        assert Counter(everywhere) == Counter(game.rules.deck)


@given(games())
def test_only_legal_cards_are_taken(start):
    rng = start[1]
    for game, move in random_steps(*start):
        round_, seat = (
            game.round(move.round),
            rng.choice([move.seat, rng.randrange(game.seats)]),
        )
        attempt = Play(
            move.round,
            seat,
            rng.choice([*round_.hands[seat], rng.choice(list(BY_ID.values()))]),
        )
        if attempt.card in round_.playable(seat):
            holds_suit = any(
                each.suit and each.suit is view_round(round_, seat).suit
                for each in round_.hands[seat]
            )
            view = view_round(round_, seat)
            assert (
                not holds_suit
                or attempt.card.suit in (None, view.suit)
                or as_held(attempt.card) in view.drawn
            )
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
    assert replayed == steps[-1][0].apply(steps[-1][1])
    assert replayed.finished


@given(games())
def test_both_async_paces_give_the_same_scores_for_the_same_deals_and_moves(start):
    first, rng = start
    at_once, by_round = (
        Game.start(replace(first.rules, at_once_from=each), first.seats, first.dealer)
        for each in (1, None)
    )
    moves = [move for _, move in random_steps(at_once, rng)]
    in_printed_order = sorted(moves, key=lambda move: move.round)
    assert [each.scores for each in at_once.replay(moves).rounds] == [
        each.scores for each in by_round.replay(in_printed_order).rounds
    ]


@given(games())
def test_no_card_is_played_until_every_open_round_has_all_its_bids(start):
    for game, move in random_steps(*start):
        assert not isinstance(move, Play) or all(
            None not in each.bids for each in game.rounds
        )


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
