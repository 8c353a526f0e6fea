"""Alerts of new tables."""

from discord import ButtonStyle

from club.finding.alerts import AlertSettings
from club.tables.views import TableView
from cogs.finding import verbs
from cogs.i18n import _
from cogs.ui.controls import button, row
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Screen, notice
from cogs.ui.text import dotted, lines, small


def new_table(view: TableView, role_id: int) -> Screen:
    text = _("{role} **{table}** is looking for players.", role=f"<@&{role_id}>", table=view.name)
    join = button(_("Join"), verbs.sit(view.id), ButtonStyle.success)
    about = small(dotted(_(PACES[view.pace]), rules_in_brief(view.rules)))
    return notice(lines(text, about), row(join, button(_("Stop telling me"), verbs.alerts(0))))


def settings(shown: AlertSettings) -> str:
    role, minutes = f"<@&{shown.alert_role}>", shown.alert_minutes
    pinged = _("New tables ping {role}, at most once in {minutes} minutes", role=role, minutes=minutes)
    return lines(
        pinged if shown.alert_role else _("New tables ping nobody"),
        small(_("Change that with `/skullking-admin alerts`.")),
    )
