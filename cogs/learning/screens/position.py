"""The position that a review's remark is about, as a picture and in words.

Both show the cards on the table, the player's hand, and how the two moves compare.
`position_drawing.py` draws the picture from the texts that are gathered here.
"""

from functools import partial

from club.tables.views import TableView
from cogs.learning.screens.position_drawing import (
    DrawnCard,
    DrawnMove,
    DrawnPosition,
    draw_position,
)
from cogs.ui.parts import Picture
from cogs.ui.pictures.canvas import drawable_name
from cogs.ui.pictures.colours import GOLD, GREEN, PALE
from game.cards import Card, as_held
from game.coach.findings import Advice, Prospect
from game.moves import Bid, Play
from game.views import RoundView
from presentation import phrases
from presentation.answers import seat_label
from presentation.cards import card_in_words, card_label, card_text, hand_text
from presentation.i18n import _, ngettext
from presentation.learning.comparison import (
    capitalised,
    chance_in_words,
    comparison_text,
)
from presentation.names import escaped_name
from presentation.text import join_lines, signed, small_print


def position_picture(view: TableView, advice: Advice, *, is_praise: bool) -> Picture:
    """Return the picture. With `is_praise`, the player made the better move."""
    assert advice.worse is not None
    round_ = advice.view
    if is_praise:
        better = _drawn_move(advice, advice.better, _("Your move"), GREEN)
        worse = _drawn_move(advice, advice.worse, _("Tempting"), PALE)
    else:
        better = _drawn_move(advice, advice.better, _("Better"), GREEN)
        worse = _drawn_move(advice, advice.worse, _("Your move"), GOLD)

    moves_by_card = {}
    for prospect, drawn_move in ((advice.worse, worse), (advice.better, better)):
        if isinstance(prospect.move, Play):
            moves_by_card[as_held(prospect.move.card)] = drawn_move

    position = DrawnPosition(
        table_title=_place_in_the_trick(round_),
        table=[_played_card(view, seat, card) for seat, card in round_.on_table],
        hand_title=_("Your hand"),
        hand=[_held_card(view, card, moves_by_card.get(card)) for card in round_.hand],
        moves=[better, worse],
    )
    return Picture(
        draw=partial(draw_position, view.rules, position),
        alt=_describe_picture(view, round_, position),
        fallback_text=_position_text(view, advice),
    )


def _place_in_the_trick(round_: RoundView) -> str:
    """Say where the player comes in the trick, or while bidding, in the first one."""
    assert round_.seat is not None
    if not round_.revealed:
        place = round_.order.index(round_.seat) + 1
        if place == 1:
            return _("You lead.")
        return _(
            "You play card {place} of {total} in the first trick.",
            place=place,
            total=len(round_.order),
        )

    if not round_.trick:
        return _("You lead.")
    cards_to_come = len(round_.still_to_play) - 1
    if cards_to_come == 0:
        return _("On the table. You play last.")
    return ngettext(
        "On the table. {n} player comes after you.",
        "On the table. {n} players come after you.",
        cards_to_come,
    )


def _played_card(view: TableView, seat: int, card: Card) -> DrawnCard:
    # The font cannot draw every name. The picture's description has the real one.
    player = drawable_name(seat_label(view, seat))
    if not player:
        player = _("Seat {number}", number=seat + 1)
    return DrawnCard(card, card_label(view.rules, card), caption=player)


def _held_card(view: TableView, card: Card, move: DrawnMove | None) -> DrawnCard:
    """Return a card of the hand, which is marked if one of the two moves plays it."""
    label = card_label(view.rules, card)
    if move is None:
        return DrawnCard(card, label)
    return DrawnCard(card, label, caption=move.verdict, frame=move.colour)


def _drawn_move(
    advice: Advice, prospect: Prospect, verdict: str, colour: str
) -> DrawnMove:
    move = prospect.move
    if isinstance(move, Bid):
        name = phrases.a_bid_of(move.tricks)
    else:
        assert isinstance(move, Play)  # Only bids and cards are reviewed.
        name = card_in_words(advice.view.rules, move.card)

    points = round(prospect.points)
    average = ngettext(
        "{points} point on average",
        "{points} points on average",
        abs(points),
        points=signed(points),
    )
    drawn_move = DrawnMove(verdict, name, average, colour)
    if not advice.chances_agree:
        return drawn_move
    words = chance_in_words(prospect.exact)
    return drawn_move._replace(chance=prospect.exact, chance_in_words=words)


def _describe_picture(
    view: TableView, round_: RoundView, position: DrawnPosition
) -> str:
    lines = [position.table_title]
    for seat, card in round_.on_table:
        lines.append(f"{seat_label(view, seat)}: {card_in_words(view.rules, card)}.")

    hand = ", ".join(card_in_words(view.rules, card) for card in round_.hand)
    lines.append(_("Your cards: {cards}", cards=hand) + ".")

    for move in position.moves:
        figures = "; ".join(filter(None, [move.average, move.chance_in_words]))
        lines.append(f"{capitalised(move.name)} ({move.verdict}): {figures}.")
    return " ".join(lines)


def _position_text(view: TableView, advice: Advice) -> str:
    round_ = advice.view
    lines = [small_print(_place_in_the_trick(round_))]
    for seat, card in round_.on_table:
        player = escaped_name(seat_label(view, seat))
        lines.append(f"{player}: {card_text(view.rules, card)}")
    lines.append(_("Your cards: {cards}", cards=hand_text(view.rules, round_.hand)))
    return join_lines(*lines) + "\n\n" + comparison_text(view, advice)
