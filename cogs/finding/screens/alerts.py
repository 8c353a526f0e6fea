"""The alert that pings a role for a lobby or a queue, and the settings for it."""

from discord import ButtonStyle, ui

from club.finding.alerts import MAX_MINUTES_APART, MIN_MINUTES_APART, AlertSettings
from club.tables.pace import Pace
from club.tables.views import TableView
from cogs.admin import routes as admin_routes
from cogs.finding import routes
from cogs.ui.controls import Button, button, row
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Screen, notice, screen
from cogs.ui.settings_parts import changeable_setting, role_menu
from presentation.i18n import N_, _, ngettext
from presentation.options import PACES, rules_in_brief
from presentation.text import join_lines, join_with_dots, small_print

MINUTES_LABEL = N_("Minutes between two pings")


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


def settings_part(settings: AlertSettings) -> Item:
    """Return what the settings page says of alerts, with the way to their own page."""
    summary = _describe_pings(settings)
    return changeable_setting(_("Alerts"), summary, routes.alert_settings())


def managing(settings: AlertSettings, note: str = "") -> Screen:
    """Return the managers' page for alerts."""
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
    how_often = None
    if settings.alert_role:
        how_often = button(_("How often"), routes.alert_minutes())

    back = button(_("Back"), admin_routes.server_settings())
    return screen(
        join_lines("### " + _("Alerts"), note, _describe_pings(settings)),
        role_menu(routes.alert_role(), _("A role to ping…"), settings.alert_role),
        small_print(explanation),
        row(use_own_role),
        below=[row(back, how_often)],
    )


def minutes_form(settings: AlertSettings) -> ui.Modal:
    hint = f"{MIN_MINUTES_APART}–{MAX_MINUTES_APART}"
    field = typed_field("minutes", _(MINUTES_LABEL), settings.alert_minutes, hint)
    return form(_("Alerts"), routes.alert_minutes(), field)


def _describe_pings(settings: AlertSettings) -> str:
    if settings.alert_role is None:
        return _("New tables ping nobody")
    return _(
        "New tables and waiting people ping {role}, at most once in {minutes} minutes",
        role=f"<@&{settings.alert_role}>",
        minutes=settings.alert_minutes,
    )
