"""What follows the end of a night: the next night, or the end of the series.

The next night is saved in the transaction that ends the one before it. Whenever the bot
stops, a series thus has exactly one open night.
"""

from hashlib import sha256

from club.events.event import Event, EventStage, EventTopic
from club.events.invitations import send_invitations
from club.events.notices import add_notices
from club.events.rounds import schedule_next_round
from club.events.series import (
    MAX_EMPTY_NIGHTS,
    NextNight,
    Series,
    SeriesEnding,
    Turnout,
)

_ID_HEX_DIGITS = 16


def pass_series_on(ended: Event, now: float) -> Event | None:
    """Return the night that follows an event which has just ended, if one does.

    The ended night gives up its list of those who are invited.
    """
    series = ended.series
    if series is None:
        return None

    if series.ending is None:
        series.ending = _find_ending(series)
    if series.ending is SeriesEnding.NOBODY_CAME:
        add_notices(ended, EventTopic.SERIES_STOPPED, [ended.organiser])

    next_night = None
    if series.ending is None:
        next_night = _build_next_night(ended, series, now)
        series.followed_by = NextNight(next_night.id, next_night.starts_at)
    series.invited = []
    return next_night


def _find_ending(series: Series) -> SeriesEnding | None:
    if series.lacks_organiser:
        return SeriesEnding.NO_ORGANISER
    if _count_empty_nights(series) >= MAX_EMPTY_NIGHTS:
        return SeriesEnding.NOBODY_CAME
    return None


def _count_empty_nights(series: Series) -> int:
    """Return how many nights in a row nobody came to, up to the one that has ended.

    A night that was cancelled, or that nobody could come to, leaves the count as it is.
    """
    if series.turnout is Turnout.SOMEBODY:
        return 0
    if series.turnout is Turnout.NOBODY and series.has_lapsed:
        return series.empty_nights + 1
    return series.empty_nights


def _build_next_night(ended: Event, series: Series, now: float) -> Event:
    day = series.next_day(now)
    starts_at = series.schedule.start_on(day)
    next_series = Series(
        id=series.id,
        number=series.number + 1,
        schedule=series.schedule,
        day=day,
        skipped_days=tuple(later for later in series.skipped_days if later > day),
        invited=list(series.invited),
        empty_nights=_count_empty_nights(series),
    )
    player_ids = [ended.organiser, *series.invited]
    night = Event(
        id=_derive_id(next_series),
        guild_id=ended.guild_id,
        stage=EventStage.OPEN,
        series=next_series,
        organiser=ended.organiser,
        people={player_id: ended.people[player_id] for player_id in player_ids},
        name=ended.name,
        kind=ended.kind,
        channel_id=ended.channel_id,
        language=ended.language,
        planned_rounds=ended.planned_rounds,
        has_final=ended.has_final,
        stored_rules=ended.stored_rules,
        limits=ended.limits,
        break_minutes=ended.break_minutes,
        round_days=ended.round_days,
        listed=ended.listed,
        announced_start=starts_at,
    )
    schedule_next_round(night, starts_at, now)
    send_invitations(night)
    return night


def _derive_id(series: Series) -> str:
    """Return a night's id, which is the same if a restore has it opened again.

    Its buttons and its entry among the server's scheduled events then stay good.
    """
    digest = sha256(f"{series.id}:{series.number}".encode()).hexdigest()
    return digest[:_ID_HEX_DIGITS]
