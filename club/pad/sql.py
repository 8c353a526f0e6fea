"""The SQL that loads, saves and lists score pads, for games with real cards.

`pad_people` has a row for each seat of a pad, and one for its keeper, the person who
opened it. The keeper's seat is `KEEPER`, which is negative and so sorts first. A keeper
who also plays has two rows. Where a function takes an optional `guild_id`, None stands
for all servers. A pad's `seen_in` is the channel whose readers may see it.
"""

import asyncio
import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from club.pad.corrections import Correction
from club.pad.guest_names import is_guest, number_namesakes
from club.pad.history import ListedPad, ListedPlayer, recompute_places
from club.pad.pad import KEEPER, KIND, Pad, PadPlace, PadPlayer, PadStage, was_abandoned
from club.servers import sql as servers_sql
from club.store.database import Database, Row, Statement, as_json
from game.errors import UnplayableRules
from game.pad.entry import RoundEntry
from game.pad.sheet import Sheet
from game.rules import Rules

log = logging.getLogger(__name__)

# `ERASE` runs when player ?1 erases their data, and `PURGE` when the data of server ?1
# is deleted. `ERASE` leaves in a row what `PadPlayer.erased` gives.
ERASE = {
    "pad_people": """UPDATE pad_people
                     SET player_id = NULL, name = '', guest_id = 'erased ' || ?1
                     WHERE player_id = ?1"""
}
_OWNED_BY_PAD_IN_SERVER = (
    f"kind = '{KIND}' AND key IN (SELECT id FROM pads WHERE guild_id = ?1)"
)
PURGE = [
    f"DELETE FROM timers WHERE {_OWNED_BY_PAD_IN_SERVER}",
    f"DELETE FROM messages WHERE {_OWNED_BY_PAD_IN_SERVER}",
    "DELETE FROM pads WHERE guild_id = ?1",
]


class _StoredPadState(msgspec.Struct):
    """The part of a pad that is stored as JSON. Add fields with defaults."""

    language: str
    rules: dict[str, Any]
    entries: tuple[RoundEntry, ...]
    changed_at: float
    correction: Correction | None
    """The latest correction."""
    again: str
    """The id of the pad that the same people went on to, if they did."""
    seating: int
    """The version number of the seating."""
    earlier_corrections: tuple[Correction, ...] = ()
    timed_out: bool = False


class OpenPad(NamedTuple):
    """An unfinished pad that names a certain player."""

    id: str
    player_is_keeper: bool


def find_pad(db: Database, pad_id: str) -> Pad | None:
    rows = db.look_up(
        """SELECT guild_id, channel_id, seen_in, stage, opened_at, state,
               name, player_id, user_id, guest_id, former_name
           FROM pads
           JOIN pad_people ON pad_id = pads.id
           LEFT JOIN players ON players.id = player_id
           WHERE pad_id = ?
           ORDER BY seat""",
        pad_id,
    )
    if not rows:
        return None
    players_and_keeper = [
        PadPlayer(
            name=row["name"],
            player_id=row["player_id"],
            user_id=row["user_id"],
            guest_id=row["guest_id"],
            former_name=row["former_name"],
        )
        for row in rows
    ]
    keeper, *players = players_and_keeper

    # Every row repeats the columns of the pad itself.
    row = rows[0]
    state = msgspec.json.decode(row["state"], type=_StoredPadState)
    latest_corrections = (state.correction,) if state.correction else ()
    return Pad(
        id=pad_id,
        place=PadPlace(row["guild_id"], row["channel_id"], row["seen_in"]),
        language=state.language,
        keeper=keeper,
        players=tuple(number_namesakes(players)),
        sheet=Sheet(Rules.from_json(state.rules), len(players), state.entries),
        opened_at=row["opened_at"],
        changed_at=state.changed_at,
        stage=PadStage(row["stage"]),
        timed_out=state.timed_out,
        corrections=state.earlier_corrections + latest_corrections,
        next_pad_id=state.again,
        seating_version=state.seating,
    )


