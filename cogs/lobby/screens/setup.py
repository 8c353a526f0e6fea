"""Setup, the private screen for a lobby's pace, rules, seats and time.

The common choices come first. Single rules are changed one tap further, on the screen
of `cogs.house`, which is the bot's only editor of rules.
"""

from enum import Enum, StrEnum, auto

from discord import ButtonStyle, ui

from club.tables.lengths import Length, preset_for_async
from club.tables.pace import AsyncClock, Pace
from club.tables.seat import Control
from club.tables.views import TableView
from cogs.house import routes as house_routes
from cogs.lobby import routes
from cogs.lobby.screens import lengths, words
from cogs.lobby.screens.timing import NO_START
from cogs.settings import routes as settings_routes
from cogs.ui.controls import Button, MenuOption, button, menu, menu_of_many, row
from cogs.ui.parts import Item, Part, Row, Screen, divider, screen
from cogs.ui.rule_choices import CUSTOM, preset_choices
from cogs.ui.settings_parts import headed
from game.presets import PRESETS
from game.rules import MIN_SEATS
from presentation.i18n import N_, _
from presentation.names import name_for_label
from presentation.options import (
    CASUAL,
    CLOCKS,
    LEVELS,
    PACES,
    rules_in_brief,
    schedule_text,
    whether_rated,
)
from presentation.text import join_lines, join_with_dots, small_print

START_BY_HAND = 0
"""The choice, in the menu of numbers of players, for no automatic start."""

_CLOCK_DESCRIPTIONS = {
    AsyncClock.ONCE_A_DAY: N_("One look a day is enough"),
    AsyncClock.BRISK: N_("Everyone looks in two or three times a day"),
    AsyncClock.RAPID: N_("Everyone looks in every few hours"),
}


class TableSwitch(StrEnum):
    """The things that can be ticked for a table, and that are no rules of the game."""

    CASUAL = "casual"
    THREAD = "thread"
    NO_LEAVERS = "no_leavers"


class Topic(Enum):
    """The parts of Setup, from top to bottom."""

    PACE = auto()
    RULES = auto()
    SEATS = auto()
    TIME = auto()
    TABLE = auto()


def setup_for_host(
    view: TableView, note: str = "", about: Topic = Topic.PACE
) -> Screen:
    """Return Setup with its controls, for the host or a manager.

    The note goes with the topic that it is about, because the top of the screen may be
    out of sight on a phone.
    """
    parts_by_topic: dict[Topic, list[Part]] = {
        Topic.PACE: [_describe_pace(view), _pace_menu(view), _length_menu(view)],
        Topic.RULES: [
            _describe_rules(view),
            _preset_menu(view),
            row(_house_rules_button(view)),
        ],
        Topic.SEATS: [
            _describe_seats(view),
            _reserve_menu(view),
            _level_menu(view),
            _remove_menu(view),
        ],
        Topic.TIME: [
            join_lines(_describe_time(view), _request_for_zone(view)),
            _clock_menu(view),
            _start_with_menu(view),
            _time_buttons(view),
        ],
        Topic.TABLE: [_describe_table(view), _table_switches_menu(view)],
    }
    parts_by_topic[about].append(note)

    parts: list[Part] = [_title(view)]
    for topic_parts in parts_by_topic.values():
        parts += [divider(), *topic_parts]

    start = None
    if words.player_count(view) >= MIN_SEATS:
        start = button(_("Start"), routes.start(view.id), ButtonStyle.primary)
    return screen(*parts, below=[row(start)])


def setup_for_guest(view: TableView, note: str = "") -> Screen:
    """Return what is set, for someone who may not change it."""
    host = words.host_name(view)
    who_decides = _("Only the host, {host}, can change this.", host=host)
    parts: list[Part] = [join_lines(_title(view), note, small_print(who_decides))]
    for describe in (
        _describe_pace,
        _describe_rules,
        _describe_seats,
        _describe_time,
        _describe_table,
    ):
        parts += [divider(), describe(view)]
    return screen(*parts, below=[row(_house_rules_button(view))])


def _title(view: TableView) -> str:
    return "### " + join_with_dots(_("Setup"), view.name)


def _option(label: str, description: str) -> MenuOption:
    option = MenuOption(label=label)
    if description:
        option["description"] = description
    return option


# The pace, and the length of the game


def _describe_pace(view: TableView) -> str:
    if view.is_live:
        meaning = _("Everyone plays now, in one sitting.")
    else:
        meaning = _("Everyone plays when they have time.")
    return headed(
        _("Pace"), join_lines(lengths.pace_and_length(view), small_print(meaning))
    )


def _pace_menu(view: TableView) -> Item | None:
    choices = {}
    for pace in Pace:
        estimate = lengths.in_brief(view, view.rules, pace)
        choices[pace] = _option(_(PACES[pace]), estimate)
    return menu(routes.pace(view.id), _("Pace"), choices, chosen=view.pace)


def _length_menu(view: TableView) -> Item | None:
    """Return an async game's two lengths, and its schedule if that is neither."""
    if view.is_live:
        return None
    choices: dict[str, MenuOption] = {}
    for length, name in lengths.LENGTHS.items():
        rules = length.applied_to(view.rules)
        label = join_with_dots(_(name), schedule_text(rules.hand_sizes))
        choices[length] = _option(label, lengths.in_brief(view, rules, view.pace))

    chosen = Length.of(view.rules) or CUSTOM
    if chosen == CUSTOM:
        label = schedule_text(view.rules.hand_sizes)
        choices[CUSTOM] = _option(label, lengths.in_brief(view, view.rules, view.pace))
    return menu(routes.length(view.id), _("Length"), choices, chosen)


