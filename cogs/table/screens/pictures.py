"""The pictures of a game, each with its alt text."""

from collections.abc import Iterable
from functools import partial

from club.tables.status import Status
from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.ui import moments
from cogs.ui.cards import hand_lines, label, spoken
from cogs.ui.names import plain
from cogs.ui.parts import Picture
from cogs.ui.pictures import charts, deck
from cogs.ui.pictures.canvas import drawable
from cogs.ui.results import ranking
from game import fate
from game.rules import Rules
from game.tricks import Trick
from game.views import RoundView


def hand(round_: RoundView) -> Picture:
    rules = round_.rules
    return Picture(
        partial(deck.hand, rules, [(card, label(rules, card)) for card in round_.hand]),
        _(
            "Your cards: {cards}",
            cards=", ".join(spoken(rules, card) for card in round_.hand),
        ),
        hand_lines(rules, round_.hand),
    )


def moment(view: TableView, tricks: Iterable[Trick]) -> Picture | None:
    """The first of these tricks that is rare enough: the captor and its catch."""
    trick = next(filter(moments.is_rare, tricks), None)
    if trick is None or trick.winner is None:
        return None
    rules, captor = view.rules, trick.cards[trick.outcome.leads]
    captures = trick.outcome.captures
    caught, points = (
        [bonus.card for bonus in captures],
        sum(bonus.points for bonus in captures),
    )
    who = (
        view.seats[trick.winner].name
        if trick.winner < len(view.seats)
        else _("Graybeard")
    )
    cards = ", ".join(spoken(rules, card) for card in caught)
    kept = fate.points_kept(fate.round_of(view.rounds, trick), trick.winner, points)
    is_lost = kept == 0 and points > 0
    shown = points if is_lost else kept
    if is_lost:
        told = N_("{name} plays {captor} and captures {cards}: bonus of {points} lost")
    else:
        told = N_("{name} plays {captor} and captures {cards}, for {points} points")
    alt = _(
        told, name=plain(who), captor=spoken(rules, captor), cards=cards, points=shown
    )
    return Picture(
        partial(
            deck.capture, rules.classic, captor, caught, drawable(who), shown, is_lost
        ),
        alt,
    )


def draw_the_usual_cards() -> None:
    """Each takes some milliseconds the first time, which the first hands after a start would wait for."""
    rules = Rules()
    for card in rules.deck:
        deck.card_image(rules, card, label(rules, card))


def score_sheet(view: TableView, round_number: int) -> Picture | None:
    """With rounds side by side, earlier ones may still be open, and there is no sheet yet."""
    if not round_number or not all(
        round_.scores for round_ in view.rounds[:round_number]
    ):
        return None
    crew, totals = _crew(view, round_number)
    return Picture(
        partial(charts.score_sheet, crew), _("The score sheet: {totals}", totals=totals)
    )


def finish(view: TableView) -> Picture:
    crew, totals = _crew(view, len(view.rounds))
    alt = _("The podium, and the scores from round to round: {totals}", totals=totals)
    return Picture(partial(charts.finish, crew), alt)


def _crew(view: TableView, rounds: int) -> tuple[list[charts.Sailor], str]:
    """Return the picture's rows and the same in words: best first, or by seat if there is no result."""
    totals = view.totals_after(rounds)
    if view.status is Status.CLOSED:
        ranked = [(charts.NO_PLACE, seat) for seat in range(len(view.seats))]
    else:
        ranked = ranking(view, None if view.status is Status.FINISHED else rounds)
    crew = []
    for place, seat in ranked:
        scores = [
            (each.scores[seat].points, each.scores[seat].exact)
            for each in view.rounds[:rounds]
        ]
        # The text beside the picture lists the real names in the same order.
        undrawable = "?" if place == charts.NO_PLACE else f"#{place}"
        name = drawable(view.seats[seat].name) or undrawable
        crew.append(charts.Sailor(place, name, scores, seat in view.forfeits))
    return crew, ", ".join(
        f"{plain(view.seats[seat].name)} {totals[seat]}" for _place, seat in ranked
    )
