"""A player's own settings."""

from collections.abc import Sequence
from datetime import datetime

import discord
from discord import ButtonStyle, ui

from club.clocks.timeline import QuietHours, time_zone
from club.people.players import Notify, Preferences
from cogs.i18n import N_, _
from cogs.settings import verbs
from cogs.ui.controls import Button, button, menu, rows
from cogs.ui.forms import form, typed_field
from cogs.ui.parts import Item, Screen, screen
from cogs.ui.text import lines, mark, small

NOTIFY = {
    Notify.MENTION: N_("Tell me by mention"),
    Notify.DM: N_("Tell me by DM"),
    Notify.NEVER: N_("Do not tell me"),
}


def settings(preferences: Preferences, now: float, note: str = "") -> Screen:
    if preferences.zone:
        zone = _(
            "Time zone: **{zone}**, where it is {time}",
            zone=_zone_name(preferences.zone),
            time=_local_time(preferences.zone, now),
        )
    else:
        zone = _("Time zone: **not set**, so async pings are silent")
    quiet = _("Quiet hours: **{hours}**", hours=_quiet_text(preferences.quiet))
    ways = [
        discord.SelectOption(label=_(label), value=way, default=way is preferences.notify)
        for way, label in NOTIFY.items()
    ]
    return screen(
        note,
        lines(
            "### " + _("Your settings"),
            zone,
            quiet,
            small(_("In quiet hours your async clocks stop, and nothing pings you.")),
        ),
        *rows([button(_("Zone and quiet hours"), verbs.zone(), emoji="🌍")]),
        menu(verbs.notify(), _("When a table waits on you"), ways),
        _switch(_("Send me my hand by DM"), "dm_hand", preferences.dm_hand),
        _switch(_("Play my card when only one is legal"), "play_only_card", preferences.play_only_card),
        _switch(_("Show me pictures"), "pictures", preferences.pictures),
        _switch(_("Cards as words, for screen readers"), "cards_as_words", preferences.cards_as_words),
        small(_("I could not send you a DM. Open your DMs, then save your settings again."))
        if preferences.dms_closed
        else None,
    )


def zone_form(preferences: Preferences) -> ui.Modal:
    return form(
        _("When are you asleep?"),
        verbs.zone(),
        typed_field(
            "zone",
            _("Time zone"),
            preferences.zone or "",
            _('A city or an offset, such as "Oslo" or "UTC-3"'),
        ),
        typed_field(
            "quiet",
            _("Quiet hours"),
            _quiet_text(preferences.quiet),
            _('At most 12 hours, or "none". Your clock stops and nothing pings you.'),
        ),
    )


def ask_for_zone() -> Screen:
    return screen(
        _("Tell me your time zone, and your clock will stop while you sleep."),
        *rows([button(_("Set my time zone"), verbs.zone(), ButtonStyle.primary, emoji="🌍")]),
    )


def which_zone(question: str, zones: Sequence[str], now: float) -> Screen:
    options = [
        discord.SelectOption(label=_zone_name(zone), value=zone, description=_local_time(zone, now))
        for zone in zones
    ]
    retry: Button = button(_("Type it again"), verbs.zone())
    return screen(question, menu(verbs.zones(), _("Choose a time zone…"), options), *rows([retry]))


def zone_choice(zone: str, now: float) -> str:
    return f"{_zone_name(zone)} ({_local_time(zone, now)})"


def _switch(text: str, name: str, on: bool) -> Item:
    # The id says what to set, not "toggle", so a double tap does no harm.
    style = ButtonStyle.success if on else ButtonStyle.secondary
    state = _("On") if on else _("Off")
    # A screen reader that lands on the button does not read the text beside it.
    switch = button(mark(state, f"{text}: {state}"), verbs.prefer(name, int(not on)), style)
    return ui.Section(text, accessory=switch)


def _zone_name(zone: str) -> str:
    return zone.replace("_", " ")


def _local_time(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, time_zone(zone)):%H:%M}"


def _quiet_text(quiet: QuietHours) -> str:
    if not quiet.minutes:
        return "-"
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (quiet.start, quiet.end))
