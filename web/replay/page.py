"""A replay as one person has it open."""

from collections.abc import Hashable

import msgspec
from aiohttp import web

from club import access
from club.browser.sign_ins import Visitor
from club.learning.coaching import Coach
from club.refusals import Reason, Refused
from club.tables.table import Table
from club.tables.views import view_table
from game.coach.findings import Review
from game.errors import IllegalMove, Violation
from presentation.learning.table_topics import Terms
from web.core.pages import Line, Update
from web.core.showing import number_in_query, show_page
from web.core.site import Site
from web.replay import commands
from web.replay.drawing import Replay, draw_replay
from web.ui.commands import ClosePanel, Look, OpenPanel
from web.ui.positions import Position, list_positions

_decoder: msgspec.json.Decoder[commands.ReplayCommand]
_decoder = msgspec.json.Decoder(commands.ReplayCommand)


async def show_replay(request: web.Request) -> web.StreamResponse:
    table_id = request.match_info["table_id"]
    step = number_in_query(request, "step") or 0
    seat = number_in_query(request, "seat")
    return await show_page(
        request, lambda site, visitor: ReplayPage(site, visitor, table_id, step, seat)
    )


class ReplayPage:
    template = "ui/templates/table.html"
    _table: Table

    def __init__(
        self, site: Site, visitor: Visitor, table_id: str, step: int, seat: int | None
    ) -> None:
        self.topic: Hashable = table_id
        self._site = site
        self._visitor = visitor
        self._table_id = table_id
        self._positions: list[Position] = []
        self._step = step
        self._drawn_step: int | None = None
        self._seat = seat
        """The seat whose hand is shown, if the person has chosen one."""
        self._panel: OpenPanel | None = None
        self._review: Review | None = None
        self._is_reviewing = False

    async def load(self) -> None:
        table = await self._site.sign_ins.load_table(self._visitor, self._table_id)
        if not access.may_show_all_cards(self._site.club, table):
            raise Refused(Reason.NO_REPLAY_YET)
        self._table = table
        if not self._positions:
            for round_ in view_table(table).rounds:
                self._positions += list_positions(round_)
            self._go_to(self._step)

    async def check_membership(self) -> None:
        sign_ins = self._site.sign_ins
        await sign_ins.require_membership(self._visitor, self._table.guild_id)

    def draw(self) -> Update:
        view = view_table(self._table)
        seat = self._seat
        if seat not in view.rounds[0].hand_indexes:
            seat = self._table.seat_played_by(self._visitor.user_id)
        replay = Replay(
            view=view,
            terms=Terms(view.rules, self._table.terms.policy, view),
            positions=self._positions,
            step=self._step,
            seat=seat or 0,
            has_stepped_on=self._drawn_step == self._step - 1,
            panel=self._panel,
            is_players_own=self._table.was_played_by(self._visitor.user_id),
            review=self._review,
            is_reviewing=self._is_reviewing,
        )
        update = draw_replay(replay)
        if self._step == self._drawn_step:
            update.beats[0].say = ""
        self._drawn_step = self._step
        update.address = (
            f"/tables/{view.id}/replay?step={self._step}&seat={replay.seat}"
        )
        return update

    async def handle(self, command: bytes, line: Line) -> None:
        match _decoder.decode(command):
            case commands.Step(by):
                self._go_to(self._step + by)
            case commands.GoTo(step):
                self._go_to(step)
                if self._panel:  # The step was picked from the coach's remarks.
                    self._seat = None
            case commands.ShowHand(seat):
                if seat not in view_table(self._table).rounds[0].hand_indexes:
                    raise IllegalMove(Violation.NO_SUCH_SEAT)
                self._seat = seat
            case OpenPanel() as opened:
                self._panel = opened
                self._start_review(line)
            case ClosePanel():
                self._panel = None
            case Look():
                self._start_review(line)

    def _go_to(self, step: int) -> None:
        self._step = min(max(step, 0), len(self._positions) - 1)

    def _start_review(self, line: Line) -> None:
        has_played = self._table.was_played_by(self._visitor.user_id)
        if has_played and not self._review and not self._is_reviewing:
            self._is_reviewing = True
            line.run_aside(self._fetch_review())

    async def _fetch_review(self) -> None:
        coach = self._site.club.features[Coach]
        try:
            self._review = await coach.review(
                self._table, self._visitor.user_id, may_wait=True
            )
        finally:
            self._is_reviewing = False
