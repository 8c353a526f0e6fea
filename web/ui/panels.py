"""The panels that any viewer of a game can open over the table."""

from collections.abc import Sequence
from functools import partial

from markupsafe import Markup

from club.tables.views import TableView
from game.cards import BY_ID, Card, as_held
from game.views import RoundView
from presentation import tricks
from presentation.answers import seat_label
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.learning import card_help, rulebook
from presentation.learning.comparison import capitalised
from presentation.learning.table_topics import Terms
from presentation.learning.topics import TOPICS, topic_for_card
from presentation.table import overview
from presentation.text import join_lines, join_with_dots, round_name
from web.core.templates import render
from web.ui import sheets
from web.ui.cards import card_face
from web.ui.commands import OpenPanel, Panel


def panel(title: str, body: Markup) -> Markup:
    return render("ui/templates/panel.html", title=title, body=body)


def draw_panel(
    opened: OpenPanel, view: TableView, terms: Terms, hand: Sequence[Card]
) -> Markup:
    """Return the score sheet, a card's help, or else a page of the rules."""
    if opened.panel == Panel.SCORES and view.game:
        return panel(_("Scores"), sheets.score_sheet(view))
    if opened.panel == Panel.CARD and opened.topic in BY_ID:
        return _card_panel(view, as_held(BY_ID[opened.topic]))
    topic = opened.topic if opened.topic in TOPICS else "basics"
    return _rules_panel(terms, topic, hand)


def _card_panel(view: TableView, card: Card) -> Markup:
    body = render(
        "ui/templates/card_help.html",
        face=card_face(view.rules, card),
        text=card_help.what_it_does(view.rules, card),
        more=OpenPanel(Panel.RULES, topic_for_card(card.id)),
    )
    return panel(capitalised(card_in_words(view.rules, card)), body)


def _rules_panel(terms: Terms, topic: str, hand: Sequence[Card]) -> Markup:
    page = rulebook.topic_page(terms, topic)
    body = render(
        "ui/templates/rules.html",
        page=page,
        chosen=topic,
        topics={key: _(TOPICS[key]) for key in rulebook.topics_in_use(terms)},
        hand=hand,
        face=partial(card_face, terms.rules),
        name=partial(card_in_words, terms.rules),
        OpenPanel=OpenPanel,
    )
    return panel(page.title, body)


def last_trick_panel(view: TableView, round_: RoundView) -> Markup:
    trick = round_.tricks[-1]
    number = len(round_.tricks)
    when = join_with_dots(
        round_name(round_.number, len(view.rules.hand_sizes)),
        overview.which_trick(round_.but(tricks=round_.tricks[:-1])),
    )
    outcome = join_lines(
        tricks.describe_outcome(view, trick),
        tricks.describe_second_card(view, trick),
        tricks.describe_powers_after(view, round_, number),
        tricks.describe_alliances(view, round_.tricks),
    )
    body = render(
        "ui/templates/last_trick.html",
        when=when,
        trick=trick,
        outcome=outcome,
        player=partial(seat_label, view),
        face=partial(card_face, view.rules),
        name=partial(card_in_words, view.rules),
    )
    return panel(_("Last trick"), body)
