from importlib.resources import files

import pytest
from hypothesis import given, settings

from game.arena import play_game
from game.computer.players import PLAYERS
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_turn
from tests.support.cards import games, random_steps, redealt


@settings(max_examples=25)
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
    played = [play_game(Rules(), entrants, 1, number) for number in range(80)]
    totals = [sum(showing.score for showing in each) for each in zip(*played, strict=True)]
    assert totals == sorted(totals)


def test_medium_outscores_easy_with_the_pack():
    entrants = [PLAYERS["medium"], PLAYERS["easy"]] * 2
    played = [play_game(PRESETS["expansion"], entrants, 1, number) for number in range(20)]
    assert sum(one.score - two.score + three.score - four.score for one, two, three, four in played) > 0


def test_the_weights_are_under_a_megabyte():
    assert (
        0
        < sum(
            len(each.read_bytes()) for each in files("game.computer").iterdir() if each.name.endswith(".npz")
        )
        < 10**6
    )
