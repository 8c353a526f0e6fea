"""Reading what a manager has picked or typed on a page of the server's settings."""

import discord

from cogs.core.routes import MalformedId, parse
from cogs.core.tap import Tap
from cogs.ui.settings_parts import CHANNELS_FOR_POSTS, warning
from presentation.i18n import _
from presentation.reasons import quote_typed


def picked_channel_id(tap: Tap) -> int | None:
    """Return the channel that was picked in a `channel_menu`, or None if it is empty.

    Raise `MalformedId` for anything but a channel of this server that takes posts.
    """
    if not tap.entered.choice:
        return None
    channel = _guild_of(tap).get_channel(_picked_id(tap))
    if channel is None or channel.type not in CHANNELS_FOR_POSTS:
        raise MalformedId
    return channel.id


def picked_role(tap: Tap) -> discord.Role:
    """Return the role that was picked in a `role_menu`.

    An empty menu gives @everyone, which the commands also take to mean "no role".
    """
    guild = _guild_of(tap)
    if not tap.entered.choice:
        return guild.default_role
    role = guild.get_role(_picked_id(tap))
    if role is None:
        raise MalformedId
    return role


def _guild_of(tap: Tap) -> discord.Guild:
    if tap.interaction.guild is None:
        raise MalformedId
    return tap.interaction.guild


def _picked_id(tap: Tap) -> int:
    # `parse(int, …)` would refuse a number as long as one of Discord's ids.
    picked: discord.Object = parse(discord.Object, tap.entered.choice)
    return picked.id


def typed_number(tap: Tap, field: str, allowed: range) -> int | None:
    """Return the number that was typed in a form's field, or None if not allowed."""
    try:
        number = int(tap.entered.fields.get(field) or "")
    except ValueError:
        return None
    return number if number in allowed else None


def number_not_saved(tap: Tap, field: str, label: str, allowed: range) -> str:
    """Return the warning for a field in which `typed_number` has found no number."""
    problem = _(
        '{what}: "{typed}" was not saved. '
        "It takes a whole number from {low} to {high}.",
        what=label,
        typed=quote_typed(tap.entered.fields.get(field) or "…"),
        low=min(allowed),
        high=max(allowed),
    )
    return warning(problem)
