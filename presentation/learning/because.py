"""The coach's reasons for its advice, as plain sentences.

They are in the present tense, since a review shows the position as it stood. They hold
no chances, which `comparison.py` shows as bars. An `Advice` compares a `better` move
with a `worse` one.
"""

from collections.abc import Sequence

from babel.lists import format_list

from club.tables.views import TableView
from game import bid_outlook
from game.cards import Card, Kind
from game.coach.findings import Advice, CoachReason, Fact, bid_after
from game.moves import Choose, Decision, Move, Play
from game.rules import Rules
from game.tricks import judge
from game.views import RoundView
from presentation.answers import seat_label
from presentation.cards import card_text
from presentation.i18n import N_, _, babel_locale, language, ngettext
from presentation.learning.comparison import capitalised, move_name
from presentation.names import escaped_name

# The facts that are not here need a singular and a plural, and are in `_sentence`.
_SENTENCES = {
    Fact.WINS: N_("{card} is sure to take this trick."),
    Fact.LOSES: N_("{card} cannot take this trick."),
    Fact.ONLY_LOSES_TO: N_("{card} takes this trick unless {threats} follows."),
    Fact.PLAYS_AGAIN: N_(
        "{card} lets you add a second card, when all the others have played."
    ),
    Fact.BOTH_LOSE: N_("Neither {better} nor {worse} can take this trick."),
    Fact.LIKELIER_TO_WIN: N_("{better} takes this trick more often than {worse}."),
    Fact.LIKELIER_TO_LOSE: N_("{better} loses this trick more often than {worse}."),
    Fact.WORTH_KEEPING: N_("{card} is worth keeping for a later trick."),
    Fact.RISKY_TO_KEEP: N_(
        "{card} is safer to play now than later, when it could take an unwanted trick."
    ),
    Fact.HARRY_RAISES_THE_BID: N_(
        "If {card} takes this trick, his power lets you raise your bid to match."
    ),
    Fact.TAKES_TOO_MANY: N_("{worse} more often leaves you with too many tricks."),
    Fact.TAKES_TOO_FEW: N_("{worse} more often leaves you with too few tricks."),
    Fact.MAKES_THE_BID: N_("With {better} you make your bid a little more often."),
    Fact.BID_IS_SAFE: N_("You are likely to make your bid, so raise the stakes."),
    Fact.BID_IS_SHAKY: N_("Your bid is not safe enough for higher stakes."),
    Fact.MISSED_ZERO_COSTS: N_("A missed zero would cost you {points} points."),
    Fact.PAYS_MORE: N_("{better} pays more when you make it: {points} points."),
    Fact.BRINGS_A_BONUS: N_("{better} earns about {points} more points in bonuses."),
    Fact.LITTLE_BETWEEN_THEM: N_("There is little between {better} and {worse}."),
    Fact.SCORES_MORE: N_("{better} scores more over the rest of the round."),
    Fact.BEST_HAND_LEFT: N_("That leaves you the hand that best fits your bid."),
    Fact.NO_OTHER_CHOICE: N_("You have no other choice."),
}
# A card may be named twice in one explanation, as one to keep and as one not to play.
_SENTENCES_ABOUT_CARDS = _SENTENCES | {
    Fact.TAKES_TOO_MANY: N_(
        "If you play {worse} now, you more often end with too many tricks."
    ),
    Fact.TAKES_TOO_FEW: N_(
        "If you play {worse} now, you more often end with too few tricks."
    ),
}


def of_advice(view: TableView, advice: Advice) -> str:
    """Say in one or two sentences why the better move is better."""
    sentences = [_sentence(view, advice, reason) for reason in advice.reasons]
    return " ".join(capitalised(sentence) for sentence in sentences)


