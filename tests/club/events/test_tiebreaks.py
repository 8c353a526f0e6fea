"""How ties are broken, both for a seat in an event's final and in the final itself."""

from collections import Counter

from club.events.event import (
    Attendance,
    Event,
    EventFormat,
    EventGame,
    EventResult,
    EventRound,
    EventStage,
    EventTiebreak,
    SeatTie,
)
from club.events.standings import choose_finalists, ties_in_the_final, winners

SIX = range(1, 7)


def game(totals):
    """Return a finished game in which the players scored those totals."""
    results = {
        player: EventResult(total, 1 + sum(other > total for other in totals.values()))
        for player, total in totals.items()
    }
    return EventGame("table", "Jade Heron", tuple(totals), results=results)


def after_one_round(*tables, event_id="event"):
    return Event(
        id=event_id,
        guild_id=1,
        channel_id=1,
        name="Friday Plunder",
        kind=EventFormat.NIGHT,
        organiser=1,
        stage=EventStage.OPEN,
        planned_rounds=1,
        has_final=True,
        entries={player: Attendance.READY for totals in tables for player in totals},
        rounds=[EventRound([game(totals) for totals in tables])],
    )


def six_level(event_id="event"):
    return after_one_round({1: 0, 2: 0, 3: 0}, {4: 0, 5: 0, 6: 0}, event_id=event_id)


def test_lots_favour_nobody_among_six_who_tie_for_four_seats():
    seats = Counter()

    for number in range(300):
        seats.update(choose_finalists(six_level(f"event {number}"), SIX).players)

    assert all(170 < seats[player] < 230 for player in SIX), seats


def test_the_lots_do_not_depend_on_the_order_of_entering():
    event = six_level()
    drawn = choose_finalists(event, SIX)

    event.entries = dict(reversed(event.entries.items()))

    assert choose_finalists(event, SIX) == drawn
    assert drawn.tie.decided_by is EventTiebreak.LOTS
    assert set(drawn.tie.players) == set(SIX)


def test_lots_are_drawn_only_among_those_who_are_level_at_the_cut():
    event = after_one_round({1: 0, 2: 0, 3: 30}, {4: 0, 5: 0, 6: 30})

    chosen = choose_finalists(event, SIX)

    assert set(chosen.players[:2]) == {3, 6}
    assert set(chosen.tie.players) == {1, 2, 4, 5}


def test_the_lead_decides_a_seat_before_lots_do():
    event = after_one_round({1: 0, 2: 10, 3: 50}, {4: 0, 5: 10, 6: 20})

    chosen = choose_finalists(event, ready=[1, 2, 3, 4, 6])

    assert 1 not in chosen.players
    assert chosen.tie == SeatTie((4, 1), EventTiebreak.LEAD)


def test_a_tie_that_costs_nobody_a_seat_needs_no_tiebreak():
    chosen = choose_finalists(six_level(), ready=[1, 2, 3, 4])

    assert chosen.tie is None


def test_a_tied_final_goes_to_points_then_to_the_lead_and_is_otherwise_shared():
    outcomes = []
    for tied in ((2, 3), (3, 6), (1, 4)):
        event = after_one_round({1: 0, 2: 0, 3: 30}, {4: 0, 5: 0, 6: 30})
        if tied == (3, 6):
            event.rounds[0].games[1] = game({4: 0, 5: 0, 6: 60})
        event.rounds.append(
            EventRound([game({**dict.fromkeys(tied, 20), 5: 0})], is_final=True)
        )

        (tie,) = ties_in_the_final(event)
        outcomes.append((winners(event), tie.decided_by))

    assert outcomes == [
        ([3], EventTiebreak.POINTS),
        ([6], EventTiebreak.LEAD),
        ([1, 4], None),
    ]
