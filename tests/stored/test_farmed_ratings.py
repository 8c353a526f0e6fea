"""A database in format 7 has ratings that were farmed.

In season 1, which is closed, Ben left two games against Ada before bidding, and Cleo
beat Dev. In season 2 Ben did so again, and Dev left Cleo in the last round, far behind.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from club.league.standings import load_podium
from tests.support.games import ratings

STORED = Path(__file__).with_name("faults") / "format7.db"
FACTS = json.loads(STORED.with_suffix(".json").read_text())


def as_stored(query):
    with closing(sqlite3.connect(f"{STORED.as_uri()}?immutable=1", uri=True)) as old:
        return old.execute(query).fetchall()


async def test_farmed_ratings_go_but_the_closed_season_and_the_badges_stay(
    start_server, tmp_path
):
    server = await start_server(
        guild_id=FACTS["guild"], channel_id=FACTS["channel"], seed=99
    )
    people = {
        name: server.member(name, user=server.user_with_id(name, user_id))
        for name, user_id in FACTS["people"].items()
    }
    server.path = Path(shutil.copy(STORED, tmp_path))

    await server.restart(down_for=FACTS["now"] - server.now + 60)

    assert "Ada" not in ratings(server)
    assert ratings(server, scope=2) == {"Ben": 987, "Cleo": 1013, "Dev": 987}

    closed_season = "SELECT * FROM boards WHERE scope = 1"
    podium = await load_podium(server.bot.club, season_id=1)
    assert server.sql(closed_season) == as_stored(closed_season)
    assert podium.best[0].name == "Ada"

    badges = "SELECT player_id, outcome_id, achievements FROM participations"
    stats = await people["Ada"].command("stats")
    assert server.sql(badges) == as_stored(badges)
    assert "🎩 Hat Trick" in stats.text

    bens_stats = await people["Ben"].command("stats")
    assert "Saw 0 of 3 recent games through" in bens_stats.text
