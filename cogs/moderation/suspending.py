"""The handlers for suspending a member, and for listing and lifting suspensions."""

from club.club import Club
from club.moderation import suspensions
from club.refusals import Refused
from cogs.core.routes import DiscordId, parse
from cogs.core.tap import Tap
from cogs.moderation import routes
from cogs.moderation.members import show_member
from cogs.moderation.screens import suspensions as screens
from cogs.ui.settings_parts import warning
from presentation.i18n import _
from presentation.reasons import explain


@routes.suspend.handler
async def suspend(tap: Tap, user_id: DiscordId) -> None:
    guild_id = tap.managed_guild_id
    if not tap.source.is_form:
        current = suspensions.find(tap.club, guild_id, user_id)
        await tap.answer.open_form(screens.suspension_form(user_id, current))
        return

    fields = tap.entered.fields
    seconds = parse(int, fields.get("length") or "0")
    reason = fields.get("reason") or ""
    try:
        await suspensions.suspend(
            tap.club, tap.caller, guild_id, user_id, seconds, reason
        )
        note = _("Suspended. They are shown the reason whenever they try to play.")
    except Refused as refusal:
        note = warning(explain(refusal, screens.REASONS))
    await show_member(tap, user_id, note)


@routes.lift.handler
async def lift(tap: Tap, suspension_id: int, user_id: DiscordId) -> None:
    note = await _lift(tap, suspension_id)
    await show_member(tap, user_id, note)


@routes.lift_listed.handler
async def lift_listed(tap: Tap, suspension_id: int, page: int) -> None:
    note = await _lift(tap, suspension_id)
    await _show_list(tap, page, note)


async def _lift(tap: Tap, suspension_id: int) -> str:
    """Lift a suspension, and return a note on how that went."""
    guild_id = tap.managed_guild_id
    try:
        await suspensions.lift(tap.club, tap.caller, guild_id, suspension_id)
    except Refused as refusal:
        return warning(explain(refusal, screens.REASONS))
    return _("The suspension is lifted.")


async def suspended_command(tap: Tap) -> None:
    await _show_list(tap, page=0)


@routes.suspended.handler
async def show_page(tap: Tap, page: int = 0) -> None:
    await _show_list(tap, page)


async def _show_list(tap: Tap, page: int, note: str = "") -> None:
    in_force = await suspensions.list_in_server(tap.club, tap.managed_guild_id)
    await tap.answer.edit_or_send(screens.suspended(in_force, page, note))


async def note_what_stays(club: Club, user_id: int) -> str | None:
    """Tell a suspended user what is kept although their data is deleted."""
    in_force = await suspensions.list_of_user(club, user_id)
    if not in_force:
        return None
    return screens.outlasts_erasure(ends_at=in_force[-1].ends_at)
