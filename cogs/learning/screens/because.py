"""The coach's reasons for its advice, in words.

They are in the present tense, since a review shows the position as it stood.

The coach tries a move on many random deals, and a `Prospect` is how the move turned
out. An `Advice` compares the prospects of a `better` move and a `worse` one.
"""

from collections.abc import Sequence

from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.answers import seat_label
from cogs.ui.cards import card_in_brief, card_text
from cogs.ui.text import (
    NO_BREAK_SPACE,
    join_lines,
    join_with_dots,
    signed,
    small_print,
    symbol_or_words,
)
from game import bid_outlook
from game.cards import Card, Kind
from game.coach.findings import Advice, CoachReason, Fact, Prospect
from game.moves import Bid, Choose, Decision, Move, Play
from game.options.powers import HARRY
from game.rules import Rules
from game.scoring import score_seat
from game.tricks import judge
from game.views import RoundView

_FACTS = {
    Fact.WINS: N_("{card} is sure to take this trick."),
    Fact.LOSES: N_("{card} cannot take this trick."),
    Fact.BOTH_LOSE: N_("Neither card can take this trick."),
    Fact.ONLY_LOSES_TO: N_("{card} takes this trick unless {threats} follows."),
    Fact.MAY_WIN: N_("{card} takes this trick {share} of the time."),
    Fact.PLAYS_AGAIN: N_(
        "{card} lets you add a second card, when all the others have played."
    ),
    Fact.WORTH_KEEPING: N_("Save {card}: it takes a later trick {share} of the time."),
    Fact.RISKY_TO_KEEP: N_(
        "Get rid of {card}: kept, it takes a later trick {share} of the time."
    ),
    Fact.TAKES_TOO_MANY: N_(
        "After {card} you take too many tricks {share} of the time."
    ),
    Fact.TAKES_TOO_FEW: N_("After {card} you take too few tricks {share} of the time."),
    Fact.BRINGS_A_BONUS: N_(
        "After {card} the round pays you about {points} more bonus points."
    ),
}
_PERCENT_STEP = 5
"""Chances are rounded to this, since the deals are too few to give them exactly."""
_MIN_LIKELY_CHANCE = 0.3


def of_advice(advice: Advice) -> str:
    """Explain the better move, and compare the chances of making the bid."""
    view = advice.view
    better = advice.better
    bid_chances = _chances_of_making_bid(view, better, advice.worse)

    if isinstance(better.move, Play):
        facts = [_fact(view.rules, reason) for reason in advice.reasons]
        return join_lines(" ".join([_goal(view), *facts]), small_print(bid_chances))

    if isinstance(better.move, Bid):
        cause = _likely_winners(view.rules, better, better.move.tricks)
    else:
        cause = _goal(view)
    figures = join_lines(_chances_of_trick_counts(better), bid_chances)
    return join_lines(cause, small_print(figures))


def of_a_rule_of_thumb(view: TableView, round_: RoundView, move: Move) -> str:
    """Explain a move that the coach chose without trying it on any deals."""
    if len(round_.moves) == 1 or not isinstance(move, Choose):
        return _("You have no other choice.")
    if move.decision is Decision.PLANK:
        return _explain_plank_pick(view, round_, move)
    if move.decision is Decision.PRESS:
        return _explain_marys_pick(view, round_, move)
    if round_.hand:
        # The only other decision that is not tried on deals, while the player still has
        # cards, is Rosie's power of naming who leads next.
        return _("Then you play last, and see every other card first.")
    # With no cards left, the decision is nearly always Harry's power to change the bid.
    return ngettext(
        "You have taken {n} trick, and have no cards left.",
        "You have taken {n} tricks, and have no cards left.",
        round_.won(move.seat),
    )


def _explain_plank_pick(view: TableView, round_: RoundView, move: Choose) -> str:
    """Say who takes the trick once the Plank has taken out the chosen Pirate."""
    outcome = judge(view.rules, round_.trick, singled_out=move.number)
    if outcome.winner is None:
        return _("Then nobody takes this trick.")

    seat = round_.order[outcome.winner]
    name = seat_label(view, seat)
    has_a_bid = seat < len(round_.bids)  # Graybeard, the dummy player, has none.
    if has_a_bid and round_.need(seat) <= 0:
        return _("Then {name} takes this trick, and does not want it.", name=name)
    return _("Then {name} takes this trick.", name=name)


def _explain_marys_pick(view: TableView, round_: RoundView, move: Choose) -> str:
    """Say why Mary's power should make the chosen seat play a random card."""
    seat = move.number
    is_a_rival = seat != move.seat and seat in range(len(round_.bids))
    if not is_a_rival:
        return _("No rival has a card left.")

    name = seat_label(view, seat)
    if round_.need(seat) == 0:
        return _(
            "{name} wants no more tricks, and a random card may take one.", name=name
        )
    return _("A random card may upset the plans of {name}.", name=name)


def half_at_stake(view: RoundView) -> str:
    """Return a reminder for a player who cannot make their bid, but can get half.

    Under Rascal's scoring, a bid that is missed by one trick pays half.
    """
    if view.seat is None or not view.revealed:
        return ""
    if not bid_outlook.plays_for_half(view, view.seat):
        return ""
    if not view.my_tricks_left:
        return _("One off still pays half.")
    if view.my_need > 0:
        return _("One off still pays half, so take the rest.")
    return _("One off still pays half, so lose the rest.")


