"""Which page of their hand a person has open. It is no part of the game: a restart forgets it."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from club.tables.news import Progress, progress
from club.tables.views import TableView
from game.cards import Card
from game.moves import Decision
from game.views import RoundView


class HandPage(Enum):
    TABLE = auto()
    """The round in play. With rounds side by side, one that waits on the person, or else the list."""
    ROUND = auto()
    """One round, with all of its tricks so far."""
    ROUNDS = auto()
    ORDERS = auto()
    SUIT_ORDERS = auto()


class Turn(NamedTuple):
    round: int
    trick: int
    """The bid comes before trick 1."""
    decision: Decision | None


class OrderFor(NamedTuple):
    round: int


@dataclass(frozen=True, slots=True)
class Focus:
    page: HandPage = HandPage.TABLE
    round: int | None = None
    note: str = ""
    hint: str = ""
    """It stands just above the buttons, where the eye is, since the top of a long hand is out of sight."""
    picked: Card | None = None
    """Tapped out of turn. Another tap queues it."""
    since: Progress | None = None
    until: Progress | None = None
    """The news on top is of what happened between these two. It has an end so that the hand keeps still."""
    left: int | None = None
    """The round that the last tap played in."""
    turn: Turn | None = None
    """What waited on the person when the page was chosen."""


def shown_round(view: TableView, focus: Focus) -> RoundView | None:
    """None where the hand lists the rounds."""
    chosen = view.rounds[focus.round - 1] if focus.round else None
    if focus.page is not HandPage.TABLE:
        return chosen
    if not view.side_by_side:
        return view.rounds[-1] if view.rounds else None
    return (
        chosen if chosen and chosen.my_decision else next(iter(view.awaiting_me), None)
    )


def turn_in(round_: RoundView | None) -> Turn | None:
    if round_ is None or round_.my_decision is None:
        return None
    return Turn(
        round_.number, round_.trick_number if round_.revealed else 0, round_.my_decision
    )


def asked(view: TableView, focus: Focus) -> Turn | OrderFor | None:
    """What one tap on that page would decide."""
    round_ = shown_round(view, focus)
    return (
        OrderFor(round_.number)
        if round_ and focus.page is HandPage.ORDERS
        else turn_in(round_)
    )


def pinned(view: TableView, focus: Focus) -> Focus:
    """Holds on to the round that is shown, so that another which starts to wait cannot take its place."""
    shown = shown_round(view, focus)
    watched = shown if view.side_by_side else shown_round(view, Focus())
    return replace(focus, round=shown.number if shown else None, turn=turn_in(watched))


def followed(view: TableView, focus: Focus) -> Focus:
    """After somebody else's move: the same, unless the person's turn has come or gone."""
    now = pinned(view, focus)
    if now.turn == focus.turn:
        return now
    shown = shown_round(view, now)
    page = (
        HandPage.ROUND
        if focus.page is HandPage.ROUND and shown and not shown.scores
        else HandPage.TABLE
    )
    until = progress(view.rounds) if view.side_by_side else focus.until
    return pinned(
        view, Focus(page, now.round, since=focus.since, until=until, left=focus.left)
    )
