"""What keeps a new option, or a newer version's, from being played by the wrong rules."""

from dataclasses import fields, replace
from random import Random

import pytest

from game.cards import KRAKEN
from game.computer import position
from game.deal import SeededDealer
from game.errors import Conflict, UnplayableRules
from game.game import Game
from game.moves import encode
from game.options import OPTIONS
from game.options.option import Option
from game.resuming import resume
from game.rules import Rules
from tests.support.cards import random_steps


def test_every_switch_of_the_rules_is_a_registered_option():
    assert {each.name for each in fields(Rules) if each.type is bool} == {each.name for each in OPTIONS}


def test_rules_with_an_unknown_key_are_refused_by_name():
    with pytest.raises(UnplayableRules) as refusal:
        Rules.from_json(Rules().to_json() | {"stingray": True})
    assert (refusal.value.conflict, refusal.value.rule) == (Conflict.UNKNOWN_RULE, "stingray")


def test_a_computer_player_does_not_guess_at_a_kind_of_card():
    with pytest.raises(KeyError):
        position._sort(replace(KRAKEN, kind="STINGRAY", role="STINGRAY"))


def test_a_game_with_a_new_option_is_resumed_by_that_options_rules(monkeypatch):
    class LastSeatAlwaysLeads(Option):
        name = "kraken"

        def after_trick(self, round_):
            return round_.led_by(len(round_.bids) - 1)

    monkeypatch.setattr("game.rules.OPTIONS", (LastSeatAlwaysLeads(),))
    start = Game.start(Rules(kraken=True, hand_sizes=(6,)), 3, SeededDealer("1"))
    *steps, (game, _) = random_steps(start, Random(1))
    log = [(move.round, move.seat, *encode(move)) for _, move in steps]
    assert {trick.seats[0] for trick in game.round(1).tricks[1:]} == {2}
    assert resume(start.rules, 3, start.dealer, log) == game
