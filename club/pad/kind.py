"""A pad's steps in the change routine."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from club import scrubbing
from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.outbox import OwedMessage, Purpose
from club.pad import sql
from club.pad.pad import (
    CLOSES_AFTER,
    KIND,
    OPEN_FOR_A_KEEPER,
    Pad,
    PadReason,
    PadStage,
    Sitter,
)
from club.refusals import Refused, Unavailable
from club.store.database import Database

BOARD = Purpose("board")


@dataclass
class PadDraft:
    pad: Pad
    """A pad is immutable, so an action puts another in its place."""
    now: float
    is_reposted: bool = False
    is_deleted: bool = False
    next_pad: Pad | None = None
    """A pad for the same people, which opens with this change."""

    def write(self, pad: Pad) -> None:
        """Replace the pad with one that has been written in, so that its idle time starts again."""
        self.pad = replace(pad, changed_at=self.now)


class PadKind(ChangeKind[Pad, PadDraft]):
    name = KIND

    def __init__(self, db: Database) -> None:
        self._db = db

    def opening(self, pad: Pad) -> Opening[Pad, PadDraft]:
        return Opening(self, pad.id, pad, lambda _draft: None)

    async def load(self, key: str) -> Pad:
        return load(self._db, key)

    async def draft(self, key: str, state: Pad, moment: Moment) -> PadDraft:
        return PadDraft(state, moment.now)

    async def settle(
        self, before: Pad | None, draft: PadDraft, moment: Moment
    ) -> Settled[Pad] | None:
        pad = draft.pad
        if draft.is_deleted:
            return Settled(pad, [sql.delete(pad.id), scrubbing.SOON], is_deleted=True)
        if pad == before and not draft.is_reposted:
            return None

        is_open = pad.stage is not PadStage.FINISHED
        was_open = before is not None and before.stage is not PadStage.FINISHED
        if is_open and not was_open:
            await require_room(self._db, pad.place.guild_id, pad.keeper.player_id)

        writes: list[Write] = list(sql.save(pad))
        if draft.is_reposted:
            writes.append(OwedMessage(pad.owner, BOARD, repost=True))
        if before and set(before.players) - set(pad.players):
            writes.append(scrubbing.SOON)
        closes_at = pad.changed_at + CLOSES_AFTER if is_open else None
        opens = [self.opening(draft.next_pad)] if draft.next_pad else []
        return Settled(pad, writes, closes_at, opens=opens)

    def messages(self, state: Pad) -> Mapping[Purpose, object]:
        """The board shows all of a pad, except which pad its people went on to."""
        return {BOARD: replace(state, again="")}

    def players(self, draft: PadDraft) -> Collection[int]:
        sitters = (draft.pad.keeper, *draft.pad.players)
        return [sitter.player_id for sitter in sitters if sitter.player_id is not None]

    def erase(self, draft: PadDraft, player_id: int, user_id: int | None) -> None:
        def anonymised(sitter: Sitter) -> Sitter:
            return Sitter("") if sitter.player_id == player_id else sitter

        pad = draft.pad
        draft.pad = replace(
            pad,
            keeper=anonymised(pad.keeper),
            players=tuple(map(anonymised, pad.players)),
        )

    def withdraw(self, draft: PadDraft, player_id: int) -> None:
        """Leaving the server changes nothing, since they may well be at the real table still."""

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.all_open(self._db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        return list(await sql.open_with(self._db, player_id, guild_id))


def load(db: Database, pad_id: str) -> Pad:
    pad = sql.load(db, pad_id)
    if pad is None:
        raise Unavailable(PadReason.NO_SUCH_PAD)
    return pad


async def require_room(db: Database, guild_id: int, keeper_id: int | None) -> None:
    if keeper_id is None:
        return
    is_keeper_by_pad = await sql.open_with(db, keeper_id, guild_id)
    if sum(is_keeper_by_pad.values()) >= OPEN_FOR_A_KEEPER:
        raise Refused(PadReason.TOO_MANY_PADS, str(OPEN_FOR_A_KEEPER))
