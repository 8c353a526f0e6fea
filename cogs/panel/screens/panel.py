"""The panel: the ways to start playing, above what is going on in the server."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from club.panel.activity import Activity, OpenLobby
from cogs.finding import routes as finding_routes
from cogs.ui.controls import Button, button, rows
from cogs.ui.parts import Item, Part, Screen, divider, screen
from presentation.i18n import _, ngettext
from presentation.options import PACES
from presentation.text import join_lines, join_with_dots, relative_time, small_print

_BUTTONS_PER_ROW = 2
"""As many buttons as fit side by side inside a box on a phone."""


def posted_panel(
    buttons: Sequence[Button], activity: Activity, is_welcome: bool
) -> Screen:
    """Return the panel as a message of its own."""
    pointers = _("`/skullking help` explains the rest.")
    if is_welcome:
        pointers += " " + _("Managers start with `/skullking-admin check`.")
    return screen(*panel_parts(buttons, activity), small_print(pointers))


def panel_parts(buttons: Sequence[Button], activity: Activity | None) -> list[Part]:
    """Return the panel for the top of a screen. In a DM, `activity` is None."""
    title = "### 🏴‍☠️ " + _("Skull King")
    greeting = _(
        "Ahoy! Bid how many tricks you will take, then take exactly that many."
    )
    # The first button is the obvious next step, and so has a row to itself.
    button_rows = rows(buttons[:1]) + rows(buttons[1:], per_row=_BUTTONS_PER_ROW)
    if activity is None:
        where_to_play = _("To start a game, use `/skullking help` in a server.")
        return [join_lines(title, greeting, where_to_play), *button_rows]

    about_play_now = _("**Play now** deals you a private game against the computer.")
    return [
        join_lines(title, greeting, about_play_now),
        *button_rows,
        divider(),
        *_activity_parts(activity),
    ]


def _activity_parts(activity: Activity) -> list[Part]:
    lines = []
    if not activity.lobbies:
        lines.append(_("No table is looking for players."))
    if activity.has_more_lobbies:
        lines.append(_("**Find a game** lists more tables."))
    if activity.games_under_way:
        count = activity.games_under_way
        lines.append(
            ngettext("{n} game is under way.", "{n} games are under way.", count)
        )
    lines.append(_describe_waiting(activity.people_waiting))

    sections = [_lobby_section(lobby) for lobby in activity.lobbies]
    return [*sections, join_lines(*lines)]


def _describe_waiting(count: int) -> str:
    if count == 0:
        return _("Nobody is waiting for a game.")
    return ngettext(
        "**{n} person is waiting** for a game.",
        "**{n} people are waiting** for a game.",
        count,
    )


def _lobby_section(lobby: OpenLobby) -> Item:
    players = ngettext("{n} player so far", "{n} players so far", lobby.seats_taken)
    start = None
    if lobby.start_at:
        start = _("starts {when}", when=relative_time(lobby.start_at))
    text = join_lines(
        f"**{lobby.name}** <#{lobby.channel_id}>",
        small_print(_(PACES[lobby.pace])),
        small_print(join_with_dots(players, start)),
    )
    join = button(_("Join"), finding_routes.sit(lobby.table_id), ButtonStyle.primary)
    return ui.Section(text, accessory=join)
