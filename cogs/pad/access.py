"""Who may see a pad, and who may write in it."""

from collections.abc import Callable

from club.pad import service
from club.pad.history import Listed
from club.pad.pad import Pad, PadReason
from club.refusals import Refused
from cogs.core.permissions import can_see
from cogs.core.tap import Tap


def to_read(tap: Tap, pad_id: str) -> Pad:
    """Its own people can, and whoever sees its channel."""
    pad = service.get(tap.club, pad_id)
    sees = pad.lets_write(tap.caller.user_id) or can_see(tap.interaction, pad.channel_id)
    if pad.guild_id != tap.guild_id or not sees:
        raise Refused(PadReason.NO_SUCH_PAD)
    return pad


def to_write(tap: Tap, pad_id: str) -> Pad:
    if not (pad := to_read(tap, pad_id)).lets_write(tap.caller.user_id):
        raise Refused(PadReason.WRITERS_ONLY)
    return pad


def to_keep(tap: Tap, pad_id: str) -> Pad:
    if not (pad := to_read(tap, pad_id)).is_kept_by(tap.caller.user_id):
        raise Refused(PadReason.KEEPER_ONLY)
    return pad


async def change(tap: Tap, pad: Pad, action: Callable[[Pad], Pad]) -> Pad:
    return await service.change(tap.club, pad.id, tap.caller.user_id, action)


async def in_sight(tap: Tap) -> list[Listed]:
    """Those of the server's that the caller may read, latest first."""
    pads = await service.listed(tap.club, tap.guild_id)
    seen = {each for each in {pad.channel_id for pad in pads} if can_see(tap.interaction, each)}
    return [pad for pad in pads if pad.channel_id in seen or pad.has(tap.caller.user_id)]
