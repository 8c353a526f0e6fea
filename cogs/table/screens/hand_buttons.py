"""The buttons at the foot of the hand. A function returns None if its own is no use."""

from discord import ButtonStyle

from club.tables.order_rules import next_trick
from club.tables.views import OwnView, TableView
from cogs.learning import routes as learning_routes
from cogs.settings import routes as settings_routes
from cogs.table import routes
from cogs.table.screens import board, held_up
from cogs.ui.controls import Button, button
from cogs.ui.origins import OriginWords
from game.views import RoundView
from presentation.i18n import _


def scores(view: TableView) -> Button:
    return button(_("Scores"), routes.scores(view.id))


def tricks(view: TableView, round_: RoundView) -> Button:
    return button(_("Tricks"), routes.round(view.id, round_.number))


def rounds(view: TableView) -> Button:
    return button(_("Rounds"), routes.rounds(view.id))


def back(view: TableView) -> Button:
    """Return the way back from one round's page to the hand's usual page."""
    if view.is_side_by_side:
        return rounds(view)
    return back_to_usual_page(view)


def back_to_usual_page(view: TableView) -> Button:
    return button(_("Back"), routes.wake(view.id))


def rules(view: TableView) -> Button:
    return button(_("Rules"), learning_routes.rules(view.id))


def learn() -> Button:
    return button(_("Learn"), learning_routes.learn(), ButtonStyle.success)


def standing_orders(view: TableView, round_: RoundView | None) -> Button | None:
    if round_ is None or not view.origin.clocks:
        return None
    has_nothing_to_order = not next_trick(round_)
    if view.is_async:
        orders_id = routes.offer(view.id, round_.number)
    else:
        orders_id = routes.orders(view.id, round_.number)
    return button(_("Orders"), orders_id, disabled=has_nothing_to_order)


def hint(view: TableView, round_: RoundView) -> Button | None:
    if not view.allows_hints:
        return None
    hint_id = learning_routes.hint(view.id, round_.number)
    return button(_("Hint"), hint_id, disabled=not round_.my_decision)


def time_zone(view: TableView, own: OwnView) -> Button | None:
    if not view.is_async or own.preferences.zone:
        return None
    return button(_("Set my time zone"), settings_routes.zone(view.id), emoji="🌍")


def of_origin(view: TableView, words: OriginWords | None) -> list[Button]:
    """Return the buttons that are added by the feature that opened the table."""
    if words is None or words.hand_buttons is None:
        return []
    return words.hand_buttons(view)


def at_the_end_of_every_page(view: TableView) -> list[Button | None]:
    if not view.origin.in_channel:
        return [rules(view)]

    buttons: list[Button | None] = [board.more_button(view)]
    if view.may_come_back:
        buttons.append(button(_("I'm back"), routes.back(view.id), ButtonStyle.success))
    buttons.append(held_up.move_button(view))
    return buttons
