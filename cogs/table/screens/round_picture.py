"""One round of an async game as a picture: the trick, the bids, and the viewer's cards.

`round_table.py` draws the picture from the texts that are gathered here.
"""

from collections.abc import Iterable
from functools import lru_cache, partial

from club.people.names import NUMBERED, make_distinct
from club.tables.views import TableView
from cogs.table.screens import felt
from cogs.ui.parts import Picture
from cogs.ui.pictures.canvas import drawable_name, font, shorten_distinctly
from cogs.ui.pictures.round_table import (
    DrawnPlayer,
    DrawnRound,
    HeldCard,
    draw_round,
    name_width,
)
from cogs.ui.pictures.small_cards import SmallCard, small_card
from game.cards import Card, as_held
from game.moves import Decision
from game.views import RoundView
from presentation import phrases, tricks
from presentation.answers import seat_label
from presentation.cards import card_in_words, card_label
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.table import overview, turns
from presentation.text import join_with_dots, small_print

_USUAL_NAME_FONT_SIZE = 26
_SMALLEST_NAME_FONT_SIZE = 21


def round_picture(view: TableView, round_: RoundView) -> Picture:
    """Return a seated viewer's picture of a round whose tricks are being played."""
    rules = round_.rules
    names = _drawn_names(view, round_)
    players = {
        seat: _drawn_player(round_, seat, names[seat])
        for seat in _seats_in_order(round_)
    }
    barred_cards = _barred_cards(round_)
    drawn_round = DrawnRound(
        number=round_.number,
        title=_("Round {number}", number=round_.number),
        trick_title=overview.which_trick(round_),
        players=list(players.values()),
        has_stakes=rules.cannonball or rules.powers,
        hand=[
            HeldCard(_small_card(round_, card), is_dimmed=card in barred_cards)
            for card in round_.hand
        ],
        empty_hand_text=phrases.no_cards_left(),
    )
    return Picture(
        draw=partial(draw_round, drawn_round),
        alt=_describe_picture(view, round_, drawn_round),
        fallback_text=felt.seats(view, round_),
        caption=who_is_who(view, round_),
    )


def who_is_who(view: TableView, round_: RoundView) -> str:
    """Name the players whom the picture calls by their seats, or return "" if none."""
    names = _drawn_names(view, round_)
    entries = [
        f"{_seat_number(seat)}: {escaped_name(view.seats[seat].name)}"
        for seat in range(len(view.seats))
        if names[seat] == _seat_number(seat)
    ]
    return small_print(join_with_dots(*entries))


# The players


def _seats_in_order(round_: RoundView) -> list[int]:
    """Return each hand once, in the order of play, with any that sits out last."""
    return list(dict.fromkeys([*round_.order, *round_.hand_indexes]))


def _drawn_player(round_: RoundView, seat: int, name: str) -> DrawnPlayer:
    cards = round_.cards_of(seat, round_.trick_number)
    bid = round_.bid_after(seat, round_.trick_number)
    is_graybeard = bid is None
    stakes = [] if is_graybeard else tricks.stakes_of(round_, seat, round_.trick_number)
    return DrawnPlayer(
        name=name,
        cards=[_small_card(round_, card) for card in cards],
        bid="" if is_graybeard else _("bid {bid}", bid=bid),
        won=_("won {won}", won=round_.won(seat)),
        stakes=", ".join(stakes),
        need=None if is_graybeard else round_.need(seat),
        status=_status(round_, seat),
        is_winning=_is_winning(round_, seat),
        is_awaited=_is_awaited(round_, seat),
        sits_out=seat not in round_.order,
    )


def _status(round_: RoundView, seat: int) -> str:
    if _is_awaited(round_, seat):
        return _what_is_awaited(round_, seat)
    if _is_winning(round_, seat):
        return _("winning")
    if seat not in round_.order:
        return _("sits out")
    return ""


def _what_is_awaited(round_: RoundView, seat: int) -> str:
    has_played = bool(round_.cards_of(seat, round_.trick_number))
    if has_played and not round_.pending:
        return _("second card")
    if seat == round_.seat:
        return _("Your turn")
    return _("choosing") if round_.pending else _("to play")


