"""Who may see a pad, and who may write in it."""

from collections.abc import Callable

import discord

from club.pad import service
from club.pad.history import ListedPad
from club.pad.pad import Pad, PadPlace, PadReason
from club.pad.seating import require_unchanged
from club.refusals import Refused
from cogs.core.permissions import can_see
from cogs.core.tap import Tap


def place(tap: Tap) -> PadPlace:
    channel = tap.interaction.channel
    parent = (
        channel.parent_id
        if isinstance(channel, discord.Thread) and not channel.is_private()
        else None
    )
    return PadPlace(tap.guild_id, tap.channel_id, parent or tap.channel_id)


def to_read(tap: Tap, pad_id: str) -> Pad:
    pad = service.get(tap.club, pad_id)
    sees = pad.lets_write(tap.caller.user_id) or _sees(tap, pad.place.seen_in)
    if pad.place.guild_id != tap.guild_id or not sees:
        raise Refused(PadReason.NO_SUCH_PAD)
    return pad


def to_write(tap: Tap, pad_id: str) -> Pad:
    if not (pad := to_read(tap, pad_id)).lets_write(tap.caller.user_id):
        raise Refused(PadReason.WRITERS_ONLY)
    return pad


async def change(
    tap: Tap, pad: Pad, action: Callable[[Pad], Pad], seating: int | None = None
) -> Pad:
    """An action that names seats by number gives the `seating` that its screen showed."""

    def checked(pad: Pad) -> Pad:
        require_unchanged(pad, pad.seating if seating is None else seating)
        return action(pad)

    return await service.change(tap.club, pad.id, tap.caller.user_id, checked)


async def in_sight(tap: Tap) -> list[ListedPad]:
    """Those of the server's that the caller may read, latest first."""
    pads = await service.listed(tap.club, tap.guild_id)
    seen = {each for each in {pad.seen_in for pad in pads} if _sees(tap, each)}
    return [pad for pad in pads if pad.seen_in in seen or pad.has(tap.caller.user_id)]


def _sees(tap: Tap, channel_id: int) -> bool:
    """A manager can reach a pad whose channel is gone."""
    return tap.caller.manager or can_see(tap.interaction, channel_id)
