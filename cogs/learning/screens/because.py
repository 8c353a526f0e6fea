"""The coach's reasons, in words. They are in the present, since a review shows the position as it stood."""

from club.tables.views import TableView
from cogs.i18n import N_, _, ngettext
from cogs.ui.answers import who
from cogs.ui.cards import card_text, hand_in_brief
from cogs.ui.text import dotted, lines, small
from game.cards import Card, Kind
from game.coach.findings import Advice, Fact, Prospect, Reason
from game.moves import Bid, Choose, Decision, Move, Play
from game.rules import Rules
from game.tricks import judge
from game.views import RoundView

_FACTS = {
    Fact.WINS: N_("{card} is sure to take this trick."),
    Fact.LOSES: N_("{card} cannot take this trick."),
    Fact.ONLY_LOSES_TO: N_("{card} takes this trick unless {threats} follows."),
    Fact.MAY_WIN: N_("{card} takes this trick {share} of the time."),
    Fact.WORTH_KEEPING: N_("Save {card}: it takes a later trick {share} of the time."),
    Fact.RISKY_TO_KEEP: N_("Get rid of it now: kept, it takes a later trick {share} of the time."),
    Fact.BRINGS_A_BONUS: N_("Playing {card} brings about {points} more in bonuses."),
}
# A hundred deals give a chance no more exactly.
_STEP = 5


def of(advice: Advice) -> str:
    view, better, worse = advice.view, advice.better, advice.worse
    if isinstance(better.move, Bid):
        return lines(_likely_winners(view, better), small(lines(_tricks(better), _made(better, worse))))
    if not isinstance(better.move, Play):
        return lines(_goal(view), small(lines(_tricks(better), _made(better, None))))
    facts = (_fact(view.rules, each) for each in advice.reasons)
    return lines(" ".join([_goal(view), *facts]), small(_made(better, worse)))


def of_a_rule_of_thumb(view: TableView, round_: RoundView, move: Move) -> str:
    if len(round_.moves) == 1 or not isinstance(move, Choose):
        return _("You have no other choice.")
    if move.decision is Decision.PLANK:
        if (winner := judge(view.rules, round_.trick, move.number).winner) is None:
            return _("Then nobody takes this trick.")
        seat = round_.order[winner]
        if seat < len(round_.bids) and round_.need(seat) <= 0:
            return _("Then {name} takes this trick, and does not want it.", name=who(view, seat))
        return _("Then {name} takes this trick.", name=who(view, seat))
    if move.decision is Decision.PRESS:
        if move.number == move.seat or move.number not in range(len(round_.bids)):
            return _("No rival has a card left.")
        name = who(view, move.number)
        if round_.need(move.number) == 0:
            return _("{name} wants no more tricks, and a random card may take one.", name=name)
        return _("A random card may upset the plans of {name}.", name=name)
    if round_.hand:
        return _("Then you play last, and see every other card first.")
    return ngettext(
        "You have taken {n} trick, and have no cards left.",
        "You have taken {n} tricks, and have no cards left.",
        round_.won(move.seat),
    )


def _goal(view: RoundView) -> str:
    need = view.my_need
    if need < 0:
        return _("You are past your bid.")
    if need == 0:
        return _("You have your bid.") if view.my_bid else _("You have bid zero.")
    if need > view.my_tricks_left:
        return _("You can no longer reach your bid.")
    return ngettext("You need {n} more trick.", "You need {n} more tricks.", need)


def _fact(rules: Rules, reason: Reason) -> str:
    first, *more = dict.fromkeys(_threat(rules, each) for each in reason.threats) or [""]
    return _(
        _FACTS[reason.fact],
        card=card_text(rules, reason.card),
        threats=_("{one} or {other}", one=first, other=more[0]) if more else first,
        share=_share(reason.figure),
        points=round(reason.figure),
    )


def _threat(rules: Rules, card: Card) -> str:
    """Pirates count as one, even where they have names."""
    return _("a Pirate") if card.kind is Kind.PIRATE else card_text(rules, card)


def _likely_winners(view: RoundView, prospect: Prospect) -> str:
    if likely := [card for card, chance in prospect.takes.items() if chance >= 0.5]:
        return _("Likely to take a trick: {cards}", cards=hand_in_brief(view.rules, likely))
    return _("No single card of yours is likely to take a trick.")


def _tricks(prospect: Prospect) -> str:
    shares = (f"**{count}**:\u00a0{_share(chance)}" for count, chance in enumerate(prospect.tricks) if chance)
    return lines(_("The tricks that you would end with:"), dotted(*shares))


def _made(better: Prospect, worse: Prospect | None) -> str:
    if not better.exact:
        return ""
    if not worse:
        return _("You make your bid {share} of the time.", share=_share(better.exact))
    if isinstance(better.move, Bid) and isinstance(worse.move, Bid):
        text = N_("You make {bid} in {share} of deals, and would make {other} in {other_share}.")
        return _(
            text,
            bid=better.move.tricks,
            share=_share(better.exact),
            other=worse.move.tricks,
            other_share=_share(worse.exact),
        )
    text = N_("You make your bid {share} of the time, against {other_share}.")
    return _(text, share=_share(better.exact), other_share=_share(worse.exact))


def _share(chance: float) -> str:
    """Never all or nothing: some deal that was not tried may go the other way."""
    percent = round(100 * chance / _STEP) * _STEP
    sign = "<" if percent == 0 else ">" if percent == 100 else ""
    return sign + _("{percent}%", percent=min(max(percent, _STEP), 100 - _STEP))
