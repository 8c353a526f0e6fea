"""Showing a manager the screen about one member."""

import discord

from club.moderation import suspensions
from cogs.core import member_screen
from cogs.core.routes import DiscordId
from cogs.core.tap import Tap
from cogs.moderation.screens.member import about_member
from cogs.ui.parts import Part
from presentation.i18n import _


async def open_member(tap: Tap, member: discord.User) -> None:
    """Answer the slash command, or the entry in the member's Apps menu."""
    if member.bot:
        await tap.answer.send_private(_("That is a bot, and bots do not play here."))
        return
    await show_member(tap, member.id)


@member_screen.member.handler
async def return_to_member(tap: Tap, user_id: DiscordId) -> None:
    await show_member(tap, user_id)


async def show_member(tap: Tap, user_id: int, note: str = "") -> None:
    """Answer with the screen about a member, topped by the note."""
    guild_id = tap.managed_guild_id
    feature_parts: list[Part] = []
    for load_parts in tap.services.slots.member_tools:
        feature_parts += await load_parts(guild_id, user_id)

    tables = await tap.club.tables.open_tables_of(user_id)
    views = [tap.tables.view(table) for table in tables if table.guild_id == guild_id]
    suspension = suspensions.find(tap.club, guild_id, user_id)
    await tap.answer.edit_or_send(
        about_member(DiscordId(user_id), suspension, views, feature_parts, note)
    )
