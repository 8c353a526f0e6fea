"""The coach's reasons for its advice, in words.

They are in the present tense, since a review shows the position as it stood.
"""

from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.answers import seat_label
from cogs.ui.cards import card_in_brief, card_text
from cogs.ui.text import (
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
from game.options.powers import POWERS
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
# A hundred deals give a chance no more exactly.
_STEP = 5
_LIKELY = 0.3


def of_advice(advice: Advice) -> str:
    view, rules, better = advice.view, advice.view.rules, advice.better
    made = _made(view, better, advice.worse)
    if isinstance(better.move, Play):
        return join_lines(
            " ".join([_goal(view), *(_fact(rules, each) for each in advice.reasons)]),
            small_print(made),
        )
    cause = (
        _likely_winners(rules, better, better.move.tricks)
        if isinstance(better.move, Bid)
        else _goal(view)
    )
    return join_lines(cause, small_print(join_lines(_tricks(better), made)))


def of_a_rule_of_thumb(view: TableView, round_: RoundView, move: Move) -> str:
    if len(round_.moves) == 1 or not isinstance(move, Choose):
        return _("You have no other choice.")
    if move.decision is Decision.PLANK:
        if (winner := judge(view.rules, round_.trick, move.number).winner) is None:
            return _("Then nobody takes this trick.")
        seat = round_.order[winner]
        if seat < len(round_.bids) and round_.need(seat) <= 0:
            return _(
                "Then {name} takes this trick, and does not want it.",
                name=seat_label(view, seat),
            )
        return _("Then {name} takes this trick.", name=seat_label(view, seat))
    if move.decision is Decision.PRESS:
        if move.number == move.seat or move.number not in range(len(round_.bids)):
            return _("No rival has a card left.")
        name = seat_label(view, move.number)
        if round_.need(move.number) == 0:
            return _(
                "{name} wants no more tricks, and a random card may take one.",
                name=name,
            )
        return _("A random card may upset the plans of {name}.", name=name)
    if round_.hand:
        return _("Then you play last, and see every other card first.")
    return ngettext(
        "You have taken {n} trick, and have no cards left.",
        "You have taken {n} tricks, and have no cards left.",
        round_.won(move.seat),
    )


def half_at_stake(view: RoundView) -> str:
    """Return a reminder for a player who cannot make their bid, but can get half."""
    if view.seat is None or not (
        view.revealed and bid_outlook.plays_for_half(view, view.seat)
    ):
        return ""
    if not view.my_tricks_left:
        return _("One off still pays half.")
    if view.my_need > 0:
        return _("One off still pays half, so take the rest.")
    return _("One off still pays half, so lose the rest.")


def _goal(view: RoundView) -> str:
    assert view.seat is not None
    sentences = [_need(view), half_at_stake(view)]
    holds_harry = view.rules.powers and Decision.REBID in map(POWERS.get, view.hand)
    if (holds_harry and view.pending) or bid_outlook.harry_may_help_me(view):
        sentences.append(_("Harry may still change your bid."))
    elif view.my_need < 0 and not (
        view.pending or bid_outlook.another_trick_costs(view, view.seat)
    ):
        return _("You are past your bid, and more tricks cost nothing.")
    return " ".join(filter(None, sentences))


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
    first, *more = dict.fromkeys(_threat(rules, each) for each in reason.threats) or [
        ""
    ]
    sentence = _(
        _FACTS[reason.fact],
        card=card_text(rules, reason.card),
        threats=_("{one} or {other}", one=first, other=more[0]) if more else first,
        share=_share(reason.figure),
        points=round(reason.figure),
    )
    return sentence[0].upper() + sentence[1:]  # In words, it may begin with a colour.


def _threat(rules: Rules, card: Card) -> str:
    """Pirates count as one, even where they have names."""
    return _("a Pirate") if card.kind is Kind.PIRATE else card_text(rules, card)


def _likely_winners(rules: Rules, prospect: Prospect, bid: int) -> str:
    """At least as many as the bid counts on."""
    by_chance = sorted(prospect.takes.items(), key=lambda each: -each[1])
    if not (
        likely := by_chance[
            : max(bid, sum(chance >= _LIKELY for _card, chance in by_chance))
        ]
    ):
        return _("None of your cards is likely to take a trick.")
    cards = (
        f"{card_in_brief(rules, card)}\u00a0{_share(chance)}" for card, chance in likely
    )
    return _("Chance of a trick: {cards}", cards=join_with_dots(*cards))


def _tricks(prospect: Prospect) -> str:
    shares = (
        f"{symbol_or_words(f'`{count}`', f'{count}:')}\u00a0{_share(chance)}"
        for count, chance in enumerate(prospect.tricks)
        if 100 * chance > _STEP / 2
    )
    return join_lines(_("Your tricks at the end, if you do:"), join_with_dots(*shares))


def _made(view: RoundView, better: Prospect, worse: Prospect | None) -> str:
    def chance(prospect: Prospect) -> str:
        move, share = prospect.move, _share(prospect.exact)
        if isinstance(move, Bid):
            pays = signed(
                score_seat(view.rules, view.size, move.tricks, move.tricks).points
            )
            return _(
                "{share} if you bid {bid} (for {points})",
                share=share,
                bid=move.tricks,
                points=pays,
            )
        if isinstance(move, Play):
            return _(
                "{share} with {card}",
                share=share,
                card=card_text(view.rules, move.card),
            )
        return share

    tried = [better, worse] if worse and not view.pending else [better]
    if not any(each.exact for each in tried):
        return ""
    return _("Bid made: {chances}", chances=", ".join(map(chance, tried)))


def _share(chance: float) -> str:
    """Never all or nothing: some deal that was not tried may go the other way."""
    percent = round(100 * chance / _STEP) * _STEP
    sign = "<" if percent == 0 else ">" if percent == 100 else ""
    return sign + _("{percent}%", percent=min(max(percent, _STEP), 100 - _STEP))
