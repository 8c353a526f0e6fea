"""A player's own settings."""

from discord import ButtonStyle, ui

from club.clocks.timeline import QuietHours
from club.people.players import Notify, Preferences
from cogs.i18n import N_, _, translated
from cogs.settings import routes
from cogs.settings.screens.zones import zone_name
from cogs.ui.controls import button, menu, row
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import lines, mark, small
from cogs.ui.times import clock_face

NOTIFY = {
    Notify.MENTION: N_("Tell me by mention"),
    Notify.DM: N_("Tell me by DM"),
    Notify.NEVER: N_("Do not tell me"),
}
SWITCHES = {
    "dm_hand": N_("Send me my hand by DM"),
    "play_only_card": N_("Play my card when only one is legal"),
    "pictures": N_("Show me pictures"),
    "cards_as_words": N_("Cards as words, for screen readers"),
}


def zone_and_quiet(preferences: Preferences, now: float) -> str:
    if preferences.zone:
        where, time = zone_name(preferences.zone), clock_face(now, preferences.zone)
        zone = _("Time zone: **{zone}**, where it is {time}", zone=where, time=time)
    else:
        zone = _("Time zone: **not set**, so async pings are silent")
    return lines(
        zone, _("Quiet hours: **{hours}**", hours=_quiet_text(preferences.quiet))
    )


def saved_on_the_way(note: str, onward: str) -> Screen:
    return screen(note, row(button(_("Continue"), onward, ButtonStyle.primary)))


def settings(preferences: Preferences, now: float, note: str = "") -> Screen:
    aside = small(_what_quiet_hours_do(preferences))
    no_dms = _(
        "I could not send you a DM. Open your DMs, then save your settings again."
    )
    return screen(
        note,
        lines("### " + _("Your settings"), zone_and_quiet(preferences, now), aside),
        row(button(_("Zone and quiet hours"), routes.zone(), emoji="🌍")),
        menu(
            routes.notify(),
            _("When a table waits on you"),
            translated(NOTIFY),
            preferences.notify,
        ),
        *(
            _switch(_(text), name, getattr(preferences, name))
            for name, text in SWITCHES.items()
        ),
        small(no_dms) if preferences.dms_closed else None,
    )


def zone_form(preferences: Preferences, *way_back: str) -> ui.Modal:
    zone_hint = _('A city, a country or an offset, such as "Oslo" or "UTC-3"')
    quiet_hint = _(
        'At most 12 hours, or "none". Your clock stops and nothing pings you.'
    )
    zone = typed_field("zone", _("Time zone"), preferences.zone or "", zone_hint)
    quiet = typed_field(
        "quiet", _("Quiet hours"), _quiet_text(preferences.quiet), quiet_hint
    )
    return form(_("When are you asleep?"), routes.zone(*way_back), zone, quiet)


def ask_for_zone() -> Screen:
    text = _("Tell me your time zone, and your clock will stop while you sleep.")
    return screen(
        text,
        row(
            button(
                _("Set my time zone"), routes.zone(), ButtonStyle.primary, emoji="🌍"
            )
        ),
    )


def _what_quiet_hours_do(preferences: Preferences) -> str:
    if not preferences.zone:
        return _("Quiet hours do nothing until you set a time zone.")
    return _("In quiet hours your async clocks stop, and nothing pings you.")


def _switch(text: str, name: str, on: bool) -> Item:
    # The id says what to set, not "toggle", so a double tap does no harm.
    style = ButtonStyle.success if on else ButtonStyle.secondary
    state = _("On") if on else _("Off")
    # A screen reader that lands on the button does not read the text beside it.
    switch = button(
        mark(state, f"{text}: {state}"), routes.prefer(name, int(not on)), style
    )
    return ui.Section(text, accessory=switch)


def _quiet_text(quiet: QuietHours) -> str:
    if not quiet.minutes:
        return "-"
    return "–".join(
        f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (quiet.start, quiet.end)
    )
