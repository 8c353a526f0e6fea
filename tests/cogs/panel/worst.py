"""The largest screens of the panel, for the test against Discord's limits."""

from club.panel.activity import MAX_LOBBIES_SHOWN, Activity, OpenLobby
from club.panel.posted import MAX_PANELS, PostedPanel
from club.tables.pace import Pace
from cogs.panel.screens import managing, panel
from cogs.panel.screens.help import all_commands, help_screen
from cogs.ui.controls import button
from cogs.ui.parts import screen

LONG_ID = 10**18


def worst_screens(table):
    if table.game:
        return

    lobbies = [
        OpenLobby(f"{key:016x}", table.name, LONG_ID, Pace.AT_ONCE, 8, start_at=10**9)
        for key in range(MAX_LOBBIES_SHOWN)
    ]
    activity = Activity(tuple(lobbies), True, games_under_way=500, people_waiting=500)
    buttons = [button("W" * 20, f"way_in:{number}") for number in range(5)]
    yield panel.posted_panel(buttons, activity, is_welcome=True)
    yield help_screen(buttons, activity)
    yield all_commands({f"skullking command{key}": "W" * 100 for key in range(25)})

    posted = [
        PostedPanel(key, LONG_ID, LONG_ID, "en", False, True, "{}", 0)
        for key in range(MAX_PANELS)
    ]
    yield screen(managing.settings_part(posted))
    yield managing.panels(posted, LONG_ID, note="W" * 100)
