"""Reading and changing pads, with the checks that the caller of a tap may do so.

A pad is the score sheet for a game with real cards. Its keeper, who opened it, and its
players may write in it. A tap is one use of a button, a menu, a form or a command.
"""

from collections.abc import Callable

import discord

from club import bars
from club.pad import service
from club.pad.history import ListedPad
from club.pad.pad import Pad, PadPlace, PadReason
from club.pad.seating import require_unchanged
from club.refusals import Refused
from cogs.core.permissions import can_see
from cogs.core.tap import Tap


def get_readable_pad(tap: Tap, pad_id: str) -> Pad:
    """Return a pad of this server that the caller is on, or whose channel they see.

    Any other pad is refused as if it did not exist.
    """
    pad = service.get(tap.club, pad_id)
    is_on_pad = pad.lets_write(tap.caller.user_id)
    # `seen_in` is the id of the channel whose readers may see the pad.
    may_read = is_on_pad or _may_read_pads_in(tap, pad.place.seen_in)
    if pad.place.guild_id != tap.guild_id or not may_read:
        raise Refused(PadReason.NO_SUCH_PAD)
    return pad


def get_writable_pad(tap: Tap, pad_id: str) -> Pad:
    """Return a pad that the caller keeps or plays on, or raise `Refused`."""
    pad = get_readable_pad(tap, pad_id)
    if not pad.lets_write(tap.caller.user_id):
        raise Refused(PadReason.WRITERS_ONLY)
    return pad


def require_not_barred(tap: Tap) -> None:
    """Tell a barred caller so at once, before any form or lesser refusal."""
    bars.require_not_barred(tap.club, tap.guild_id, tap.caller.user_id)


async def change_pad(
    tap: Tap, pad: Pad, action: Callable[[Pad], Pad], seating_version: int | None = None
) -> Pad:
    """Run an action on the latest state of a pad, save the result, and return it.

    `Pad.seating_version` goes up whenever the seats change. If the action names seats
    by number, pass the version from which the caller's screen was drawn as
    `seating_version`. The change is then refused if that is out of date.
    """

    def check_seating_and_act(latest: Pad) -> Pad:
        if seating_version is not None:
            require_unchanged(latest, seating_version)
        return action(latest)

    user_id = tap.caller.user_id
    return await service.change(tap.club, pad.id, user_id, check_seating_and_act)


async def list_readable_pads(tap: Tap) -> list[ListedPad]:
    """Return those of the server's pads that the caller may read, latest first."""
    pads = await service.list_pads(tap.club, tap.guild_id)
    channel_ids = {pad.seen_in for pad in pads}
    readable_channel_ids = {
        channel_id for channel_id in channel_ids if _may_read_pads_in(tap, channel_id)
    }
    return [
        pad
        for pad in pads
        if pad.seen_in in readable_channel_ids or pad.has(tap.caller.user_id)
    ]


def place_for_new_board(tap: Tap) -> PadPlace:
    """Return the place of a pad whose board is posted in the tapped channel.

    The board is the pad's public message. A pad in a public thread can be read by
    whoever sees the thread's parent.
    """
    channel = tap.interaction.channel
    seen_in = tap.channel_id
    if isinstance(channel, discord.Thread) and not channel.is_private():
        seen_in = channel.parent_id or tap.channel_id
    return PadPlace(guild_id=tap.guild_id, channel_id=tap.channel_id, seen_in=seen_in)


def _may_read_pads_in(tap: Tap, channel_id: int) -> bool:
    # A manager (a member with Manage Server) may read every pad, so that somebody can
    # still get at a pad whose channel is gone.
    return tap.caller.manager or can_see(tap.interaction, channel_id)
