"""Reading and changing pads. `kind.py` has their steps in the change routine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from club.club import Club
from club.pad import arranging, history, kind, sql
from club.pad.history import ListedPad
from club.pad.kind import PadDraft, PadKind
from club.pad.pad import CLOSES_AFTER, Pad, PadPlace, PadReason, PadStage, Sitter
from club.refusals import Refused, Unavailable
from game.pad.sheet import Sheet
from game.rules import Rules


def find(club: Club, pad_id: str) -> Pad | None:
    return sql.load(club.db, pad_id)


def get(club: Club, pad_id: str) -> Pad:
    return kind.load(club.db, pad_id)


async def listed(club: Club, guild_id: int) -> list[ListedPad]:
    return await sql.listed(club.db, guild_id, history.LOOKS_BACK)


async def last_rules(club: Club, guild_id: int, player_id: int) -> Rules | None:
    """Of the latest pad that they were on."""
    latest = (await sql.pads_of(club.db, player_id, guild_id))[-1:]
    return next((pad.sheet.rules for each in latest if (pad := find(club, each))), None)


async def open_with(club: Club, guild_id: int, player_id: int) -> list[Pad]:
    return [
        pad
        for each in await sql.open_with(club.db, player_id, guild_id)
        if (pad := find(club, each))
    ]


async def require_room(club: Club, guild_id: int, keeper_id: int | None) -> None:
    await kind.require_room(club.db, guild_id, keeper_id)


def draw(
    club: Club,
    place: PadPlace,
    language: str,
    keeper: Sitter,
    players: Sequence[Sitter],
    rules: Rules,
) -> Pad:
    """It does not exist until it is passed to `add`."""
    pad_id, now = f"{club.world.rng.getrandbits(64):016x}", club.clock()
    return Pad(
        pad_id,
        place,
        language,
        keeper,
        tuple(players),
        Sheet(rules, len(players)),
        now,
        now,
    )


async def add(club: Club, pad: Pad, after: str = "") -> None:
    """Store a new pad. `after` is the id of the pad whose people it is for, if there is one."""

    def go_on(draft: PadDraft) -> None:
        draft.pad = replace(draft.pad, again=pad.id)
        draft.next_pad = pad

    # A keeper's new pads take turns, so that none gets past their limit.
    async with club.locks[f"pads of {pad.keeper.user_id}"]:
        if after:
            await _change(club, after, go_on)
        else:
            await club.changes.open(club.features[PadKind].opening(pad))


async def change(
    club: Club, pad_id: str, user_id: int, action: Callable[[Pad], Pad]
) -> Pad:
    """Let a user write in a pad. The action gets the pad as it is by then. If it raises, nothing changes."""

    def write(draft: PadDraft) -> None:
        if not draft.pad.lets_write(user_id):
            raise Refused(PadReason.WRITERS_ONLY)
        pad = action(draft.pad)
        if pad != draft.pad:
            draft.write(pad)

    return await _change(club, pad_id, write)


async def repost(club: Club, pad_id: str, place: PadPlace) -> None:
    """Put the pad's board at the bottom of that channel, where it then stays."""

    def move(draft: PadDraft) -> None:
        draft.write(replace(draft.pad, place=place))
        draft.is_reposted = True

    await _change(club, pad_id, move)


async def delete(club: Club, pad: Pad) -> None:
    def mark_deleted(draft: PadDraft) -> None:
        draft.is_deleted = True

    with suppress(Unavailable):  # Somebody else was quicker.
        await _change(club, pad.id, mark_deleted)


async def close_if_idle(club: Club, pad_id: str) -> float | None:
    """Handle a pad's timer, and return when it is due if it went off early."""
    with suppress(Unavailable):
        pad = await _change(club, pad_id, _close_if_idle)
        if pad.stage is not PadStage.FINISHED:
            return pad.changed_at + CLOSES_AFTER
    return None


def _close_if_idle(draft: PadDraft) -> None:
    """An idle pad ends as it stands, or is deleted if no round was scored."""
    pad = draft.pad
    if pad.stage is PadStage.FINISHED or pad.changed_at + CLOSES_AFTER > draft.now:
        return
    if pad.sheet.scores:
        draft.write(arranging.finish(pad, early=True))
    else:
        draft.is_deleted = True


async def _change(club: Club, pad_id: str, action: Callable[[PadDraft], None]) -> Pad:
    return await club.changes.change(club.features[PadKind], pad_id, action)