# The rules


def _describe_rules(view: TableView) -> str:
    return headed(_("Rules"), rules_in_brief(view.rules))


def _preset_menu(view: TableView) -> Item | None:
    """Return the menu of presets. It says "Custom rules" if the rules match none."""
    chosen = None
    for name, preset in PRESETS.items():
        rules = preset if view.is_live else preset_for_async(preset, view.rules)
        if rules == view.rules:
            chosen = name
    return menu(routes.preset(view.id), _("Custom rules"), preset_choices(), chosen)


def _house_rules_button(view: TableView) -> Button:
    return button(_("House rules"), house_routes.house(routes.LOBBY, view.id))


# The seats


def _describe_seats(view: TableView) -> str:
    seats = join_lines(words.seat_list(view), small_print(words.seat_count(view)))
    return headed(_("Seats"), seats)


def _reserve_menu(view: TableView) -> Item | None:
    free_seats = view.rules.max_seats - len(view.seats)
    if not free_seats:
        return None
    members: ui.UserSelect[Screen] = ui.UserSelect(
        custom_id=routes.reserve(view.id),
        placeholder=_("Keep a seat for…"),
        max_values=free_seats,
    )
    return Row(members)


def _level_menu(view: TableView) -> Item | None:
    """Return a menu that has, for each computer, the levels that it is not at."""
    computers = [seat for seat in view.seats if seat.control is Control.COMPUTER]
    choices = {}
    for seat in computers:
        for level, label in LEVELS.items():
            if level is not seat.level:
                choices[f"{seat.key}:{level}"] = join_with_dots(seat.name, _(label))
    return menu(routes.level(view.id), _("A computer's level…"), choices)


def _remove_menu(view: TableView) -> Item | None:
    choices = {}
    for seat in view.seats:
        if seat.is_host:
            continue
        option = MenuOption(label=name_for_label(seat.name))
        if seat.control is Control.COMPUTER:
            option["emoji"] = "🤖"
        else:
            option["description"] = _("Can join again only if you keep a seat for them")
        choices[seat.key] = option
    return menu(routes.unseat(view.id), _("Remove…"), choices)


# The time


def _describe_time(view: TableView) -> str:
    times = join_lines(words.time_limit(view), words.automatic_start(view))
    return headed(_("Time"), times)


def _request_for_zone(view: TableView) -> str:
    if not _lacks_a_zone(view):
        return ""
    return _("Tell me your time zone, and your clock will stop while you sleep.")


def _lacks_a_zone(view: TableView) -> bool:
    """Return whether the viewer plays at an async table, and has no time zone."""
    if view.is_live or view.own is None:
        return False
    return not view.own.preferences.zone


def _clock_menu(view: TableView) -> Item | None:
    """Return the menu of async clocks. It says "Custom clock" after typed limits."""
    if view.is_live:
        return None
    choices = {}
    for clock, name in CLOCKS.items():
        label = _("Clock: {name}", name=_(name))
        choices[clock] = _option(label, _(_CLOCK_DESCRIPTIONS[clock]))
    chosen = AsyncClock.of(view.limits)
    return menu(routes.named_clock(view.id), _("Custom clock"), choices, chosen)


def _start_with_menu(view: TableView) -> Item | None:
    """Return a menu of the numbers of players at which the game could start itself."""
    larger_counts = range(words.player_count(view) + 1, view.rules.max_seats + 1)
    if not larger_counts and not view.start_with:
        return None

    choices = {START_BY_HAND: _("Start when I say")}
    for count in larger_counts:
        choices[count] = _("Start by itself with {players} players", players=count)
    return menu(
        routes.start_with(view.id), _("Start by itself…"), choices, view.start_with
    )


def _time_buttons(view: TableView) -> Item | None:
    buttons = [button(_("Clock and start time"), routes.time(view.id))]
    if view.start_at:
        clear_id = routes.start_at(view.id, NO_START)
        buttons.append(button(_("No start time"), clear_id))
    if _lacks_a_zone(view):
        # Once the zone is saved, its handler leads back to the route of this name.
        zone_id = settings_routes.zone(view.id, routes.setup.name)
        label = _("Set my time zone")
        buttons.append(button(label, zone_id, ButtonStyle.primary, emoji="🌍"))
    return row(*buttons)


# Whether the game is rated, where it is played, and who may join


def _describe_table(view: TableView) -> str:
    facts = join_with_dots(whether_rated(view), words.own_thread(view))
    return headed(_("This table"), join_lines(facts, words.who_may_join(view)))


def _table_switches_menu(view: TableView) -> Item:
    choices = {
        TableSwitch.CASUAL: _(CASUAL),
        TableSwitch.THREAD: _("Play in a thread of its own"),
        TableSwitch.NO_LEAVERS: _("Keep out people who often leave"),
    }
    ticked = []
    if view.casual:
        ticked.append(TableSwitch.CASUAL)
    if view.in_thread:
        ticked.append(TableSwitch.THREAD)
    if view.keeps_out_leavers:
        ticked.append(TableSwitch.NO_LEAVERS)
    return menu_of_many(
        routes.table_switches(view.id),
        _("Hints, a thread, who may join…"),
        choices,
        ticked,
    )