def save_pad(pad: Pad) -> Iterator[Statement]:
    """Yield the statements that save a pad, whether it is new or not."""
    state = _StoredPadState(
        language=pad.language,
        rules=pad.sheet.rules.to_json(),
        entries=pad.sheet.entries,
        changed_at=pad.changed_at,
        correction=pad.corrections[-1] if pad.corrections else None,
        again=pad.next_pad_id,
        seating=pad.seating_version,
        earlier_corrections=pad.corrections[:-1],
        timed_out=pad.timed_out,
    )
    # The server must be known, so that its data is purged if it removes the bot.
    yield from servers_sql.save(pad.place.guild_id)
    guild_id, channel_id, seen_in = pad.place
    state_json = as_json(state)
    yield (
        """INSERT INTO pads
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
           ON CONFLICT DO UPDATE
           SET channel_id = ?3, seen_in = ?4, stage = ?5, state = ?7""",
        (pad.id, guild_id, channel_id, seen_in, pad.stage, pad.opened_at, state_json),
    )
    yield from _save_people(pad)
    if pad.stage is PadStage.FINISHED:
        yield from _save_results(pad)


def _save_people(pad: Pad) -> Iterator[Statement]:
    yield "DELETE FROM pad_people WHERE pad_id = ?", (pad.id,)
    player_by_seat = {KEEPER: pad.keeper} | dict(enumerate(pad.players))
    for seat, player in player_by_seat.items():
        yield (
            """INSERT INTO pad_people (pad_id, seat, player_id, name,
                                       guest_id, former_name)
               VALUES (?, ?, ?, ?, ?, ?)""",
            (
                pad.id,
                seat,
                player.player_id,
                player.name,
                player.guest_id,
                player.former_name,
            ),
        )


def _save_results(pad: Pad) -> Iterator[Statement]:
    sheet = pad.sheet
    for place, seat in sheet.ranking:
        total = sheet.totals[seat]
        bids_made = sheet.bids_made(seat)
        rounds_played = len(sheet.played(seat))
        yield (
            """UPDATE pad_people
               SET place = ?, total = ?, bids_made = ?, rounds = ?
               WHERE pad_id = ? AND seat = ?""",
            (place, total, bids_made, rounds_played, pad.id, seat),
        )


def save_guests(pad: Pad) -> Iterator[Statement]:
    """Yield the statements that save only who a stored pad's guests are."""
    yield (
        "UPDATE pads SET state = json_set(state, '$.seating', ?) WHERE id = ?",
        (pad.seating_version, pad.id),
    )
    for seat, player in enumerate(pad.players):
        if is_guest(player):
            yield (
                """UPDATE pad_people
                   SET name = ?, guest_id = ?, former_name = ?
                   WHERE pad_id = ? AND seat = ?""",
                (player.name, player.guest_id, player.former_name, pad.id, seat),
            )


def delete_pad(pad_id: str) -> Statement:
    return "DELETE FROM pads WHERE id = ?", (pad_id,)


async def find_open_ids(db: Database, guild_id: int | None) -> list[str]:
    """Return the ids of the pads that are not finished, in the order for locking."""
    return await db.column(
        """SELECT id
           FROM pads
           WHERE stage != 'finished' AND coalesce(?, guild_id) = guild_id
           ORDER BY id""",
        guild_id,
    )


async def find_open_pads_with(
    db: Database, player_id: int, guild_id: int | None
) -> list[OpenPad]:
    """Return the unfinished pads that the player keeps or plays on, latest first."""
    rows = await db.read(
        """SELECT id, min(seat)
           FROM pad_people
           JOIN pads ON id = pad_id
           WHERE player_id = ?1
               AND coalesce(?2, guild_id) = guild_id
               AND stage != 'finished'
           GROUP BY id
           ORDER BY opened_at DESC""",
        player_id,
        guild_id,
    )
    return [
        OpenPad(pad_id, player_is_keeper=lowest_seat == KEEPER)
        for pad_id, lowest_seat in rows
    ]


