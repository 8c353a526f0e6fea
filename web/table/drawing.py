"""Putting a table's page together from its regions, for what its viewer may know."""

from dataclasses import dataclass

from markupsafe import Markup

from club.tables.status import Status
from club.tables.views import TableView
from game.views import RoundView
from presentation.i18n import _
from presentation.learning.table_topics import Terms
from presentation.options import whether_rated
from presentation.table import bid_words, made_for_me, stoppages
from presentation.table.table_news import about_the_stall, table_news
from presentation.text import join_lines
from web.core.markup import block_html, plain_text
from web.core.pages import Beat, Regions, Update
from web.core.templates import render
from web.table import calls, commands, ending, hand, panels, rounds, tray
from web.table.focus import Focus, shown_round
from web.table.pacing import Pacing
from web.ui import header
from web.ui.beats import draw_beat, draw_heading
from web.ui.commands import Command
from web.ui.felt import Scene
from web.ui.positions import Position, latest_position


@dataclass(frozen=True)
class Context:
    """All that a table's page is drawn from."""

    view: TableView
    focus: Focus
    terms: Terms
    has_replay: bool
    can_deal: bool
    """Whether the page can deal a new game, as that of `skullking play` can."""


def draw_table(context: Context, pacing: Pacing) -> Update:
    view = context.view
    round_ = None
    if view.status is Status.PLAYING:
        round_ = shown_round(view, context.focus)
    steps = pacing.advance(view, round_)

    # The beat that shows how things stand now is drawn apart from those before it.
    if round_:
        last_beat = _draw_round(context, round_, has_moved_on=bool(steps))
        steps = steps[:-1]
    else:
        last_beat = _draw_without_felt(context)
    last_beat.regions["notes"] = _draw_notes(view)
    beats = [_draw_step(view, position) for position in steps]

    at_once = _draw_header_and_panel(context, round_)
    cards = hand.draw_hand(view, round_, context.focus) if round_ else Markup()
    if steps and (round_ is None or steps[0].round != round_.number):
        # The cards of a new round wait until the old one has been played out.
        at_once["hand"] = str(hand.draw_played_out(view))
        last_beat.regions["hand"] = str(cards)
    else:
        at_once["hand"] = str(cards)
    return Update(beats=[*beats, last_beat], at_once=at_once)


def _scene(view: TableView, position: Position) -> Scene:
    bottom_seat = view.own.seat if view.own else 0
    return Scene(view, view.rounds[position.round - 1], position, bottom_seat)


def _draw_step(view: TableView, position: Position) -> Beat:
    beat = draw_beat(_scene(view, position))
    beat.regions["tray"] = ""
    return beat


def _draw_round(context: Context, round_: RoundView, *, has_moved_on: bool) -> Beat:
    view = context.view
    scene = _scene(view, latest_position(round_))
    call = calls.call_for_viewer(scene, context.focus)
    beat = draw_beat(scene, call)
    beat.regions["tray"] = str(tray.draw_tray(view, round_, context.focus))
    if not has_moved_on:
        return Beat(beat.regions)
    if round_.my_decision:
        beat.say += f" {plain_text(call)}"
    return beat


def _draw_without_felt(context: Context) -> Beat:
    """Return the lobby's notice, the small tables of all rounds, or the game's end."""
    view = context.view
    kind = ""
    if view.status is Status.LOBBY:
        text = bid_words.waits_for_the_deal()
        stage = render("table/templates/lobby.html", text=text)
    elif view.status is Status.PLAYING:
        stage = rounds.draw_all_rounds(view)
    else:
        stage = ending.draw_ending(view, context.has_replay, context.can_deal)
        kind = "end"
    heading = draw_heading(view.name, whether_rated(view) if view.origin.rated else "")
    regions = {"heading": str(heading), "stage": str(stage), "call": "", "tray": ""}
    return Beat(regions, kind)


def _draw_header_and_panel(context: Context, round_: RoundView | None) -> Regions:
    view = context.view
    if round_ and (view.is_async or view.is_side_by_side):
        way_out = header.draw_way_out(_("Rounds"), command=commands.ShowAllRounds())
    else:
        way_out = header.draw_way_out(_("My games"), address="/")
    return {
        "way-out": str(way_out),
        "tools": str(header.draw_tools(*panels.list_tools(view, round_))),
        "panel": str(panels.draw_panel(view, round_, context.focus, context.terms)),
    }


def _draw_notes(view: TableView) -> str:
    """Tell of pauses and absences, and of what the stand-in has done for the viewer."""
    own = view.own
    stood_in = ""
    if own and view.game:
        timed_out = own.timeouts > 0
        stood_in = made_for_me.by_the_stand_in(view, own.seat, own.made_for, timed_out)
    if view.status is not Status.PLAYING:
        return str(block_html(stood_in))

    news = about_the_stall(view) if view.is_stalled else table_news(view)
    text = join_lines(stoppages.why_stopped(view), stood_in, news)
    if not text:
        return ""
    button = _way_back_into_play(view)
    return str(render("table/templates/notes.html", text=text, button=button))


def _way_back_into_play(view: TableView) -> tuple[str, Command] | None:
    """Return the label and the command of the button that goes with the notes."""
    if view.may_resume:
        return _("Resume"), commands.Resume()
    if view.may_come_back:
        return _("I'm back"), commands.ComeBack()
    return None
