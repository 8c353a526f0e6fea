"""A simulated person, who answers each page of their hand as it comes.

The pages follow one another by the bot's own code. The computer player `medium` chooses
the bids and cards, and a toss decides whether to accept an offer.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from benchmarks.simulated.table import SimulatedTable
from club.people.players import Caller
from club.tables import orders, play
from club.tables.views import TableView
from cogs.table import routes
from cogs.table.hand_taps import focus_with_news
from cogs.table.next_page import focus_after
from cogs.table.screens.hand import hand
from cogs.ui.focus import Focus, HandPage, Turn, shown_round, shows_the_question
from game.computer.heuristic import choose
from game.moves import Bid, Decision, Play
from game.views import RoundView


@dataclass
class SimulatedPerson:
    user: int
    table: SimulatedTable
    acceptance: float
    """The chance that the person accepts an offer."""
    rng: Random
    checks_screens: bool = False
    """Whether to draw each page, and fail unless it has the button that is tapped."""
    taps: int = 0
    visits: int = 0
    empty_visits: int = 0
    _focus: Focus = field(default_factory=Focus)

    def visit(self) -> None:
        """Open the hand, and answer its pages until it asks for nothing more."""
        self.visits += 1
        self.taps += 1
        self._act(play.note_hand_shown)
        self._focus = focus_with_news(self._view)

        taps_before = self.taps
        while not self.table.is_over:
            has_answered = self._answer_page()
            if not has_answered:
                break
        if self.taps == taps_before:
            self.empty_visits += 1

    def move(self, round_: RoundView) -> None:
        """Make the bid or play the card that `medium` would."""
        view_before = self._view
        move = choose(round_)
        if isinstance(move, Bid):
            turn = Turn(round_.number, 0, Decision.BID)
            self._tap(routes.bid(view_before.id, turn.round, move.tricks))
            self._act(play.bid, turn.round, move.tricks)
        else:
            assert isinstance(move, Play)
            turn = Turn(round_.number, round_.trick_number, Decision.PLAY)
            self._tap(routes.play(view_before.id, turn.round, turn.trick, move.card))
            self._act(play.play, turn.round, turn.trick, move.card)
        self._focus = focus_after(turn, view_before, self._view, Focus())

    def _answer_page(self) -> bool:
        """Answer the page that is open, and return whether it asked for anything."""
        if shows_the_question(self._view, self._focus):
            self._answer_question()
            return True

        round_ = shown_round(self._view, self._focus)
        if round_ and self._focus.page is HandPage.OFFER:
            self._answer_offer(round_)
            return True
        if self._focus.page is HandPage.RESULT:
            self._go_on()
            return True
        if round_ and round_.my_decision:
            self.move(round_)
            return True
        return False

    def _answer_question(self) -> None:
        is_yes = self.rng.random() < self.acceptance
        for_all_games = 0
        self._tap(routes.lose_the_rest(self._view.id, int(is_yes), for_all_games))
        self._act(orders.answer_about_losing, is_yes)
        self._focus = Focus()

    def _answer_offer(self, round_: RoundView) -> None:
        view = self._view
        order = view.offer_after_move(round_.number)
        assert order
        if self.rng.random() >= self.acceptance:
            self._go_on()
            return
        self._tap(routes.accept(view.id, round_.number, order.trick, order.kind))
        self._act(orders.give_order, round_.number, order)
        self._focus = Focus()

    def _go_on(self) -> None:
        self._tap(routes.skip(self._view.id))
        self._focus = Focus()

    @property
    def _view(self) -> TableView:
        return self.table.view(self.user)

    def _tap(self, button_id: str) -> None:
        self.taps += 1
        if self.checks_screens:
            screen = hand(self._view, self._focus)
            assert button_id in _enabled_ids(screen.to_components()), button_id

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        caller = Caller(self.user)
        self.table.apply(lambda change: action(change, caller, *arguments))


def _enabled_ids(components: list[dict[str, Any]]) -> list[str]:
    """Return the ids of the buttons that can be tapped, among a message's rows."""
    ids = []
    for row in components:
        for control in row["components"]:
            if "custom_id" in control and not control.get("disabled"):
                ids.append(control["custom_id"])
    return ids
