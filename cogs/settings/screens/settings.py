"""The screen of a player's settings, and the form for their zone and quiet hours."""

from discord import ButtonStyle, ui

from club.clocks.timeline import QuietHours
from club.people.players import Notify, Preferences
from cogs.settings import routes
from cogs.settings.screens.zones import zone_name
from cogs.ui.controls import button, menu, row
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.settings_parts import switch
from cogs.ui.times import time_24h
from presentation.i18n import N_, _, translate_values
from presentation.text import join_lines, small_print

NOTIFY_LABELS = {
    Notify.MENTION: N_("Tell me by mention"),
    Notify.DM: N_("Tell me by DM"),
    Notify.NEVER: N_("Do not tell me"),
}

ANSWERS_ABOUT_LOSING = {"ask": None, "yes": True, "no": False}
"""The values of `Preferences.loses_the_rest`, by their keys in the menu."""
_LOSING_LABELS = {
    "ask": N_("Bid met: ask me"),
    "yes": N_("Bid met: lose the rest"),
    "no": N_("Bid met: let me play"),
}

SWITCH_LABELS = {
    "dm_hand": N_("Send me my hand by DM"),
    "play_only_card": N_("Play my card when only one is legal"),
    "offers": N_("Offer an order after each async card"),
    "pictures": N_("Show me pictures"),
    "cards_as_words": N_("Cards as words, for screen readers"),
}
"""The preferences that are either on or off, by their names in `Preferences`."""


def settings(preferences: Preferences, now: float, note: str = "") -> Screen:
    """Return the settings screen, with any `note` at the top."""
    summary = join_lines(
        "### " + _("Your settings"),
        zone_and_quiet_hours(preferences, now),
        small_print(_what_quiet_hours_do(preferences)),
    )
    zone_button = button(_("Zone and quiet hours"), routes.zone(), emoji="🌍")
    notify_menu = menu(
        routes.notify(),
        _("When a table waits on you"),
        translate_values(NOTIFY_LABELS),
        chosen=preferences.notify,
    )
    switches = [_switch(name, preferences) for name in SWITCH_LABELS]

    dm_warning = ""
    if preferences.dms_closed:
        dm_warning = _(
            "I could not send you a DM. Open your DMs, then save your settings again."
        )
    return screen(
        note,
        summary,
        row(zone_button),
        notify_menu,
        _losing_menu(preferences),
        *switches,
        small_print(dm_warning),
    )


def _losing_menu(preferences: Preferences) -> Item | None:
    """Return the menu for whether async games lose the rest once a bid is met."""
    keys_by_answer = {answer: key for key, answer in ANSWERS_ABOUT_LOSING.items()}
    return menu(
        routes.losing(),
        _("When my bid is met"),
        translate_values(_LOSING_LABELS),
        chosen=keys_by_answer[preferences.loses_the_rest],
    )


def zone_and_quiet_hours(preferences: Preferences, now: float) -> str:
    """Return one line on the player's time zone, and one on their quiet hours."""
    if preferences.zone:
        zone_line = _(
            "Time zone: **{zone}**, where it is {time}",
            zone=zone_name(preferences.zone),
            time=time_24h(now, preferences.zone),
        )
    else:
        zone_line = _("Time zone: **not set**, so async pings are silent")
    hours = _quiet_hours_text(preferences.quiet)
    return join_lines(zone_line, _("Quiet hours: **{hours}**", hours=hours))


def _what_quiet_hours_do(preferences: Preferences) -> str:
    if not preferences.zone:
        return _("Quiet hours do nothing until you set a time zone.")
    return _("In quiet hours your async clocks stop, and nothing pings you.")


def _switch(name: str, preferences: Preferences) -> Item:
    """Return the label of an on/off preference, with a button that flips it."""
    is_on = getattr(preferences, name)
    new_value = 0 if is_on else 1
    return switch(_(SWITCH_LABELS[name]), is_on, routes.prefer(name, new_value))


def zone_form(preferences: Preferences, *way_back: str) -> ui.Modal:
    """Return the form for the zone and quiet hours.

    `way_back` says where the player goes after saving. It is empty for the settings, a
    table's id for their hand there, or a table's id and a route to continue with.
    """
    zone_field = typed_field(
        "zone",
        _("Time zone"),
        value=preferences.zone or "",
        hint=_('A city, a country or an offset, such as "Oslo" or "UTC-3"'),
    )
    quiet_field = typed_field(
        "quiet",
        _("Quiet hours"),
        value=_quiet_hours_text(preferences.quiet),
        hint=_('At most 12 hours, or "none". Your clock stops and nothing pings you.'),
    )
    title = _("When are you asleep?")
    return form(title, routes.zone(*way_back), zone_field, quiet_field)


def ask_for_zone() -> Screen:
    """Return an invitation to set a time zone, for other features to show."""
    text = _("Tell me your time zone, and your clock will stop while you sleep.")
    set_zone = button(
        _("Set my time zone"), routes.zone(), ButtonStyle.primary, emoji="🌍"
    )
    return screen(text, row(set_zone))


def saved_with_continue_button(note: str, continue_id: str) -> Screen:
    """Return a note on what was saved, with a button to resume the previous task."""
    return screen(note, row(button(_("Continue"), continue_id, ButtonStyle.primary)))


def _quiet_hours_text(quiet: QuietHours) -> str:
    if not quiet.minutes:
        return "-"
    return f"{_time_of_day(quiet.start)}–{_time_of_day(quiet.end)}"


def _time_of_day(minutes_after_midnight: int) -> str:
    hours, minutes = divmod(minutes_after_midnight, 60)
    return f"{hours:02}:{minutes:02}"
