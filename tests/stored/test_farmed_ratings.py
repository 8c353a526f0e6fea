"""A database in format 7 has ratings that were farmed.

In season 1, which is closed, Ben left two games against Ada before bidding, and Cleo
beat Dev. In season 2 Ben did so again, and Dev left Cleo in the last round, far behind.
"""

from club.league.standings import load_podium
from tests.support.games import ratings
from tests.support.stored_faults import StoredFaults

STORED = StoredFaults("format7")


async def test_farmed_ratings_go_but_the_closed_season_and_the_badges_stay(
    start_server, tmp_path
):
    server, people = await STORED.upgrade(start_server, tmp_path)

    assert "Ada" not in ratings(server)
    assert ratings(server, scope=2) == {"Ben": 987, "Cleo": 1013, "Dev": 987}

    closed_season = "SELECT * FROM boards WHERE scope = 1"
    podium = await load_podium(server.bot.club, season_id=1)
    assert server.sql(closed_season) == STORED.query(closed_season)
    assert podium.best[0].name == "Ada"

    badges = "SELECT player_id, outcome_id, achievements FROM participations"
    stats = await people["Ada"].command("stats")
    assert server.sql(badges) == STORED.query(badges)
    assert "🎩 Hat Trick" in stats.text

    bens_stats = await people["Ben"].command("stats")
    assert "Saw 0 of 3 recent games through" in bens_stats.text