def _sentence(view: TableView, advice: Advice, reason: CoachReason) -> str:
    round_ = advice.view
    match reason.fact:
        case Fact.CAN_WAIT:
            return _trick_can_wait(round_, reason.cards)
        case Fact.COUNTS_ON:
            return _counts_on(round_, reason.cards)
        case Fact.FEW_WINNERS:
            return _few_winners(round_.rules, reason.cards)
        case Fact.REACHES_THE_BID:
            return ngettext(
                "Between them, your cards are likely to bring you to {n} trick.",
                "Between them, your cards are likely to bring you to {n} tricks.",
                bid_after(round_, advice.better.move),
            )
        case Fact.HAS_THE_TRICKS:
            return ngettext(
                "You have already taken {n} trick.",
                "You have already taken {n} tricks.",
                round_.won(advice.better.move.seat),
            )

    is_a_card = isinstance(advice.better.move, Play)
    sentences = _SENTENCES_ABOUT_CARDS if is_a_card else _SENTENCES
    # Each sentence uses only some of these values.
    return _(
        sentences[reason.fact],
        card=_list_cards(round_.rules, reason.cards),
        threats=_name_threats(round_.rules, reason.threats),
        points=reason.points,
        better=move_name(view, round_, advice.better.move),
        worse=move_name(view, round_, advice.worse.move) if advice.worse else "",
    )


def _trick_can_wait(round_: RoundView, winners: Sequence[Card]) -> str:
    cards = _list_cards(round_.rules, winners)
    later_tricks = round_.my_tricks_left - 1
    if len(winners) == later_tricks:
        return ngettext(
            "This trick can wait: {cards} can take the last one.",
            "This trick can wait: {cards} can take the last {n}.",
            len(winners),
            cards=cards,
        )
    return ngettext(
        "This trick can wait: {cards} can take a later one.",
        "This trick can wait: {cards} can take {n} later ones.",
        len(winners),
        cards=cards,
    )


def _counts_on(round_: RoundView, winners: Sequence[Card]) -> str:
    cards = _list_cards(round_.rules, winners)
    if round_.tricks:
        return ngettext(
            "{cards} is likely to take one more trick.",
            "{cards} are each likely to take one more trick.",
            len(winners),
            cards=cards,
        )
    return ngettext(
        "{cards} is likely to take a trick.",
        "{cards} are each likely to take a trick.",
        len(winners),
        cards=cards,
    )


def _few_winners(rules: Rules, winners: Sequence[Card]) -> str:
    if not winners:
        return _("None of your cards is likely to take a trick.")
    return ngettext(
        "Only {cards} is likely to take a trick.",
        "Only {cards} are likely to take a trick.",
        len(winners),
        cards=_list_cards(rules, winners),
    )


def _list_cards(rules: Rules, cards: Sequence[Card]) -> str:
    """List cards with "and". Copies are named together, as "your 2 Pirates"."""
    names = []
    others = list(cards)

    pirates = [card for card in cards if card.kind is Kind.PIRATE]
    if len(pirates) > 1 and not rules.powers:
        names.append(_("your {count} Pirates", count=len(pirates)))
        others = [card for card in others if card not in pirates]
    mermaids = [card for card in cards if card.kind is Kind.MERMAID]
    if len(mermaids) > 1:
        names.append(_("both Mermaids"))
        others = [card for card in others if card not in mermaids]

    names += [card_text(rules, card) for card in others]
    return format_list(names, locale=babel_locale(language()))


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


# Moves that were not played out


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
    name = escaped_name(seat_label(view, seat))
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

    name = escaped_name(seat_label(view, seat))
    if round_.need(seat) == 0:
        return _(
            "{name} wants no more tricks, and a random card may take one.", name=name
        )
    return _("A random card may upset the plans of {name}.", name=name)


# What the player is playing for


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


def goal(view: RoundView) -> str:
    """Say how the player stands against their bid, and what they still play for."""
    assert view.seat is not None
    sentences = [_need(view), half_at_stake(view)]

    is_past_bid = view.my_need < 0
    if bid_outlook.harry_may_help_me(view):
        sentences.append(_("Harry may still change your bid."))
    elif is_past_bid and not bid_outlook.another_trick_costs(view, view.seat):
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
