from importlib.resources import files
from random import Random

import pytest
from hypothesis import given, settings
from numpy.random import default_rng

from game import coach
from game.arena import play_game
from game.cards import as_held
from game.computer.players import PLAYERS
from game.imagining import imagine
from game.moves import Bid, Play
from game.presets import PRESETS
from game.rules import Rules
from game.views import view_round, view_turn
from tests.support.cards import card, games, random_steps, redealt, stacked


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


@given(games(hand_sizes=(3, 6)))
def test_an_imagined_round_looks_the_same_from_the_seat_and_deals_no_card_twice(start):
    for game, move in random_steps(*start):
        view = view_round(game.round(move.round), move.seat)
        if isinstance(move, Play) and start[1].random() < 0.2:
            round_ = imagine(view, default_rng(0))
            assert view_round(round_, move.seat) == view
            played = [as_held(each) for trick in round_.tricks for each in trick.cards]
            cards = [*sum(round_.hands, ()), *round_.undealt, *played, *map(as_held, round_.trick)]
            assert len(set(cards)) == len(cards)
            assert list(map(len, round_.hands)) == list(map(len, game.round(move.round).hands))


def reviewed(hands, bids, cards):
    start = game = stacked(*hands)
    moves = [Bid(1, seat, tricks) for seat, tricks in bids]
    game = game.replay(moves)
    for code in cards.split():
        moves.append(Play(1, game.owed()[0].seat, card(code)))
        game = game.apply(moves[-1])
    return coach.review(start, moves, [index for index, move in enumerate(moves) if move.seat == 2])


def test_the_coach_finds_a_thrown_zero_bid_whatever_the_hidden_cards_were():
    first, second = (
        reviewed(
            [f"G9 {one}", f"G5 {other}", "G2 G11"], [(0, 1), (1, 1), (2, 0)], f"G9 G5 G11 G2 {one} {other}"
        )
        for one, other in (("G12", "Y3"), ("Y4", "P8"))
    )
    assert (first[0].made.card, first[0].better.card) == (card("G11"), card("G2"))
    assert 10 < first[0].points <= 40
    assert first[0] == second[0]


def test_the_coach_judges_the_bid_that_stood_and_not_bad_luck():
    hands, cards = ["MER1", "G5", "SK"], "MER1 G5 SK"
    assert reviewed(hands, [(2, 0), (2, 1), (0, 1), (1, 0)], cards) == []
    assert reviewed(hands, [(2, 1), (2, 0), (0, 1), (1, 0)], cards)[0].better == Bid(1, 2, 1)


def test_the_coach_measures_nothing_between_equal_cards():
    game = stacked("G9 G12", "G5 Y3", "G2 G3").replay([Bid(1, 0, 1), Bid(1, 1, 1), Bid(1, 2, 0)])
    view = view_round(game.replay([Play(1, 0, card("G9")), Play(1, 1, card("G5"))]).round(1), 2)
    assert coach.compare(view, *Random(1).sample(view.moves, 2)).points == 0
