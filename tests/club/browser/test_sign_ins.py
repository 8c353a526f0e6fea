"""Tickets, sign-ins and onlookers' passes, and every way in which they end."""

import asyncio
import json

import pytest

from club import access, browser, restoring
from club.browser import sign_ins as limits
from club.browser.sign_ins import BrowserRefusal, SignIns
from club.clocks.units import DAY, MINUTE
from club.privacy import erasure, my_data
from club.refusals import Reason, Refused
from club.servers import removal
from club.store.database import set_meta
from club.store.restore import RESTORED
from club.tables.origin import Origin
from club.tables.pace import Pace
from club.tables.seat import Control
from tests.support.club import ADA, BEN, CLEO, DEV, GUILD, asker

ACCESS_TABLES = ("tickets", "sign_ins", "onlooker_passes")


@pytest.fixture
def sign_ins(scene):
    return scene.club.features[SignIns]


@pytest.fixture
async def table(scene):
    return await scene.start_game([ADA, BEN, DEV], pace=Pace.BY_ROUND)


async def ticket_for(sign_ins, user_id, table, language="en"):
    somebody = asker(user_id, sees_channels=True)
    return await sign_ins.issue_ticket(somebody, table, language)


async def visit(sign_ins, user_id, table):
    """Have a user ask for a link to the table and follow it. Return their visitor."""
    ticket = await ticket_for(sign_ins, user_id, table)
    secret = await sign_ins.redeem(ticket)
    return await sign_ins.visitor(secret)


async def reason_against(request):
    with pytest.raises(Refused) as refusal:
        await request
    return refusal.value.reason


def row_counts(scene):
    return [scene.sql(f"SELECT count(*) FROM {name}")[0][0] for name in ACCESS_TABLES]


async def test_a_ticket_signs_its_person_in_with_their_language(sign_ins, table):
    ticket = await ticket_for(sign_ins, ADA, table, language="de")

    secret = await sign_ins.redeem(ticket)

    visitor = await sign_ins.visitor(secret)
    assert (visitor.user_id, visitor.language) == (ADA, "de")
    assert await sign_ins.load_table(visitor, table.id) == table


async def test_a_ticket_works_once_even_in_a_race(scene, sign_ins, table):
    ticket = await ticket_for(sign_ins, ADA, table)

    attempts = [sign_ins.redeem(ticket) for _ in range(5)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)

    reasons = [outcome.reason for outcome in outcomes if isinstance(outcome, Refused)]
    assert reasons == [BrowserRefusal.BAD_TICKET] * 4
    assert row_counts(scene) == [0, 1, 0]


async def test_a_ticket_lasts_ten_minutes(scene, sign_ins, table):
    early = await ticket_for(sign_ins, ADA, table)
    late = await ticket_for(sign_ins, ADA, table)

    scene.now += 10 * MINUTE - 1
    await sign_ins.redeem(early)
    scene.now += 1

    assert await reason_against(sign_ins.redeem(late)) is BrowserRefusal.BAD_TICKET


@pytest.mark.parametrize("text", ["", "guess", "\ud800", "x" * 10_000])
async def test_a_made_up_secret_is_neither_ticket_nor_sign_in(sign_ins, text):
    assert await reason_against(sign_ins.redeem(text)) is BrowserRefusal.BAD_TICKET
    assert await sign_ins.visitor(text) is None


async def test_a_ticket_is_no_cookie_and_neither_is_stored(scene, sign_ins, table):
    secret = await sign_ins.sign_in(ADA)
    ticket = await ticket_for(sign_ins, ADA, table)

    assert await sign_ins.visitor(ticket) is None
    assert await reason_against(sign_ins.redeem(secret)) is BrowserRefusal.BAD_TICKET
    for text in (ticket, secret):
        assert text not in scene.everything_stored()
        assert text.encode().hex().upper() not in scene.everything_stored()


async def test_a_sign_in_lasts_thirty_days(scene, sign_ins, table):
    visitor = await visit(sign_ins, ADA, table)

    scene.now += 30 * DAY - 1
    await sign_ins.load_table(visitor, table.id)
    scene.now += 1

    reason = await reason_against(sign_ins.load_table(visitor, table.id))
    assert reason is BrowserRefusal.SIGNED_OUT


async def test_a_browser_that_is_signed_in_has_its_sign_in_renewed(
    scene, sign_ins, table
):
    secret = await sign_ins.sign_in(ADA)
    scene.now += 29 * DAY
    ticket = await ticket_for(sign_ins, ADA, table, language="fr")

    renewed_secret = await sign_ins.redeem(ticket, held_secret=secret)
    scene.now += 29 * DAY

    visitor = await sign_ins.visitor(secret)
    assert renewed_secret == secret
    assert visitor.language == "fr"
    assert row_counts(scene) == [0, 1, 0]


