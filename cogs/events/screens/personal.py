"""What one person sees of events: the list, their own part in one, and its whole standings."""

from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from club.events.event import Entry, Event, Listed, Stage
from club.events.organising import runs
from club.events.standings import points, standings
from club.people.players import Caller
from cogs.core.verbs import CHOSEN
from cogs.events import verbs
from cogs.events.screens import standings as results
from cogs.events.screens import words
from cogs.i18n import _
from cogs.table import verbs as table
from cogs.ui.controls import Button, Choice, Choices, button, menu, page_buttons, row
from cogs.ui.names import plain, safe
from cogs.ui.parts import Screen, screen
from cogs.ui.text import dotted, lines, relative_time, small

EVENTS_A_PAGE, LINES_A_PAGE = 8, 10


def events(listed: Sequence[Listed], page: int) -> Screen:
    page = _within(page, len(listed), EVENTS_A_PAGE)
    shown = listed[page * EVENTS_A_PAGE :][:EVENTS_A_PAGE]
    none = _("There are none yet. `/skullking event new` makes a game night or a league.")
    return screen(
        "### " + _("Events"),
        lines(*map(_in_a_list, shown)) or none,
        menu(verbs.event(CHOSEN), _("Open an event…"), event_choices(shown)),
        *page_buttons(verbs.events, page, len(listed) > (page + 1) * EVENTS_A_PAGE),
    )


def event_choices(listed: Sequence[Listed]) -> Choices:
    return {
        each.id: Choice(
            label=plain(each.name, words.LONGEST_NAME),
            description=dotted(_(words.KINDS[each.kind]), _stage(each)),
        )
        for each in listed
    }


def _stage(listed: Listed) -> str | None:
    return {Stage.FINISHED: _("finished"), Stage.CANCELLED: _("cancelled")}.get(listed.stage)


def _in_a_list(listed: Listed) -> str:
    where = _stage(listed) or f"<#{listed.channel_id}>"
    about = dotted(_(words.KINDS[listed.kind]), relative_time(listed.starts_at), where)
    return lines(f"**{safe(listed.name, words.LONGEST_NAME)}**", small(about))


def my_part(shown: Event, user_id: int) -> Screen:
    player_id = shown.player_of(user_id)
    timing = lines(words.what_is_next(shown), words.warning(shown))
    return screen(
        lines(f"### {words.title(shown)}", _my_state(shown, player_id), small(timing)),
        row(*_my_buttons(shown, player_id)),
    )


def event(shown: Event, caller: Caller, page: int, in_server: bool) -> Screen:
    player_id, names = shown.player_of(caller.user_id), shown.names
    ranked = standings(shown) if results.rounds_counted(shown) else []
    page, is_over = _within(page, len(ranked), LINES_A_PAGE), shown.stage is Stage.FINISHED
    on_page = ranked[page * LINES_A_PAGE :][:LINES_A_PAGE]
    on_page += [each for each in ranked if each.player_id == player_id and each not in on_page]
    listed = (
        lines(results.line(each, names, is_over, each.player_id == player_id), results.detail(each))
        for each in on_page
    )
    if shown.over:
        state = results.headline(shown) if is_over else _("The event is cancelled.")
    else:
        state = lines(_my_state(shown, player_id), small(words.what_is_next(shown)), words.warning(shown))
    may_run = in_server and not shown.over and runs(shown, caller)
    return screen(
        lines(
            f"### {words.title(shown)}",
            words.terms(shown),
            None if shown.over else small(f"<#{shown.channel_id}>"),
        ),
        state,
        row(*_my_buttons(shown, player_id)) if in_server else None,
        lines(*listed),
        *page_buttons(partial(verbs.event, shown.id), page, len(ranked) > (page + 1) * LINES_A_PAGE),
        small(results.how_points_work()),
        row(
            button(_("Download CSV"), verbs.event_csv(shown.id)) if ranked else None,
            button(_("Organise"), verbs.organise(shown.id)) if may_run else None,
        ),
    )


def _within(page: int, count: int, size: int) -> int:
    return max(0, min(page, (count - 1) // size))


def _my_state(shown: Event, player_id: int | None) -> str:
    if shown.over:
        return _("The event is over.")
    entry = shown.entries.get(player_id or -1)
    game = shown.game_of(player_id) if entry is not Entry.REMOVED else None
    seat = _("Your table is {table}.", table=words.place_of(game)) if game else _my_result(shown, player_id)
    if entry is None or entry is Entry.GONE:
        return _("You are not in this event.")
    if entry is Entry.REMOVED:
        return _("The organiser has removed you from this event.")
    if not shown.rounds_left:
        return seat or _("The last round is being played.")
    if entry is Entry.READY and seat:
        return seat
    if entry is Entry.READY and shown.final_is_next:
        return _("If you are among the top four who are here, I will call you to the final.")
    return lines(
        seat,
        {
            Entry.AWAITED: _("You have entered. Check in during the last 15 minutes before the start."),
            Entry.READY: _("You are in. I will call you to your table when the round starts."),
            Entry.ABSENT: _("You are not seated until you say that you are back."),
            Entry.WITHDRAWN: _("You have withdrawn from the rounds to come. Your points stand."),
        }[entry],
    )


def _my_result(shown: Event, player_id: int | None) -> str:
    """While other tables are still playing."""
    for game in shown.rounds[-1].games if shown.running else ():
        if game.results and player_id in game.results:
            won = points(game.results[player_id], [*game.results.values()])
            return _(
                "Your game gave you {points} points. Tables still playing: {count}.",
                points=results.points_text(won),
                count=len(shown.running),
            )
    return ""


def _my_buttons(shown: Event, player_id: int | None) -> list[Button | None]:
    entry, game = shown.entries.get(player_id or -1), shown.game_of(player_id)
    if shown.over or entry is Entry.REMOVED:
        return []
    hand = button(_("My hand"), table.hand(game.table_id), ButtonStyle.primary, emoji="🃏") if game else None
    if not shown.rounds_left:
        return [hand]
    labels = {
        None: _("Enter") if shown.takes_entries else None,
        Entry.AWAITED: None if shown.awaits_check_in else _("Check in"),
        Entry.READY: None,
    }
    label = labels.get(entry, _("I'm back"))
    return [
        hand,
        button(label, verbs.attend(shown.id), ButtonStyle.success) if label else None,
        button(_("Withdraw"), verbs.withdraw(shown.id)) if player_id in shown.entrants else None,
    ]
