"""What each of a table's messages says right now, and whom it may ping.

A `Purpose` identifies one message, such as the board or a player's ping. A table's
"origin" is the feature that opened it, such as an event.
"""

from collections.abc import Callable, Mapping, Sequence

from club.clocks.timeline import Timeline
from club.outbox import Purpose
from club.people.players import Notify, Preferences
from club.tables.messages import (
    TableTopic,
    board_purpose,
    called_to_start,
    invited_guests,
    mentioned_in_result,
    wanted_messages,
)
from club.tables.pings import is_at_the_table
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import TableView, view_table
from cogs.delivery.api import OutgoingMessage
from cogs.delivery.dm_pages import DmPages
from cogs.lobby import NotesByUser, invite, lobby_is_full, lobby_is_idle, lobby_screen
from cogs.table.screens import board, final, hand, notices
from cogs.table.screens.added_buttons import GameButtons
from cogs.ui.focus import Focus
from cogs.ui.origins import OriginWords
from cogs.ui.parts import Part, Screen
from presentation.i18n import using_language

_LOBBY_NOTICES: dict[str, Callable[[TableView, int], Screen]] = {
    TableTopic.FULL: lobby_is_full,
    TableTopic.IDLE: lobby_is_idle,
}
"""The function that draws each notice about a lobby, for the user with a given id."""


def compose(
    table: Table,
    purpose: Purpose,
    now: float,
    result_parts: Sequence[Part] = (),
    dm_pages: DmPages | None = None,
    origins: Mapping[str, OriginWords] | None = None,
    game_buttons: GameButtons = (),
    seat_notes: NotesByUser | None = None,
) -> OutgoingMessage | None:
    """Return one of a table's messages, or None if the table no longer wants it.

    `result_parts` are what other features add below the final scores. `dm_pages` knows
    which page each hand in a DM shows, and `origins` has the texts of each origin.
    `seat_notes` are what other features say about the people in a lobby.
    """
    if purpose not in wanted_messages(table):
        return None
    origins = origins or {}

    if purpose.player_id:
        preferences = table.people[purpose.player_id].player.preferences
        with using_language(preferences.language, preferences.cards_as_words):
            outgoing = _compose_personal(
                table, purpose, now, dm_pages, origins, game_buttons
            )
    elif purpose.topic == TableTopic.INVITE:
        with using_language(table.place.language):
            outgoing = _compose_invitation(table, purpose.number, now)
    elif purpose.topic == TableTopic.LOBBY and not table.game:
        with using_language(table.place.language):
            outgoing = OutgoingMessage(lobby_screen(view_table(table), seat_notes))
    else:
        origin_words = origins.get(table.origin.kind)
        with using_language(table.place.language):
            outgoing = _compose_public(
                table, purpose, now, result_parts, origin_words, game_buttons
            )

    if outgoing is None or purpose.by_dm:
        return outgoing
    # Messages with the same key are sent to a channel one at a time. That keeps many
    # lobbies, or one host's many games, from using up the channel's rate limit.
    key_of_all_lobbies = Status.LOBBY
    queue_key = table.host if table.game else key_of_all_lobbies
    return outgoing._replace(queue=queue_key)


def _compose_invitation(table: Table, number: int, now: float) -> OutgoingMessage:
    """Return the one message that calls several guests, without waking any of them."""
    named_ids = []
    awake_ids = []
    sleeping_ids = []
    for guest in invited_guests(table)[number]:
        if guest.user_id is None:
            continue  # Their data is being erased.
        named_ids.append(guest.user_id)
        if guest.preferences.notify is Notify.NEVER:
            continue
        if _is_asleep(guest.preferences, now):
            sleeping_ids.append(guest.user_id)
        else:
            awake_ids.append(guest.user_id)

    invitation = invite(view_table(table), named_ids)
    if table.is_live and awake_ids:
        # A live game will not wait for those who sleep, and the others must hear now.
        return OutgoingMessage(invitation, mentions=tuple(awake_ids))
    return OutgoingMessage(
        invitation, mentions=(*awake_ids, *sleeping_ids), silent=bool(sleeping_ids)
    )


def _compose_public(
    table: Table,
    purpose: Purpose,
    now: float,
    result_parts: Sequence[Part],
    origin_words: OriginWords | None,
    game_buttons: GameButtons,
) -> OutgoingMessage:
    """Return a message that is meant for the whole table."""
    view = view_table(table)
    if table.game and purpose == board_purpose(table):
        return OutgoingMessage(board.board(view), moves_down=_may_move_down(view))

    match purpose.topic:
        case TableTopic.LOBBY:
            return OutgoingMessage(board.signpost(view))
        case TableTopic.START:
            return _compose_call_to_start(table, game_buttons)
        case TableTopic.STALL:  # A live game has paused itself, as people seem gone.
            user_ids = tuple(
                seat.user_id
                for seat in view.seats
                if seat.user_id and seat.control is Control.PERSON
            )
            return OutgoingMessage(notices.stall(view), mentions=user_ids)
        case _:  # This is `TableTopic.FINAL`.
            return _compose_result(table, now, result_parts, origin_words, game_buttons)


