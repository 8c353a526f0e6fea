"""Which page of their hand a person has open, and how that follows the play.

A "hand" here is the private message that shows a person their cards. Its focus is not
stored, so a restart forgets it. In some games, rounds are played "side by side": all
are open at once, and several can be waiting for the same person.
An "order" is an instruction that a person leaves, for a move to be made for them later.
The "news" is the account, at the top of a hand, of what has happened in the game.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from club.tables.news import Progress, progress_of_rounds
from club.tables.views import TableView
from game.cards import Card
from game.moves import Decision
from game.views import RoundView


class HandPage(Enum):
    TABLE = auto()
    """The round in play.

    With rounds side by side, this is a round that waits for the person, or else the
    end of their visit.
    """
    ROUND = auto()
    """One round, with all of its tricks so far."""
    ROUNDS = auto()
    """The list of rounds."""
    OFFER = auto()
    """One round, with the order that is offered for its next trick."""
    RESULT = auto()
    """How the round ended in which the person has just moved, while others wait."""
    QUESTION = auto()
    """The question whether to lose the rest of each round, once its bid is met."""
    ORDERS = auto()
    """The orders that a person can leave for their coming turns in a round."""
    SUIT_ORDERS = auto()
    """The orders that depend on which suit is led."""
    SCORES = auto()
    """The score sheet."""


class Turn(NamedTuple):
    """A decision that waits for the person, and the point in the game where it is."""

    round: int
    trick: int
    """The trick's number, or 0 for the bid."""
    decision: Decision | None


class OrderFor(NamedTuple):
    """The decision on the `OFFER` or `ORDERS` page: which order to give in a round."""

    round: int


@dataclass(frozen=True, slots=True)
class Focus:
    """The page that a hand shows, and the passing details on it."""

    page: HandPage = HandPage.TABLE
    round: int | None = None
    """The number of the round that is shown, if one has been chosen."""
    note: str = ""
    """A remark for the top of the hand."""
    hint: str = ""
    """Advice to show just above the buttons. The top of a long hand is out of sight."""
    picked: Card | None = None
    """A card that was tapped out of turn. Another tap queues it."""
    since: Progress | None = None
    """The point in the game where the news at the top of the hand begins."""
    until: Progress | None = None
    """The point where that news ends, so that it does not grow at every move."""
    moved_in_round: int | None = None
    """The number of the round in which the person has just made a move.

    The hand may since have left that round for another.
    """
    is_first_hand: bool = False
    """Whether these are the first cards that the person has ever been dealt."""
    turn: Turn | None = None
    """The decision that was waiting for the person when the page was chosen."""

    @classmethod
    def on_orders(cls, view: TableView, round_number: int) -> "Focus":
        """Return a round's offered order, or all its orders if none is offered."""
        if view.own and view.own.offer_in(view.rounds[round_number - 1]):
            return cls(HandPage.OFFER, round_number)
        return cls(HandPage.ORDERS, round_number)


Choice = Turn | OrderFor | Literal[HandPage.QUESTION]
"""Something that one tap on a page of the hand decides."""


def shown_round(view: TableView, focus: Focus) -> RoundView | None:
    """Return the round that the hand shows, or None if it shows no single round."""
    chosen_round = view.rounds[focus.round - 1] if focus.round else None
    if focus.page is not HandPage.TABLE:
        return chosen_round

    if not view.is_side_by_side:
        return view.rounds[-1] if view.rounds else None

    if chosen_round and chosen_round.my_decision:
        return chosen_round
    waiting_rounds = view.rounds_awaiting_me
    return waiting_rounds[0] if waiting_rounds else None


def shows_the_question(view: TableView, focus: Focus) -> bool:
    """Return whether the hand asks about losing the rest.

    It asks after the bids. Until it has an answer, it also ends each visit so.
    """
    if not view.asks_about_losing:
        return False
    if focus.page is HandPage.QUESTION:
        return True
    # With one round after another, a round that is being played has the page.
    is_between_rounds = view.is_side_by_side or not view.rounds[-1].revealed
    is_idle = is_between_rounds and not view.rounds_awaiting_me
    return focus.page is HandPage.TABLE and is_idle


def decision_on_page(view: TableView, focus: Focus) -> Choice | None:
    """Return what a single tap on this page would decide, if anything."""
    if shows_the_question(view, focus):
        return HandPage.QUESTION
    round_ = shown_round(view, focus)
    if round_ and focus.page in (HandPage.OFFER, HandPage.ORDERS):
        return OrderFor(round_.number)
    return _turn_in(round_)


def pin_round(view: TableView, focus: Focus) -> Focus:
    """Return the focus with the round that it shows, and the person's turn, filled in.

    The hand then stays on that round, even if another starts to wait for the person.
    """
    round_on_page = shown_round(view, focus)
    if view.is_side_by_side:
        turn = _turn_in(round_on_page)
    else:
        turn = _turn_in_latest_round(view)
    round_number = round_on_page.number if round_on_page else None
    return replace(focus, round=round_number, turn=turn)


def follow_play(view: TableView, focus: Focus) -> Focus:
    """Return the focus to show after somebody else's move.

    The focus changes only if the person's turn has come or gone, or an offer has
    lapsed. In that case the hand drops its note, hint and picked card, and goes back to
    the round in play.
    """
    if view.status.is_over and focus.page is HandPage.SCORES:
        focus = replace(focus, page=HandPage.TABLE)  # The end must not pass unseen.
    pinned = pin_round(view, focus)
    if focus.page is HandPage.QUESTION:
        if view.asks_about_losing:
            return pinned  # A turn must not push it aside while it is being read.
        return pin_round(view, replace(focus, page=HandPage.TABLE))
    if pinned.turn == focus.turn and not _has_lost_its_offer(view, pinned):
        return pinned

    # Someone who is looking through the tricks of an unfinished round stays there.
    round_on_page = shown_round(view, pinned)
    is_unfinished = round_on_page is not None and not round_on_page.scores
    if focus.page is HandPage.ROUND and is_unfinished:
        page = HandPage.ROUND
    else:
        page = HandPage.TABLE

    # With rounds side by side, the news is extended up to the present.
    news_until = (
        progress_of_rounds(view.rounds) if view.is_side_by_side else focus.until
    )
    new_focus = Focus(
        page=page,
        round=pinned.round,
        since=focus.since,
        until=news_until,
        moved_in_round=focus.moved_in_round,
    )
    return pin_round(view, new_focus)


def _has_lost_its_offer(view: TableView, focus: Focus) -> bool:
    if focus.page is not HandPage.OFFER:
        return False
    round_ = shown_round(view, focus)
    return not (view.own and round_ and view.own.offer_in(round_))


def _turn_in_latest_round(view: TableView) -> Turn | None:
    """Return the person's turn in a game of one round after another, on any page."""
    if not view.rounds:
        return None
    if view.result_ends_at is not None:
        return None  # The bids are asked for only after the last round's result.
    latest_round = view.rounds[-1]
    if view.is_my_card_played_for_me(latest_round):
        return None
    return _turn_in(latest_round)


def _turn_in(round_: RoundView | None) -> Turn | None:
    """Return the decision that waits for the person in a round, if there is one."""
    if round_ is None or round_.my_decision is None:
        return None
    is_bidding = not round_.revealed
    trick = 0 if is_bidding else round_.trick_number
    return Turn(round=round_.number, trick=trick, decision=round_.my_decision)
