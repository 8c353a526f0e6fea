"""Changing a pad. Each change is one transaction, and those of one pad take turns."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from club import scrubbing
from club.clocks.timers import Timer
from club.outbox import OwedMessage, Purpose
from club.pad import arranging, history, sql
from club.pad.history import Listed
from club.pad.pad import CLOSES_AFTER, OPEN_FOR_A_KEEPER, Pad, PadReason, Place, Sitter, Stage
from club.refusals import Refused
from club.tables.hooks import Write
from club.tables.service import Club
from game.pad.sheet import Sheet
from game.rules import Rules

BOARD = Purpose("board")


def find(club: Club, pad_id: str) -> Pad | None:
    return sql.load(club.db, pad_id)


def get(club: Club, pad_id: str) -> Pad:
    if not (pad := find(club, pad_id)):
        raise Refused(PadReason.NO_SUCH_PAD)
    return pad


async def listed(club: Club, guild_id: int) -> list[Listed]:
    return await sql.listed(club.db, guild_id, history.LOOKS_BACK)


async def last_rules(club: Club, guild_id: int, player_id: int) -> Rules | None:
    """Of the latest pad that they were on."""
    latest = (await sql.pads_of(club.db, player_id, guild_id))[-1:]
    return next((pad.sheet.rules for each in latest if (pad := find(club, each))), None)


async def open_with(club: Club, guild_id: int, player_id: int) -> list[Pad]:
    return [pad for each in await sql.open_with(club.db, player_id, guild_id) if (pad := find(club, each))]


async def require_room(club: Club, guild_id: int, keeper_id: int | None) -> None:
    if keeper_id and sum((await sql.open_with(club.db, keeper_id, guild_id)).values()) >= OPEN_FOR_A_KEEPER:
        raise Refused(PadReason.TOO_MANY_PADS, str(OPEN_FOR_A_KEEPER))


def draw(
    club: Club, place: Place, language: str, keeper: Sitter, players: Sequence[Sitter], rules: Rules
) -> Pad:
    """It does not exist until it is passed to `add`."""
    pad_id, now = f"{club.world.rng.getrandbits(64):016x}", club.clock()
    return Pad(pad_id, place, language, keeper, tuple(players), Sheet(rules, len(players)), now, now)


async def add(club: Club, pad: Pad, after: str = "") -> None:
    """`after` is the pad whose people it is for."""
    async with club.lock(f"pads of {pad.keeper.user_id}"), club.lock(after or pad.id):
        await require_room(club, pad.place.guild_id, pad.keeper.player_id)
        earlier = sql.save(replace(get(club, after), again=pad.id)) if after else ()
        await club.commit([*_writes(pad), *earlier])


async def change(club: Club, pad_id: str, user_id: int, action: Callable[[Pad], Pad]) -> Pad:
    """The action gets the pad as it is by then. If it raises, nothing changes."""
    async with club.lock(pad_id):
        if not (before := get(club, pad_id)).lets_write(user_id):
            raise Refused(PadReason.WRITERS_ONLY)
        if (pad := action(before)) == before:
            return pad
        if before.stage is Stage.FINISHED and pad.stage is not Stage.FINISHED:
            await require_room(club, pad.place.guild_id, pad.keeper.player_id)
        names_gone = [scrubbing.SOON] if {*before.players} - {*pad.players} else []
        await club.commit([*_writes(pad := replace(pad, changed_at=club.clock())), *names_gone])
    return pad


async def repost(club: Club, pad_id: str, place: Place) -> None:
    """At the bottom of that channel, where it then stays."""
    async with club.lock(pad_id):
        pad = replace(get(club, pad_id), place=place, changed_at=club.clock())
        await club.commit([*sql.save(pad), OwedMessage(pad.owner, BOARD, repost=True)])


async def delete(club: Club, pad: Pad) -> None:
    async with club.lock(pad.id):
        await club.commit(_deletion(pad))


async def close_if_idle(club: Club, pad_id: str) -> float | None:
    """It ends as it stands, or goes if no round was scored. `records` keeps its server's purge apart."""
    async with club.records, club.lock(pad_id):
        if not (pad := find(club, pad_id)) or pad.stage is Stage.FINISHED:
            return None
        if (due := pad.changed_at + CLOSES_AFTER) > club.clock():
            return due
        pad = replace(pad, changed_at=club.clock())
        await club.commit(_writes(arranging.finish(pad, early=True)) if pad.sheet.scores else _deletion(pad))
    return None


def _writes(pad: Pad) -> list[Write]:
    due = None if pad.stage is Stage.FINISHED else pad.changed_at + CLOSES_AFTER
    return [*sql.save(pad), OwedMessage(pad.owner, BOARD), Timer(pad.owner, due)]


def _deletion(pad: Pad) -> list[Write]:
    withdrawn = OwedMessage(pad.owner, BOARD, withdrawn=True)
    return [sql.delete(pad.id), withdrawn, Timer(pad.owner, None), scrubbing.SOON]