def _is_awaited(round_: RoundView, seat: int) -> bool:
    return any(owed.seat == seat for owed in round_.owed)


def _is_winning(round_: RoundView, seat: int) -> bool:
    position = turns.find_winning_position(round_)
    return position is not None and round_.order[position] == seat


# Their names


def _drawn_names(view: TableView, round_: RoundView) -> list[str]:
    """Return what the picture calls each hand. It may be a seat's number."""
    assert round_.seat is not None
    full_names = [seat.name for seat in view.seats]
    if round_.rules.graybeard:
        full_names.append(_("Graybeard"))
    room = name_width(len(full_names))
    short_names = _readable_names(tuple(full_names), room)
    names = [name or _seat_number(seat) for seat, name in enumerate(short_names)]

    my_name = short_names[round_.seat]
    marked_name = f"{my_name} {_('(you)')}"
    if my_name and font(_USUAL_NAME_FONT_SIZE).getlength(marked_name) <= room:
        names[round_.seat] = marked_name
    else:
        names[round_.seat] = _("You")
    return names


@lru_cache(maxsize=256)
def _readable_names(full_names: tuple[str, ...], room: int) -> list[str]:
    """Return the names cut to fit, with "" for any that would not say who is meant."""
    drawable_names = [drawable_name(name) for name in full_names]
    short_names = shorten_distinctly(drawable_names, _USUAL_NAME_FONT_SIZE, room)
    distinct_names = make_distinct(dict(enumerate(drawable_names)))

    names = []
    for seat, name in enumerate(short_names):
        numbered = NUMBERED.fullmatch(name)
        is_blank = not (numbered[1] if numbered else name)
        # Two names may differ only by their emojis, which are not drawn.
        is_like_another = distinct_names[seat] != drawable_names[seat]
        is_too_long = font(_SMALLEST_NAME_FONT_SIZE).getlength(name) > room
        names.append("" if is_blank or is_like_another or is_too_long else name)
    return names


def _seat_number(seat: int) -> str:
    return _("Seat {number}", number=seat + 1)


# The cards


def _small_card(round_: RoundView, card: Card) -> SmallCard:
    return small_card(round_.rules, card, card_label(round_.rules, card))


def _barred_cards(round_: RoundView) -> list[Card]:
    """Return the cards that the viewer may not play, if it is their turn to play."""
    if round_.my_decision is not Decision.PLAY:
        return []
    playable = {as_held(card) for card in round_.playable}
    return [card for card in round_.hand if card not in playable]


# The picture in words


def _describe_picture(view: TableView, round_: RoundView, drawn: DrawnRound) -> str:
    """Describe the picture. The bids change least, so they come last."""
    plays = []
    standings = []
    for seat, player in zip(_seats_in_order(round_), drawn.players, strict=True):
        name = player.name
        if name == _seat_number(seat):
            name += f" ({seat_label(view, seat)})"

        cards = _in_words(round_, round_.cards_of(seat, round_.trick_number))
        details = [cards, player.status]
        if player.is_winning and player.is_awaited:
            details.append(_("winning"))
        play = ", ".join(filter(None, details)) or _("still to play")
        plays.append(f"{name}: {play}.")

        standing = tricks.won_against_bid(round_, seat, round_.trick_number)
        standings.append(f"{player.name}: {standing}.")

    titles = f"{drawn.title}. {drawn.trick_title}."
    return " ".join([titles, *plays, _describe_hand(round_), *standings])


def _describe_hand(round_: RoundView) -> str:
    if not round_.hand:
        return phrases.no_cards_left()
    text = _("Your cards: {cards}", cards=_in_words(round_, round_.hand)) + "."
    barred_cards = _barred_cards(round_)
    if barred_cards:
        allowed_cards = [card for card in round_.hand if card not in barred_cards]
        allowed = _in_words(round_, allowed_cards)
        text += " " + _("You may play: {cards}.", cards=allowed)
    return text


def _in_words(round_: RoundView, cards: Iterable[Card]) -> str:
    return ", ".join(card_in_words(round_.rules, card) for card in cards)
