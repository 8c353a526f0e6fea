"""The role that is pinged for new tables: choosing it, making it, and handing it out.

Discord does not show a bot the channels that are closed to it, so the bot cannot tell
which channels a role opens. It therefore hands out only its "own" role, which it made
for this purpose. That role's name warns the server's managers that anyone can take it.
"""

from dataclasses import replace

import discord
from discord.app_commands import Range

from club.finding import alerts
from club.finding.alerts import MAX_MINUTES_APART, MIN_MINUTES_APART, AlertSettings
from club.servers.settings import configure
from cogs.core import permissions
from cogs.core.hosting import public_language
from cogs.core.server_settings import number_not_saved, picked_role, typed_number
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.delivery.errors import discords_reason, is_refusal
from cogs.finding import routes
from cogs.finding.screens import alerts as screens
from cogs.ui.parts import Part
from cogs.ui.settings_parts import warning
from presentation.i18n import _, using_language
from presentation.names import escaped_name

_MAX_QUOTED_REASON_LENGTH = 160


# Reading the settings


async def load_alert_settings(services: Services, guild_id: int) -> AlertSettings:
    """Return the server's alert settings, without any role that has been deleted."""
    settings = await AlertSettings.load(services.club, guild_id)
    guild = services.api.client.get_guild(guild_id)
    if not _find_role(guild, settings.alert_role):
        settings = replace(settings, alert_role=None)
    if not _find_role(guild, settings.own_alert_role):
        settings = replace(settings, own_alert_role=None)
    return settings


async def settings_parts(services: Services, guild_id: int) -> list[Part]:
    """Return the part about alerts for the managers' settings page."""
    settings = await load_alert_settings(services, guild_id)
    return [screens.settings_part(settings)]


def _find_role(guild: discord.Guild | None, role_id: int | None) -> discord.Role | None:
    if not guild or not role_id:
        return None
    return guild.get_role(role_id)


# A manager chooses the role


async def alerts_command(
    tap: Tap,
    role: discord.Role | None = None,
    minutes: Range[int, MIN_MINUTES_APART, MAX_MINUTES_APART] | None = None,
) -> None:
    """Save a manager's choices for alerts. The role @everyone turns alerts off.

    If no role is named and alerts are off, turn them on with the bot's own role.
    """
    guild_id = tap.managed_guild_id
    is_everyone = role is not None and role.is_default()
    if role and not is_everyone and not _can_ping(role):
        problem = _(
            "I cannot ping {role}. In its settings, allow anyone to mention it.",
            role=role.mention,
        )
        await _show_alert_settings(tap, warning(problem))
        return

    if minutes:
        await configure(tap.club, guild_id, alert_minutes=minutes)
    if role:
        role_id = None if is_everyone else role.id
        await alerts.pick_role(tap.club, guild_id, role_id)

    settings = await load_alert_settings(tap.services, guild_id)
    if role is None and settings.alert_role is None:
        await use_own_role(tap)
    else:
        await tap.answer.edit_or_send(screens.managing(settings))


@routes.alert_settings.handler
async def open_alert_settings(tap: Tap) -> None:
    await _show_alert_settings(tap)


async def _show_alert_settings(tap: Tap, note: str = "") -> None:
    settings = await load_alert_settings(tap.services, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.managing(settings, note))


@routes.alert_role.handler
async def use_picked_role(tap: Tap) -> None:
    await alerts_command(tap, role=picked_role(tap))


