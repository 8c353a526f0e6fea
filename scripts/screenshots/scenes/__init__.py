"""The scenes, by the names that the command line knows them by.

A scene is given a new server and a camera. It plays through the bot as people would,
and has the camera photograph each screen on the way. To add one, write it in the module
that fits its subject, and name it here. `learning.newcomer` is a short example.
"""

from collections.abc import Awaitable, Callable

from scripts.screenshots.camera import Camera
from scripts.screenshots.scenes import (
    async_game,
    browser,
    first_game,
    gatherings,
    learning,
    live_game,
    lobbies,
    managing,
    moderating,
    score_pad,
    standings,
    translation,
    variants,
    way_in,
)
from tests.support.server import Server

Scene = Callable[[Server, Camera], Awaitable[None]]

SCENES_AT_ANY_SIZE = {
    "live": live_game.live,
    "steady": live_game.steady,
    "rare": live_game.rare,
    "days": async_game.days,
    "visits": async_game.visits,
    "play_now": way_in.play_now,
    "lobby": lobbies.filling_up,
    "reviewing": learning.reviewing,
}
"""The scenes that also take the number of `players`."""

SCENES: dict[str, Scene] = {
    "one_visit": async_game.one_visit,
    "first_game": first_game.first_game,
    "setting_up": lobbies.setting_up,
    "async_lobby": lobbies.choosing_length_and_clock,
    "async_ending": lobbies.ending_unseen,
    "managing": managing.managing,
    "moderating": moderating.moderating,
    "avoiding": moderating.avoiding,
    "coaching": learning.coaching,
    "table_rules": learning.table_rules,
    "options": variants.options,
    "league": standings.league,
    "panel": way_in.panel,
    "waiting": way_in.waiting,
    "newcomer": learning.newcomer,
    "typing": lobbies.typing,
    "leaving": standings.leaving,
    "farming": standings.farming,
    "finding": gatherings.finding,
    "night": gatherings.night,
    "series": gatherings.series,
    "league_event": gatherings.league_event,
    "pack": variants.pack,
    "declaring": variants.declaring,
    "house": variants.house,
    "pad": score_pad.pad,
    "open_table": browser.open_table,
    "translated": translation.translated,
}
"""The scenes that choose their own number of players."""

SCENE_NAMES = list(SCENES_AT_ANY_SIZE) + list(SCENES)
