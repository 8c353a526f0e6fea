"""Alerts of new tables."""

from discord import ButtonStyle

from club.finding.alerts import AlertSettings
from club.tables.views import TableView
from cogs.finding import routes
from cogs.i18n import _
from cogs.ui.controls import button, row
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Screen, notice, screen
from cogs.ui.text import dotted, lines, small


def new_table(view: TableView, role_id: int, may_drop: bool) -> Screen:
    text = _(
        "{role} **{table}** is looking for players.",
        role=f"<@&{role_id}>",
        table=view.name,
    )
    join = button(_("Join"), routes.sit(view.id), ButtonStyle.success)
    about = small(dotted(_(PACES[view.pace]), rules_in_brief(view.rules)))
    stop = button(_("Stop telling me"), routes.alerts(0)) if may_drop else None
    return notice(lines(text, about), row(join, stop))


def settings(shown: AlertSettings) -> str:
    """Return the lines among the server's other settings."""
    return lines(
        _who_is_pinged(shown), small(_("Change that with `/skullking-admin alerts`."))
    )


def managing(shown: AlertSettings) -> Screen:
    heading = "### " + _("Alerts")
    if shown.may_take:
        about = _(
            "Anyone can take that role in `/skullking find`, so give it no permissions or channels."
        )
        return screen(lines(heading, _who_is_pinged(shown), small(about)))
    about = _(
        "I hand out only a role that I made myself, since I cannot see all that another role opens."
    )
    return screen(
        lines(heading, _who_is_pinged(shown), small(about)),
        row(button(_("Use a role that anyone can take"), routes.own_alert_role())),
    )


def _who_is_pinged(shown: AlertSettings) -> str:
    if shown.alert_role is None:
        return _("New tables ping nobody")
    return _(
        "New tables ping {role}, at most once in {minutes} minutes",
        role=f"<@&{shown.alert_role}>",
        minutes=shown.alert_minutes,
    )
