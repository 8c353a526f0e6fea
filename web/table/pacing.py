"""Which scenes a page has yet to show, so that its person can follow every card."""

from club.tables.views import TableView
from game.views import RoundView
from web.ui.positions import Position, latest_position, list_positions

MAX_STEPS = 24
"""The most positions that one update steps through. Any earlier ones are skipped."""


class Pacing:
    """The memory of how far one page has shown the game."""

    def __init__(self) -> None:
        self.shown: Position | None = None
        """The position on the felt, or None if no round lies on it."""

    def advance(self, view: TableView, round_: RoundView | None) -> list[Position]:
        """Return the steps to how that round stands now, which are none if it is shown.

        Without a round, they lead to the end of the one that was shown, if the game has
        gone on to something else.
        """
        start = self.shown
        self.shown = latest_position(round_) if round_ else None

        if round_ is None:
            if start is None or not _has_left_the_felt(view, start):
                return []
            last_number = start.round if view.is_side_by_side else len(view.rounds)
        else:
            last_number = round_.number
            if start is None or not _leads_to(view, start, round_):
                start = _first_unseen_position(view, round_)
        if start is None:
            return [self.shown] if self.shown else []

        steps = [
            position
            for passed_round in view.rounds[start.round - 1 : last_number]
            for position in list_positions(passed_round)
            if position > start
        ]
        return steps[-MAX_STEPS:]


def _has_left_the_felt(view: TableView, shown: Position) -> bool:
    """Return whether the game is over, or has since opened all its rounds at once."""
    has_turned_async = view.is_side_by_side and not view.rules.is_at_once(shown.round)
    return view.status.is_over or has_turned_async


def _leads_to(view: TableView, start: Position, round_: RoundView) -> bool:
    """Return whether play has gone on from a position to that round."""
    if start.round == round_.number:
        return True
    is_next_round = start.round == round_.number - 1 == len(view.rounds) - 1
    return is_next_round and not view.rules.is_at_once(start.round)


def _first_unseen_position(view: TableView, round_: RoundView) -> Position | None:
    """Return where to begin a round of an async game, if its last trick is news."""
    if not view.own or not view.is_async or not round_.tricks or round_.scores:
        return None
    tricks_over = len(round_.tricks)
    if view.own.acted_after.get(round_.number, 0) >= tricks_over:
        return None
    all_but_one_card = len(round_.tricks[-1].cards) - 1
    return Position(round_.number, tricks_over, all_but_one_card)
