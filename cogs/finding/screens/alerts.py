"""The alert that pings a role for a lobby or a queue, and the settings for it."""

from discord import ButtonStyle

from club.finding.alerts import AlertSettings
from club.tables.pace import Pace
from club.tables.views import TableView
from cogs.finding import routes
from cogs.i18n import _, ngettext
from cogs.ui.controls import Button, button, row
from cogs.ui.options import PACES, rules_in_brief
from cogs.ui.parts import Screen, notice, screen
from cogs.ui.text import join_lines, join_with_dots, small_print


def new_table(view: TableView, role_id: int, may_drop: bool) -> Screen:
    """Return the alert for a lobby. `may_drop` adds a button to give up the role."""
    headline = _(
        "{role} **{table}** is looking for players.",
        role=f"<@&{role_id}>",
        table=view.name,
    )
    pace_and_rules = join_with_dots(_(PACES[view.pace]), rules_in_brief(view.rules))

    join = button(_("Join"), routes.sit(view.id), ButtonStyle.success)
    text = join_lines(headline, small_print(pace_and_rules))
    return notice(text, row(join, _stop_button(may_drop)))


def people_waiting(count: int, pace: Pace, role_id: int, may_drop: bool) -> Screen:
    """Return the alert for a queue. `may_drop` adds a button to give up the role."""
    headline = ngettext(
        "{role} {n} person is waiting for a game.",
        "{role} {n} people are waiting for a game.",
        count,
        role=f"<@&{role_id}>",
    )
    join = button(_("Join the queue"), routes.wait(pace), ButtonStyle.success)
    text = join_lines(headline, small_print(_(PACES[pace])))
    return notice(text, row(join, _stop_button(may_drop)))


def _stop_button(may_drop: bool) -> Button | None:
    if not may_drop:
        return None
    turn_alerts_off = routes.alerts(0)
    return button(_("Stop telling me"), turn_alerts_off)


def settings_summary(settings: AlertSettings) -> str:
    """Return the lines about alerts that go among the server's other settings."""
    how_to_change = _("Change that with `/skullking-admin alerts`.")
    return join_lines(_describe_pings(settings), small_print(how_to_change))


def managing(settings: AlertSettings) -> Screen:
    """Return the answer to `/skullking-admin alerts`."""
    if settings.may_take:  # The bot made the role, so members may take it.
        explanation = _(
            "Anyone can take that role in `/skullking find`, "
            "so give it no permissions or channels."
        )
        use_own_role = None
    else:
        explanation = _(
            "I hand out only a role that I made myself, "
            "since I cannot see all that another role opens."
        )
        use_own_role = button(
            _("Use a role that anyone can take"), routes.own_alert_role()
        )
    text = join_lines(
        "### " + _("Alerts"), _describe_pings(settings), small_print(explanation)
    )
    return screen(text, row(use_own_role))


def _describe_pings(settings: AlertSettings) -> str:
    if settings.alert_role is None:
        return _("New tables ping nobody")
    return _(
        "New tables ping {role}, at most once in {minutes} minutes",
        role=f"<@&{settings.alert_role}>",
        minutes=settings.alert_minutes,
    )
