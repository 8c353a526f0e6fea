"""Whether all readers of one channel can see another, so that a panel may name it.

The bot does not know who has which roles. It therefore says yes only where the
channels' permissions leave no doubt.
"""

import discord

from cogs.core.permissions import is_open_to_all


def may_show(client: discord.Client, panel_channel_id: int, channel_id: int) -> bool:
    """Return whether everyone who can see the panel's channel can see the other one."""
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.Thread):
        if channel.is_private():
            return False
        channel = channel.parent
    panel_channel = client.get_channel(panel_channel_id)
    if not isinstance(channel, discord.abc.GuildChannel):
        return False
    if not isinstance(panel_channel, discord.abc.GuildChannel):
        return False

    view_overwrites = _view_overwrites(channel)
    is_hidden_from_some = False in view_overwrites.values()
    if is_open_to_all(channel) and not is_hidden_from_some:
        return True
    return view_overwrites == _view_overwrites(panel_channel)


def _view_overwrites(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """Return the roles and members who are given or denied View Channel, by id."""
    overwrites = {}
    for target, overwrite in channel.overwrites.items():
        if overwrite.view_channel is not None:
            overwrites[target.id] = overwrite.view_channel
    return overwrites
