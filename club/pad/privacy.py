"""The score pads, for games with real cards, in the export of a player's data."""

import asyncio
from typing import Any

from club.pad import sql
from club.pad.corrections import THE_RULES
from club.pad.pad import KEEPER, Pad
from club.store.database import Database


async def export(db: Database, player_id: int, guild_id: int | None) -> dict[str, Any]:
    """Return the player's part in each of their pads, in one server or in all."""
    exported_pads = []
    for pad_id in await sql.find_ids_with(db, player_id, guild_id):
        pad = sql.find_pad(db, pad_id)
        if pad is not None:
            exported_pads.append(_export_pad(pad, player_id))
        # There may be years of pads, so other tasks get a turn after each.
        await asyncio.sleep(0)
    return {"pads": exported_pads}


def _export_pad(pad: Pad, player_id: int) -> dict[str, Any]:
    # A player who has no seat must be the keeper, who opened the pad. For anyone with a
    # seat, the loop below replaces "your_name".
    exported: dict[str, Any] = {
        "server": pad.place.guild_id,
        "opened_at": pad.opened_at,
        "stage": pad.stage,
        "abandoned": pad.is_abandoned,
        "keeper": pad.keeper.player_id == player_id,
        "your_name": pad.keeper.name,
        "corrections": _export_corrections(pad, player_id),
    }
    for seat, player in enumerate(pad.players):
        if player.player_id == player_id:
            score = pad.sheet.totals[seat] if pad.sheet.played(seat) else None
            rounds = [_export_round(pad, number, seat) for number in pad.rounds]
            exported.update(
                {"your_name": player.name, "score": score, "rounds": rounds}
            )
    return exported


def _export_corrections(pad: Pad, player_id: int) -> list[int | str]:
    """Return what the pad says that the player has corrected: rounds, or "rules"."""
    corrected: list[int | str] = []
    for correction in pad.corrections:
        writer = pad.keeper if correction.by == KEEPER else pad.players[correction.by]
        if writer.player_id == player_id:
            is_of_rules = correction.round == THE_RULES
            corrected.append("rules" if is_of_rules else correction.round)
    return corrected


def _export_round(pad: Pad, number: int, seat: int) -> dict[str, Any]:
    entry = pad.sheet.entry(number)
    won = None
    points = None
    is_scored = bool(entry.won)
    sat_out = seat in entry.out
    if is_scored and not sat_out:
        won = entry.won[seat]
        points = pad.sheet.scores[number - 1][seat].points

    # A feat is one bonus written on the pad, and its deed is the kind of bonus.
    bonuses = [{feat.deed: feat.amount} for feat in entry.feats if seat in feat.seats]
    return {
        "bid": entry.bids[seat],
        "won": won,
        "cannonball": seat in entry.cannonballs,
        "bonuses": bonuses,
        "points": points,
    }
