"""Fills a database with games in progress. Start at `fill_database`.

Playing thousands of games would be slow. So a few games are played at each pace, a
snapshot is taken at every stage of them, and each table is a copy of one snapshot.

This is the only part of the load benchmark that imports `club`.
"""

import itertools
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from club.clocks.sql import HEARTBEAT
from club.clocks.timers import Timer
from club.people.players import Caller, ClubPlayer, Person, Preferences
from club.store.database import open_database, set_meta
from club.tables import lobby, play, upkeep
from club.tables import sql as tables_sql
from club.tables.change import Change, World
from club.tables.messages import TableTopic, wanted_messages
from club.tables.pace import Pace
from club.tables.table import Table
from game.moves import Bid, Decision, Owed, Play

PEOPLE_PER_TABLE = 4
GAMES_PLAYED_PER_PACE = 10

_PREFERENCES_JSON = '{"zone":"UTC","quiet":{"start":0,"end":0}}'
"""The players have no quiet hours, so that the time of day changes nothing."""
_FIRST_MESSAGE_ID = 1 << 40
"""The stand-in for Discord counts its own ids from far above this."""


class GuildChannel(NamedTuple):
    """The ids of a server and of one of its channels."""

    guild: int
    channel: int


class SeededTable(NamedTuple):
    """What a benchmark needs to know to play on at a table that is in the database."""

    id: str
    place: GuildChannel
    users: list[int]
    next_user: int
    """Someone whom the table waits on."""
    next_button: str
    """The id of a button that makes a legal move for `next_user`."""
    message_ids: list[int]
    """The messages that the bot believes it has sent for this table."""


class _Snapshot(NamedTuple):
    """A game at one stage."""

    change: Change
    """The table, with all the moves that have led to it."""
    next_move: Bid | Play
    """A move that could come next."""


async def fill_database(
    database: Path, places_by_pace: dict[str, list[GuildChannel]]
) -> dict[str, list[SeededTable]]:
    """Create a database with a game in each place, and return the tables by pace."""
    async with open_database(database):
        pass  # Opening the database creates its schema.

    table_numbers = itertools.count()
    message_ids = itertools.count(_FIRST_MESSAGE_ID)
    tables_by_pace: dict[str, list[SeededTable]] = {}
    with closing(sqlite3.connect(database)) as connection, connection:
        now = time.time()
        # The heartbeat is when the bot was last running. The bot treats the time since
        # then as an outage, so the games' clocks stand still until it starts.
        connection.execute(*set_meta(HEARTBEAT, now))
        for pace, places in places_by_pace.items():
            snapshots = _choose_snapshots(Pace(pace), len(places), now)
            tables_by_pace[pace] = []
            for snapshot, place in zip(snapshots, places, strict=True):
                number = next(table_numbers)
                table = _save_copy(connection, snapshot, number, place, message_ids)
                tables_by_pace[pace].append(table)
    return tables_by_pace


def renew_heartbeat(database: Path) -> None:
    """Record the time since the database was filled as an outage that has ended.

    Otherwise the bot would find a long outage as it starts, and would redraw every
    table before the run could begin.
    """
    with closing(sqlite3.connect(database)) as connection, connection:
        now = time.time()
        connection.execute(
            "INSERT INTO outages SELECT value, ? FROM meta WHERE key = ?",
            (now, HEARTBEAT),
        )
        connection.execute(*set_meta(HEARTBEAT, now))


