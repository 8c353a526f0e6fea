"""The lines of a hand fit a phone in every language.

A line that wraps would move the buttons under the player's thumb.
"""

import pytest

from presentation.fitting import PLAIN_LINE_EMS, SMALL_LINE_EMS, text_width
from presentation.i18n import _, catalogues, ngettext, using_language

SLACK = 0.6
"""The estimate of widths is cautious: the longest English line is this far over."""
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


def too_wide(lines, room):
    return [line for line in lines if text_width(line.replace("**", "")) > room + SLACK]


@pytest.mark.parametrize("language", catalogues())
def test_the_lines_that_change_with_each_card_fit_a_phone(language):
    def said(*texts):
        return " · ".join(_(text, **VALUES) for text in texts)

    with using_language(language):
        need = ngettext(
            "You need {need} more from {n} trick",
            "You need {need} more from {n} tricks",
            9,
            need=2,
        )
        plain = [f"🎯 {need}"]
        plain += [f"🎯 {said(goal)}" for goal in GOALS]
        plain += [said(power) for power in AT_WORK]
        for choice in ("play any card", "lead any card", "follow {suit}"):
            plain.append(said("**Your turn**", choice))
        plain.append(said("Your last card plays itself"))
        small = [
            said("Round {number} of {total}", "Trick {number} of {total}"),
            said("Last trick: lost, so **{name}** leads"),
            said("Last trick: **{name}** took it"),
        ]

    assert too_wide(plain, PLAIN_LINE_EMS) == []
    assert too_wide(small, SMALL_LINE_EMS) == []