async def test_another_persons_cookie_is_never_renewed_as_mine(sign_ins, table):
    bens_secret = await sign_ins.sign_in(BEN)
    ticket = await ticket_for(sign_ins, ADA, table)

    adas_secret = await sign_ins.redeem(ticket, held_secret=bens_secret)

    assert (await sign_ins.visitor(adas_secret)).user_id == ADA
    assert (await sign_ins.visitor(bens_secret)).user_id == BEN


async def test_who_cannot_see_a_table_gets_no_ticket_and_is_not_stored(
    scene, sign_ins, table
):
    reason = await reason_against(sign_ins.issue_ticket(asker(CLEO), table, "en"))

    assert reason is Reason.NO_SUCH_TABLE
    assert str(CLEO) not in scene.everything_stored()


async def test_an_onlooker_may_see_one_table_for_a_day(scene, sign_ins, table):
    other_table = await scene.open_lobby(host=BEN)
    cleo = await visit(sign_ins, CLEO, table)

    scene.now += DAY - 1
    await sign_ins.load_table(cleo, table.id)
    at_other_table = await reason_against(sign_ins.load_table(cleo, other_table.id))
    scene.now += 1
    after_a_day = await reason_against(sign_ins.load_table(cleo, table.id))

    assert at_other_table is Reason.NO_SUCH_TABLE
    assert after_a_day is Reason.NO_SUCH_TABLE


async def test_signing_out_ends_one_browser(sign_ins, table):
    phone = await visit(sign_ins, ADA, table)
    desktop = await visit(sign_ins, ADA, table)
    told = []
    sign_ins.listeners.append(told.append)

    await sign_ins.sign_out(phone)

    assert told == [ADA]
    assert await sign_ins.list_tables(desktop) == [table]
    for request in (sign_ins.list_tables(phone), sign_ins.load_table(phone, "none")):
        assert await reason_against(request) is BrowserRefusal.SIGNED_OUT


async def test_signing_out_everywhere_ends_tickets_and_passes_too(
    scene, sign_ins, table
):
    await visit(sign_ins, ADA, table)
    await visit(sign_ins, CLEO, table)
    await ticket_for(sign_ins, CLEO, table)
    told = []
    sign_ins.listeners.append(told.append)

    await sign_ins.sign_out_everywhere(CLEO)

    assert told == [CLEO]
    assert row_counts(scene) == [0, 1, 0]


async def test_access_ends_at_the_very_start_of_an_erasure(scene, sign_ins, table):
    cleo = await visit(sign_ins, CLEO, table)
    await ticket_for(sign_ins, CLEO, table)
    rows_when_told = []

    def check_access(_user_id):
        with pytest.raises(Refused):
            sign_ins.require_signed_in(cleo)
        rows_when_told.append(row_counts(scene))

    sign_ins.listeners.append(check_access)

    await erasure.erase(scene.club, CLEO)

    assert rows_when_told == [[1, 1, 1]]
    assert row_counts(scene) == [0, 0, 0]


async def test_who_has_left_the_server_cannot_sign_in_and_loses_their_seat(
    scene, sign_ins, table
):
    ticket = await ticket_for(sign_ins, BEN, table)
    seat = table.seat_of(BEN)
    scene.members_gone.add(BEN)

    reason = await reason_against(sign_ins.redeem(ticket))

    table = await scene.latest(table)
    assert reason is Reason.NOT_A_MEMBER
    assert table.seats[seat].control is Control.GIVEN_UP
    assert row_counts(scene) == [0, 0, 0]


async def test_a_slow_answer_refuses_nobody_but_ends_a_pass_when_it_comes(
    scene, table, monkeypatch
):
    discord_answers = asyncio.Event()
    told = asyncio.Event()

    async def is_member(_guild_id, _user_id):
        await discord_answers.wait()
        return False

    monkeypatch.setattr(access, "MEMBERSHIP_CHECK_TIMEOUT_SECONDS", 0.01)
    browser.setup(scene.club, is_member)
    sign_ins = scene.club.features[SignIns]
    sign_ins.listeners.append(lambda _user_id: told.set())
    cleo = await visit(sign_ins, CLEO, table)
    await sign_ins.load_table(cleo, table.id)

    discord_answers.set()
    await told.wait()

    reason = await reason_against(sign_ins.load_table(cleo, table.id))
    assert reason is Reason.NO_SUCH_TABLE


