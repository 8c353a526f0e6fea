"""Whose turn it is, what they may play, and which card is winning the trick."""

from club.tables.views import TableView
from game.moves import Decision
from game.options.plank import could_walk
from game.tricks import judge
from game.views import RoundView
from presentation.cards import suit_text
from presentation.i18n import N_, _
from presentation.names import few_names, short_name
from presentation.text import (
    join_with_dots,
)
from presentation.twists import TWISTS

_POWER_IN_USE = {
    Decision.LEAD: N_("Rosie: {name} picks who leads"),
    Decision.DISCARD: N_("Bendt: {name} swaps cards"),
    Decision.WAGER: N_("Rascal: {name} may wager"),
    Decision.PEEK: N_("Juanita: {name} sees the deck"),
    Decision.REBID: N_("Harry: {name} may change bid"),
    Decision.PRESS: N_("Mary: {name} names a player"),
    Decision.PLANK: N_("Plank: {name} picks a Pirate"),
}


def whose_turn(view: TableView, round_: RoundView) -> str:
    if view.is_my_card_played_for_me(round_):
        return _("Your last card plays itself")
    if round_.my_decision:
        return join_with_dots(_("**Your turn**"), _what_i_may_play(round_))

    if round_.pending is Decision.SHOT:
        seats_to_pick = [owed.seat for owed in round_.owed]
        names = few_names(view, seats_to_pick, room=9)
        return _("Still to pick a shot: {names}", names=names)

    name = f"**{short_name(view, round_.owed[0].seat, room=5.5)}**"
    if round_.pending:
        return _(_POWER_IN_USE[round_.pending], name=name)
    return join_with_dots(_("{name} to play", name=name), _monsters_effect(round_))


def _what_i_may_play(round_: RoundView) -> str:
    if round_.pending:
        return ""  # The viewer owes an answer, and not a card.
    if round_.drawn:
        return _("play the drawn card")
    seats_that_have_played = round_.order[: len(round_.trick)]
    if round_.seat in seats_that_have_played:
        return _("your second card")

    monsters_effect = _monsters_effect(round_)
    if monsters_effect:
        return monsters_effect
    led_suit = round_.suit
    if led_suit and any(card.suit is led_suit for card in round_.hand):
        return _("follow {suit}", suit=suit_text(round_.rules, led_suit))
    if round_.trick:
        return _("play any card")
    return _("lead any card")


def _monsters_effect(round_: RoundView) -> str:
    """Say what a sea monster on the table does to the trick, if one lies there."""
    if not round_.trick:
        return ""
    twist = TWISTS.get(judge(round_.rules, round_.trick).why)
    if twist is None:
        return ""
    return f"{twist.symbol} {_(twist.meanwhile)}"


def find_winning_position(round_: RoundView) -> int | None:
    """Return the card that is winning, or None if that depends on the Plank."""
    if not round_.trick:
        return None
    pirates_who_could_walk = could_walk(round_.trick)
    if not pirates_who_could_walk:
        return judge(round_.rules, round_.trick).winner

    winners = {
        judge(round_.rules, round_.trick, pirate).winner
        for pirate in pirates_who_could_walk
    }
    return winners.pop() if len(winners) == 1 else None


def watching(view: TableView) -> str:
    return _("You are watching **{table}**.", table=view.name)
