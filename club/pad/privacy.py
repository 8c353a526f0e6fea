"""A player's pads: for their download, and when they are erased."""

from typing import Any

from club.outbox import OwedMessage
from club.owners import Owner
from club.pad import sql
from club.pad.pad import KIND, Pad
from club.pad.service import BOARD
from club.store.database import Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    pads = (sql.load(db, each) for each in await sql.pads_of(db, player_id, guild_id))
    return {"pads": [_theirs(pad, player_id) for pad in pads if pad]}


async def redraw_without(db: Database, player_id: int, guild_id: int | None) -> list[OwedMessage]:
    """Leaving a server changes nothing: they may well be at the real table still."""
    pads = [] if guild_id else await sql.pads_of(db, player_id, None)
    return [OwedMessage(Owner(KIND, each), BOARD) for each in pads]


def _theirs(pad: Pad, player_id: int) -> dict[str, Any]:
    about = {"server": pad.guild_id, "opened_at": pad.opened_at, "stage": pad.stage}
    about |= {"keeper": pad.keeper.player_id == player_id, "your_name": pad.keeper.name}
    for seat, player in enumerate(pad.players):
        if player.player_id == player_id:
            rounds = [_round(pad, number, seat) for number in pad.rounds]
            about |= {"your_name": player.name, "score": pad.sheet.totals[seat], "rounds": rounds}
    return about


def _round(pad: Pad, number: int, seat: int) -> dict[str, Any]:
    entry = pad.sheet.entry(number)
    return {
        "bid": entry.bids[seat],
        "won": entry.won[seat] if entry.won else None,
        "cannonball": seat in entry.cannonballs,
        "bonuses": [{each.deed: each.amount} for each in entry.feats if seat in each.seats],
        "points": pad.sheet.scores[number - 1][seat].points if entry.won else None,
    }
