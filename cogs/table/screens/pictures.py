"""The pictures of a game, each with its alt text.

A `Picture` holds a function that draws it, which is called only if it is shown.
"""

from collections.abc import Iterable
from functools import partial

from club.tables.views import TableView
from cogs.ui.parts import Picture
from cogs.ui.pictures import charts, deck
from cogs.ui.pictures.canvas import drawable_name
from game import bid_outlook
from game.rules import Rules
from game.tricks import Trick
from game.views import RoundView
from presentation import moments
from presentation.cards import card_in_words, card_label, hand_lines
from presentation.i18n import N_, _
from presentation.names import name_for_label
from presentation.results import ranking


def hand(round_: RoundView) -> Picture:
    """Return the picture of the viewer's cards in a round."""
    rules = round_.rules
    labelled_cards = tuple((card, card_label(rules, card)) for card in round_.hand)
    card_names = ", ".join(card_in_words(rules, card) for card in round_.hand)
    return Picture(
        draw=partial(deck.draw_cards, rules, labelled_cards),
        alt=_("Your cards: {cards}", cards=card_names),
        fallback_text=hand_lines(rules, round_.hand),
    )


def draw_the_usual_cards() -> None:
    """Draw each card of the usual deck, to fill the cache of card images.

    A card takes some milliseconds the first time. Without this, the first hands after a
    start would wait for that.
    """
    rules = Rules()
    for card in rules.deck:
        deck.card_image(rules, card, card_label(rules, card))


def rare_capture(view: TableView, tricks: Iterable[Trick]) -> Picture | None:
    """Return a banner for the first of these tricks that has a rare capture, if any."""
    trick = next(filter(moments.is_rare, tricks), None)
    if trick is None or trick.winner is None:
        return None

    rules = view.rules
    # Graybeard, the dummy player of a game for two, comes after the real seats.
    is_graybeard = trick.winner >= len(view.seats)
    winner_name = _("Graybeard") if is_graybeard else view.seats[trick.winner].name
    captor = trick.cards[trick.outcome.leads]  # `leads` is the winning card's index.
    caught_cards = [bonus.card for bonus in trick.outcome.captures]

    # After a missed bid, the winner may keep only half of the bonus, or none of it. If
    # they keep none, the banner shows the full bonus, crossed out.
    full_points = sum(bonus.points for bonus in trick.outcome.captures)
    round_ = bid_outlook.round_of(view.rounds, trick)
    points_kept = bid_outlook.points_kept(round_, trick.winner, full_points)
    is_lost = points_kept == 0 and full_points > 0
    if is_lost:
        points = full_points
        text = N_("{name} plays {captor} and captures {cards}: bonus of {points} lost")
    else:
        points = points_kept
        text = N_("{name} plays {captor} and captures {cards}, for {points} points")

    alt = _(
        text,
        name=name_for_label(winner_name),
        captor=card_in_words(rules, captor),
        cards=", ".join(card_in_words(rules, card) for card in caught_cards),
        points=points,
    )
    name = drawable_name(winner_name)
    draw = partial(
        deck.draw_capture, rules.classic, captor, caught_cards, name, points, is_lost
    )
    return Picture(draw, alt)


def podium(view: TableView) -> Picture:
    """Return the picture for a finished game: its podium, and the scores over time."""
    players = [_chart_player(view, place, seat) for place, seat in ranking(view)]
    totals = ", ".join(
        f"{name_for_label(view.seats[seat].name)} {view.totals[seat]}"
        for _place, seat in ranking(view)
    )
    alt = _("The podium, and the scores from round to round: {totals}", totals=totals)
    return Picture(partial(charts.draw_final_result, players), alt)


def _chart_player(view: TableView, place: int, seat: int) -> charts.ChartedPlayer:
    # If the font cannot draw a name, the place stands for it. The text beside the
    # picture lists the real names in the same order.
    name = drawable_name(view.seats[seat].name) or f"#{place}"
    points = [round_.scores[seat].points for round_ in view.rounds]
    return charts.ChartedPlayer(place, name, points, forfeited=seat in view.forfeits)
