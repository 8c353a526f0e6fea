"""The trick in play: each player's card and bid.

A player's hand and an onlooker's view both show it. It has the same number of lines
from a round's first card to its last, so that the buttons below it stay where they are.

A `position` is a place in the order of play, and a `room` is a width in ems.
"""

from club.tables.views import TableView
from game.views import RoundView
from presentation import tricks
from presentation.cards import card_text
from presentation.fitting import BOLD_FACTOR, EMOJI_EMS, PLAIN_LINE_EMS, text_width
from presentation.i18n import _, wants_words
from presentation.names import bold_seat_name, short_name
from presentation.table.turns import find_winning_position
from presentation.text import (
    EM_SPACE,
    EN_SPACE,
    join_lines,
    join_with_dots,
    small_print,
)

MAX_HANDS_WITH_TWO_LINES = 5
"""At a larger table, each player gets one line, so that the trick fits a phone."""

_WINNING = "👑"
_TO_PLAY = "👉"
_STILL_TO_PLAY = "▫️"

_INDENT = 2 * EM_SPACE
_NUMBER_CARD_EMS = 2.5
_GAPS_IN_A_LINE_EMS = 1.4


def seats(view: TableView, round_: RoundView) -> str:
    """List the players in the order of play, each with their card and their bid."""
    texts = []
    if wants_words():
        describe_seat = _seat_in_words
    elif len(round_.hand_indexes) <= MAX_HANDS_WITH_TWO_LINES:
        describe_seat = _seat_in_two_lines
    else:
        describe_seat = _seat_in_one_line
        texts.append(small_print(_("Card, player, and tricks won of those bid")))

    winning_position = find_winning_position(round_)
    for position in range(len(round_.order)):
        is_winning = position == winning_position
        texts.append(describe_seat(view, round_, position, is_winning))
    for seat in round_.hand_indexes:
        if seat not in round_.order:
            texts.append(_seat_sitting_out(view, round_, seat))
    return join_lines(*texts)


def _seat_in_two_lines(
    view: TableView, round_: RoundView, position: int, is_winning: bool
) -> str:
    seat = round_.order[position]
    card = _card_or_marker(round_, position)
    name = _name_beside(card, view, seat)
    standing = tricks.won_against_bid(round_, seat, round_.trick_number)
    first_line = f"{card}{EN_SPACE}**{name}**"
    if is_winning:
        first_line += f" {_WINNING}"

    details = join_with_dots(
        _("you") if seat == round_.seat else None,
        standing,
        _("winning so far") if is_winning else None,
    )
    return join_lines(first_line, small_print(_INDENT + details))


def _seat_in_one_line(
    view: TableView, round_: RoundView, position: int, is_winning: bool
) -> str:
    seat = round_.order[position]
    card = _card_or_marker(round_, position)
    standing = tricks.won_of_bid(round_, seat)
    name = _name_beside(card + standing, view, seat)
    if seat == round_.seat:
        name = f"__{name}__"

    line = join_with_dots(f"{card}{EN_SPACE}**{name}**", standing)
    if is_winning:
        line += f" {_WINNING}"
    return line


def _seat_in_words(
    view: TableView, round_: RoundView, position: int, is_winning: bool
) -> str:
    seat = round_.order[position]
    name = bold_seat_name(view, seat)
    if seat == round_.seat:
        name += " " + _("(you)")

    if position < len(round_.trick):
        card = card_text(round_.rules, round_.trick[position])
    else:
        card = _("still to play")
    return join_with_dots(
        name,
        card,
        _("winning so far") if is_winning else None,
        tricks.won_against_bid(round_, seat, round_.trick_number),
    )


def _seat_sitting_out(view: TableView, round_: RoundView, seat: int) -> str:
    """Describe a player who has no card left, after a second one for the Volley."""
    name = f"**{short_name(view, seat, room=6)}**"
    sits_out = "🧨 " + _("{name} sits out", name=name)
    standing = tricks.won_against_bid(round_, seat, round_.trick_number)
    if len(round_.hand_indexes) <= MAX_HANDS_WITH_TWO_LINES:
        return join_lines(sits_out, small_print(_INDENT + standing))
    return join_with_dots(sits_out, standing)


def _card_or_marker(round_: RoundView, position: int) -> str:
    if position < len(round_.trick):
        card = round_.trick[position]
        text = card_text(round_.rules, card)
        # The dot keeps a card's name and its player's from reading as one.
        return text if card.suit else f"{text} ·"
    if position == len(round_.trick) and not round_.pending:
        return _TO_PLAY
    return _STILL_TO_PLAY


def _name_beside(other_text: str, view: TableView, seat: int) -> str:
    """Return a seat's name, cut to share a line with that text and with the crown."""
    taken = max(text_width(other_text), _NUMBER_CARD_EMS)
    room = PLAIN_LINE_EMS / BOLD_FACTOR - taken - EMOJI_EMS - _GAPS_IN_A_LINE_EMS
    return short_name(view, seat, room)
