"""What each of a table's messages says right now, and whom it may ping."""

from collections.abc import Callable, Mapping, Sequence

from club.clocks.timeline import Timeline
from club.outbox import Purpose
from club.people.players import Preferences
from club.tables.messages import TableTopic, wanted_messages
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.delivery.dm_pages import DmPages
from cogs.delivery.post import Letter
from cogs.i18n import speaking
from cogs.lobby import invite, lobby_is_full, lobby_is_idle, lobby_screen
from cogs.table.screens import board, calls, hand, scores
from cogs.ui.focus import Focus
from cogs.ui.parts import Part, Screen
from cogs.ui.results import OriginWords

_ABOUT_THE_LOBBY: dict[str, Callable[[TableView, int], Screen]] = {
    TableTopic.INVITE: invite,
    TableTopic.FULL: lobby_is_full,
    TableTopic.IDLE: lobby_is_idle,
}


def compose(
    table: Table,
    purpose: Purpose,
    now: float,
    added: Sequence[Part] = (),
    pages: DmPages | None = None,
    origins: Mapping[str, OriginWords] | None = None,
) -> Letter | None:
    """None if the table no longer wants that message."""
    if purpose not in wanted_messages(table):
        return None
    origins = origins or {}
    if purpose.player_id:
        preferences = table.people[purpose.player_id].player.preferences
        # Someone who is invited may never have used the bot, and so have no language of their own.
        is_stranger = (
            purpose.topic == TableTopic.INVITE and preferences == Preferences()
        )
        with speaking(
            table.place.language if is_stranger else preferences.language,
            preferences.cards_as_words,
        ):
            letter = _personal(table, purpose, now, pages, origins)
    else:
        with speaking(table.place.language):
            letter = _public(table, purpose, added, origins.get(table.origin.kind))
    # However many lobbies there are, or games of one host, another game is never far behind them.
    queue = table.host if table.game else Status.LOBBY
    return letter._replace(queue=queue) if letter and not purpose.by_dm else letter


def _public(
    table: Table, purpose: Purpose, added: Sequence[Part], words: OriginWords | None
) -> Letter:
    view = view_table(table)
    people = tuple(
        seat.user_id
        for seat in view.seats
        if seat.user_id and seat.control is Control.PERSON
    )
    match purpose.topic:
        case TableTopic.LOBBY:
            return Letter(lobby_screen(view))
        case TableTopic.START:
            # An async table may start at any hour of someone's night; its pings do the waking.
            return Letter(calls.start(view), people, silent=not table.live)
        case TableTopic.ROUND:
            return Letter(board.round_board(view, view.rounds[purpose.number - 1]))
        case TableTopic.ALL_ROUNDS:
            return Letter(board.all_rounds_board(view))
        case TableTopic.STALL:
            return Letter(calls.stall(view), people)
        case _:
            return Letter(scores.final(view, added, words))


def _personal(
    table: Table,
    purpose: Purpose,
    now: float,
    pages: DmPages | None,
    origins: Mapping[str, OriginWords],
) -> Letter | None:
    player = table.people[purpose.player_id].player
    if player.user_id is None:
        return None
    routine = player.preferences.routine
    asleep = Timeline(routine).after(now, 0) > now
    if draw := _ABOUT_THE_LOBBY.get(purpose.topic):
        return Letter(
            draw(view_table(table), player.user_id), (player.user_id,), asleep
        )
    if purpose.topic == TableTopic.HAND:
        view = view_table(table, player.user_id)
        shown = hand.hand(
            view, pages.focus_of(view, player.user_id) if pages else Focus(), origins
        )
        herald = (
            calls.dealt(view) if table.live and table.status is Status.PLAYING else None
        )
        return Letter(
            shown if player.preferences.wants_pictures else shown.as_text(),
            herald=herald,
        )
    seat = table.seat_of(player.user_id)
    assert seat is not None
    kind = table.seats[seat].pings.current
    assert kind
    # `asleep` catches a ping that an outage has delayed into the night.
    silent = not table.live and (routine is None or asleep)
    missed = (
        table.seats[seat].visits.made_for if table.seats[seat].timing.timeouts else ()
    )
    shown = calls.ping(
        view_table(table),
        seat,
        kind,
        purpose.by_dm,
        missed,
        origins.get(table.origin.kind),
    )
    return Letter(shown, (player.user_id,), silent)
