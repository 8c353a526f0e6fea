"""The tools at the top of a table, and the panel that each one opens."""

from markupsafe import Markup

from club.tables.order_rules import next_trick
from club.tables.status import Status
from club.tables.views import TableView
from game.views import RoundView
from presentation.i18n import _
from presentation.learning import hints
from presentation.learning.table_topics import Terms
from presentation.table import questions
from web.core.markup import block_html
from web.table import orders, reactions, tray
from web.table.focus import Focus
from web.ui import panels
from web.ui.commands import Panel
from web.ui.header import Tool, rules_tool, scores_tool


def list_tools(view: TableView, round_: RoundView | None) -> list[Tool]:
    tools = []
    if round_:
        has_last_trick = _round_of_last_trick(view, round_) is not None
        tools.append(Tool(Panel.LAST_TRICK, _("Last trick"), has_last_trick))
    if view.game:
        tools.append(scores_tool())
    tools.append(rules_tool())

    if view.own and view.status is Status.PLAYING:
        if round_ and view.allows_hints:
            tools.append(Tool(Panel.HINT, _("Hint"), round_.my_decision is not None))
        if view.origin.clocks:
            rounds = [round_] if round_ else view.rounds
            tools.append(Tool(Panel.ORDERS, _("Orders"), any(map(next_trick, rounds))))
        if round_ and questions.cards_that_juanita_saw(round_):
            tools.append(Tool(Panel.UNDEALT, _("Undealt")))
    if view.has_audience:
        tools.append(Tool(Panel.REACTIONS, _("Reactions")))
    return tools


def draw_panel(
    view: TableView, round_: RoundView | None, focus: Focus, terms: Terms
) -> Markup:
    if focus.panel is None:
        return Markup()

    match focus.panel.panel:
        case Panel.LAST_TRICK if round_ and (
            earlier := _round_of_last_trick(view, round_)
        ):
            return panels.last_trick_panel(view, earlier)
        case Panel.HINT if round_:
            return panels.panel(_("Hint"), _draw_hint(view, round_, focus))
        case Panel.ORDERS if view.own:
            return panels.panel(_("Orders"), orders.draw(view, view.own, round_))
        case Panel.UNDEALT if round_:
            return panels.panel(_("Undealt"), tray.draw_undealt_cards(round_))
        case Panel.REACTIONS:
            return panels.panel(_("Reactions"), reactions.draw_choices(view))
        case Panel.SCORES | Panel.CARD | Panel.RULES:
            hand = round_.hand if round_ else ()
            return panels.draw_panel(focus.panel, view, terms, hand)
    return Markup()  # The game has moved on, and the script closes the panel.


def _round_of_last_trick(view: TableView, round_: RoundView) -> RoundView | None:
    """Return the round itself if it has had a trick, or else the one just before it."""
    if round_.tricks:
        return round_
    if round_.number == 1 or view.rules.is_at_once(round_.number):
        return None
    return view.rounds[round_.number - 2]


def _draw_hint(view: TableView, round_: RoundView, focus: Focus) -> Markup:
    hint = focus.hint_for(round_)
    if hint:
        return block_html(hints.hint(view, round_, hint))
    if round_.my_decision:
        return block_html(_("The coach is thinking…"))
    return block_html(_("A hint is for your own turn."))
