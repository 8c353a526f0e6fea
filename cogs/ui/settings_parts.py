"""The parts that pages of settings are made of, so that they all look and work alike.

A feature adds its own to the managers' page through `Slots.server_settings`.
"""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, ui

from cogs.ui.controls import Button, button
from cogs.ui.parts import Item, Row, Screen
from presentation.i18n import _
from presentation.text import join_lines, symbol_or_words

CHANNELS_FOR_POSTS = (discord.ChannelType.text, discord.ChannelType.news)


def headed(heading: str, text: str) -> str:
    return join_lines(f"**{heading}**", text)


def setting(heading: str, summary: str, control: Button) -> Item:
    """Return what is set under a heading, with a button beside it."""
    return ui.Section(headed(heading, summary), accessory=control)


def changeable_setting(heading: str, summary: str, change_id: str) -> Item:
    """Return what is set under a heading, with the button Change beside it."""
    label = _label_beside(heading, _("Change"))
    return setting(heading, summary, button(label, change_id))


def switch(label: str, is_on: bool, flip_id: str) -> Item:
    """Return something that is on or off, with a button that flips it.

    `flip_id` should hold the new value, so that a double tap does no harm.
    """
    if is_on:
        flip = button(_label_beside(label, _("On")), flip_id, ButtonStyle.success)
    else:
        flip = button(_label_beside(label, _("Off")), flip_id)
    return ui.Section(label, accessory=flip)


def _label_beside(subject: str, label: str) -> str:
    # A screen reader that lands on a button does not read the text beside it.
    return symbol_or_words(label, f"{subject}: {label}")


def channel_menu(custom_id: str, placeholder: str, channel_id: int | None) -> Item:
    """Return a menu for one channel to post in, which can also be left empty."""
    select: ui.ChannelSelect[Screen] = ui.ChannelSelect(
        custom_id=custom_id,
        placeholder=placeholder,
        channel_types=list(CHANNELS_FOR_POSTS),
        min_values=0,
        default_values=_preselected(channel_id),
    )
    return Row(select)


def role_menu(custom_id: str, placeholder: str, role_id: int | None) -> Item:
    """Return a menu for one role, which can also be left empty."""
    select: ui.RoleSelect[Screen] = ui.RoleSelect(
        custom_id=custom_id,
        placeholder=placeholder,
        min_values=0,
        default_values=_preselected(role_id),
    )
    return Row(select)


def _preselected(discord_id: int | None) -> Sequence[discord.Object]:
    return [discord.Object(discord_id)] if discord_id else []


def warning(text: str) -> str:
    """Mark a text as the reason why a choice was not saved."""
    return f"⚠️ {text}"


def cannot_write_in(*channel_ids: int) -> str:
    return _(
        "I cannot write in {channel}, so nothing has changed. "
        "Give me **View Channel** and **Send Messages** there, "
        "or choose another channel.",
        channel=" ".join(f"<#{channel_id}>" for channel_id in channel_ids),
    )
