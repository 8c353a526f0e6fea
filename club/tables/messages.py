"""The messages that a table should have up right now.

Comparing them before and after a change gives what Discord is owed: a new purpose is a message to
send, a changed stamp one to edit, and a purpose that is gone one to delete.
"""

from enum import StrEnum
from typing import cast

from club import outbox
from club.outbox import Purpose
from club.people.players import Notify
from club.tables import pauses
from club.tables.seat import Control
from club.tables.status import Status
from club.tables.table import Table
from club.tables.views import private_stamp, public_stamp


class TableTopic(StrEnum):
    LOBBY = "lobby"
    INVITE = "invite"
    FULL = "full"
    IDLE = "idle"
    START = "start"
    ROUND = "round"
    ALL_ROUNDS = "all_rounds"
    STALL = "stall"
    FINAL = "final"
    HAND = "hand"
    PING = outbox.PING


def wanted_messages(table: Table) -> dict[Purpose, object]:
    """Each message's purpose, in the order of sending, with a stamp that changes when its content does."""
    if not table.origin.in_channel:
        return {}
    if "messages" not in table.worked_out:
        table.worked_out["messages"] = _wanted_messages(table)
    return cast(dict[Purpose, object], table.worked_out["messages"])


def _wanted_messages(table: Table) -> dict[Purpose, object]:
    public = public_stamp(table)
    wanted: dict[Purpose, object] = {}
    if table.game is None:
        wanted[Purpose(TableTopic.LOBBY)] = public
        for seat in table.seats:
            if seat.control is Control.RESERVED and table.status is Status.LOBBY:
                wanted[Purpose(TableTopic.INVITE, player_id=seat.occupants[-1])] = None
        return wanted | _for_the_host(table)

    if table.origin.has_lobby:
        wanted[Purpose(TableTopic.LOBBY)] = table.place.id, table.status
    wanted[Purpose(TableTopic.START)] = None
    for round_ in table.game.rounds:
        if not table.rules.is_at_once(round_.number):
            wanted[Purpose(TableTopic.ROUND, round_.number)] = (
                None if round_.scores else public
            )
    wanted.setdefault(board(table), public)
    if pauses.is_stalled(table):
        votes = table.votes.for_async, pauses.votes_needed_for_async(table)
        called = [seat.holder for seat in table.present]
        earlier_holds = len(table.stops.of(*pauses.HOLDS)) - 1
        wanted[Purpose(TableTopic.STALL, earlier_holds)] = (
            votes,
            called,
            table.place.reach_problem,
        )
    if table.status.over:
        wanted[Purpose(TableTopic.FINAL)] = None
    return wanted | _personal(table, public)


def board(table: Table) -> Purpose:
    """The message that shows the rounds in play, or the lobby."""
    if table.game is None:
        return Purpose(TableTopic.LOBBY)
    number = len(table.game.rounds)
    return (
        Purpose(TableTopic.ALL_ROUNDS)
        if table.rules.is_at_once(number)
        else Purpose(TableTopic.ROUND, number)
    )


def _for_the_host(table: Table) -> dict[Purpose, object]:
    if table.status is not Status.LOBBY:
        return {}
    preferences = table.people[table.host].player.preferences
    by_dm = preferences.notify is Notify.DM and not preferences.dms_closed
    # A host who has just filled it with a computer knows, and one with a start time need do nothing.
    is_full = table.taken >= table.rules.max_seats and not (
        table.seats[-1].computer or table.lobby.start_at
    )
    news = {TableTopic.FULL: is_full, TableTopic.IDLE: table.lobby.closes_at}
    told = [
        topic
        for topic, is_so in news.items()
        if is_so and preferences.notify is not Notify.NEVER
    ]
    return {Purpose(topic, 0, table.host, by_dm): news[topic] for topic in told}


def _personal(table: Table, public: object) -> dict[Purpose, object]:
    wanted: dict[Purpose, object] = {}
    for index, seat in enumerate(table.seats):
        if seat.holder is None:
            continue
        player = table.person(seat).player
        preferences, can_dm = player.preferences, not player.preferences.dms_closed
        if preferences.dm_hand and can_dm:
            # A new message for each deal, because an edit would not notify.
            purpose = Purpose(
                TableTopic.HAND, board(table).number, player.id, by_dm=True
            )
            wanted[purpose] = public, private_stamp(table, index)
        if seat.pings.current and preferences.notify is not Notify.NEVER:
            by_dm = preferences.notify is Notify.DM and can_dm
            # A ping names a deadline, and only these two can make it earlier or take it away.
            wanted[Purpose(TableTopic.PING, seat.pings.sent, player.id, by_dm)] = (
                table.times.finish_by,
                table.place.reach_problem,
            )
    return wanted