def _goal(view: RoundView) -> str:
    """Say how the player stands against their bid, and what they still play for."""
    assert view.seat is not None
    sentences = [_need(view), half_at_stake(view)]

    # A side decision, such as a wager, is one that is neither a bid nor a card.
    is_side_decision = view.pending is not None
    holds_harry = view.rules.powers and HARRY in view.hand
    is_past_bid = view.my_need < 0
    if (holds_harry and is_side_decision) or bid_outlook.harry_may_help_me(view):
        sentences.append(_("Harry may still change your bid."))
    elif is_past_bid and not is_side_decision:
        if not bid_outlook.another_trick_costs(view, view.seat):
            return _("You are past your bid, and more tricks cost nothing.")
    return " ".join(sentence for sentence in sentences if sentence)


def _need(view: RoundView) -> str:
    need = view.my_need
    if need < 0:
        return _("You are past your bid.")
    if need == 0:
        return _("You have your bid.") if view.my_bid else _("You have bid zero.")
    if need > view.my_tricks_left:
        return _("You need more tricks than are left.")
    return ngettext("You need {n} more trick.", "You need {n} more tricks.", need)


def _fact(rules: Rules, reason: CoachReason) -> str:
    # Each text uses only some of these values. `figure` is a chance or else points.
    sentence = _(
        _FACTS[reason.fact],
        card=card_text(rules, reason.card),
        threats=_name_threats(rules, reason.threats),
        share=_percentage(reason.figure),
        points=round(reason.figure),
    )
    # The sentence may begin with a card's name in lower case, such as "green 7".
    return sentence[0].upper() + sentence[1:]


def _name_threats(rules: Rules, threats: Sequence[Card]) -> str:
    """Name up to two of the cards that could beat a card. All Pirates count as one."""
    names = []
    for card in threats:
        name = _("a Pirate") if card.kind is Kind.PIRATE else card_text(rules, card)
        if name not in names:
            names.append(name)

    if len(names) > 1:
        return _("{one} or {other}", one=names[0], other=names[1])
    return names[0] if names else ""


def _likely_winners(rules: Rules, prospect: Prospect, bid: int) -> str:
    """List the cards that are likely to take a trick, and at least `bid` cards."""
    chances = (
        prospect.chance_of_a_trick
    )  # For each card, the chance that it takes a trick.
    likely_count = sum(chance >= _MIN_LIKELY_CHANCE for chance in chances.values())
    best_first = sorted(chances, key=lambda card: chances[card], reverse=True)
    listed_cards = best_first[: max(bid, likely_count)]
    if not listed_cards:
        return _("None of your cards is likely to take a trick.")

    cells = [
        f"{card_in_brief(rules, card)}{NO_BREAK_SPACE}{_percentage(chances[card])}"
        for card in listed_cards
    ]
    return _("Chance of a trick: {cards}", cards=join_with_dots(*cells))


def _chances_of_trick_counts(prospect: Prospect) -> str:
    """List the chance of ending with each number of tricks, unless it rounds to 0."""
    cells = []
    for count, chance in enumerate(prospect.tricks):
        if 100 * chance > _PERCENT_STEP / 2:
            label = symbol_or_words(f"`{count}`", f"{count}:")
            cells.append(f"{label}{NO_BREAK_SPACE}{_percentage(chance)}")
    return join_lines(_("Your tricks at the end, if you do:"), join_with_dots(*cells))


def _chances_of_making_bid(
    view: RoundView, better: Prospect, worse: Prospect | None
) -> str:
    """Give the chance of an exact bid after each move, or "" if there is no chance."""
    prospects = [better]
    # The text can name only a bid or a card. For any other decision, the reader could
    # not tell which of two chances belongs to which move, so only one is given.
    is_bid_or_card = view.pending is None
    if worse and is_bid_or_card:
        prospects.append(worse)
    if not any(prospect.exact for prospect in prospects):
        return ""
    chances = [_chance_with_its_move(view, prospect) for prospect in prospects]
    return _("Bid made: {chances}", chances=", ".join(chances))


def _chance_with_its_move(view: RoundView, prospect: Prospect) -> str:
    move = prospect.move
    share = _percentage(prospect.exact)
    if isinstance(move, Bid):
        tricks_won = move.tricks  # The points are those for making the bid.
        score = score_seat(view.rules, view.size, move.tricks, tricks_won)
        return _(
            "{share} if you bid {bid} (for {points})",
            share=share,
            bid=move.tricks,
            points=signed(score.points),
        )
    if isinstance(move, Play):
        card = card_text(view.rules, move.card)
        return _("{share} with {card}", share=share, card=card)
    return share


def _percentage(chance: float) -> str:
    """Return a chance as a rounded percentage, from "<5%" to ">95%".

    It is never 0% or 100%, since a deal that was not tried may go the other way.
    """
    percent = round(100 * chance / _PERCENT_STEP) * _PERCENT_STEP
    if percent == 0:
        return "<" + _("{percent}%", percent=_PERCENT_STEP)
    if percent == 100:
        return ">" + _("{percent}%", percent=100 - _PERCENT_STEP)
    return _("{percent}%", percent=percent)
