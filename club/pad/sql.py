"""Loading and saving pads."""

from collections.abc import Iterator
from typing import Any

import msgspec

from club.pad.history import Line, ListedPad, with_true_places
from club.pad.pad import KEEPER, KIND, Correction, Pad, PadPlace, PadStage, Sitter
from club.servers import sql as servers
from club.store.database import Database, Statement, as_json
from game.pad.entry import RoundEntry
from game.pad.sheet import Sheet
from game.rules import Rules

ERASE = {
    "pad_people": "UPDATE pad_people SET player_id = NULL, name = '' WHERE player_id = ?1"
}
_ITS_OWN = f"kind = '{KIND}' AND key IN (SELECT id FROM pads WHERE guild_id = ?1)"
PURGE = [
    f"DELETE FROM timers WHERE {_ITS_OWN}",
    f"DELETE FROM messages WHERE {_ITS_OWN}",
    "DELETE FROM pads WHERE guild_id = ?1",
]


class _State(msgspec.Struct):
    """Add fields with defaults."""

    language: str
    rules: dict[str, Any]
    entries: tuple[RoundEntry, ...]
    changed_at: float
    correction: Correction | None
    again: str
    seating: int


def load(db: Database, pad_id: str) -> Pad | None:
    rows = db.look_up(
        """SELECT guild_id, channel_id, seen_in, stage, opened_at, state, name, player_id, user_id
            FROM pads JOIN pad_people ON pad_id = pads.id LEFT JOIN players ON players.id = player_id
            WHERE pad_id = ? ORDER BY seat""",
        pad_id,
    )
    if not rows:
        return None
    row, state = rows[0], msgspec.json.decode(rows[0]["state"], type=_State)
    keeper, *players = (Sitter(*each[-3:]) for each in rows)
    return Pad(
        id=pad_id,
        place=PadPlace(*row[:3]),
        language=state.language,
        keeper=keeper,
        players=tuple(players),
        sheet=Sheet(Rules.from_json(state.rules), len(players), state.entries),
        opened_at=row["opened_at"],
        changed_at=state.changed_at,
        stage=PadStage(row["stage"]),
        correction=state.correction,
        again=state.again,
        seating=state.seating,
    )


def save(pad: Pad) -> Iterator[Statement]:
    sheet = pad.sheet
    state = _State(
        pad.language,
        sheet.rules.to_json(),
        sheet.entries,
        pad.changed_at,
        pad.correction,
        pad.again,
        pad.seating,
    )
    yield from servers.save(pad.place.guild_id)
    yield (
        """INSERT INTO pads VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
           ON CONFLICT DO UPDATE SET channel_id = ?3, seen_in = ?4, stage = ?5, state = ?7""",
        (pad.id, *pad.place, pad.stage, pad.opened_at, as_json(state)),
    )
    yield "DELETE FROM pad_people WHERE pad_id = ?", (pad.id,)
    for seat, sitter in enumerate((pad.keeper, *pad.players), start=KEEPER):
        yield (
            "INSERT INTO pad_people (pad_id, seat, player_id, name) VALUES (?, ?, ?, ?)",
            (pad.id, seat, sitter.player_id, sitter.name),
        )
    for place, seat in sheet.ranking if pad.stage is PadStage.FINISHED else ():
        yield (
            """UPDATE pad_people SET place = ?, total = ?, bids_made = ?, rounds = ?
               WHERE pad_id = ? AND seat = ?""",
            (
                place,
                sheet.totals[seat],
                sheet.bids_made(seat),
                len(sheet.played(seat)),
                pad.id,
                seat,
            ),
        )


def delete(pad_id: str) -> Statement:
    return "DELETE FROM pads WHERE id = ?", (pad_id,)


async def all_open(db: Database, guild_id: int | None) -> list[str]:
    """Return the pads that are not finished, in one server or in all."""
    sql = "SELECT id FROM pads WHERE stage != 'finished' AND coalesce(?, guild_id) = guild_id"
    return await db.column(sql, guild_id)


async def open_with(
    db: Database, player_id: int, guild_id: int | None
) -> dict[str, bool]:
    """Latest first, each with whether they keep it."""
    rows = await db.read(
        """SELECT id, min(seat) FROM pad_people JOIN pads ON id = pad_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id AND stage != 'finished'
           GROUP BY id ORDER BY opened_at DESC""",
        *(player_id, guild_id),
    )
    return {row[0]: row[1] == KEEPER for row in rows}


async def members_by_pad(db: Database) -> dict[str, list[int]]:
    """Return every pad, with the user id of each member who plays on it."""
    rows = await db.read(
        "SELECT pad_id, seat, user_id FROM pad_people LEFT JOIN players ON players.id = player_id"
    )
    members: dict[str, list[int]] = {}
    for pad_id, seat, user_id in rows:
        user_ids = members.setdefault(pad_id, [])
        if user_id and seat != KEEPER:
            user_ids.append(user_id)
    return members


async def pads_of(db: Database, player_id: int, guild_id: int | None) -> list[str]:
    """Oldest first, in one server or in all."""
    return await db.column(
        """SELECT DISTINCT id FROM pad_people JOIN pads ON id = pad_id
           WHERE player_id = ?1 AND coalesce(?2, guild_id) = guild_id ORDER BY opened_at""",
        *(player_id, guild_id),
    )


async def listed(db: Database, guild_id: int, most: int) -> list[ListedPad]:
    """Latest first."""
    rows = await db.read(
        """SELECT latest.*, name, user_id, place, total, bids_made, rounds
            FROM (SELECT id, seen_in, stage, opened_at FROM pads WHERE guild_id = ?
                  ORDER BY opened_at DESC LIMIT ?) AS latest
            JOIN pad_people ON pad_id = latest.id LEFT JOIN players ON players.id = player_id
            ORDER BY opened_at DESC, seat""",
        *(guild_id, most),
    )
    pads: dict[str, ListedPad] = {}
    for row in rows:
        if row["id"] in pads:
            pads[row["id"]].lines.append(Line(*row[4:]))
        else:
            pads[row["id"]] = ListedPad(
                row[0], row[1], PadStage(row[2]), row[3], row["user_id"], []
            )
    return [pad._replace(lines=with_true_places(pad.lines)) for pad in pads.values()]
