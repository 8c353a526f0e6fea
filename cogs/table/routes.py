"""The routes of the buttons, menus and forms at a table, from the deal onwards.

A route is a stub whose name and parameters make up a button's id. `at_table` puts a
table's id first, and a default of `...` marks a parameter that an id may leave out.
"""

from club.tables.seat import OrderKind, Plan
from cogs.core.routes import at_table, route
from game.cards import Card, Suit
from game.moves import Decision

# The hand and its pages


@at_table
def hand() -> None:
    """Open the caller's hand, as a new message."""


@at_table
def watch() -> None:
    """Open a view that follows every card. A player gets their hand."""


@at_table
def scores() -> None:
    """Turn a hand, or an onlooker's view, to the score sheet."""


@at_table
def wake() -> None:
    """Redraw a hand that the bot had stopped updating, and keep it current again."""


@at_table
def back() -> None:
    """Take one's seat back from a stand-in, or end one's time away."""


@at_table
def rounds() -> None:
    """Show the list of rounds if several are open at once, or else the one in play."""


@at_table
def round(round_number: int = ..., /) -> None:
    """Show one round. Without a number, it is the round that was picked in a menu."""


@at_table
def tricks(round_number: int, /) -> None:
    """Show a scored round in full, with every trick."""


# Moves


@at_table
def bid(round_number: int = ..., tricks: int = ..., /) -> None:
    """Place a bid. Without `tricks`, it is read from the bid form.

    Without `round_number` either, open that form.
    """


@at_table
def play(round_number: int, trick: int, card: Card, /) -> None:
    """Play a card."""


@at_table
def choose(
    round_number: int, trick: int, decision: Decision, answer: str = ..., /
) -> None:
    """Answer a decision, such as a Pirate's power.

    Without `answer`, the answer is whatever was picked in a menu.
    """


# Standing orders, which play cards for a person. An "order" covers one trick, and a
# "plan" covers the rest of a round.


@at_table
def card(round_number: int, card: Card, /) -> None:
    """Pick a card out of turn, which is the first of the two taps that queue it."""


@at_table
def queue(round_number: int, trick: int, card: Card, /) -> None:
    """Queue a card, to be played when the caller's turn comes."""


@at_table
def unqueue(round_number: int, /) -> None:
    """Take back a queued card."""


@at_table
def orders(round_number: int, /) -> None:
    """Show the page for a round's orders."""


@at_table
def order(round_number: int, trick: int, led_suit: Suit = ..., /) -> None:
    """Give the order that was picked in a menu, perhaps for one led suit only."""


@at_table
def unorder(round_number: int, /) -> None:
    """Cancel the order and the plan in a round."""


@at_table
def plan(plan: Plan, round_number: int, /) -> None:
    """Give a plan for the rest of a round."""


@at_table
def plans(choice: str, /) -> None:
    """Give the plan `choice` in every round where it fits.

    If `choice` is `NO_ORDERS` and not a `Plan`, cancel all orders instead.
    """


# The orders that an async game offers


@at_table
def offer(round_number: int, /) -> None:
    """Show the order that is offered for a round's next trick."""


@at_table
def accept(round_number: int, trick: int, kind: OrderKind, /) -> None:
    """Give the order that was offered."""


@at_table
def skip() -> None:
    """Go on with the visit, from an offer or from the end of a round."""


@at_table
def lose_the_rest(is_yes: int, for_all_games: int, /) -> None:
    """Say whether to lose the rest of each round once its bid is met. 1 means yes."""


# Other actions at a table


@at_table
def more() -> None:
    """Show the buttons for the table's other actions."""


@at_table
def standings() -> None:
    """Show the score sheet in a message of its own."""


@at_table
def table() -> None:
    """Post the board again, or move the table here if its channel cannot be used."""


@at_table
def claim(seat: int, /) -> None:
    """Take over a seat that its player has left."""


@at_table
def end() -> None:
    """Close a lobby, or show the ways to end a running game."""


@at_table
def vote() -> None:
    """Vote to end the game early."""


@at_table
def unvote() -> None:
    """Withdraw a vote to end the game."""


@at_table
def close() -> None:
    """End the game at once, as someone who manages the server."""


@at_table
def pause() -> None:
    """Pause a live game."""


@at_table
def resume() -> None:
    """Resume a live game that a player has paused, or that has paused itself."""


@at_table
def async_() -> None:
    """Vote to continue a live game as an async one."""


# Going away. `which_tables` is one table's id, or `menus.ALL_TABLES`.


@route
def away(which_tables: str = ..., days: int = ..., /) -> None:
    """Stop the caller's clocks for some days. Without `days`, show the choices."""


@route
def standin(which_tables: str, /) -> None:
    """Let a stand-in play for the caller until they are back."""