async def find_ids_with(
    db: Database, player_id: int, guild_id: int | None
) -> list[str]:
    """Return the ids of all the pads that name the player, oldest first."""
    return await db.column(
        """SELECT DISTINCT id
           FROM pad_people
           JOIN pads ON id = pad_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id
           ORDER BY opened_at""",
        player_id,
        guild_id,
    )


async def load_members_by_pad(db: Database) -> dict[str, list[int]]:
    """Return every pad's id, with the user id of each member who plays on it."""
    rows = await db.read(
        """SELECT pad_id, seat, user_id
           FROM pad_people
           LEFT JOIN players ON players.id = player_id"""
    )
    members_by_pad: dict[str, list[int]] = {}
    for pad_id, seat, user_id in rows:
        # A pad gets its list even if no member plays on it.
        user_ids = members_by_pad.setdefault(pad_id, [])
        if user_id and seat != KEEPER:
            user_ids.append(user_id)
    return members_by_pad


async def load_listed_pads(db: Database, guild_id: int, limit: int) -> list[ListedPad]:
    """Return a server's latest pads in brief, latest first."""
    # Only the keeper's row carries the state, which is long.
    rows = await db.read(
        """SELECT latest.id, seen_in, stage, opened_at,
               iif(seat = ?3, state, NULL) AS state,
               name, player_id, user_id, place, total, bids_made, rounds,
               guest_id, former_name
           FROM (SELECT id
                 FROM pads
                 WHERE guild_id = ?1
                 ORDER BY opened_at DESC
                 LIMIT ?2) AS latest
           JOIN pads USING (id)
           JOIN pad_people ON pad_id = latest.id
           LEFT JOIN players ON players.id = player_id
           ORDER BY opened_at DESC, pads.rowid DESC, seat""",
        guild_id,
        limit,
        KEEPER,
    )
    return await asyncio.to_thread(_read_listed_pads, rows)


def _read_listed_pads(rows: list[Row]) -> list[ListedPad]:
    rows_by_pad: dict[str, list[Row]] = {}
    for row in rows:
        rows_by_pad.setdefault(row["id"], []).append(row)

    pads = []
    for pad_id, pad_rows in rows_by_pad.items():
        try:
            pads.append(_read_listed_pad(pad_rows))
        except (msgspec.DecodeError, UnplayableRules):
            log.warning("Pad %s cannot be read, and is not listed", pad_id)
    return pads


def _read_listed_pad(rows: list[Row]) -> ListedPad:
    keepers_row, *players_rows = rows
    stage = PadStage(keepers_row["stage"])
    state = msgspec.json.decode(keepers_row["state"], type=_StoredPadState)
    sheet = Sheet(Rules.from_json(state.rules), len(players_rows), state.entries)

    players = [
        ListedPlayer(
            name=row["name"],
            user_id=row["user_id"],
            place=row["place"],
            total=row["total"],
            bids_made=row["bids_made"],
            rounds=row["rounds"],
            cards=sheet.scheduled_cards_played(seat),
            guest_id=row["guest_id"],
            former_name=row["former_name"],
        )
        for seat, row in enumerate(players_rows)
    ]

    return ListedPad(
        id=keepers_row["id"],
        seen_in=keepers_row["seen_in"],
        stage=stage,
        opened_at=keepers_row["opened_at"],
        keeper=keepers_row["user_id"],
        players=recompute_places(number_namesakes(players)),
        keeper_name=keepers_row["name"],
        scheduled_cards=sum(sheet.rules.hand_sizes),
        is_abandoned=was_abandoned(stage, sheet, state.timed_out),
        erased_people=_erased_people(rows),
    )


def _erased_people(rows: list[Row]) -> frozenset[str]:
    keys = set()
    for row in rows:
        if row["player_id"] and not row["user_id"]:  # The erasure is under way.
            keys.add(PadPlayer.erased(row["player_id"]).guest_id)
        elif not row["name"] and row["guest_id"]:
            keys.add(row["guest_id"])
    return frozenset(keys)
