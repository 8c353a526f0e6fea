"""Drawing one step of a replay: the felt, one seat's hand, and the way through."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from club.tables.views import TableView
from game.cards import Card, as_held
from game.coach.findings import Review
from game.moves import Play
from game.views import RoundView
from presentation.i18n import _
from presentation.learning import remarks as remark_words
from presentation.learning.table_topics import Terms
from presentation.text import join_lines, small_print
from web.core.markup import block_html
from web.core.pages import Update
from web.core.templates import render
from web.replay import commands
from web.replay.remarks import Remark, remarks_by_position
from web.ui import header, panels
from web.ui.beats import call_for_onlookers, draw_beat
from web.ui.cards import HeldCard, fan
from web.ui.commands import Command, OpenPanel, Panel
from web.ui.felt import Scene
from web.ui.positions import Position


@dataclass(frozen=True)
class Replay:
    """All that a replay's page is drawn from."""

    view: TableView
    terms: Terms
    positions: list[Position]
    step: int
    seat: int
    """The seat that sits at the bottom, with its hand shown."""
    has_stepped_on: bool
    """Whether the step before this one was shown last. Only then is there motion."""
    panel: OpenPanel | None
    is_players_own: bool
    review: Review | None
    is_reviewing: bool

    @property
    def position(self) -> Position:
        return self.positions[self.step]

    @cached_property
    def remarks(self) -> dict[Position, Remark]:
        return remarks_by_position(self.review) if self.review else {}


def draw_replay(replay: Replay) -> Update:
    view = replay.view
    round_ = view.rounds[replay.position.round - 1]
    scene = Scene(view, round_, replay.position, replay.seat, is_replay=True)
    seat_commands: dict[int, Command] = {
        seat: commands.ShowHand(seat) for seat in round_.hand_indexes
    }
    call = call_for_onlookers(scene)
    if replay.position.is_bidding:
        call = join_lines(call, small_print(_("Tap a player to see their hand.")))
    beat = draw_beat(scene, call, seat_commands)
    if not replay.has_stepped_on:
        beat.kind = ""
    elif beat.kind == "trick":
        beat.kind = "held-trick"  # Its cards stay on the felt until the next step.

    remark = replay.remarks.get(replay.position)
    if remark and remark.better_move.seat == replay.seat:
        beat.regions["call"] = str(_draw_remark(view, remark))
    else:
        remark = None
    hand = _hand_at(round_, replay.position, replay.seat)
    cards = [HeldCard(card, look=_look_of(card, remark)) for card in hand]
    beat.regions["hand"] = str(fan(view.rules, cards, round_.number))

    tools = [header.scores_tool(), header.rules_tool()]
    if replay.is_players_own:
        tools.append(header.Tool(Panel.REVIEW, _("Review")))
    at_once = {
        "way-out": str(header.draw_way_out(_("Back"), f"/tables/{view.id}")),
        "tools": str(header.draw_tools(*tools)),
        "notes": "",
        "tray": str(_draw_controls(replay)),
        "panel": str(_draw_panel(replay, hand)),
    }
    return Update(beats=[beat], at_once=at_once)


def _hand_at(round_: RoundView, position: Position, seat: int) -> list[Card]:
    tricks_over = max(position.trick - 1, 0)
    on_the_felt: set[Card] = set()
    for trick in round_.tricks[tricks_over : tricks_over + 1]:
        on_the_felt = {as_held(card) for card in trick.cards[: position.cards]}
    held = round_.held_after(seat, tricks_over)
    return [card for card in held if card not in on_the_felt]


def _look_of(card: Card, remark: Remark | None) -> str:
    move = remark.better_move if remark else None
    return "hinted" if isinstance(move, Play) and as_held(move.card) is card else ""


def _draw_remark(view: TableView, remark: Remark) -> Markup:
    return render(
        "replay/templates/remark.html",
        title=remark.title,
        moves=remark.moves(view),
        why=OpenPanel(Panel.REMARK),
    )


def _draw_controls(replay: Replay) -> Markup:
    last_step = len(replay.positions) - 1
    deals = [step for step, at in enumerate(replay.positions) if at.is_bidding]
    earlier_deal = max((step for step in deals if step < replay.step), default=0)
    later_deal = min((step for step in deals if step > replay.step), default=last_step)
    return render(
        "replay/templates/controls.html",
        is_first=replay.step == 0,
        is_last=replay.step == last_step,
        earlier_round=commands.GoTo(earlier_deal),
        later_round=commands.GoTo(later_deal),
        back=commands.Step(-1),
        on=commands.Step(1),
    )


def _draw_panel(replay: Replay, hand: list[Card]) -> Markup:
    if replay.panel is None:
        return Markup()
    if replay.panel.panel == Panel.REVIEW:
        return panels.panel(_("Review"), _draw_review(replay))
    if replay.panel.panel != Panel.REMARK:
        return panels.draw_panel(replay.panel, replay.view, replay.terms, hand)

    remark = replay.remarks.get(replay.position)
    if remark is None:
        return Markup()
    return panels.panel(remark.title, block_html(remark.in_full(replay.view)))


def _draw_review(replay: Replay) -> Markup:
    """List the remarks, each as a way to its position, and sum up the game."""
    review = replay.review
    if review is None:
        return block_html(remark_words.going_through() if replay.is_reviewing else "")
    if review.habit is None:
        return block_html(remark_words.nothing_to_review())

    entries = [
        (
            commands.GoTo(replay.positions.index(position)),
            remark.title,
            remark_words.moment(replay.view, remark.advice.view).splitlines()[0],
            remark.moves(replay.view),
        )
        for position, remark in sorted(replay.remarks.items())
    ]
    summary = join_lines(*remark_words.summary(review, review.habit))
    return render("replay/templates/review.html", entries=entries, summary=summary)