@routes.alert_minutes.handler
async def open_or_save_minutes_form(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    if not tap.source.is_form:
        settings = await AlertSettings.load(tap.club, guild_id)
        await tap.answer.open_form(screens.minutes_form(settings))
        return

    allowed = range(MIN_MINUTES_APART, MAX_MINUTES_APART + 1)
    minutes = typed_number(tap, "minutes", allowed)
    if minutes is None:
        label = _(screens.MINUTES_LABEL)
        await _show_alert_settings(
            tap, number_not_saved(tap, "minutes", label, allowed)
        )
        return
    await configure(tap.club, guild_id, alert_minutes=minutes)
    await _show_alert_settings(tap)


@routes.own_alert_role.handler
async def use_own_role(tap: Tap) -> None:
    """Have alerts ping the bot's own role, and make that role if there is none."""
    guild_id = tap.managed_guild_id
    guild = tap.interaction.guild
    assert guild  # `managed_guild_id` has refused a tap from a DM.
    problem = permissions.why_no_roles(tap.interaction, guild)
    if problem:
        await tap.answer.send_private(problem)
        return

    settings = await load_alert_settings(tap.services, guild_id)
    role_id = settings.own_alert_role
    if not role_id:
        try:
            role_id = await _create_role(tap, guild)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            reason = escaped_name(discords_reason(error), _MAX_QUOTED_REASON_LENGTH)
            await tap.answer.send_private(_("Discord said: {reason}", reason=reason))
            return
    await alerts.use_own_role(tap.club, guild_id, role_id)

    # A new role may not have reached discord.py's cache yet, and `load_alert_settings`
    # would then take it for deleted.
    stored_settings = await AlertSettings.load(tap.club, guild_id)
    await tap.answer.edit_or_send(screens.managing(stored_settings))


async def _create_role(tap: Tap, guild: discord.Guild) -> int:
    """Create the bot's own role for alerts, and return its id."""
    language = await public_language(tap, tap.interaction.locale)
    with using_language(language):
        name = _("Skull King alerts (anyone can take this)")
    # The pacer keeps us within Discord's rate limit. The manager is waiting for this.
    await tap.services.api.pacer.wait(urgent=True)
    role = await guild.create_role(
        name=name, permissions=discord.Permissions.none(), mentionable=True
    )
    return role.id


def _can_ping(role: discord.Role) -> bool:
    return role.mentionable or role.guild.me.guild_permissions.mention_everyone


# A member takes the role, or drops it


async def give_role(tap: Tap, settings: AlertSettings) -> str | None:
    """Give the caller the pinged role. Return an explanation if that is impossible.

    `settings.may_take` is true only if that role is the bot's own.
    """
    role = _find_role(tap.interaction.guild, settings.alert_role)
    if role is None or not settings.may_take:
        return _no_role_text()
    if _grants_anything(role):
        return _(
            "{role} opens channels or grants permissions, "
            "so I will not hand it to whoever asks. "
            "Alerts take a role that does nothing else.",
            role=role.mention,
        )
    return await _set_callers_role(tap, role, has_it=True)


async def remove_role(tap: Tap, settings: AlertSettings) -> str | None:
    """Remove the caller's pinged role. Return an explanation if that is impossible."""
    role = _find_role(tap.interaction.guild, settings.alert_role)
    if role is None:
        return _no_role_text()
    if not settings.may_drop:
        return _(
            "I did not give you {role}, so I leave it alone. Ask a manager.",
            role=role.mention,
        )
    return await _set_callers_role(tap, role, has_it=False)


async def _set_callers_role(
    tap: Tap, role: discord.Role, *, has_it: bool
) -> str | None:
    """Add or remove the caller's role. Return an explanation if Discord refuses."""
    is_changed = await tap.services.api.set_role(
        tap.guild_id, tap.caller.user_id, role.id, has_it
    )
    if is_changed:
        return None
    return _(
        "Discord did not let me change your roles. "
        "I need **Manage Roles**, and a role above that one."
    )


def _no_role_text() -> str:
    return _(
        "This server has no role that I can give you. "
        "A manager adds one with `/skullking-admin alerts`."
    )


def _grants_anything(role: discord.Role) -> bool:
    """Return whether a role grants more than @everyone has, as far as the bot sees.

    It may do so in the whole server, or by an overwrite in one channel.
    """
    if not role.permissions.is_subset(role.guild.default_role.permissions):
        return True
    for channel in role.guild.channels:
        allowed, _denied = channel.overwrites_for(role).pair()
        if allowed.value:
            return True
    return False
