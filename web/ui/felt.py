"""The felt at one position: the seats, the cards that lie on it, and any moment.

A "moment" is the short show that a capture or a sea monster gets.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from club.tables.views import TableView
from game.cards import Card
from game.tricks import Trick, Why
from game.views import RoundView
from presentation import bonuses, moments
from presentation.cards import card_in_words
from presentation.table.turns import find_winning_position
from web.core.templates import render
from web.ui import positions, seats, sheets
from web.ui.cards import card_face, explain_command
from web.ui.commands import Command
from web.ui.positions import Position, Stage

_CLOTH_COUNT = 10
_MOMENT_BY_WHY = {
    Why.KRAKEN: "kraken",
    Why.WHALE_HIGHEST_NUMBER: "whale",
    Why.WHALE_NO_NUMBER: "whale",
    Why.STINGRAY_LOWEST_NUMBER: "stingray",
    Why.STINGRAY_NO_NUMBER: "stingray",
    Why.MERMAID_CAPTURES_KING: "capture",
    Why.MERMAID_CAPTURES_CON: "capture",
}


@dataclass(frozen=True)
class Scene:
    """A round at one position, and the side from which it is seen."""

    view: TableView
    round: RoundView
    """The round as it is now, which may be further on than the position."""
    position: Position
    bottom_seat: int
    is_replay: bool = False

    @property
    def is_now(self) -> bool:
        is_latest = self.position == positions.latest_position(self.round)
        return is_latest and not self.is_replay

    @cached_property
    def round_then(self) -> RoundView:
        if self.is_now:
            return self.round
        return positions.rewind(self.round, self.position)

    @property
    def decided_trick(self) -> Trick | None:
        return positions.decided_trick(self.round, self.position)

    @cached_property
    def totals_before(self) -> tuple[int, ...]:
        """Each seat's total without this round's points."""
        view = self.view
        if self.is_replay or not view.rules.is_at_once(self.round.number):
            return view.totals_after(self.round.number - 1)
        if not self.round.scores:
            return view.totals
        pairs = zip(view.totals, self.round.scores, strict=True)
        return tuple(total - score.points for total, score in pairs)


class PlayedCard(NamedTuple):
    key: str
    face: Markup
    name: str
    look: str
    is_lead: bool
    explain: str


class SeatOnFelt(NamedTuple):
    number: int
    place: str
    is_awaited: bool
    plate: seats.Plate
    ring: seats.Ring | None
    token: str | None
    """The bid on the seat's token, "" while that lies face down, or None for none."""
    cards: list[PlayedCard]


class Moment(NamedTuple):
    kind: str
    shout: str
    points: str


def draw_felt(scene: Scene, seat_commands: dict[int, Command] | None = None) -> Markup:
    """Return the felt. With `seat_commands`, each seat's plate is a button."""
    hand_count = len(scene.round.hand_indexes)
    around = []
    for offset, place in enumerate(seats.list_places(hand_count)):
        index = (scene.bottom_seat + offset) % hand_count
        around.append(_seat_on_felt(scene, index, place))

    trick = scene.decided_trick
    return render(
        "ui/templates/felt.html",
        seats=around,
        round_number=scene.round.number,
        is_live_game=scene.view.is_live and not scene.is_replay,
        cloth=cloth_of(scene.round),
        seat_commands=seat_commands or {},
        winner=trick.winner if trick else None,
        moment=_find_moment(scene, trick) if trick else None,
        result=_draw_result(scene),
    )


def cloth_of(round_: RoundView) -> int:
    """Return the felt's colour. Rounds that are open at once each have their own."""
    if not round_.rules.is_at_once(round_.number):
        return 0
    return (round_.number - 1) % _CLOTH_COUNT


def key_on_felt(round_number: int, trick_number: int, place_in_trick: int) -> str:
    """Return the key by which the script knows a played card from update to update."""
    return f"{round_number}-{trick_number}-{place_in_trick}"


def _seat_on_felt(scene: Scene, index: int, place: str) -> SeatOnFelt:
    round_ = scene.round_then
    is_awaited = any(owed.seat == index for owed in round_.owed)
    has_ring = is_awaited and scene.is_now
    return SeatOnFelt(
        number=index,
        place=place,
        is_awaited=is_awaited,
        plate=seats.make_plate(scene.view, round_, index, _totals(scene)),
        ring=seats.find_ring(scene.view, index) if has_ring else None,
        token=_bid_token(scene, index),
        cards=[
            _played_card(scene, place_in_trick, card)
            for place_in_trick, (seat, card) in enumerate(round_.on_table)
            if seat == index
        ],
    )


def _totals(scene: Scene) -> tuple[int, ...]:
    if scene.position.stage is not Stage.SCORED:
        return scene.totals_before
    pairs = zip(scene.totals_before, scene.round.scores, strict=True)
    return tuple(total + score.points for total, score in pairs)


def _bid_token(scene: Scene, index: int) -> str | None:
    round_ = scene.round_then
    is_graybeard = index >= len(round_.bids)
    if is_graybeard or not round_.has_bid[index]:
        return None
    if not (scene.position.is_bidding or scene.position.shows_bids):
        return None
    bid = round_.bids[index]
    return "" if bid is None else str(bid)


def _played_card(scene: Scene, place_in_trick: int, card: Card) -> PlayedCard:
    rules = scene.view.rules
    return PlayedCard(
        key=key_on_felt(scene.round.number, scene.position.trick, place_in_trick),
        face=card_face(rules, card),
        name=card_in_words(rules, card),
        look=_look_of(scene, place_in_trick, card),
        is_lead=place_in_trick == 0,
        explain=explain_command(card),
    )


def _look_of(scene: Scene, place_in_trick: int, card: Card) -> str:
    trick = scene.decided_trick
    if trick is None:
        is_winning = place_in_trick == find_winning_position(scene.round_then)
        return "winning" if is_winning else ""

    outcome = trick.outcome
    if place_in_trick == outcome.winner:
        return "winning"
    if any(removal.position == place_in_trick for removal in outcome.taken_out):
        return "taken-out"
    if any(capture.card is card for capture in outcome.captures):
        return "caught"
    return "beaten"


def _find_moment(scene: Scene, trick: Trick) -> Moment | None:
    kind = _MOMENT_BY_WHY.get(trick.outcome.why)
    if kind is None and trick.outcome.captures:
        kind = "capture"
    if kind is None:
        return None
    shout = moments.shout_about(scene.view, trick)
    return Moment(kind, shout, bonuses.points_of(scene.round, trick))


def _draw_result(scene: Scene) -> Markup:
    """Return a round's result, which lingers for a while above the next one's bids."""
    view = scene.view
    if scene.position.stage is Stage.SCORED:
        return sheets.round_result(view, scene.round, scene.totals_before)

    number = scene.round.number
    is_new_round = scene.is_now and not scene.round.revealed and number > 1
    if not is_new_round or scene.round.my_bid is not None or view.is_side_by_side:
        return Markup()
    totals_before = view.totals_after(number - 2)
    previous = view.rounds[number - 2]
    return sheets.round_result(view, previous, totals_before, is_lingering=True)
