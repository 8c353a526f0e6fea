"""What one person sees of events: the list, their own part in one, and its whole standings."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from club.events.event import Attendance, Event, EventStage, ListedEvent
from club.events.organising import runs
from club.events.standings import points, standings
from club.people.players import Caller
from cogs.core.routes import CHOSEN
from cogs.events import routes
from cogs.events.screens import standings as results
from cogs.events.screens import ties, words
from cogs.i18n import _
from cogs.table import routes as table
from cogs.ui.controls import (
    Button,
    Choices,
    MenuOption,
    button,
    menu,
    page_buttons,
    row,
)
from cogs.ui.names import plain, safe
from cogs.ui.parts import Screen, screen
from cogs.ui.text import dotted, lines, relative_time, small

EVENTS_A_PAGE, LINES_A_PAGE = 8, 10


def events(listed: Sequence[ListedEvent], page: int) -> Screen:
    page = _within(page, len(listed), EVENTS_A_PAGE)
    shown = listed[page * EVENTS_A_PAGE :][:EVENTS_A_PAGE]
    none = _(
        "There are none yet. `/skullking event new` makes a game night or a league."
    )
    return screen(
        "### " + _("Events"),
        lines(*map(_in_a_list, shown)) or none,
        menu(routes.event(CHOSEN), _("Open an event…"), event_choices(shown)),
        *page_buttons(routes.events, page, len(listed) > (page + 1) * EVENTS_A_PAGE),
    )


def event_choices(listed: Sequence[ListedEvent]) -> Choices:
    return {
        each.id: MenuOption(
            label=plain(each.name, words.LONGEST_NAME),
            description=dotted(_(words.KINDS[each.kind]), _stage(each)),
        )
        for each in listed
    }


def _stage(listed: ListedEvent) -> str | None:
    return {
        EventStage.FINISHED: _("finished"),
        EventStage.CANCELLED: _("cancelled"),
    }.get(listed.stage)


def _in_a_list(listed: ListedEvent) -> str:
    where = _stage(listed) or f"<#{listed.channel_id}>"
    about = dotted(_(words.KINDS[listed.kind]), relative_time(listed.starts_at), where)
    return lines(f"**{safe(listed.name, words.LONGEST_NAME)}**", small(about))


def my_part(shown: Event, user_id: int, has_left: bool = False) -> Screen:
    """`has_left` is about their game of this round."""
    player_id = shown.player_of(user_id)
    timing = lines(words.what_is_next(shown), words.warning(shown))
    return screen(
        lines(
            f"### {words.title(shown)}",
            _my_state(shown, player_id, has_left),
            small(timing),
        ),
        row(*_my_buttons(shown, player_id, has_left)),
    )


def event(
    shown: Event, caller: Caller, page: int, in_server: bool, has_left: bool = False
) -> Screen:
    player_id, names = shown.player_of(caller.user_id), shown.names
    ranked = standings(shown) if results.rounds_counted(shown) else []
    page, is_over = (
        _within(page, len(ranked), LINES_A_PAGE),
        shown.stage is EventStage.FINISHED,
    )
    on_page = ranked[page * LINES_A_PAGE :][:LINES_A_PAGE]
    on_page += [
        each for each in ranked if each.player_id == player_id and each not in on_page
    ]
    listed = (
        lines(
            results.line(each, names, is_over, each.player_id == player_id),
            results.detail(each),
        )
        for each in on_page
    )
    if shown.over:
        state = results.headline(shown) if is_over else _("The event is cancelled.")
    else:
        state = lines(
            _my_state(shown, player_id, has_left),
            small(words.what_is_next(shown)),
            words.warning(shown),
        )
    may_run = in_server and not shown.over and runs(shown, caller)
    return screen(
        lines(
            f"### {words.title(shown)}",
            words.terms(shown),
            None if shown.over else small(f"<#{shown.channel_id}>"),
        ),
        state,
        row(*_my_buttons(shown, player_id, has_left)) if in_server else None,
        lines(*listed),
        *page_buttons(
            partial(routes.event, shown.id),
            page,
            len(ranked) > (page + 1) * LINES_A_PAGE,
        ),
        small(ties.used(shown)),
        small(results.how_points_work(shown)),
        row(
            button(_("Download CSV"), routes.event_csv(shown.id)) if ranked else None,
            button(_("Organise"), routes.organise(shown.id)) if may_run else None,
        ),
    )


def _within(page: int, count: int, size: int) -> int:
    return max(0, min(page, (count - 1) // size))


def _entry_of(shown: Event, player_id: int | None, has_left: bool) -> Attendance | None:
    """Someone who has left their game is as good as absent, which the event learns when that ends."""
    entry, game = shown.entries.get(player_id or -1), shown.game_of(player_id)
    is_away = has_left and game is not None and player_id not in game.returned
    return Attendance.ABSENT if is_away and entry is Attendance.READY else entry


def _my_state(shown: Event, player_id: int | None, has_left: bool) -> str:
    entry = _entry_of(shown, player_id, has_left)
    if shown.over:
        return _("The event is over.")
    if entry is None or entry is Attendance.GONE:
        return _("You are not in this event.")
    if entry is Attendance.REMOVED:
        return _("The organiser has removed you from this event.")
    this_round = (
        _("You have left your game.") if has_left else _this_round(shown, player_id)
    )
    is_playing = shown.game_of(player_id) is not None and not has_left
    if not shown.rounds_left or (is_playing and entry is Attendance.READY):
        return this_round
    if shown.final_is_next:
        ready = _(
            "If you are among the top four who are here, I will call you to the final."
        )
    else:
        ready = _(
            "You are in. I will call you to your table for round {number}.",
            number=len(shown.rounds) + 1,
        )
    next_round = {
        Attendance.AWAITED: _(
            "You have entered. Check in during the last 15 minutes before the start."
        ),
        Attendance.READY: ready,
        Attendance.ABSENT: _("You are not seated until you say that you are back."),
        Attendance.WITHDRAWN: _(
            "You have withdrawn from the rounds to come. Your points stand."
        ),
    }
    return lines(this_round, next_round[entry])


def _this_round(shown: Event, player_id: int | None) -> str:
    if not shown.running:
        return ""
    game = next(
        (each for each in shown.rounds[-1].games if player_id in each.players), None
    )
    if not (game and player_id):
        if shown.rounds[-1].is_final:
            return lines(_("The final is being played."), small(ties.for_a_seat(shown)))
        return _("This round began without you, and gives you 0 points.")
    if not game.results:
        return _("Your table is {table}.", table=words.place_of(game))
    return _(
        "Your game gave you {points} points. Tables still playing: {count}.",
        points=results.points_text(
            points(game.results[player_id], [*game.results.values()])
        ),
        count=len(shown.running),
    )


def _my_buttons(
    shown: Event, player_id: int | None, has_left: bool
) -> list[Button | None]:
    entry, game = (
        _entry_of(shown, player_id, has_left),
        None if has_left else shown.game_of(player_id),
    )
    if shown.over or entry is Attendance.REMOVED:
        return []
    hand = (
        button(_("My hand"), table.hand(game.table_id), ButtonStyle.primary, emoji="🃏")
        if game
        else None
    )
    if not shown.rounds_left:
        return [hand]
    labels = {
        None: _("Enter") if shown.takes_entries else None,
        Attendance.AWAITED: None if shown.awaits_check_in else _("Check in"),
        Attendance.READY: None,
    }
    label = labels.get(entry, _("I'm back"))
    return [
        hand,
        button(label, routes.attend(shown.id), ButtonStyle.success) if label else None,
        button(_("Withdraw"), routes.withdraw(shown.id))
        if player_id in shown.entrants
        else None,
    ]
