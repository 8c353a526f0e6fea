"""`beginner` errs as a new player does, and never does anything absurd."""

from statistics import fmean

import pytest

from game.arena import play_game
from game.computer.players import Beginner, Easy, Medium
from game.deal import SeededDealer
from game.game import Game
from game.rules import Rules
from game.views import view_turn
from tests.support.cards import bid, card, play, stacked

SEEDS = [str(number) for number in range(30)]


def cards_chosen(game):
    """Return every card that `beginner` may play at the game's next turn."""
    view = view_turn(game, 1, game.owed()[0].seat)
    return {Beginner(seed).choose(view).card for seed in SEEDS}


def test_it_trails_easy_by_at_least_sixty_points():
    entrants = [Beginner, Easy, Beginner, Easy]

    games = [play_game(Rules(), entrants, 1, number) for number in range(60)]

    beginner = fmean(game[seat].score for game in games for seat in (0, 2))
    easy = fmean(game[seat].score for game in games for seat in (1, 3))
    assert easy - beginner >= 60
    assert beginner > 0


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_its_bid_is_never_more_than_one_from_a_sound_one(seats):
    for seed in SEEDS:
        game = Game.start(Rules(hand_sizes=(8,)), seats, SeededDealer(seed))
        view = view_turn(game, 1, 0)

        its_bid = Beginner(seed).choose(view).tricks
        sound_bid = Medium(seed).choose(view).tricks

        assert abs(its_bid - sound_bid) <= 1


@pytest.mark.parametrize("tricks", [0, 1])
def test_it_does_not_throw_the_skull_king_under_a_mermaid(tricks):
    game = bid(stacked("MER1 G1", "SK Y3"), 1, tricks)

    assert cards_chosen(play(game, "MER1")) == {card("Y3")}


def test_it_keeps_the_tigress_for_a_trick_that_it_can_take():
    game = bid(stacked("SK G1", "TIG Y3"), 1, 1)

    assert cards_chosen(play(game, "SK")) == {card("Y3")}


def test_playing_last_it_wins_with_the_cheapest_card_that_will_do():
    game = bid(stacked("G5 G1 G2", "G3 G9 SK"), 1, 2)

    assert cards_chosen(play(game, "G5")) == {card("G9")}


def test_it_takes_no_unwanted_trick_that_it_can_avoid():
    game = bid(stacked("G9 G1 G2", "G3 G8 G12"), 1, 0)

    assert cards_chosen(play(game, "G9")) == {card("G3"), card("G8")}
