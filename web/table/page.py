"""A table as one person has it open: it takes their commands, and draws its updates."""

from collections import deque
from collections.abc import Hashable
from dataclasses import replace

import msgspec
from aiohttp import web

from club import access
from club.browser.sign_ins import Visitor
from club.learning import coaching
from club.people.players import Caller
from club.preferences import set_preferences
from club.refusals import Reason, Refused
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView, view_table
from game.errors import IllegalMove, Violation
from game.views import RoundView
from presentation.learning.table_topics import Terms
from web.core.pages import Line, Update
from web.core.showing import number_in_query, show_page
from web.core.site import Site
from web.table import actions, commands, drawing, reactions
from web.table.focus import (
    Focus,
    GivenHint,
    change_focus,
    focus_after,
    order_for_second_tap,
    shown_round,
)
from web.table.pacing import Pacing
from web.ui.commands import Look, OpenPanel, Panel

_HINT = OpenPanel(Panel.HINT)
_ORDERS = OpenPanel(Panel.ORDERS)
_decoder: msgspec.json.Decoder[commands.TableCommand]
_decoder = msgspec.json.Decoder(commands.TableCommand)


async def show_table(request: web.Request) -> web.StreamResponse:
    table_id = request.match_info["table_id"]
    focus = Focus(round=number_in_query(request, "round"))
    return await show_page(
        request, lambda site, visitor: TablePage(site, visitor, table_id, focus)
    )


class TablePage:
    template = "ui/templates/table.html"
    _table: Table

    def __init__(
        self, site: Site, visitor: Visitor, table_id: str, focus: Focus
    ) -> None:
        self.topic: Hashable = table_id
        self._site = site
        self._visitor = visitor
        self._table_id = table_id
        self._focus = focus
        self._pacing = Pacing()
        self._awaited_hint: RoundView | None = None
        """The position about which the coach is thinking."""
        self._heard: deque[tuple[int, str]] = deque(maxlen=reactions.MAX_WAITING)
        """The seat and the name of each reaction that has yet to be shown."""

    @property
    def _view(self) -> TableView:
        return view_table(self._table, self._visitor.user_id)

    async def load(self) -> None:
        sign_ins = self._site.sign_ins
        self._table = await sign_ins.load_table(self._visitor, self._table_id)

    async def check_membership(self) -> None:
        sign_ins = self._site.sign_ins
        await sign_ins.require_membership(self._visitor, self._table.guild_id)

    def draw(self) -> Update:
        view = self._view
        self._drop_stale_focus(view)
        context = drawing.Context(
            view=view,
            focus=self._focus,
            terms=Terms(view.rules, self._table.terms.policy, view),
            has_replay=access.may_show_all_cards(self._site.club, self._table),
            can_deal=self._site.owner is not None,
        )
        update = drawing.draw_table(context, self._pacing)
        update.reactions = [reactions.draw(view, *heard) for heard in self._heard]
        self._heard.clear()

        update.address = f"/tables/{view.id}"
        if self._focus.round is not None:
            update.address += f"?round={self._focus.round}"
        return update

    def _drop_stale_focus(self, view: TableView) -> None:
        """Forget what the person has picked or asked, once the game is past it."""
        if self._focus.panel == _ORDERS and view.status is not Status.PLAYING:
            self._focus = replace(self._focus, panel=None)

        round_ = shown_round(view, self._focus)
        if round_ is None:
            return
        drawn = self._pacing.shown
        if drawn and drawn.round != round_.number:
            self._focus = replace(self._focus, picked=(), has_just_moved=False)

        has_hint = self._awaited_hint or self._focus.hint_for(round_)
        if self._focus.panel == _HINT and round_.my_decision and not has_hint:
            self._focus = replace(self._focus, panel=None)

    async def handle(self, command: bytes, line: Line) -> None:
        request = _decoder.decode(command)
        if isinstance(request, commands.PickCard):
            request = order_for_second_tap(self._view, self._focus, request) or request

        if isinstance(request, commands.React):
            self._send_reaction(request.reaction)
        elif isinstance(request, commands.FocusChange):
            if request == _HINT:
                self._ask_for_hint(line)
            self._focus = change_focus(self._view, self._focus, request)
        else:
            await self._change_table(request)

    async def _change_table(self, command: commands.TableChange) -> None:
        view = self._view
        is_playing = view.own is not None and view.status is Status.PLAYING
        if isinstance(command, Look) and not is_playing:
            return

        club = self._site.club
        caller = Caller(self._visitor.user_id)
        self._table = await club.tables.change(
            self._table_id, lambda change: actions.carry_out(change, caller, command)
        )
        if not isinstance(command, Look):
            self._focus = focus_after(self._view, self._focus, command)
        if isinstance(command, commands.AnswerAboutLosing) and command.for_all_games:
            await set_preferences(club, caller.user_id, loses_the_rest=command.is_yes)

    # Hints

    def _ask_for_hint(self, line: Line) -> None:
        round_ = shown_round(self._view, self._focus)
        if round_ is None or self._focus.hint_for(round_):
            return
        user_id = self._visitor.user_id
        position = coaching.position_for_hint(self._table, user_id, round_.number)
        if position.moves and position != self._awaited_hint:
            self._awaited_hint = position
            line.run_aside(self._fetch_hint(position))

    async def _fetch_hint(self, position: RoundView) -> None:
        coach = self._site.club.features[coaching.Coach]
        try:
            hint = await coach.hint(position, self._visitor.user_id)
        finally:
            self._awaited_hint = None
        self._focus = replace(self._focus, given_hint=GivenHint(position, hint))

    # Reactions

    def _send_reaction(self, name: str) -> None:
        view = self._view
        if view.own is None or not view.has_audience:
            raise Refused(Reason.NOT_SEATED)
        if name not in reactions.REACTIONS:
            raise IllegalMove(Violation.NOT_AN_OPTION)
        self._site.reaction_limit.count_or_refuse(self._visitor.user_id)

        for socket in self._site.sockets.about(self._table_id):
            if isinstance(socket.page, TablePage):
                socket.page.hear(view.own.seat, name)
                socket.wake()

    def hear(self, seat: int, reaction: str) -> None:
        """Show a seat's reaction with the next update."""
        self._heard.append((seat, reaction))
