"""The champion role is with whoever holds the title, and with nobody else."""

from copy import copy

import pytest

from club.clocks.units import DAY, HOUR
from tests.support import mishaps
from tests.support.server import Answer
from tests.support.titles import end_season, win


class League:
    """A server with a champion role, in which one game is enough for a title."""

    def __init__(self, server, users=(None, None)):
        self.server = server
        self.ada = server.member("Ada", user=users[0])
        self.ben = server.member("Ben", user=users[1])
        self.owner = server.member("", user=server.guild.owner)
        self.role = server.guild.create_role("Champion")

    async def open(self):
        await self.server.env.settle()
        await self.owner.admin("ratings", title_games=1)
        await self.owner.admin("seasons", champion_role=self.role)

    async def crown_ada(self):
        """Have Ada win a game, end the season, and return the id of her table."""
        table_id = await win(self.server, self.ada, self.ben)
        await end_season(self.owner)
        assert self.holders() == ["Ada"]
        return table_id

    def holders(self, role=None):
        role_id = (role or self.role).id
        return [
            person.name
            for person in (self.ada, self.ben)
            if role_id in self.server.roles_of(person)
        ]

    def fail_to_take_from_ada(self, status, code=0):
        path = (
            f"/guilds/{self.server.guild.id}/members/{self.ada.id}/roles/{self.role.id}"
        )
        self.server.fail("DELETE", path, status, code, times=None)

    async def set_void(self, table_id):
        """Void the game, or make a void one count again."""
        question = await self.owner.admin("void", game=table_id)
        await self.owner.tap(question.message, "void")


@pytest.fixture
async def league(server):
    league = League(server)
    await league.open()
    return league


async def erase(person):
    overview = (await person.command("privacy")).message
    await person.tap(overview, "erase")
    return await person.tap(overview, "erase")


async def erase_from_a_dm(person):
    result = await person.actor.user.slash("skullking privacy")
    overview = Answer(person.server, result).message
    await person.tap(overview, "erase")
    await person.tap(overview, "erase")


def files_with_id(server, person):
    files = [path for path in server.path.parent.rglob("*") if path.is_file()]
    return [file.name for file in files if str(person.id).encode() in file.read_bytes()]


async def test_a_champion_who_erases_their_data_loses_the_role_first(server, league):
    await league.crown_ada()

    answer = await erase(league.ada)

    assert league.holders() == []
    assert answer.text == "Your data is deleted."
    assert files_with_id(server, league.ada) == []


async def test_erasure_from_a_dm_takes_the_role_in_every_server(server, league):
    await league.crown_ada()
    elsewhere = copy(server)
    elsewhere.guild = server.env.create_guild("Elsewhere")
    elsewhere.channel = elsewhere.guild.create_text_channel("games")
    abroad = League(elsewhere, users=(league.ada.actor.user, league.ben.actor.user))
    await abroad.open()
    await abroad.crown_ada()

    await erase_from_a_dm(league.ada)

    assert league.holders() == []
    assert abroad.holders() == []


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 50013)])
async def test_a_role_that_cannot_be_taken_at_erasure_is_taken_later(
    server, league, status, code
):
    await league.crown_ada()
    league.fail_to_take_from_ada(status, code)

    answer = await erase(league.ada)
    meanwhile = await league.ada.command("privacy")

    assert "deleted" in answer.text
    assert "I keep your Discord id" in answer.text
    assert "Nothing is stored" not in meanwhile.text
    assert league.holders() == ["Ada"]

    server.heal()
    await server.restart()
    await server.wait(HOUR)

    assert league.holders() == []
    assert files_with_id(server, league.ada) == []


async def test_an_erased_id_is_dropped_after_thirty_days_of_refusals(server, league):
    await league.crown_ada()
    league.fail_to_take_from_ada(403, 50013)
    await erase(league.ada)
    assert files_with_id(server, league.ada)

    await server.restart(down_for=30 * DAY)

    assert files_with_id(server, league.ada) == []


async def test_no_id_is_kept_for_a_champion_who_has_left_the_server(server, league):
    await league.crown_ada()
    await server.remove(league.ada)

    await erase_from_a_dm(league.ada)

    assert files_with_id(server, league.ada) == []


async def test_voiding_the_only_game_takes_the_title_and_restoring_it_gives_it_back(
    server, league
):
    table_id = await league.crown_ada()
    (podium,) = server.saying("is over")

    await league.set_void(table_id)

    assert league.holders() == []
    assert "Ada" not in podium.text

    await league.set_void(table_id)

    assert league.holders() == ["Ada"]
    assert "🥇 **Ada**" in podium.text


async def test_voiding_passes_the_title_to_whoever_now_leads(server, league):
    await win(server, league.ben, league.ada)
    adas_win = await league.crown_ada()

    await league.set_void(adas_win)

    assert league.holders() == ["Ben"]


async def test_voiding_a_whole_season_returns_the_role_to_the_champion_before(
    server, league
):
    await win(server, league.ben, league.ada)
    await end_season(league.owner)
    adas_win = await league.crown_ada()

    await league.set_void(adas_win)

    assert league.holders() == ["Ben"]


async def test_voiding_in_an_earlier_season_leaves_the_role_alone(server, league):
    bens_win = await win(server, league.ben, league.ada)
    await end_season(league.owner)
    await league.crown_ada()

    await league.set_void(bens_win)
    await league.set_void(bens_win)

    assert league.holders() == ["Ada"]


async def test_a_late_retry_does_not_take_a_title_that_was_restored(server, league):
    table_id = await league.crown_ada()
    league.fail_to_take_from_ada(503)
    await league.set_void(table_id)

    await league.set_void(table_id)
    server.heal()
    await server.wait(2 * HOUR)

    assert league.holders() == ["Ada"]


async def test_a_new_champion_role_replaces_the_old_one_and_clearing_it_takes_it_back(
    server, league
):
    await league.crown_ada()
    captain = server.guild.create_role("Captain")
    await server.env.settle()

    await league.owner.admin("seasons", champion_role=captain)

    assert league.holders() == []
    assert league.holders(captain) == ["Ada"]

    await league.owner.admin("seasons", champion_role=server.guild.default_role)

    assert league.holders(captain) == []


async def test_a_restore_moves_the_role_back_to_whoever_held_the_title(server):
    league = League(server)
    await league.open()
    await league.crown_ada()
    backup = mishaps.back_up(server)
    await win(server, league.ben, league.ada)
    await end_season(league.owner)
    assert league.holders() == ["Ben"]

    await mishaps.restore(server, backup, ruined=True)

    assert league.holders() == ["Ada"]
