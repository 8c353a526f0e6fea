"""What has happened in one round since a person's last move there."""

from club.tables.views import OwnView, TableView
from game.cards import Card, as_held
from game.views import RoundView
from presentation import tricks
from presentation.cards import card_text
from presentation.i18n import _, wants_words
from presentation.results import itemised_score
from presentation.table import last_trick, round_scores
from presentation.text import join_lines, join_with_dots, round_name, small_print

_MAX_SEATS_FOR_EVERY_SCORE = 5
"""The most seats at which a phone has room for everyone's score above the bids."""


def how_it_ended(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Return the tricks that ended a round, and then its scores.

    Where last cards play themselves at once, a round ends with two tricks that its
    players have not seen. Those are told in full, and any earlier unseen ones in brief.
    """
    if _has_seen_last_trick_begin(view, own, round_):
        ending = last_trick.last_trick(view, round_)
    else:
        ending = _unseen_ending(view, own, round_)

    if len(view.seats) <= _MAX_SEATS_FOR_EVERY_SCORE or wants_words():
        return join_lines(ending, round_scores.titled_score_lines(view, round_))
    items = small_print(itemised_score(round_.scores[own.seat]))
    return join_lines(ending, round_scores.my_points(round_), items)


def _has_seen_last_trick_begin(
    view: TableView, own: OwnView, round_: RoundView
) -> bool:
    # Only in a game whose cards come one by one does a result get its own moment.
    is_paced = view.is_live and view.result_shown_of > 0
    has_played_to_it = _trick_of_last_move(own, round_) == round_.size
    # With one card each, the trick of a person's last move may be that of their bid.
    has_only_bid = round_.size == 1 and view.origin.clocks
    return is_paced or (has_played_to_it and not has_only_bid)


def _unseen_ending(view: TableView, own: OwnView, round_: RoundView) -> str:
    first_told_in_full = round_.size - 1
    lines = [
        unseen_tricks(view, own, round_, last=first_told_in_full - 1),
        tricks.describe_tricks(view, round_, first_trick=first_told_in_full),
    ]
    last_card = round_.card_of(own.seat, round_.size)
    if last_card and not _was_declared(last_card):
        lines.append(small_print(_("Your last card played itself.")))
    return join_lines(*lines)


def _was_declared(card: Card) -> bool:
    """Return whether its player had to say how to play the card, as for the Tigress."""
    return as_held(card) is not card


def outcome_of_last_move(view: TableView, own: OwnView, round_: RoundView) -> str:
    """Say what came of the person's move in a round that their hand no longer shows."""
    if round_.scores:
        return how_it_ended(view, own, round_)

    trick_of_move = _trick_of_last_move(own, round_)
    cards = _my_cards(view, own, round_, trick_of_move)
    if not cards:
        return ""
    played = _("Round {number}: you played {card}", number=round_.number, card=cards)

    last_finished = len(round_.tricks)
    if last_finished < trick_of_move:
        return small_print(played)
    if last_finished > trick_of_move:
        played = round_name(round_.number)  # The line for its trick names the card.
    return join_lines(
        small_print(played),
        unseen_tricks(view, own, round_, last=last_finished - 1),
        tricks.describe_tricks(view, round_, first_trick=last_finished),
    )


def tricks_so_far(
    view: TableView, own: OwnView, round_: RoundView, *, shows_every_trick: bool = False
) -> str:
    """Tell of a round's last trick, and in brief of any earlier ones that are news."""
    if shows_every_trick and round_.tricks:
        return tricks.describe_tricks(view, round_)
    return join_lines(
        unseen_tricks(view, own, round_, last=len(round_.tricks) - 1),
        last_trick.just_now(view, round_),
    )


def unseen_tricks(view: TableView, own: OwnView, round_: RoundView, last: int) -> str:
    """Return a line for each trick that has ended since the person acted in the round.

    The lines go up to the trick whose number is `last`.
    """
    first = _trick_of_last_move(own, round_)
    lines = [
        small_print(_trick_in_brief(view, own, round_, number))
        for number in range(first, last + 1)
    ]
    return join_lines(*lines)


def _trick_of_last_move(own: OwnView, round_: RoundView) -> int:
    """Return the number of the trick in play at the person's last move or order."""
    tricks_over_then = own.acted_after.get(round_.number, 0)
    return tricks_over_then + 1


def _trick_in_brief(
    view: TableView, own: OwnView, round_: RoundView, number: int
) -> str:
    outcome = tricks.describe_outcome(view, round_.tricks[number - 1])
    cards = _my_cards(view, own, round_, number)
    played = _("you played {card}", card=cards) if cards else _("you sat out")
    summary = join_with_dots(f"{tricks.trick_prefix(number)} {outcome}", played)
    return join_lines(summary, tricks.describe_powers_after(view, round_, number))


def _my_cards(
    view: TableView, own: OwnView, round_: RoundView, trick_number: int
) -> str:
    """Name the person's cards in a trick. With the Volley, there can be two or none."""
    return " + ".join(
        card_text(view.rules, card) for card in round_.cards_of(own.seat, trick_number)
    )
