"""Practice games are dealt once, follow their player's setup, and do not pile up."""

import asyncio
from dataclasses import replace

import pytest

from club import practice
from club.clocks.units import DAY
from club.practice import games, setups, sql
from club.practice.tidying import MAX_GAMES_KEPT
from club.privacy.erasure import erase
from club.refusals import Reason, Refused
from club.tables import play
from club.tables.status import Ending, Status
from game.errors import UnplayableRules
from game.rules import Edition
from tests.support.club import ADA, CHANNEL, GUILD
from tests.support.practice import finishing, levels_at


@pytest.fixture(autouse=True)
def with_practice_games(scene):
    practice.setup(scene.club)


async def play_now(scene, guild_id=GUILD, giving_up=""):
    ada = await scene.person(ADA)
    return await games.resume_or_deal(scene.club, ada, guild_id, CHANNEL, giving_up)


async def play_a_game(scene, *, won):
    dealt = await play_now(scene)
    return await scene.club.tables.change(dealt.table.id, finishing(won=won))


def stored_table_count(scene):
    return scene.sql("SELECT count(*) FROM tables")[0][0]


async def test_two_requests_at_once_deal_one_game(scene):
    await scene.person(ADA)

    first, second = await asyncio.gather(play_now(scene), play_now(scene))

    assert first.table.id == second.table.id
    assert levels_at(first.table) == ["beginner"] * 3


async def test_a_repeated_request_to_give_up_gives_up_one_game(scene):
    old = await play_now(scene)

    new = await play_now(scene, giving_up=old.table.id)
    again = await play_now(scene, giving_up=old.table.id)

    assert (await scene.latest(old.table)).status is Status.CLOSED
    assert again.table.id == new.table.id


async def test_the_level_is_beginner_until_a_win_and_then_stays_easy(scene):
    lost = await play_a_game(scene, won=False)
    first_win = await play_a_game(scene, won=True)
    second_win = await play_a_game(scene, won=True)
    afterwards = await play_now(scene)

    tables = [lost, first_win, second_win, afterwards.table]
    levels = [levels_at(table)[0] for table in tables]
    assert levels == ["beginner", "beginner", "easy", "easy"]


async def test_someone_who_picked_beginner_stays_there_after_a_win(scene):
    ada = await scene.person(ADA)
    await setups.choose_level(scene.club, ada.player.id, "beginner")

    await play_a_game(scene, won=True)
    afterwards = await play_now(scene)

    assert levels_at(afterwards.table)[0] == "beginner"


async def test_the_rules_and_the_size_must_fit_each_other(scene):
    player_id = (await scene.person(ADA)).player.id
    await setups.choose_seats(scene.club, player_id, 8)

    with pytest.raises(UnplayableRules):
        await setups.choose_seats(scene.club, player_id, 9)
    with pytest.raises(UnplayableRules):
        await setups.edit_rules(
            scene.club, player_id, lambda rules: replace(rules, edition=Edition.CLASSIC)
        )

    dealt = await play_now(scene)
    assert len(dealt.table.seats) == 8
    assert dealt.table.rules.edition is Edition.MODERN


async def test_a_game_waits_thirty_days_from_its_last_move(scene):
    dealt = await play_now(scene)
    await scene.wait(29 * DAY)
    await scene.act(dealt.table, play.bid, ADA, 1, 0)

    await scene.wait(29 * DAY)
    resumed = await play_now(scene)
    await scene.wait(2 * DAY)
    too_late = await play_now(scene)

    assert resumed.table.id == dealt.table.id
    assert (await scene.latest(dealt.table)).result.ending is Ending.EXPIRED
    assert too_late.is_new
    assert too_late.follows_expired_game


async def test_only_a_few_games_are_kept_and_none_for_ever(scene):
    dealt = await play_now(scene)
    for _ in range(MAX_GAMES_KEPT + 2):
        dealt = await play_now(scene, giving_up=dealt.table.id)

    await scene.wait(1)
    assert stored_table_count(scene) == MAX_GAMES_KEPT
    assert (await scene.latest(dealt.table)).status is Status.PLAYING

    await scene.wait(61 * DAY)
    assert stored_table_count(scene) == 0
    assert scene.sql("SELECT * FROM timers WHERE kind = 'practice'") == []


async def test_each_server_has_its_own_game_and_a_dm_goes_on_with_the_newest(scene):
    with pytest.raises(Refused) as refusal:
        await play_now(scene, guild_id=None)
    here = await play_now(scene)
    elsewhere = await play_now(scene, guild_id=GUILD + 1)
    in_a_dm = await play_now(scene, guild_id=None)

    assert refusal.value.reason is Reason.SERVER_ONLY
    assert here.table.id != elsewhere.table.id
    assert in_a_dm.table.id == elsewhere.table.id


async def test_a_game_keeps_nobody_busy(scene):
    dealt = await play_now(scene)

    assert scene.club.tables.live_seats.busy([dealt.table.host]) == set()
    assert await scene.club.tables.open_tables_of(ADA) == []


async def test_an_erasure_deletes_the_games_and_the_setup_for_good(scene):
    won = await play_a_game(scene, won=True)
    await play_now(scene)

    await erase(scene.club, ADA)
    await scene.club.commit(sql.save_setup(won.host, seats=2))

    assert stored_table_count(scene) == 0
    assert scene.sql("SELECT * FROM practice_setups") == []
