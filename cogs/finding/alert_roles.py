"""The role that is told of new tables: choosing it, making it, and handing it out.

Discord hides from a bot the channels that it cannot see, and so what a role opens. The only role that is
safe to give to whoever asks is one that the bot made for that, with a name that tells managers so.
"""

from dataclasses import replace

import discord
from discord.app_commands import Range

from club.finding import alerts
from club.finding.alerts import FEWEST_MINUTES, MOST_MINUTES, AlertSettings
from club.servers.settings import configure
from cogs.core import permissions
from cogs.core.hosting import public_language
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.delivery.errors import discords_reason, is_refusal
from cogs.finding import routes
from cogs.finding.screens import alerts as screens
from cogs.i18n import _, speaking
from cogs.ui.names import safe


async def settings_in_force(services: Services, guild_id: int) -> AlertSettings:
    """Return the server's settings, without any role that has been deleted since."""
    settings = await AlertSettings.of(services.club, guild_id)
    guild = services.post.client.get_guild(guild_id)

    def if_it_exists(role_id: int | None) -> int | None:
        return role_id if guild and role_id and guild.get_role(role_id) else None

    return replace(
        settings,
        alert_role=if_it_exists(settings.alert_role),
        own_alert_role=if_it_exists(settings.own_alert_role),
    )


async def describe_settings(services: Services, guild_id: int) -> str:
    return screens.settings(await settings_in_force(services, guild_id))


async def set_up(
    tap: Tap,
    role: discord.Role | None = None,
    minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] | None = None,
) -> None:
    """With no role given and none being pinged, alerts are turned on with the bot's own."""
    guild_id = tap.managed_guild_id
    if role and not (role.is_default() or _can_ping(role)):
        await tap.answer.send_private(
            _(
                "I cannot ping {role}. In its settings, allow anyone to mention it.",
                role=role.mention,
            )
        )
        return
    if minutes:
        await configure(tap.club, guild_id, alert_minutes=minutes)
    if role:
        await alerts.pick_role(
            tap.club, guild_id, None if role.is_default() else role.id
        )
    settings = await settings_in_force(tap.services, guild_id)
    if role is None and settings.alert_role is None:
        await use_own_role(tap)
    else:
        await tap.answer.edit_or_send(screens.managing(settings))


@routes.own_alert_role.handler
async def use_own_role(tap: Tap) -> None:
    guild_id = tap.managed_guild_id
    guild = tap.interaction.guild
    assert guild
    if problem := permissions.why_no_roles(tap.interaction, guild):
        await tap.answer.send_private(problem)
        return
    settings = await settings_in_force(tap.services, guild_id)
    try:
        role_id = settings.own_alert_role or await _make_role(tap, guild)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        await tap.answer.send_private(
            _("Discord said: {reason}", reason=safe(discords_reason(error), 160))
        )
        return
    await alerts.use_own_role(tap.club, guild_id, role_id)
    # These are the stored settings, because a new role may not have reached the cache yet.
    await tap.answer.edit_or_send(
        screens.managing(await AlertSettings.of(tap.club, guild_id))
    )


async def give(tap: Tap, settings: AlertSettings) -> str | None:
    """Give the caller the role, or return why not."""
    role = _pinged_role(tap, settings)
    if role is None or not settings.may_take:
        return _no_role_to_take()
    if _gives_powers(role):
        return _(
            "{role} opens channels or grants permissions, so I will not hand it to whoever asks. "
            "Alerts take a role that does nothing else.",
            role=role.mention,
        )
    return await _set_role(tap, role, has_it=True)


async def take_back(tap: Tap, settings: AlertSettings) -> str | None:
    """Take the role from the caller, or return why not."""
    role = _pinged_role(tap, settings)
    if role is None:
        return _no_role_to_take()
    if not settings.may_drop:
        return _(
            "I did not give you {role}, so I leave it alone. Ask a manager.",
            role=role.mention,
        )
    return await _set_role(tap, role, has_it=False)


async def _make_role(tap: Tap, guild: discord.Guild) -> int:
    with speaking(await public_language(tap, tap.interaction.locale)):
        name = _("Skull King alerts (anyone can take this)")
    await tap.services.post.pacer.wait(urgent=True)
    role = await guild.create_role(
        name=name, permissions=discord.Permissions.none(), mentionable=True
    )
    return role.id


async def _set_role(tap: Tap, role: discord.Role, has_it: bool) -> str | None:
    changed = await tap.services.post.set_role(
        tap.guild_id, tap.caller.user_id, role.id, has_it
    )
    if changed:
        return None
    return _(
        "Discord did not let me change your roles. I need **Manage Roles**, and a role above that one."
    )


def _pinged_role(tap: Tap, settings: AlertSettings) -> discord.Role | None:
    guild = tap.interaction.guild
    return (
        guild.get_role(settings.alert_role) if guild and settings.alert_role else None
    )


def _no_role_to_take() -> str:
    return _(
        "This server has no role that I can give you. A manager adds one with `/skullking-admin alerts`."
    )


def _can_ping(role: discord.Role) -> bool:
    return role.mentionable or role.guild.me.guild_permissions.mention_everyone


def _gives_powers(role: discord.Role) -> bool:
    """Return whether a manager has given the role a permission or a channel, as far as the bot can see."""
    if not role.permissions.is_subset(role.guild.default_role.permissions):
        return True
    for channel in role.guild.channels:
        allowed, _denied = channel.overwrites_for(role).pair()
        if allowed.value:
            return True
    return False
