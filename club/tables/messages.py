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
from club.people.players import ClubPlayer, Notify, Preferences
from club.tables import pauses
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import private_stamp, public_stamp
from game.game import Game

Stamps = dict[Purpose, object]


class TableTopic(StrEnum):
    """The sorts of message that a table has."""

    LOBBY = "lobby"
    INVITE = "invite"
    """One call to all the people for whom seats were reserved at the same time."""
    FULL = "full"
    """A note to the host that the lobby is full."""
    IDLE = "idle"
    """A warning to the host that the lobby will soon close."""
    START = "start"
    ROUND = "round"
    """The board of one round."""
    ALL_ROUNDS = "all_rounds"
    """The board of the rounds that are played side by side."""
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
    """Return the message that shows the rounds in play, or else the lobby."""
    if table.game is None:
        return Purpose(TableTopic.LOBBY)
    latest_round = len(table.game.rounds)
    if table.rules.is_at_once(latest_round):
        return Purpose(TableTopic.ALL_ROUNDS)
    return Purpose(TableTopic.ROUND, latest_round)


def _messages_before_deal(table: Table) -> Stamps:
    wanted: Stamps = {Purpose(TableTopic.LOBBY): public_stamp(table)}
    if table.status is not Status.LOBBY:
        return wanted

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
    by_dm = _is_pinged_by_dm(preferences)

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
    board_stamp = public_stamp(table)
    wanted: Stamps = {}
    if table.origin.has_lobby:
        wanted[Purpose(TableTopic.LOBBY)] = (table.place.id, table.status)
    wanted[Purpose(TableTopic.START)] = None

    for round_ in game.rounds:
        if not table.rules.is_at_once(round_.number):
            # The board of a round that has been scored never changes again.
            stamp = None if round_.scores else board_stamp
            wanted[Purpose(TableTopic.ROUND, round_.number)] = stamp
    board = board_purpose(table)
    if board.topic == TableTopic.ALL_ROUNDS:
        # The rounds that are played side by side share one board.
        wanted[board] = board_stamp

    if pauses.is_stalled(table):
        # A hold is a warm-up, a pause or a stall. Counting the earlier ones gives each
        # stall a number of its own, and so a new message.
        earlier_holds = len(table.stops.with_causes(*pauses.HOLDS)) - 1
        wanted[Purpose(TableTopic.STALL, earlier_holds)] = _stall_stamp(table)
    if table.status.is_over:
        wanted[Purpose(TableTopic.FINAL)] = None
    return wanted | _hands_and_pings(table, board_stamp)


def _stall_stamp(table: Table) -> object:
    votes = (table.votes.for_async, pauses.votes_needed_for_async(table))
    players_called = [seat.holder for seat in table.attended_seats]
    return votes, players_called, table.place.reach_problem


def _hands_and_pings(table: Table, board_stamp: object) -> Stamps:
    wanted: Stamps = {}
    for index, seat in enumerate(table.seats):
        if seat.holder is None:
            continue  # The seat is a computer's, or its person has given it up.
        player = table.occupant_of(seat).player
        preferences = player.preferences

        if preferences.dm_hand and not preferences.dms_closed:
            # Each deal gets a new message, because an edit would not notify.
            board_number = board_purpose(table).number
            hand = Purpose(
                TableTopic.HAND, number=board_number, player_id=player.id, by_dm=True
            )
            wanted[hand] = (board_stamp, private_stamp(table, index))

        if seat.pings.current and preferences.notify is not Notify.NEVER:
            by_dm = _is_pinged_by_dm(preferences)
            ping = Purpose(
                TableTopic.PING,
                number=seat.pings.sent,
                player_id=player.id,
                by_dm=by_dm,
            )
            # A ping shows a deadline, so its stamp has the two things that can make
            # that wrong. A time by which the game must finish can make the deadline
            # earlier, and a problem with the channel can remove it.
            wanted[ping] = (table.times.finish_by, table.place.reach_problem)
    return wanted


def _is_pinged_by_dm(preferences: Preferences) -> bool:
    return preferences.notify is Notify.DM and not preferences.dms_closed
