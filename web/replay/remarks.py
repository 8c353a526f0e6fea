"""The coach's remarks on a game, each at the position where its move was chosen."""

from typing import NamedTuple

from club.tables.views import TableView
from game.coach.findings import Advice, Review
from game.moves import Move
from presentation.learning import because, remarks
from presentation.learning.comparison import comparison_text
from presentation.text import join_lines, join_with_dots
from web.ui.positions import Position, latest_position


class Remark(NamedTuple):
    advice: Advice
    is_praise: bool

    @property
    def title(self) -> str:
        return remarks.title(is_praise=self.is_praise)

    @property
    def better_move(self) -> Move:
        return self.advice.better.move

    def moves(self, view: TableView) -> str:
        lines = remarks.two_moves(view, self.advice, is_praise=self.is_praise)
        return join_with_dots(*lines.splitlines())

    def in_full(self, view: TableView) -> str:
        return join_lines(
            self.moves(view),
            because.of_advice(view, self.advice),
            comparison_text(view, self.advice),
        )


def remarks_by_position(review: Review) -> dict[Position, Remark]:
    found = [Remark(slip, is_praise=False) for slip in review.slips]
    if review.best:
        found.append(Remark(review.best, is_praise=True))
    return {latest_position(remark.advice.view): remark for remark in found}