async def test_the_list_has_open_tables_and_then_the_latest_finished_games(
    scene, sign_ins, monkeypatch
):
    monkeypatch.setattr(limits, "FINISHED_GAMES_LISTED", 2)
    finished = []
    for ended_at in range(3):
        table = await scene.start_game([ADA, BEN])
        scene.sql(
            "UPDATE tables SET status = 'finished', ended_at = ? WHERE id = ?",
            ended_at,
            table.id,
        )
        scene.sql("UPDATE people SET seated = 0")
        finished.append(table)
        await scene.restart()
    unlisted = await scene.open_lobby(origin=Origin(listed=False))
    listed = await scene.open_lobby()
    sign_ins = scene.club.features[SignIns]
    ada = await visit(sign_ins, ADA, listed)

    tables = await sign_ins.list_tables(ada)
    scene.members_gone.add(ADA)
    await reason_against(sign_ins.require_membership(ada, GUILD))
    tables_after_leaving = await sign_ins.list_tables(ada)

    expected = [listed, unlisted, finished[2], finished[1]]
    assert [table.id for table in tables] == [table.id for table in expected]
    assert tables_after_leaving == []


async def test_past_a_limit_the_oldest_goes(scene, sign_ins, table, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TICKETS_PER_PERSON", 2)
    monkeypatch.setattr(limits, "MAX_SIGN_INS_PER_PERSON", 2)
    monkeypatch.setattr(limits, "MAX_PASSES_PER_PERSON", 2)
    tables = [table, await scene.open_lobby(), await scene.open_lobby()]

    visitors = [await visit(sign_ins, CLEO, watched) for watched in tables]
    tickets = [await ticket_for(sign_ins, CLEO, tables[2]) for _ in range(3)]

    assert row_counts(scene) == [2, 2, 2]
    oldest_ticket = sign_ins.redeem(tickets[0])
    assert await reason_against(oldest_ticket) is BrowserRefusal.BAD_TICKET
    oldest_sign_in = sign_ins.list_tables(visitors[0])
    assert await reason_against(oldest_sign_in) is BrowserRefusal.SIGNED_OUT
    oldest_pass = sign_ins.load_table(visitors[2], table.id)
    assert await reason_against(oldest_pass) is Reason.NO_SUCH_TABLE


async def test_each_row_is_deleted_when_it_runs_out(scene, sign_ins, table):
    await visit(sign_ins, CLEO, table)
    await ticket_for(sign_ins, CLEO, table)

    await scene.wait(10 * MINUTE)
    assert row_counts(scene) == [0, 1, 1]
    await scene.wait(DAY)
    assert row_counts(scene) == [0, 1, 0]
    await scene.wait(29 * DAY)
    assert row_counts(scene) == [0, 0, 0]


async def test_a_restore_signs_everybody_out(scene, sign_ins, table):
    await visit(sign_ins, CLEO, table)
    await ticket_for(sign_ins, ADA, table)
    await scene.club.commit([set_meta(RESTORED, 1)])

    await restoring.redo_what_was_undone(scene.club)

    assert row_counts(scene) == [0, 0, 0]


async def test_a_purge_takes_a_servers_tickets_and_passes(scene, sign_ins, table):
    await removal.record_removal_or_return(scene.club, {GUILD: True})
    scene.now += removal.KEEP_AFTER_REMOVAL_SECONDS
    await ticket_for(sign_ins, CLEO, table)

    await removal.purge_if_due(scene.club, str(GUILD))
    await removal.purge_if_due(scene.club, str(GUILD))

    assert row_counts(scene) == [0, 0, 0]


async def test_the_download_lists_ones_access_without_any_hash(scene, sign_ins, table):
    await visit(sign_ins, CLEO, table)

    pieces = [piece async for piece in my_data.export(scene.club, CLEO, GUILD)]

    exported = json.loads(b"".join(pieces))
    assert exported["browser"] == {
        "sign_ins": [{"language": "en", "expires_at": scene.now + 30 * DAY}],
        "unused_links": [],
        "watching": [
            {"table": table.id, "server": GUILD, "expires_at": scene.now + DAY}
        ],
    }


async def test_a_player_who_is_known_to_have_left_stays_out_until_they_return(
    scene, table
):
    answers = [True, False, None, True]

    async def is_member(_guild_id, _user_id):
        return answers.pop(0)

    browser.setup(scene.club, is_member)
    sign_ins = scene.club.features[SignIns]
    ada = await visit(sign_ins, ADA, table)
    await reason_against(sign_ins.require_membership(ada, GUILD))

    await sign_ins.require_membership(ada, GUILD)
    reason_without_an_answer = await reason_against(sign_ins.load_table(ada, table.id))
    await sign_ins.require_membership(ada, GUILD)
    table_after_return = await sign_ins.load_table(ada, table.id)

    assert reason_without_an_answer is Reason.NOT_A_MEMBER
    assert table_after_return.id == table.id
