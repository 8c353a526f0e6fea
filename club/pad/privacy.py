"""A player's pads, for their download."""

import asyncio
from typing import Any

from club.pad import sql
from club.pad.pad import Pad
from club.store.database import Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    pads = []
    for pad_id in await sql.pads_of(db, player_id, guild_id):
        if pad := sql.load(db, pad_id):
            pads.append(_theirs(pad, player_id))
        await asyncio.sleep(0)  # There may be years of them.
    return {"pads": pads}


def _theirs(pad: Pad, player_id: int) -> dict[str, Any]:
    about = {
        "server": pad.place.guild_id,
        "opened_at": pad.opened_at,
        "stage": pad.stage,
    }
    about |= {"keeper": pad.keeper.player_id == player_id, "your_name": pad.keeper.name}
    for seat, player in enumerate(pad.players):
        if player.player_id == player_id:
            rounds = [_round(pad, number, seat) for number in pad.rounds]
            score = pad.sheet.totals[seat] if pad.sheet.played(seat) else None
            about |= {"your_name": player.name, "score": score, "rounds": rounds}
    return about


def _round(pad: Pad, number: int, seat: int) -> dict[str, Any]:
    entry = pad.sheet.entry(number)
    is_scored = bool(entry.won) and seat not in entry.out
    return {
        "bid": entry.bids[seat],
        "won": entry.won[seat] if is_scored else None,
        "cannonball": seat in entry.cannonballs,
        "bonuses": [
            {each.deed: each.amount} for each in entry.feats if seat in each.seats
        ],
        "points": pad.sheet.scores[number - 1][seat].points if is_scored else None,
    }
