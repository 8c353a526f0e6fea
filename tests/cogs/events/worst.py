"""For the test of every screen against Discord's limits."""

from dataclasses import replace
from functools import cache

from club.events.event import (
    MOST,
    Attendance,
    Event,
    EventFormat,
    EventGame,
    EventResult,
    EventRound,
    EventStage,
    EventTiebreak,
    EventTopic,
    ListedEvent,
    SeatTie,
    Trouble,
)
from club.events.organising import EventSettings
from club.people.players import Caller, ClubPlayer, Person
from cogs.events.screens import (
    board,
    calls,
    desk,
    forms,
    managing,
    personal,
    questions,
    standings,
)
from cogs.events.spreadsheet import results_file

USER, NOW = 10**18, 1_800_000_000


@cache
def full_event(names, entrants, has_threads):
    people = {
        key: Person(ClubPlayer(key, USER + key), names[key % len(names)])
        for key in range(1, entrants + 1)
    }
    crews = [tuple(range(first, first + 4)) for first in range(1, entrants, 4)]

    def round_(is_over):
        games = [
            EventGame(
                f"{crew[0]:016x}",
                "Midnight Compass 12-50",
                crew,
                USER if has_threads else None,
            )
            for crew in crews
        ]
        for game in games if is_over else ():
            game.results = {
                each: EventResult(-1000 * each, 1 + at // 2)
                for at, each in enumerate(game.players)
            }
        return EventRound(games)

    return Event(
        id="f" * 16,
        guild_id=USER,
        channel_id=USER,
        stage=EventStage.OPEN,
        kind=EventFormat.LEAGUE,
        name="".join(names)[:80],
        organiser=1,
        people=people,
        planned_rounds=12,
        has_final=True,
        next_at=NOW,
        seat_tie=SeatTie(tuple(people), EventTiebreak.LOTS),
        entries={
            key: Attendance.READY if key % 2 else Attendance.ABSENT for key in people
        },
        rounds=[*map(round_, [True] * 11 + [False])],
    )


def worst_screens(table):
    if table.game or not table.live:
        return
    names = tuple(each.name for each in table.people.values())
    full = full_event(names, MOST, False)
    signing_up = replace(
        full,
        kind=EventFormat.NIGHT,
        rounds=[],
        entries={
            key: Attendance.READY if key % 2 else Attendance.AWAITED
            for key in full.people
        },
    )
    over = replace(full, stage=EventStage.FINISHED, rounds=full.rounds[:-1])
    running = (
        full,
        full_event(names, 32, True),
        signing_up,
        replace(signing_up, checking_in=True),
    )
    for event in (*running, replace(full, trouble=Trouble.NO_PERMISSION), over):
        yield from (
            board.board(event),
            personal.event(event, Caller(USER + 1), 3, True),
            personal.my_part(event, USER + 1),
        )
        yield from (
            desk.desk(event, desk.Means(False, False, True), "?"),
            questions.next_round(event),
        )
        yield from (forms.event_format(event), questions.postpone(event, NOW))
    called = [USER * 9 + each for each in range(50)]
    yield from (
        calls.call(over if topic is EventTopic.ENDED else full, topic, called)
        for topic in EventTopic
    )
    listed = [
        ListedEvent(
            f"{key:016x}",
            EventStage.OPEN,
            full.name,
            EventFormat.NIGHT,
            USER,
            NOW,
            True,
            None,
        )
        for key in range(30)
    ]
    yield from (
        standings.podium(over),
        results_file(over),
        personal.events(listed, 1),
        desk.which_event(listed),
    )
    yield from (
        desk.handed_over(full),
        questions.hurry(full, full.running[0]),
        questions.remove(full, 1),
        questions.readmit(full, 1),
    )
    yield from (
        ask(full)
        for ask in (
            questions.open_check_in,
            questions.move,
            questions.end_early,
            questions.cancel,
        )
    )
    yield from (
        forms.new_event("UTC", NOW),
        forms.postpone(full, "UTC", NOW),
        forms.event_rules(full),
        forms.hand_over(full),
    )
    yield managing.organisers(EventSettings(organiser_roles=tuple(called[:10])))
