"""The handlers that show and change the caller's list. Every answer is private."""

from collections.abc import Mapping

import discord

from club.avoiding import lists
from club.refusals import Refused
from cogs.avoiding import routes, screens
from cogs.core.picked import picked_people
from cogs.core.tap import Tap
from cogs.ui.members import display_name
from cogs.ui.settings_parts import warning
from presentation.i18n import _
from presentation.reasons import explain


async def avoid_command(tap: Tap) -> None:
    await _show_list(tap)


async def avoid_member(tap: Tap, member: discord.User) -> None:
    """Answer the entry in a member's Apps menu."""
    await _add(tap, {member.id: display_name(member)}, has_a_bot=member.bot)


@routes.avoid.handler
async def avoid_picked_people(tap: Tap) -> None:
    picked = picked_people(tap)
    names_by_user = {user.user_id: user.name for user in picked}
    await _add(tap, names_by_user, has_a_bot=any(user.is_bot for user in picked))


async def _add(tap: Tap, names_by_user: Mapping[int, str], *, has_a_bot: bool) -> None:
    if has_a_bot:
        await _show_list(tap, warning(_("That is a bot, and bots do not play here.")))
        return

    owner = await tap.person()
    try:
        await lists.add(tap.club, owner.player, names_by_user)
        note = _("They are on your list now.")
    except Refused as refusal:
        note = warning(explain(refusal, screens.REASONS))
    await _show_list(tap, note)


@routes.unavoid.handler
async def remove_entry(tap: Tap, entry_id: int) -> None:
    await lists.remove(tap.club, tap.caller.user_id, entry_id)
    await _show_list(tap)


async def _show_list(tap: Tap, note: str = "") -> None:
    people = await lists.load(tap.club, tap.caller.user_id)
    in_server = tap.interaction.guild_id is not None
    await tap.answer.edit_or_send(screens.avoided_people(people, in_server, note))
