"""A series goes from each night to the next, whatever becomes of that night."""

import asyncio
from dataclasses import fields
from fractions import Fraction
from functools import partial

import pytest

from club.clocks.units import DAY, HOUR, MINUTE
from club.events import invitations, organising, repeating, series_service
from club.events.event import (
    Attendance,
    EventFormat,
    EventReason,
    EventStage,
    EventState,
    EventTopic,
)
from club.events.schedule import Cadence
from club.events.series import SeriesEnding
from club.events.series_standings import SeriesTotal, rank_totals
from club.events.service import Events
from club.people.players import Caller
from club.privacy import erasure
from club.refusals import Barred, Refused
from club.servers import membership
from club.store.errors import StoreError
from game.rules import Rules
from tests.support.club import ADA, BEN, CLEO, DEV, GUILD, NAMES, START

WEEK = 7 * DAY
FIRST_START = START + 2 * HOUR
EVERYONE = (ADA, BEN, CLEO, DEV)


class WeeklySeries:
    """A series that Ada organises."""

    def __init__(self, scene, series_id):
        self.scene = scene
        self.id = series_id

    @classmethod
    async def open(cls, scene, **options):
        event = await scene.open_event(
            2 * HOUR, rules=Rules(hand_sizes=(1,)), **options
        )
        action = partial(repeating.repeat, cadence=Cadence.WEEKLY, zone="UTC")
        await Events.of(scene.club).change(event.id, action)
        return cls(scene, event.id)

    async def night(self):
        return await series_service.load_latest_night(self.scene.club, self.id)

    async def change(self, action, **arguments):
        night = await self.night()
        events = Events.of(self.scene.club)
        return await events.change(night.id, partial(action, **arguments))

    async def skip(self):
        return await self.change(organising.cancel, now=self.scene.now)

    async def invite(self, user_id):
        person = await self.scene.person(user_id)
        await self.change(invitations.start_inviting, person=person)

    async def check_in(self, *user_ids):
        """Wait until the check-in is open, and have these users check in."""
        night = await self.night()
        await self.scene.wait(night.next_at - MINUTE - self.scene.now)
        for user_id in user_ids:
            person = await self.scene.person(user_id)
            await Events.of(self.scene.club).attend(night, person)

    @property
    def stages(self):
        rows = self.scene.sql(
            "SELECT stage FROM series_nights JOIN events ON id = event_id"
            " ORDER BY number"
        )
        return [stage for (stage,) in rows]


def bar(scene, *user_ids):
    """Bar these users without withdrawing them, and return the set of the barred."""
    barred = set(user_ids)

    def find_bar(_guild_id, user_id):
        return Barred("Rude", until=START + WEEK) if user_id in barred else None

    scene.club.hooks.bars.append(find_bar)
    return barred


async def leave_the_server(scene, user_id):
    async def is_member(_guild_id, _user_id):
        return False

    await membership.has_left(scene.club, is_member, GUILD, user_id)


async def test_the_next_night_has_every_setting_of_the_last(scene):
    series = await WeeklySeries.open(scene, entrants=[BEN])
    await series.change(
        organising.set_format, name="Cup", rounds=5, has_final=False, listed=False
    )
    await series.change(
        organising.set_game_night_timing, break_minutes=10, move_seconds=30
    )
    last = await series.change(organising.move, channel_id=999)

    await series.skip()

    night = await series.night()
    different = {
        field.name
        for field in fields(EventState)
        if getattr(night, field.name) != getattr(last, field.name)
    }
    times = {"starts_at", "announced_start", "next_at", "due_at"}
    assert different == {"series", "entries", *times}
    assert night.starts_at == FIRST_START + WEEK
    assert night.entries == {}


async def test_it_stops_after_three_nights_in_a_row_that_nobody_came_to(scene):
    series = await WeeklySeries.open(scene, entrants=[BEN])
    await scene.wait(WEEK + DAY)
    await series.check_in(BEN)
    await scene.wait(2 * WEEK + DAY)
    await series.skip()
    assert series.stages == ["cancelled"] * 6 + ["open"]

    await scene.wait(10 * WEEK)

    night = await series.night()
    assert series.stages == ["cancelled"] * 7
    assert night.series.ending is SeriesEnding.NOBODY_CAME
    assert [notice.topic for notice in night.calls] == [EventTopic.SERIES_STOPPED]


async def test_dates_that_pass_while_the_bot_is_down_are_not_held_against_it(scene):
    series = await WeeklySeries.open(scene)

    await scene.restart(down_for=4 * WEEK + DAY)
    await scene.wait(MINUTE)

    night = await series.night()
    assert series.stages == ["cancelled", "open"]
    assert night.starts_at == FIRST_START + 5 * WEEK
    assert night.series.empty_nights == 0


async def test_a_failed_save_neither_ends_a_night_nor_opens_the_next(scene):
    series = await WeeklySeries.open(scene)
    scene.sql(
        "CREATE TRIGGER crash BEFORE UPDATE ON events"
        " BEGIN SELECT raise(ABORT, 'crash'); END"
    )
    with pytest.raises(StoreError):
        await series.skip()
    assert series.stages == ["open"]

    scene.sql("DROP TRIGGER crash")
    await scene.restart()
    await series.skip()
    await scene.restart()
    await Events.of(scene.club).wake(series.id)

    assert series.stages == ["cancelled", "open"]


async def test_two_skips_at_once_skip_one_date(scene):
    series = await WeeklySeries.open(scene)
    events = Events.of(scene.club)
    skip = partial(organising.cancel, now=scene.now)

    _first, second = await asyncio.gather(
        events.change(series.id, skip),
        events.change(series.id, skip),
        return_exceptions=True,
    )

    assert second.reason is EventReason.OVER
    assert series.stages == ["cancelled", "open"]


