"""A line of the card table that wraps in some language moves the buttons under a thumb."""

import re

import pytest

from cogs.i18n import _, catalogues, ngettext, speaking
from cogs.ui.fitting import PLAIN_LINE, SMALL_LINE, width

SLACK = 0.6
"""The estimate of widths errs on the safe side, and the longest English line is this far past it."""
VALUES = {"need": 2, "over": 2, "name": "Cleo", "suit": "🦜", "number": 10, "total": 10}
GOALS = [
    "Your bid is out of reach",
    "You have made your bid",
    "You bid zero: lose every trick",
    "You have your bid: lose the rest",
    "Your zero bid is sunk",
    "One off still pays half",
    "Win the rest: one off pays half",
    "Harry may still change your bid",
    "You are {over} over: lose the rest",
]
AT_WORK = [
    "Rosie: {name} picks who leads",
    "Bendt: {name} swaps cards",
    "Rascal: {name} may wager",
    "Juanita: {name} sees the deck",
    "Harry: {name} may change bid",
    "Mary: {name} names a player",
    "Plank: {name} picks a Pirate",
]


@pytest.mark.parametrize("language", catalogues())
def test_the_lines_that_change_with_each_card_fit_a_phone(language):
    def said(*texts):
        return " · ".join(_(each, **VALUES) for each in texts)

    with speaking(language):
        need = ngettext(
            "You need {need} more from {n} trick",
            "You need {need} more from {n} tricks",
            9,
            need=2,
        )
        plain = [
            *(f"🎯 {each}" for each in (need, *map(said, GOALS))),
            *map(said, AT_WORK),
            *(
                said("**Your turn**", each)
                for each in ("play any card", "lead any card", "follow {suit}")
            ),
            said("{name} to play", "follow {suit}"),
        ]
        small = [
            said("Round {number} of {total}", "Trick {number} of {total}"),
            said("Last trick: lost, so **{name}** leads"),
            said("Last trick: **{name}** took it"),
        ]
    rooms = [
        *((each, PLAIN_LINE) for each in plain),
        *((each, SMALL_LINE) for each in small),
    ]
    assert [
        text for text, room in rooms if width(re.sub(r"\*\*", "", text)) > room + SLACK
    ] == []
