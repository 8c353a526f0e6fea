"""The messages that a table should have in Discord right now.

Each message has a purpose and a stamp. The purpose tells it from the table's other
messages. The stamp is any value that changes when the message's content does, and is
None for a message that never changes.

Comparing the messages before and after a change shows what to do in Discord. A new
purpose is a message to send, a changed stamp is one to edit, and a purpose that is gone
is one to delete.
"""

from enum import StrEnum
from typing import cast

from club import outbox
from club.outbox import Purpose
from club.people.players import ClubPlayer, Notify
from club.tables import pauses
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import private_stamp, public_stamp, trick_stamp
from game.game import Game

Stamps = dict[Purpose, object]


class TableTopic(StrEnum):
    """The sorts of message that a table has."""

    LOBBY = "lobby"
    """The table's message in its channel: first the lobby, and then the board.

    If the game gets a thread, this message only points there.
    """
    BOARD = "board"
    """The board of a game that is played in a thread, or that had no lobby."""
    INVITE = "invite"
    """One call to all the people for whom seats were reserved at the same time."""
    FULL = "full"
    """A note to the host that the lobby is full."""
    IDLE = "idle"
    """A warning to the host that the lobby will soon close."""
    START = "start"
    """A call to open one's hand, which is deleted once everybody has."""
    STALL = "stall"
    """A call to the people of a live game that seems to have been abandoned."""
    FINAL = "final"
    HAND = "hand"
    """A player's hand, sent by DM."""
    PING = outbox.PING


def wanted_messages(table: Table) -> Stamps:
    """Return the stamp of each of the table's messages, in the order of sending."""
    if not table.origin.in_channel:
        return {}
    if "messages" not in table.cache:
        if table.game is None:
            table.cache["messages"] = _messages_before_deal(table)
        else:
            table.cache["messages"] = _messages_after_deal(table, table.game)
    return cast(Stamps, table.cache["messages"])


def board_purpose(table: Table) -> Purpose:
    """Return the public message that shows the lobby, or the game once it is dealt."""
    has_moved_to_a_thread = table.game is not None and table.place.in_thread
    if has_moved_to_a_thread or not table.origin.has_lobby:
        return Purpose(TableTopic.BOARD)
    return Purpose(TableTopic.LOBBY)


def dm_hand_purpose(table: Table, player_id: int) -> Purpose:
    """Return the DM that holds a player's hand.

    Each deal gets a new message, because an edit would not notify. The rounds that are
    played side by side are one deal, and have the number 0.
    """
    latest_round = len(table.game.rounds) if table.game else 0
    number = 0 if table.rules.is_at_once(latest_round) else latest_round
    return Purpose(TableTopic.HAND, number, player_id, by_dm=True)


def called_to_start(table: Table) -> list[ClubPlayer]:
    """Return the players who have not yet opened their hands."""
    seats = [seat for seat in table.attended_seats if seat.visits.unopened]
    return [table.occupant_of(seat).player for seat in seats]


def mentioned_in_result(table: Table) -> list[ClubPlayer]:
    """Return the players whom the result calls, in place of a ping for each."""
    if table.is_live:
        return []  # They are looking at their hands, which say that the game is over.
    players = [table.people[player_id].player for player_id in table.holder_ids]
    return [player for player in players if player.preferences.is_pinged_in_channel]


def _messages_before_deal(table: Table) -> Stamps:
    if table.status is not Status.LOBBY:
        return {}  # A closed lobby leaves nothing behind.

    wanted: Stamps = {Purpose(TableTopic.LOBBY): public_stamp(table)}
    for number, guests in invited_guests(table).items():
        wanted[Purpose(TableTopic.INVITE, number)] = [guest.id for guest in guests]
    return wanted | _notes_to_host(table)


def invited_guests(table: Table) -> dict[int, list[ClubPlayer]]:
    """Return the people who have yet to answer each invitation, by its number."""
    guests: dict[int, list[ClubPlayer]] = {}
    for seat in table.seats:
        if seat.control is Control.RESERVED and seat.pings.invitation:
            guest = table.occupant_of(seat).player
            guests.setdefault(seat.pings.invitation, []).append(guest)
    return guests


