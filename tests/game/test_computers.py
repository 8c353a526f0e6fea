"""The computer players move legally, and each level beats the one below."""

from importlib.resources import files

import pytest
from hypothesis import given, settings

from game.arena import play_game
from game.computer.players import PLAYERS
from game.deal import SeededDealer
from game.game import Game
from game.outcomes import Score, Verdict
from game.presets import PRESETS
from game.rules import Rules
from game.views import Result, view_round, view_turn
from tests.support.cards import games, random_steps, redealt


@settings(max_examples=20)
@pytest.mark.parametrize("name", PLAYERS)
@given(games(hand_sizes=(1, 4, 10)))
def test_each_player_moves_legally_on_its_view_alone_and_repeatably(name, start):
    rng = start[1]
    for game, move in random_steps(*start):
        choice = PLAYERS[name]("seed").choose(view_turn(game, move.round, move.seat))
        game.apply(choice)
        if rng.random() < 0.2:
            other = view_turn(redealt(game, move.seat, rng), move.round, move.seat)
            assert PLAYERS[name]("seed").choose(other) == choice


def test_each_level_outscores_the_one_below():
    entrants = list(PLAYERS.values())
    played = [play_game(Rules(), entrants, 1, number) for number in range(24)]
    totals = [
        sum(showing.score for showing in showings)
        for showings in zip(*played, strict=True)
    ]

    assert totals == sorted(totals)


def test_medium_outscores_easy_with_the_pack():
    entrants = [PLAYERS["medium"], PLAYERS["easy"]] * 2
    played = [
        play_game(PRESETS["expansion"], entrants, 1, number) for number in range(20)
    ]

    leads = [
        one.score - two.score + three.score - four.score
        for one, two, three, four in played
    ]
    assert sum(leads) > 0


def test_the_weights_are_under_a_megabyte():
    package = files("game.computer")
    weights = [file for file in package.iterdir() if file.name.endswith(".npz")]
    size = sum(len(file.read_bytes()) for file in weights)

    assert 0 < size < 10**6


def test_hard_bids_for_more_in_the_last_round_when_only_that_can_win():
    def points_bid_for(lead):
        standing = Result(
            9, tuple(Score(0, 0, Verdict.MADE, points) for points in (lead, 0, 0, 0))
        )
        total = 0
        for seed in range(60):
            game = Game.start(Rules(hand_sizes=(10, 9)), 4, SeededDealer(str(seed)))
            view = view_round(game.round(1), 0, (standing,))
            tricks = PLAYERS["hard"]("").choose(view).tricks
            total += 20 * tricks if tricks else 100
        return total

    assert points_bid_for(lead=-90) > 1.1 * points_bid_for(lead=90)
