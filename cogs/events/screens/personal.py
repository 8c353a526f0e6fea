"""The private screens that any member can open.

They are the list of events, an event's details, and the member's status in an event.
"""

from collections.abc import Sequence
from functools import partial

from club.events.event import Event, EventStage, ListedEvent
from club.events.organising import may_run
from club.events.standings import EventStanding, standings
from club.people.players import Caller
from cogs.core.routes import CHOSEN
from cogs.events import routes
from cogs.events.screens import series_words, ties, words
from cogs.events.screens.own_status import describe_status, status_buttons
from cogs.events.screens.standings import (
    explain_points,
    has_finished_round,
    standing_details,
    standing_line,
    winners_headline,
)
from cogs.ui.controls import (
    Choices,
    MenuOption,
    button,
    menu,
    page_buttons,
    page_of,
    row,
)
from cogs.ui.parts import Part, Screen, screen
from presentation.i18n import _
from presentation.names import escaped_name, name_for_label
from presentation.text import join_lines, join_with_dots, relative_time, small_print

EVENTS_PER_PAGE = 8
STANDINGS_PER_PAGE = 10


# The list of events


def event_list(listed_events: Sequence[ListedEvent], page: int) -> Screen:
    """Return one page of the list of events, with a menu for opening one."""
    shown = page_of(listed_events, page, EVENTS_PER_PAGE)
    on_page = shown.items

    if on_page:
        text = join_lines(*(_describe_listed_event(listed) for listed in on_page))
    else:
        text = _(
            "There are none yet. `/skullking event new` makes a game night or a league."
        )
    return screen(
        "### " + _("Events"),
        text,
        menu(routes.event(CHOSEN), _("Open an event…"), event_choices(on_page)),
        *page_buttons(routes.events, shown.number, shown.has_more),
    )


def event_choices(listed_events: Sequence[ListedEvent]) -> Choices:
    choices = {}
    for listed in listed_events:
        kind = _(words.KIND_LABELS[listed.kind])
        choices[listed.id] = MenuOption(
            label=name_for_label(listed.name, words.MAX_EVENT_NAME_LENGTH),
            description=join_with_dots(kind, _ending_label(listed)),
        )
    return choices


def _describe_listed_event(listed: ListedEvent) -> str:
    name = escaped_name(listed.name, words.MAX_EVENT_NAME_LENGTH)
    kind = _(words.KIND_LABELS[listed.kind])
    ending_or_channel = _ending_label(listed) or f"<#{listed.channel_id}>"
    details = join_with_dots(kind, relative_time(listed.starts_at), ending_or_channel)
    return join_lines(f"**{name}**", small_print(details))


def _ending_label(listed: ListedEvent) -> str | None:
    if listed.stage is EventStage.FINISHED:
        return _("finished")
    if listed.stage is EventStage.CANCELLED:
        return _("cancelled")
    return None


# One event


def my_status(event: Event, user_id: int, has_left_game: bool = False) -> Screen:
    """Return where the user stands in an event, and what they can do next.

    `has_left_game` says whether they have left their table in the running round.
    """
    player_id = event.player_of(user_id)
    text = join_lines(
        f"### {words.event_name(event)}",
        describe_status(event, player_id, has_left_game),
        small_print(words.next_step_and_warning(event)),
    )
    return screen(text, row(*status_buttons(event, player_id, has_left_game)))


def event_details(
    event: Event,
    caller: Caller,
    page: int,
    in_server: bool,
    has_left_game: bool = False,
) -> Screen:
    """Return an event's format and rules, the caller's status, and some standings.

    In a DM, the buttons that work only in the server are left out. `has_left_game` says
    whether the caller has left their table in the running round.
    """
    player_id = event.player_of(caller.user_id)
    ranking = standings(event) if has_finished_round(event) else []

    heading = join_lines(f"### {words.event_name(event)}", words.describe_terms(event))
    if not event.is_over:
        heading = join_lines(heading, small_print(f"<#{event.channel_id}>"))

    own_buttons = status_buttons(event, player_id, has_left_game) if in_server else []
    other_buttons = []
    if ranking:
        other_buttons.append(button(_("Spreadsheet"), routes.event_csv(event.id)))
    if in_server and not event.is_over and may_run(event, caller):
        other_buttons.append(button(_("Organise"), routes.organise(event.id)))

    return screen(
        heading,
        _describe_outcome_or_status(event, player_id, has_left_game),
        row(*own_buttons),
        *_standings_page(event, ranking, page, player_id),
        small_print(ties.describe_all_ties(event)),
        small_print(explain_points(event)),
        row(*other_buttons),
        row(series_words.series_button(event) if in_server else None),
    )


def _describe_outcome_or_status(
    event: Event, player_id: int | None, has_left_game: bool
) -> str:
    if event.stage is EventStage.FINISHED:
        return winners_headline(event)
    if event.stage is EventStage.CANCELLED:
        return series_words.describe_cancellation(event)
    return join_lines(
        describe_status(event, player_id, has_left_game),
        small_print(words.describe_next_step(event)),
        words.trouble_warning(event),
    )


def _standings_page(
    event: Event, ranking: list[EventStanding], page: int, reader_id: int | None
) -> list[Part]:
    """Return one page of the standings, and the buttons that turn the page.

    `reader_id` is the player id of whoever is looking. Their line is on every page.
    """
    shown = page_of(ranking, page, STANDINGS_PER_PAGE)
    on_page = list(shown.items)
    for standing in ranking:
        if standing.player_id == reader_id and standing not in on_page:
            on_page.append(standing)

    names = event.names
    is_finished = event.stage is EventStage.FINISHED
    texts = []
    for standing in on_page:
        is_reader = standing.player_id == reader_id
        texts.append(
            standing_line(standing, names, with_medal=is_finished, is_reader=is_reader)
        )
        texts.append(standing_details(standing))

    id_for_page = partial(routes.event, event.id)
    arrows = page_buttons(id_for_page, shown.number, shown.has_more)
    return [join_lines(*texts), *arrows]
