"""Reading and changing score pads, which keep the score of games with real cards.

A pad's keeper is the person who opened it. Every change here goes through
`club.changes`, which runs the steps that are in `kind.py`. A `PadDraft` is the working
copy of a pad during one change.

Someone who is barred in a server may not have the bot post a pad there, or put names on
one. They may still read pads, keep the score, and take their own name off.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from club import bars
from club.club import Club
from club.pad import arranging, seating, sql
from club.pad.guests import identify_guests
from club.pad.history import MAX_PADS_LISTED, ListedPad
from club.pad.kind import PadDraft, PadKind, load_pad, require_room_for_pad
from club.pad.pad import Pad, PadPlace, PadPlayer, PadReason, PadStage
from club.refusals import Refused, Unavailable
from game.pad.sheet import Sheet
from game.rules import Rules


def find(club: Club, pad_id: str) -> Pad | None:
    return sql.find_pad(club.db, pad_id)


def get(club: Club, pad_id: str) -> Pad:
    """Return a pad, or raise `Unavailable`."""
    return load_pad(club.db, pad_id)


async def list_pads(club: Club, guild_id: int) -> list[ListedPad]:
    """Return a server's pads in brief, latest first, with an id for every guest."""
    pads = await sql.load_listed_pads(club.db, guild_id, limit=MAX_PADS_LISTED)
    return await asyncio.to_thread(identify_guests, pads)


async def find_last_rules(club: Club, guild_id: int, player_id: int) -> Rules | None:
    """Return the rules of the player's latest pad in the server, if they have one."""
    pad_ids = await sql.find_ids_with(club.db, player_id, guild_id)
    if not pad_ids:
        return None
    latest_pad = find(club, pad_ids[-1])
    return latest_pad.sheet.rules if latest_pad else None


async def open_with(club: Club, guild_id: int, player_id: int) -> list[Pad]:
    """Return the unfinished pads that the player keeps or plays on, latest first."""
    open_pads = await sql.find_open_pads_with(club.db, player_id, guild_id)
    pads = [find(club, open_pad.id) for open_pad in open_pads]
    return [pad for pad in pads if pad is not None]


async def require_room(club: Club, guild_id: int, keeper_id: int | None) -> None:
    """Raise `Refused` if the player may keep no more open pads in the server."""
    await require_room_for_pad(club.db, guild_id, keeper_id)


def new_pad(
    club: Club,
    place: PadPlace,
    language: str,
    keeper: PadPlayer,
    players: Sequence[PadPlayer],
    rules: Rules,
) -> Pad:
    """Return a new pad, which is not stored until it is passed to `add`."""
    now = club.clock()
    return Pad(
        id=f"{club.world.rng.getrandbits(64):016x}",
        place=place,
        language=language,
        keeper=keeper,
        players=tuple(players),
        sheet=Sheet(rules, len(players)),
        opened_at=now,
        changed_at=now,
    )


async def add(club: Club, pad: Pad, after: str = "") -> None:
    """Store a new pad, or raise `Barred` if its keeper is barred.

    If the same people go on from an earlier pad, `after` is its id. That pad then gets
    a link to the new one, in the same transaction.
    """

    def link_to_new_pad(earlier: PadDraft) -> None:
        earlier.pad = replace(earlier.pad, next_pad_id=pad.id)
        earlier.next_pad = pad  # This has the new pad stored by the same change.

    # A keeper's pads are added one at a time, so that two cannot both pass the check on
    # how many they may keep.
    user_id = pad.keeper.user_id or 0
    async with (
        bars.admitting(club, pad.place.guild_id, user_id),
        club.locks[f"pads of {user_id}"],
    ):
        if after:
            await _change_draft(club, after, link_to_new_pad)
        else:
            await club.changes.open(club.features[PadKind].prepare_opening(pad))


async def change(
    club: Club, pad_id: str, user_id: int, action: Callable[[Pad], Pad]
) -> Pad:
    """Let a user write in a pad, and return the result.

    The action is given the newest state of the pad. If it raises, nothing changes.
    Raise `Refused` if the user may not write in the pad.
    """

    def write(draft: PadDraft) -> None:
        if not draft.pad.lets_write(user_id):
            raise Refused(PadReason.WRITERS_ONLY)
        changed_pad = action(draft.pad)
        if changed_pad != draft.pad:
            draft.replace_pad(changed_pad)

    return await _change_draft(club, pad_id, write)


async def enter_players(
    club: Club, pad: Pad, user_id: int, players: Sequence[PadPlayer], version: int
) -> None:
    """Let a user set a pad's players, or add to them once bids have been revealed.

    `version` is that of the seating which the user saw. Raise `Barred` if they are
    barred, and `Refused` as `change` does.
    """

    def seat_players(latest: Pad) -> Pad:
        seating.require_unchanged(latest, version)
        if pad.shown_rounds:
            return seating.add_players(latest, players)
        return seating.set_players(latest, players)

    async with bars.admitting(club, pad.place.guild_id, user_id):
        await change(club, pad.id, user_id, seat_players)


async def repost(club: Club, pad_id: str, user_id: int, place: PadPlace) -> None:
    """Move the pad to this place, and have its message sent again at the bottom.

    Raise `Barred` if the user who asks for that is barred.
    """

    def move(draft: PadDraft) -> None:
        draft.replace_pad(replace(draft.pad, place=place))
        draft.is_reposted = True

    async with bars.admitting(club, place.guild_id, user_id):
        await _change_draft(club, pad_id, move)


async def delete_pad(club: Club, pad: Pad) -> None:
    """Delete a pad from the database, unless it is gone already.

    A front end should call `removals.delete` instead, whose deletion also survives the
    restore of a backup.
    """

    def mark_deleted(draft: PadDraft) -> None:
        draft.is_deleted = True

    with suppress(Unavailable):
        await _change_draft(club, pad.id, mark_deleted)


async def close_if_idle(club: Club, pad_id: str) -> float | None:
    """Handle a pad's timer. If the timer went off early, return when it is due."""
    try:
        pad = await _change_draft(club, pad_id, _finish_or_delete_if_idle)
    except Unavailable:
        return None
    if pad.stage is PadStage.FINISHED:
        return None
    return pad.closes_at


def _finish_or_delete_if_idle(draft: PadDraft) -> None:
    """Finish an idle pad as it stands, or delete it if no round was scored."""
    pad = draft.pad
    if pad.stage is PadStage.FINISHED or pad.closes_at > draft.now:
        return
    if pad.sheet.scores:
        finished = arranging.finish(pad, early=True)
        draft.replace_pad(replace(finished, timed_out=True))
    else:
        draft.is_deleted = True


async def _change_draft(
    club: Club, pad_id: str, action: Callable[[PadDraft], None]
) -> Pad:
    return await club.changes.change(club.features[PadKind], pad_id, action)
