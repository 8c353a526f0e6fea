"""The form for a suspension, and the list of those that are in force."""

from collections.abc import Sequence
from enum import Enum

from discord import ui

from club.clocks.units import DAY, HOUR
from club.moderation.suspensions import LENGTHS, Suspension, SuspensionRefusal
from club.tables.limits import MAX_INPUT_LENGTH
from cogs.core.routes import DiscordId
from cogs.moderation import routes
from cogs.ui.controls import button, page_buttons, page_of
from cogs.ui.forms import form, radio_field, typed_field
from cogs.ui.members import mention_users
from cogs.ui.parts import Item, Part, Screen, screen
from presentation.i18n import N_, _, ngettext
from presentation.names import escaped_name
from presentation.text import full_time, join_lines

SUSPENSIONS_PER_PAGE = 5

REASONS: dict[Enum, str] = {
    SuspensionRefusal.NO_REASON: N_(
        "Nothing has changed, because a suspension needs a reason."
    ),
    SuspensionRefusal.NO_SUCH_LENGTH: N_(
        "Nothing has changed. Pick how long the suspension lasts."
    ),
    SuspensionRefusal.ONESELF: N_("You cannot suspend yourself."),
    SuspensionRefusal.NOT_IN_FORCE: N_(
        "That suspension has ended, or has been changed in the meantime."
    ),
}


def suspension_form(user_id: DiscordId, current: Suspension | None) -> ui.Modal:
    """Return the form for a new suspension, or for one to replace `current`."""
    effect = _(
        "Stand-ins take the seats of {member}, and their lobbies close. "
        "Until it ends, they cannot play in this server.",
        member=mention_users([user_id]),
    )
    lengths = {seconds: _length_text(seconds) for seconds in LENGTHS}
    # A manager who only mends the reason must not shorten the suspension by accident.
    preselected = None if current else DAY
    length = radio_field("length", _("How long, from now"), lengths, preselected)
    reason = typed_field(
        "reason",
        _("Reason"),
        value=current.reason if current else "",
        hint=_("The member is shown this, but not who wrote it."),
        max_length=MAX_INPUT_LENGTH,
    )
    title = _("Suspend from Skull King")
    return form(title, routes.suspend(user_id), effect, reason, length)


def _length_text(seconds: int) -> str:
    if seconds < DAY:
        return ngettext("{n} hour", "{n} hours", seconds // HOUR)
    return ngettext("{n} day", "{n} days", seconds // DAY)


def until_and_why(suspension: Suspension) -> str:
    until = _("Until {time}", time=full_time(suspension.ends_at))
    reason = escaped_name(suspension.reason, MAX_INPUT_LENGTH)
    return join_lines(until, _("Reason: {reason}", reason=reason))


def suspended(in_force: Sequence[Suspension], page: int, note: str = "") -> Screen:
    """Return a page of the suspensions, or the nearest page that exists."""
    shown = page_of(in_force, page, SUSPENSIONS_PER_PAGE)

    entries: list[Part] = [
        _entry(suspension, shown.number) for suspension in shown.items
    ]
    if not entries:
        entries.append(
            _("Nobody is suspended. To suspend someone, use `/skullking-admin member`.")
        )
    arrows = page_buttons(routes.suspended, shown.number, shown.has_more)
    return screen(note, "### " + _("Suspended members"), *entries, *arrows)


def _entry(suspension: Suspension, page: int) -> Item:
    if suspension.user_id:
        who = mention_users([suspension.user_id])
    else:
        who = _("Someone who has deleted their data")
    lift = button(_("Lift"), routes.lift_listed(suspension.id, page))
    return ui.Section(join_lines(who, until_and_why(suspension)), accessory=lift)


def outlasts_erasure(ends_at: float) -> str:
    return _(
        "Deleting your data does not lift a suspension. "
        "Until {time}, I keep its reason and a one-way hash of your id.",
        time=full_time(ends_at),
    )
