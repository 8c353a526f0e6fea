"""The role that is told of new tables: choosing it, taking it, and pinging it."""

import discord
from discord.app_commands import Range

from club.finding import alerts
from club.finding.alerts import FEWEST_MINUTES, MOST_MINUTES, AlertSettings
from club.outbox import Debt, Purpose
from club.tables.service import Club
from club.tables.views import view_table
from cogs.admin import save_settings
from cogs.core.permissions import why_not_grant
from cogs.core.services import Services
from cogs.core.tap import Tap
from cogs.delivery.errors import is_refusal
from cogs.delivery.lanes import Sender
from cogs.delivery.post import Letter
from cogs.finding.screens import alerts as screens
from cogs.i18n import _, speaking


def role_in(guild: discord.Guild | None, settings: AlertSettings) -> discord.Role | None:
    return guild.get_role(settings.alert_role or 0) if guild else None


async def describe_settings(club: Club, guild_id: int) -> str:
    return screens.settings(await AlertSettings.of(club, guild_id))


async def set_up(
    tap: Tap,
    role: discord.Role | None = None,
    minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] | None = None,
) -> None:
    changes: dict[str, int | None] = {"alert_minutes": minutes} if minutes else {}
    if role and tap.managed_guild_id and not role.is_default():
        if problem := why_not_grant(tap.interaction, role) or _why_unfit(role):
            await tap.say(problem)
            return
        changes["alert_role"] = role.id
    elif role:
        changes["alert_role"] = None
    await save_settings(tap, **changes)


async def give_role(tap: Tap, wanted: bool) -> str | None:
    """Or why not. The role may have been given powers since it was chosen."""
    role = role_in(tap.interaction.guild, await AlertSettings.of(tap.club, tap.guild_id))
    if role is None:
        return _(
            "This server has no role for new tables. A manager can pick one with `/skullking-admin alerts`."
        )
    if wanted and _gives_powers(role):
        return _why_unfit(role)
    if await tap.services.post.set_role(tap.guild_id, tap.caller.user_id, role.id, wanted):
        return None
    return _("Discord did not let me change your roles. I need **Manage Roles**, and a role above that one.")


def _gives_powers(role: discord.Role) -> bool:
    opens_a_channel = any(channel.overwrites_for(role).pair()[0].value for channel in role.guild.channels)
    return opens_a_channel or not role.permissions.is_subset(role.guild.default_role.permissions)


def _why_unfit(role: discord.Role) -> str | None:
    if _gives_powers(role):
        return _(
            "{role} opens channels or grants permissions, so I will not hand it to whoever asks. "
            "Alerts take a role that does nothing else.",
            role=role.mention,
        )
    if not (role.mentionable or role.guild.me.guild_permissions.mention_everyone):
        return _("I cannot ping {role}. In its settings, allow anyone to mention it.", role=role.mention)
    return None


def takes_a_ping(client: discord.Client, channel_id: int) -> bool:
    """A ping in a thread adds the whole role to it. What is not cached may be an archived thread."""
    return isinstance(client.get_channel(channel_id), discord.abc.GuildChannel)


class AlertSender(Sender):
    def __init__(self, services: Services, guild_id: str) -> None:
        self._club, self._client, self.guild_id = services.club, services.post.client, int(guild_id)

    async def prepare(self) -> bool:
        await self._client.wait_until_ready()
        return False

    async def letter(self, purpose: Purpose) -> Letter | None:
        table = await alerts.table_of(self._club, self.guild_id, purpose.number)
        settings = await AlertSettings.of(self._club, self.guild_id)
        if not (table and (role := role_in(self._client.get_guild(self.guild_id), settings))):
            return None
        if not takes_a_ping(self._client, table.channel_id):
            return None
        self._channel_id = table.channel_id
        with speaking(table.language):
            return Letter(screens.new_table(view_table(table), role.id), role=role.id)

    async def channel(self, purpose: Purpose) -> int:
        await alerts.note_the_ping(self._club, self.guild_id)
        return self._channel_id

    async def find_another_way(self, debt: Debt, error: discord.HTTPException) -> bool:
        if is_refusal(error):
            await self._club.outbox.drop(debt)
        return is_refusal(error)