def _compose_call_to_start(table: Table, game_buttons: GameButtons) -> OutgoingMessage:
    """Return the call to those who have not yet opened their hands."""
    players = called_to_start(table)
    user_ids = tuple(player.user_id for player in players if player.user_id)
    call = notices.start(view_table(table), user_ids, game_buttons)
    # An async game starts silently, since it may be the middle of a player's night.
    # Each player is pinged later, when it is their turn.
    return OutgoingMessage(call, mentions=user_ids, silent=not table.is_live)


def _may_move_down(view: TableView) -> bool:
    """Return whether a buried board may be posted anew, as it may between rounds."""
    if view.reach_problem:
        return False  # The old board would go, and no new one could be sent.
    if view.status is not Status.PLAYING or view.is_side_by_side:
        return False
    return not view.rounds[-1].revealed


def _compose_result(
    table: Table,
    now: float,
    result_parts: Sequence[Part],
    origin_words: OriginWords | None,
    game_buttons: GameButtons,
) -> OutgoingMessage:
    """Return the game's result, which after an async game calls all of its players."""
    view = view_table(table)
    players = mentioned_in_result(table)
    user_ids = tuple(player.user_id for player in players if player.user_id)
    result = final.final(view, result_parts, origin_words, user_ids, game_buttons)

    # One message cannot wake some people and not others. If anybody may be asleep, it
    # only leaves each of them a mention to find.
    someone_may_sleep = any(_may_sleep(player.preferences, now) for player in players)
    if not user_ids or someone_may_sleep:
        return OutgoingMessage(result, mentions=user_ids)
    call = notices.game_over(view, user_ids)
    return OutgoingMessage(result, mentions=user_ids, first_notice=call)


def _compose_personal(
    table: Table,
    purpose: Purpose,
    now: float,
    dm_pages: DmPages | None,
    origins: Mapping[str, OriginWords],
    game_buttons: GameButtons,
) -> OutgoingMessage | None:
    """Return a message for one player, or None if that player's data is erased."""
    player = table.people[purpose.player_id].player
    user_id = player.user_id
    if user_id is None:
        return None
    preferences = player.preferences

    if purpose.topic in _LOBBY_NOTICES:
        draw_notice = _LOBBY_NOTICES[purpose.topic]
        notice = draw_notice(view_table(table), user_id)
        return OutgoingMessage(
            notice, mentions=(user_id,), silent=_is_asleep(preferences, now)
        )

    if purpose.topic == TableTopic.HAND:
        return _compose_dm_hand(
            table, user_id, preferences, dm_pages, origins, game_buttons
        )

    # An async ping is silent if the player's waking hours are unknown, or if an outage
    # has delayed it into their night. So is a deleted one that their own move brings
    # back.
    is_playing = is_at_the_table(table, user_id, now)
    needs_no_sound = is_playing or _may_sleep(preferences, now)
    is_silent = needs_no_sound and not table.is_live
    origin_words = origins.get(table.origin.kind)
    ping_screen = _draw_ping(table, user_id, purpose, origin_words, game_buttons)
    return OutgoingMessage(ping_screen, mentions=(user_id,), silent=is_silent)


def _may_sleep(preferences: Preferences, now: float) -> bool:
    return preferences.routine is None or _is_asleep(preferences, now)


def _is_asleep(preferences: Preferences, now: float) -> bool:
    # A `Timeline` counts only waking time, so 0 seconds after a sleeping moment is the
    # end of that night.
    next_waking_moment = Timeline(preferences.routine).moment_after(now, 0)
    return next_waking_moment > now


def _compose_dm_hand(
    table: Table,
    user_id: int,
    preferences: Preferences,
    dm_pages: DmPages | None,
    origins: Mapping[str, OriginWords],
    game_buttons: GameButtons,
) -> OutgoingMessage:
    """Return a player's hand, to be sent by DM.

    In a live game, it first arrives as plain text that a phone's notification can show.
    """
    view = view_table(table, user_id)
    focus = dm_pages.focus_of(view, user_id) if dm_pages else Focus()
    hand_screen = hand.hand(view, focus, origins, game_buttons)
    if not preferences.wants_pictures:
        hand_screen = hand_screen.as_text()

    if table.is_live and table.status is Status.PLAYING:
        return OutgoingMessage(hand_screen, first_notice=notices.dealt(view))
    return OutgoingMessage(hand_screen)


def _draw_ping(
    table: Table,
    user_id: int,
    purpose: Purpose,
    origin_words: OriginWords | None,
    game_buttons: GameButtons,
) -> Screen:
    seat_index = table.seat_of(user_id)
    assert seat_index is not None
    seat = table.seats[seat_index]
    ping = seat.pings.current
    assert ping  # Otherwise `wanted_messages` would not have listed this message.

    # The moves that were made for the player are listed only after a timeout.
    missed_moves = seat.visits.made_for if seat.timing.timeouts else ()
    return notices.ping(
        view_table(table),
        seat_index,
        ping,
        purpose.by_dm,
        missed_moves,
        origin_words,
        game_buttons,
    )
