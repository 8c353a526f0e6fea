"""The steps by which `club.changes` loads, alters and saves a score pad.

A pad keeps the score of a game with real cards. Its keeper is the person who opened it.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from club import scrubbing
from club.changes.commits import Write
from club.changes.kind import ChangeKind, Moment, Opening, Settled
from club.outbox import MessageUpdate, Purpose
from club.pad import sql
from club.pad.pad import (
    KIND,
    MAX_OPEN_PADS_PER_KEEPER,
    Pad,
    PadPlayer,
    PadReason,
    PadStage,
)
from club.refusals import Refused, Unavailable
from club.store.database import Database

BOARD = Purpose("board")
"""The pad's one public message."""


@dataclass
class PadDraft:
    """What one change does to a pad."""

    pad: Pad
    """The pad as it is to become. It is immutable, so an action replaces it."""
    now: float
    is_reposted: bool = False
    """Whether the pad's message is to be sent again at the bottom of its channel."""
    is_deleted: bool = False
    next_pad: Pad | None = None
    """A new pad for the same people, which opens with this change."""

    def replace_pad(self, pad: Pad) -> None:
        """Take a changed pad, and start its idle time again."""
        self.pad = replace(pad, changed_at=self.now)


class PadKind(ChangeKind[Pad, PadDraft]):
    name = KIND

    def __init__(self, db: Database) -> None:
        self._db = db

    def prepare_opening(self, pad: Pad) -> Opening[Pad, PadDraft]:
        """Return what `club.changes` needs in order to store a new pad."""
        return Opening(self, pad.id, pad, set_up=lambda _draft: None)

    async def load(self, key: str) -> Pad:
        return load_pad(self._db, key)

    async def draft(self, key: str, state: Pad, moment: Moment) -> PadDraft:
        return PadDraft(state, moment.now)

    async def settle(
        self, before: Pad | None, draft: PadDraft, moment: Moment
    ) -> Settled[Pad] | None:
        pad = draft.pad
        if draft.is_deleted:
            # `scrubbing.SOON` clears the pad's names out of the write-ahead log too.
            deletion: list[Write] = [sql.delete_pad(pad.id), scrubbing.SOON]
            return Settled(pad, deletion, is_deleted=True)
        if pad == before and not draft.is_reposted:
            return None

        is_open = pad.stage is not PadStage.FINISHED
        was_open = before is not None and before.stage is not PadStage.FINISHED
        if is_open and not was_open:
            keeper_id = pad.keeper.player_id
            await require_room_for_pad(self._db, pad.place.guild_id, keeper_id)

        writes: list[Write] = list(sql.save_pad(pad))
        if draft.is_reposted:
            writes.append(MessageUpdate(pad.owner, BOARD, repost=True))
        dropped_players = set(before.players) - set(pad.players) if before else set()
        if dropped_players:
            # A name that was taken off the pad must not linger in the write-ahead log.
            writes.append(scrubbing.SOON)

        wake_at = pad.closes_at if is_open else None
        new_pads = [self.prepare_opening(draft.next_pad)] if draft.next_pad else []
        return Settled(pad, writes, wake_at=wake_at, opens=new_pads)

    def wanted_messages(self, state: Pad) -> Mapping[Purpose, object]:
        # The board is edited whenever this value changes. It shows all of a pad except
        # `next_pad_id` and the guests' ids, so a change to those alone causes no edit.
        players = tuple(
            player._replace(guest_id="", former_name="") for player in state.players
        )
        return {BOARD: replace(state, players=players, next_pad_id="")}

    def player_ids(self, draft: PadDraft) -> Collection[int]:
        players_and_keeper = [draft.pad.keeper, *draft.pad.players]
        return [
            player.player_id
            for player in players_and_keeper
            if player.player_id is not None
        ]

    def erase(self, draft: PadDraft, player_id: int, user_id: int | None) -> None:
        def anonymise(player: PadPlayer) -> PadPlayer:
            is_erased = player.player_id == player_id
            return PadPlayer.erased(player_id) if is_erased else player

        pad = draft.pad
        players = tuple(anonymise(player) for player in pad.players)
        draft.pad = replace(pad, keeper=anonymise(pad.keeper), players=players)

    def withdraw(self, draft: PadDraft, player_id: int) -> None:
        """Do nothing. Whoever has left the server may still be at the real table."""

    async def open_keys(self, guild_id: int | None) -> list[str]:
        return await sql.find_open_ids(self._db, guild_id)

    async def open_keys_with(self, player_id: int, guild_id: int | None) -> list[str]:
        open_pads = await sql.find_open_pads_with(self._db, player_id, guild_id)
        return [open_pad.id for open_pad in open_pads]


def load_pad(db: Database, pad_id: str) -> Pad:
    """Return a pad, or raise `Unavailable`."""
    pad = sql.find_pad(db, pad_id)
    if pad is None:
        raise Unavailable(PadReason.NO_SUCH_PAD)
    return pad


async def require_room_for_pad(
    db: Database, guild_id: int, keeper_id: int | None
) -> None:
    """Raise `Refused` if the player may keep no more open pads in the server."""
    if keeper_id is None:  # The keeper has been erased.
        return
    open_pads = await sql.find_open_pads_with(db, keeper_id, guild_id)
    kept_pads = [open_pad for open_pad in open_pads if open_pad.player_is_keeper]
    if len(kept_pads) >= MAX_OPEN_PADS_PER_KEEPER:
        raise Refused(PadReason.TOO_MANY_PADS, str(MAX_OPEN_PADS_PER_KEEPER))
