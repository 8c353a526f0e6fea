"""The events' largest screens, for the test against Discord's limits."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from club.events.event import (
    MAX_ENTRANTS,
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
from club.events.repeating import propose_series
from club.events.schedule import Cadence
from club.events.series_service import SeriesView
from club.events.series_standings import SeriesTotal, rank_totals
from club.people.players import Caller, ClubPlayer, Person
from club.tables.pace import Limits
from club.tables.views import view_table
from cogs.events.screens import (
    between_games,
    board,
    forms,
    managing,
    notices,
    panel,
    personal,
    questions,
    repeating,
    series,
    standings,
)
from cogs.events.spreadsheet import results_file
from cogs.table.screens import menus
from game.rules import Rules

USER = 10**18
NOW = 1_800_000_000


@cache
def full_event(names, entrants, has_threads):
    people = {
        key: Person(ClubPlayer(key, USER + key), names[key % len(names)])
        for key in range(1, entrants + 1)
    }
    crews = [tuple(range(first, first + 4)) for first in range(1, entrants, 4)]

    def new_round(is_over):
        games = [
            EventGame(
                f"{crew[0]:016x}",
                "Midnight Compass 12-50",
                crew,
                USER if has_threads else None,
            )
            for crew in crews
        ]
        if is_over:
            for game in games:
                game.results = {
                    player_id: EventResult(-1000 * player_id, 1 + seat // 2)
                    for seat, player_id in enumerate(game.players)
                }
        return EventRound(games)

    rounds = [new_round(is_over=True) for _ in range(11)]
    rounds.append(new_round(is_over=False))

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
        rounds=rounds,
    )


def games_with_leagues(table, league):
    """Yield the list of games of an absent entrant, with few tables and with many."""
    view = view_table(table, table.occupant_of(table.seats[0]).player.user_id)
    for table_count in (0, 5, 35):
        views = [replace(view, id=f"{key:016x}") for key in range(table_count)]
        sections = [
            between_games.league_section(
                replace(league, id=f"{key:016x}"), USER + 2, USER
            )
            for key in range(30)
        ]
        yield menus.games(views, {}, coming_games=sections)


def series_screens(signing_up, over):
    zone = "America/Argentina/ComodRivadavia"
    lone = replace(signing_up, starts_at=NOW)
    weekly = propose_series(lone, Cadence.WEEKLY, zone)
    weekly.skipped_days = tuple(weekly.later_days(NOW))
    night = replace(lone, series=weekly, starts_at=NOW + 3600)
    abandoned = replace(night, series=replace(weekly, lacks_organiser=True))
    totals = [
        SeriesTotal(key, USER + key, person.name, Fraction(9999, 2), 100, 100)
        for key, person in night.people.items()
    ]
    view = SeriesView(night, rank_totals(totals), USER + 1, True, is_invited=True)

    yield series.series_screen(view, page=3)
    yield repeating.zone_first(lone)
    yield repeating.repeat_page(lone, zone, NOW, "en-US")
    yield repeating.repeat_page(night, zone, NOW, "en-US", "?")
    yield questions.cancel(night, NOW)
    yield questions.end_series(night)
    yield board.board(abandoned)
    yield standings.podium(replace(over, series=weekly))
    yield forms.new_event("UTC", NOW, Rules(), round_days=14, draft=lone)


def worst_screens(table):
    names = tuple(person.name for person in table.people.values())
    full = full_event(names, MAX_ENTRANTS, has_threads=False)
    yield from games_with_leagues(table, full)
    if table.game or not table.is_live:
        return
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
    events = (
        full,
        full_event(names, 32, has_threads=True),
        signing_up,
        replace(signing_up, checking_in=True),
        replace(signing_up, kind=EventFormat.LEAGUE, limits=Limits(turn_hours=6)),
        replace(full, trouble=Trouble.NO_PERMISSION),
        over,
    )
    means = panel.PanelFacts(
        may_open_threads=False, may_list=False, is_in_event_channel=True
    )
    for event in events:
        yield board.board(event)
        yield personal.event_details(event, Caller(USER + 1), page=3, in_server=True)
        yield personal.my_status(event, USER + 1)
        yield panel.organiser_panel(event, means, "?")
        yield questions.next_round(event)
        yield forms.event_format(event)
        yield questions.postpone(event, NOW)

    yield from series_screens(signing_up, over)

    called = [USER * 9 + number for number in range(50)]
    for topic in EventTopic:
        event = over if topic is EventTopic.ENDED else full
        yield notices.event_notice(event, topic, called)

    listed = [
        ListedEvent(
            id=f"{key:016x}",
            stage=EventStage.OPEN,
            name=full.name,
            kind=EventFormat.NIGHT,
            channel_id=USER,
            starts_at=NOW,
            is_theirs=True,
            organiser_user_id=None,
        )
        for key in range(30)
    ]
    yield standings.podium(over)
    yield results_file(over)
    yield personal.event_list(listed, 1)
    yield panel.which_event(listed)
    yield panel.handed_over(full)

    yield questions.hurry(full, full.running_games[0])
    yield questions.remove(full, 1)
    yield questions.readmit(full, 1)
    yield questions.open_check_in(full)
    yield questions.move(full)
    yield questions.end_early(full)
    yield questions.cancel(full, NOW)

    yield forms.new_event("UTC", NOW, Rules(hand_sizes=(10, 9) * 10), round_days=14)
    yield forms.postpone(full, "UTC", NOW)
    yield forms.hand_over(full)
    yield managing.organisers(EventSettings(organiser_roles=tuple(called[:10])))
