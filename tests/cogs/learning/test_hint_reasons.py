"""Whatever a hint shows or says speaks for the move that it advises."""

import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from game.coach.hints import hint
from game.computer.players import Easy
from game.deal import SeededDealer
from game.game import Game
from game.moves import Decision
from game.presets import PRESETS
from game.views import view_turn
from presentation.learning import hints as screens
from tests.support.cards import bid, play, stacked

SHARE_OF_POSITIONS = {Decision.BID: 0.6, Decision.PLAY: 0.3, Decision.SHOT: 0.2}
"""How many of the positions are sampled. The rarer decisions are all taken."""


def hint_text(position):
    """Return the hint for a position, as it reads on the screen."""
    seats = [SimpleNamespace(name=f"Player {seat}") for seat in position.hand_indexes]
    table = SimpleNamespace(rules=position.rules, seats=seats)
    text = screens.hint(table, position, hint(position))
    return text.replace("\N{NO-BREAK SPACE}", " ")


def sampled_positions(preset):
    rules = replace(PRESETS[preset], hand_sizes=(1, 3, 4, 5, 6))
    game = Game.start(rules, 4, SeededDealer(preset))
    rng = Random(0)
    while owed := game.owed():
        position = view_turn(game, owed[0].round, owed[0].seat)
        is_sampled = rng.random() < SHARE_OF_POSITIONS.get(position.my_decision, 1)
        if is_sampled and len(position.moves) > 1:
            yield position
        game = game.apply(Easy("seed").choose(position))


@pytest.mark.parametrize("preset", ["standard", "everything", "expansion"])
def test_the_figures_shown_favour_the_move_advised(preset):
    comparisons = 0
    for position in sampled_positions(preset):
        text = hint_text(position)

        averages = re.findall(r"^(.+) averages \*\*(.+)\*\*", text, re.MULTILINE)
        points = [int(figure.replace("−", "-")) for _move, figure in averages]
        bars = [bar.count("▰") for bar in re.findall("[▰▱]+", text)]
        percentages = [int(figure) for figure in re.findall(r"(\d+)%", text)]

        for figures in (points, bars, percentages):
            assert figures == sorted(figures, reverse=True), text
        assert len(percentages) == len(bars), "every chance has its bar"
        if position.my_decision in (Decision.BID, Decision.PLAY):
            first_move, _figure = averages[0]
            assert f"my choice: **{first_move.lower()}**" in text.lower()
        comparisons += len(points) == 2

    assert comparisons >= 15


def test_a_zero_that_is_made_more_often_is_shown_to_cost_more_when_it_is_missed():
    game = stacked("B7 G5 Y6 P7", "G1 G2 G3 G4", "Y1 Y2 Y3 Y4", "P1 P2 P3 P4")
    position = view_turn(game, 1, 0)
    advice = hint(position).advice
    assert advice.worse.exact > advice.better.exact

    text = hint_text(position)

    assert "My choice: **a bid of 1**" in text
    assert "A missed zero would cost you 40 points" in text
    assert "A bid of 0 averages" in text
    assert "%" not in text


@pytest.mark.parametrize("lead", ["G9", "SK"])
def test_a_card_that_lets_a_needed_trick_go_comes_with_why_it_can_wait(lead):
    game = bid(stacked(f"{lead} Y1 Y2", "ESC1 PIR1 PIR2", "G3 Y3 Y4"), 1, 2, 0)
    position = view_turn(play(game, lead), 1, 1)

    text = hint_text(position)

    assert "Escape**" in text
    assert "This trick can wait: your 2 Pirates can take the last 2." in text
    assert "Escape cannot take" not in text


def test_a_trick_that_cannot_be_won_is_said_to_be_lost_before_anything_else():
    game = bid(stacked("PIR3 Y1 Y2", "ESC1 PIR1 PIR2", "G3 Y3 Y4"), 1, 2, 0)
    position = view_turn(play(game, "PIR3"), 1, 1)

    text = hint_text(position)

    assert re.search("Neither .*Escape nor .*Pirate can take this trick. This", text)


def test_at_harrys_power_a_higher_bid_comes_with_the_card_that_will_make_it():
    game = bid(stacked("PIR5 SK G2", "Y3 Y4 Y5", powers=True), 1, 0)
    position = view_turn(play(game, "PIR5 Y3"), 1, 0)

    text = hint_text(position)

    assert "My choice: **Bid 2**" in text
    assert "Skull King is likely to take one more trick" in text
    assert "You have your bid" not in text