@pytest.mark.parametrize(("days_late", "weeks_to_next"), [(1, 1), (8, 2)])
async def test_a_postponement_moves_no_later_date(scene, days_late, weeks_to_next):
    series = await WeeklySeries.open(scene)
    new_start = FIRST_START + days_late * DAY
    await series.change(organising.set_start, at=new_start, now=scene.now)

    await scene.wait((days_late + 1) * DAY)

    night = await series.night()
    assert night.starts_at == FIRST_START + weeks_to_next * WEEK


async def test_a_night_that_is_held_early_uses_up_its_date(scene):
    series = await WeeklySeries.open(scene)
    await series.skip()
    await series.change(organising.open_check_in, now=scene.now)

    await scene.wait(DAY)

    night = await series.night()
    assert night.starts_at == FIRST_START + 2 * WEEK


async def test_later_dates_can_be_skipped_ahead_but_only_those_on_offer(scene):
    series = await WeeklySeries.open(scene)
    first = await series.night()
    days = first.series.later_days(scene.now)
    await series.change(repeating.skip_days, days=[days[0], days[2]], now=scene.now)
    with pytest.raises(Refused):
        await series.change(repeating.skip_days, days=[first.series.day], now=scene.now)

    await series.skip()
    second = await series.night()
    await series.skip()
    third = await series.night()

    assert second.starts_at == FIRST_START + 2 * WEEK
    assert third.starts_at == FIRST_START + 4 * WEEK


async def test_a_night_that_everybody_walks_out_of_does_not_hold_up_the_next(scene):
    series = await WeeklySeries.open(scene)
    await series.check_in(*EVERYONE)

    await scene.wait(DAY)

    night = await series.night()
    assert series.stages == ["finished", "open"]
    assert night.series.empty_nights == 0


async def test_a_league_that_nobody_enters_waits_two_days(scene):
    series = await WeeklySeries.open(scene, kind=EventFormat.LEAGUE)

    await scene.wait(2 * DAY)
    assert series.stages == ["open"]
    await scene.wait(3 * HOUR)

    night = await series.night()
    assert night.starts_at == FIRST_START + WEEK
    assert night.series.empty_nights == 1


async def test_the_next_night_needs_no_room_and_spares_the_organisers_draft(scene):
    series = await WeeklySeries.open(scene)
    for _ in range(9):
        await scene.open_event(DAY)
    events = Events.of(scene.club)
    ada = await scene.person(ADA)
    draft = await events.new_draft(GUILD, 1, ada, "Other", EventFormat.NIGHT)
    await events.add(draft)

    await series.skip()

    kept_draft = await events.find_draft_of(GUILD, ADA)
    assert series.stages == ["cancelled", "open"]
    assert kept_draft.id == draft.id


@pytest.mark.parametrize("how", ["erased", "barred", "left"])
@pytest.mark.parametrize("is_handed_over", [False, True])
async def test_it_ends_without_an_organiser_unless_handed_over(
    scene, how, is_handed_over
):
    series = await WeeklySeries.open(scene)
    night = await series.night()
    if how == "erased":
        await erasure.erase(scene.club, ADA)
    elif how == "barred":
        bar(scene, ADA)
        await scene.club.changes.withdraw(night.organiser, GUILD)
    else:
        await leave_the_server(scene, ADA)

    night = await series.night()
    assert night.stage is EventStage.OPEN
    assert not night.repeats

    if is_handed_over:
        manager = Caller(BEN, manager=True)
        await Events.of(scene.club).hand_over(night, manager, CLEO, NAMES[CLEO])
    await scene.wait(DAY)
    assert ("open" in series.stages) == is_handed_over


async def test_a_bar_that_is_over_by_the_end_of_the_night_ends_nothing(scene):
    series = await WeeklySeries.open(scene)
    night = await series.night()
    barred = bar(scene, ADA)
    await scene.club.changes.withdraw(night.organiser, GUILD)

    barred.clear()
    await scene.wait(DAY)

    assert series.stages == ["cancelled", "open"]


async def test_nobody_who_is_erased_barred_or_gone_is_invited(scene):
    series = await WeeklySeries.open(scene)
    for user_id in EVERYONE:
        await series.invite(user_id)
    await erasure.erase(scene.club, BEN)
    bar(scene, CLEO)
    await leave_the_server(scene, DEV)

    await series.skip()

    night = await series.night()
    (invitation,) = night.calls
    assert invitation.players == (night.player_of(ADA),)
    assert list(night.people) == [night.player_of(ADA)]
    assert NAMES[BEN] not in scene.everything_stored()


async def test_a_wish_that_comes_as_a_night_ends_applies_to_the_next(scene):
    series = await WeeklySeries.open(scene)
    await series.invite(BEN)
    ended = await series.skip()

    night = await series_service.stop_inviting(scene.club, ended, BEN)

    assert night.series.number == 2
    assert night.invited == []
    assert night.calls == []


async def test_somebody_barred_is_not_seated_even_before_they_are_withdrawn(scene):
    series = await WeeklySeries.open(scene)
    await series.check_in(*EVERYONE)
    bar(scene, DEV)

    await scene.wait(5 * MINUTE)

    night = await series.night()
    assert night.rounds == []
    assert len(night.players_who_are(Attendance.READY)) == 3


def test_the_standings_go_by_points_and_then_by_wins():
    def total(name, points, wins):
        return SeriesTotal(0, 0, name, Fraction(points), wins, nights=2)

    totals = [
        total("A", 20, 0),
        total("B", 20, 1),
        total("C", 24, 0),
        total("D", 20, 0),
    ]

    places = [(standing.place, standing.total.name) for standing in rank_totals(totals)]

    assert places == [(1, "C"), (2, "B"), (3, "A"), (3, "D")]
