"""A new option, or one from a newer version, is never played by the wrong rules."""

from dataclasses import fields, replace

import pytest

from game.cards import KRAKEN
from game.computer import look_alikes
from game.errors import Conflict, UnplayableRules
from game.options import OPTIONS
from game.rules import Rules


def test_every_switch_of_the_rules_is_a_registered_option():
    switches = {field.name for field in fields(Rules) if field.type is bool}
    assert switches == {option.name for option in OPTIONS}


def test_rules_with_an_unknown_key_are_refused_by_name():
    with pytest.raises(UnplayableRules) as refusal:
        Rules.from_json(Rules().to_json() | {"sea_serpent": True})
    assert refusal.value.conflict == Conflict.UNKNOWN_RULE
    assert refusal.value.rule == "sea_serpent"


def test_a_computer_player_does_not_guess_at_a_kind_of_card():
    with pytest.raises(KeyError):
        look_alikes.category_of(replace(KRAKEN, kind="SERPENT", role="SERPENT"))