def _notes_to_host(table: Table) -> Stamps:
    preferences = table.people[table.host].player.preferences
    if preferences.notify is Notify.NEVER:
        return {}
    by_dm = preferences.is_pinged_by_dm

    wanted: Stamps = {}
    if _host_must_hear_lobby_is_full(table):
        wanted[Purpose(TableTopic.FULL, player_id=table.host, by_dm=by_dm)] = None
    if table.lobby.closes_at:
        warning = Purpose(TableTopic.IDLE, player_id=table.host, by_dm=by_dm)
        wanted[warning] = table.lobby.closes_at
    return wanted


def _host_must_hear_lobby_is_full(table: Table) -> bool:
    if table.taken_seat_count < table.rules.max_seats:
        return False
    if table.seats[-1].computer:
        return False  # The host has filled the last seat, and so knows.
    if table.lobby.start_at:
        return False  # The game will start by itself.
    return True


def _messages_after_deal(table: Table, game: Game) -> Stamps:
    wanted: Stamps = {}
    if table.origin.has_lobby:
        # This stamp is for a message that only points to the table's thread. Without a
        # thread, that message is the board, and gets the board's stamp below.
        wanted[Purpose(TableTopic.LOBBY)] = (table.place.id, table.status)
    if _is_someone_yet_to_come(table, game):
        # It is not worth a call to Discord to take each name off as its owner comes.
        wanted[Purpose(TableTopic.START)] = None

    if table.is_live:
        wanted[board_purpose(table)] = trick_stamp(table, game)
    else:
        # An async board says whom the game waits for, so it follows every move.
        wanted[board_purpose(table)] = public_stamp(table)

    if pauses.is_stalled(table):
        # A hold is a warm-up, a pause or a stall. Counting the earlier ones gives each
        # stall a number of its own, and so a new message.
        earlier_holds = len(table.stops.with_causes(*pauses.HOLDS)) - 1
        wanted[Purpose(TableTopic.STALL, earlier_holds)] = _stall_stamp(table)
    if table.status.is_over:
        wanted[Purpose(TableTopic.FINAL)] = None
    return wanted | _hands_and_pings(table)


def _is_someone_yet_to_come(table: Table, game: Game) -> bool:
    """Return whether the first bids wait for someone who has not opened their hand."""
    if table.status.is_over or game.rounds[0].revealed:
        return False
    return bool(called_to_start(table))


def _stall_stamp(table: Table) -> object:
    votes = (table.votes.for_async, pauses.votes_needed_for_async(table))
    players_called = [seat.holder for seat in table.attended_seats]
    return votes, players_called, table.place.reach_problem


def _hands_and_pings(table: Table) -> Stamps:
    wanted: Stamps = {}
    for index, seat in enumerate(table.seats):
        if seat.holder is None:
            continue  # The seat is a computer's, or its person has given it up.
        player = table.occupant_of(seat).player
        preferences = player.preferences

        if preferences.dm_hand and not preferences.dms_closed:
            hand = dm_hand_purpose(table, player.id)
            wanted[hand] = (public_stamp(table), private_stamp(table, index))

        if seat.pings.current and preferences.notify is not Notify.NEVER:
            by_dm = preferences.is_pinged_by_dm
            ping = Purpose(
                TableTopic.PING,
                number=seat.pings.sent,
                player_id=player.id,
                by_dm=by_dm,
            )
            wanted[ping] = _ping_stamp(table, index)
    return wanted


def _ping_stamp(table: Table, index: int) -> object:
    """Return a stamp that changes when a seat's ping is due for an edit.

    Two things cannot wait for that. A time by which the game must finish can make the
    deadline earlier, and a problem with the channel can remove it.
    """
    edit = table.times.ping_edits.get(index)
    drawn_at = edit.drawn_at if edit else None
    return drawn_at, table.times.finish_by, table.place.reach_problem