def _choose_snapshots(pace: Pace, count: int, now: float) -> list[_Snapshot]:
    """Return that many snapshots in a random order, from all stages of a game alike."""
    if count == 0:
        return []
    snapshots: list[_Snapshot] = []
    for seed in range(GAMES_PLAYED_PER_PACE):
        snapshots += _play_game(pace, seed, now)
    snapshots.sort(key=lambda snapshot: len(snapshot.change.moves))

    # Take them at even steps through the sorted list.
    chosen = [snapshots[index * len(snapshots) // count] for index in range(count)]
    Random(1).shuffle(chosen)
    return chosen


def _play_game(pace: Pace, seed: int, now: float) -> Iterator[_Snapshot]:
    """Play ten rounds at random, and yield snapshots on the way.

    A live game has a snapshot before each move. An async game has one before each
    visit, in which one seat makes all the moves that wait on it.
    """
    rng = Random(seed)
    change = _deal_game(pace, rng, now)
    while not change.table.status.is_over:
        owed = rng.choice(change.table.running_game.owed())
        move = _draw_move(change.table, owed, rng)
        yield _Snapshot(_copy_with_everyone_away(change), move)
        _make_move(change, move)
        if pace is not Pace.LIVE:
            _finish_visit(change, owed.seat, rng)


def _deal_game(pace: Pace, rng: Random, now: float) -> Change:
    """Return a change that has opened a table, seated its people and dealt."""
    preferences = msgspec.json.decode(_PREFERENCES_JSON, type=Preferences)
    host, *guests = [
        Person(ClubPlayer(user, user, preferences), f"user{user}")
        for user in range(1, PEOPLE_PER_TABLE + 1)
    ]
    table = lobby.new_table(guild_id=0, channel_id=0, host=host, now=now, rng=rng)
    table.terms.pace = pace

    change = Change(table, now, World(rng=rng))
    for guest in guests:
        lobby.join(change, guest)
    lobby.deal(change)
    upkeep.settle(change)
    return change


def _draw_move(table: Table, owed: Owed, rng: Random) -> Bid | Play:
    """Return a random legal move that settles the owed decision."""
    round_ = table.running_game.round(owed.round)
    if owed.decision is Decision.BID:
        return Bid(owed.round, owed.seat, rng.randint(0, round_.size))
    return Play(owed.round, owed.seat, rng.choice(round_.playable(owed.seat)))


def _make_move(change: Change, move: Bid | Play) -> None:
    caller = Caller(change.table.seats[move.seat].occupants[0])
    if isinstance(move, Bid):
        play.bid(change, caller, move.round, move.tricks)
    else:
        trick_number = _find_trick_number(change.table, move)
        play.play(change, caller, move.round, trick_number, move.card)
    upkeep.settle(change)


def _finish_visit(change: Change, seat: int, rng: Random) -> None:
    """Make every move that waits on the seat."""
    while not change.table.status.is_over:
        all_owed = change.table.running_game.owed()
        owed_by_seat = [owed for owed in all_owed if owed.seat == seat]
        if not owed_by_seat:
            return
        _make_move(change, _draw_move(change.table, owed_by_seat[0], rng))


def _copy_with_everyone_away(change: Change) -> Change:
    """Return a copy with nobody active lately, so that an async turn is pinged."""
    copy = Change(
        change.table.copy(), change.now, change.world, moves=list(change.moves)
    )
    for seat in copy.table.seats:
        seat.visits.active_at = 0
    upkeep.settle(copy)
    return copy


def _find_trick_number(table: Table, move: Play) -> int:
    """Return the number of the trick that the card goes to, counted from 1."""
    return len(table.running_game.round(move.round).tricks) + 1


def _save_copy(
    connection: sqlite3.Connection,
    snapshot: _Snapshot,
    number: int,
    place: GuildChannel,
    message_ids: Iterator[int],
) -> SeededTable:
    """Store a copy of the snapshot, with its players, moves, timer and messages."""
    table = _copy_table(snapshot.change.table, number, place)
    users = [seat.occupants[0] for seat in table.seats]
    connection.executemany(
        "INSERT INTO players (id, user_id, preferences) VALUES (?, ?, ?)",
        [(user, user, _PREFERENCES_JSON) for user in users],
    )

    moves = [
        made._replace(player_id=users[made.move.seat]) for made in snapshot.change.moves
    ]
    change = replace(snapshot.change, table=table, moves=moves)
    for statement in tables_sql.save(before=None, change=change):
        connection.execute(*statement)
    connection.execute(*Timer(table.owner, table.times.wake_at).statement)
    sent_ids = _save_messages(connection, table, message_ids)

    return SeededTable(
        id=table.id,
        place=place,
        users=users,
        next_user=users[snapshot.next_move.seat],
        next_button=_build_button_id(table, snapshot.next_move),
        message_ids=sent_ids,
    )


def _copy_table(original: Table, number: int, place: GuildChannel) -> Table:
    """Return the same game in another place, with ids that follow from its number.

    The copy has people of its own. Each has one id, both as a player and as a user.
    """
    id_offset = number * PEOPLE_PER_TABLE
    table = original.copy()
    table.id = f"{number:016x}"
    table.guild_id = place.guild
    table.place.channel_id = place.channel
    table.host = id_offset + original.host
    table.lobby.rules_by = table.host

    table.people = {}
    for original_id, person in original.people.items():
        user = id_offset + original_id
        player = replace(person.player, id=user, user_id=user)
        table.people[user] = Person(player, f"user{user}")
    for seat in table.seats:
        seat.occupants = (id_offset + seat.occupants[0],)
    return table


def _save_messages(
    connection: sqlite3.Connection, table: Table, message_ids: Iterator[int]
) -> list[int]:
    """Record the table's messages as sent, and return their ids."""
    sent_ids = []
    for purpose in wanted_messages(table):
        if purpose.topic == TableTopic.START:
            continue
        message_id = next(message_ids)
        connection.execute(
            """INSERT INTO messages (kind, key, topic, number, player_id, by_dm, sent,
                                     channel_id, message_id)
               VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)""",
            (*table.owner, *purpose, table.place.channel_id, message_id),
        )
        sent_ids.append(message_id)
    return sent_ids


def _build_button_id(table: Table, move: Bid | Play) -> str:
    """Return the id of the button that makes the move."""
    if isinstance(move, Bid):
        return f"bid:{table.id}:{move.round}:{move.tricks}"
    trick_number = _find_trick_number(table, move)
    return f"play:{table.id}:{move.round}:{trick_number}:{move.card.id}"
