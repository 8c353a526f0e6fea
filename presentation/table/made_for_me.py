"""The moves that were made for a person, in words.

Such a move is made either by the stand-in (a computer player), or by an order: an
instruction that the person gave ahead of their turn.
"""

from collections.abc import Sequence

from club.tables.seat import MoveMadeForPerson
from club.tables.views import OwnView, TableView
from game.moves import Decision
from game.options.powers import POWERS
from presentation import phrases
from presentation.cards import card_text
from presentation.faces import PIRATE_NAMES
from presentation.i18n import _, ngettext
from presentation.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    round_name,
    small_print,
)

_MAX_ORDERED_CARDS_LISTED = 4


_MAX_MOVES_LISTED = 10


def by_the_stand_in(
    view: TableView, seat: int, moves: Sequence[MoveMadeForPerson], timed_out: bool
) -> str:
    """List those of the moves that the stand-in made, or return "" if it made none.

    If `view` is a spectator's, the bids that are still secret are only counted.
    """
    stand_in_moves = [move for move in moves if not move.by_order]
    if not stand_in_moves:
        return ""
    if timed_out:
        heading = "⏱️ " + _("Your time ran out, so the stand-in moved for you.")
    else:
        heading = _("The stand-in moved for you.")
    return join_lines(heading, small_print(_list_moves(view, seat, stand_in_moves)))


def by_orders(view: TableView, own: OwnView) -> str:
    """List the moves that the person's orders made, or give a count if that is long."""
    moves = [move for move in own.made_for if move.by_order]
    if not moves:
        return ""
    card_count = sum(move.decision is Decision.PLAY for move in moves)
    if card_count > _MAX_ORDERED_CARDS_LISTED:
        return "📌 " + ngettext(
            "Your orders played {n} card. Its round shows it.",
            "Your orders played {n} cards. Each round shows which.",
            card_count,
        )
    heading = "📌 " + _("Played by your orders")
    return join_with_dots(heading, _list_moves(view, own.seat, moves))


def _list_moves(view: TableView, seat: int, moves: Sequence[MoveMadeForPerson]) -> str:
    """List the latest moves by round. Earlier moves and secret bids get a count."""
    described_moves = []
    for move in moves:
        description = _describe_move(view, seat, move)
        if description:
            described_moves.append((move.round, description))

    descriptions_by_round: dict[int, list[str]] = {}
    for round_number, description in described_moves[-_MAX_MOVES_LISTED:]:
        descriptions_by_round.setdefault(round_number, []).append(description)

    cells = []
    for round_number, descriptions in sorted(descriptions_by_round.items()):
        cell = f"{round_name(round_number)}: {', '.join(descriptions)}"
        # Replacing the first two spaces keeps "Round 3:" on a line with its first move.
        cells.append(cell.replace(" ", NO_BREAK_SPACE, 2))

    earlier_count = len(described_moves) - _MAX_MOVES_LISTED
    if earlier_count > 0:
        cells.append(ngettext("{n} earlier move", "{n} earlier moves", earlier_count))
    secret_count = len(moves) - len(described_moves)
    if secret_count:
        secret_bids = ngettext(
            "{n} secret bid, which your hand shows",
            "{n} secret bids, which your hand shows",
            secret_count,
        )
        cells.append(secret_bids)
    return join_with_dots(*cells)


def _describe_move(view: TableView, seat: int, move: MoveMadeForPerson) -> str:
    """Put a move into words, or return "" for a bid that is secret in this view."""
    round_ = view.rounds[move.round - 1]
    if move.decision is Decision.BID:
        bid = round_.bid_after(seat, trick_number=0)
        return "" if bid is None else phrases.a_bid_of(bid)
    if move.decision is Decision.SHOT:  # The choice of grapeshot or a cannonball.
        return _("the choice of shot")
    if move.decision is Decision.PLANK:
        return _("the Pirate for the Plank")
    card = move.card_in(round_, seat)
    if card:
        return card_text(view.rules, card)

    # Every other decision is the power of one Pirate.
    pirate = next(pirate for pirate, power in POWERS.items() if power is move.decision)
    return _("the power of {pirate}", pirate=_(PIRATE_NAMES[pirate]))
