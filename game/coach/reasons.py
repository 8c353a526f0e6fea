"""Finding the reasons why one card is better than another.

Chances come from each move's `Prospect`, which sums up how it did on many imagined
deals. Whatever a reason calls certain is worked out by the rules instead.

`better` and `worse` are the prospects of the two moves that are compared. The "good"
card is that of the better move, and the "bad" card that of the worse. A card's "fate"
is what becomes of it in the current trick.

Some cards can be played in several ways, each a `Card` of its own. The Tigress, for
one, can take the `role` of a Pirate or an Escape. `as_playable` lists such ways, and
`as_held` goes back to the card in the hand.
"""

from game.cards import PLANK, VOLLEY, Card, Kind, as_held, as_playable
from game.coach.findings import Advice, CoachReason, Fact, Prospect
from game.moves import Play
from game.options.plank import could_walk
from game.tricks import judge
from game.views import RoundView

# Two chances must differ by this much to be the whole reason, or a part of it.
CLEAR_CHANCE_GAP = 0.15
SMALL_CHANCE_GAP = 0.06
MIN_BONUS_WORTH_TELLING = 5
MAX_NAMED_THREATS = 2

# If two later cards with these roles would change whether the player's card wins, then
# one of them alone would too. So it is enough to try each unseen card by itself.
_PREDICTABLE_ROLES = (
    Kind.NUMBER,
    Kind.ESCAPE,
    Kind.MERMAID,
    Kind.PIRATE,
    Kind.TIGRESS,
    Kind.CON,
    Kind.SKULL_KING,
)


def with_reasons(advice: Advice) -> Advice:
    """Return the advice with its reasons filled in. Only a card gets any."""
    view = advice.view
    better = advice.better
    worse = advice.worse
    if not isinstance(better.move, Play):
        return advice

    good_fate = fate_of_card(view, better.move.card, better)
    if advice.is_close or worse is None or not isinstance(worse.move, Play):
        return advice._replace(reasons=(good_fate,))

    bad_fate = fate_of_card(view, worse.move.card, worse)
    reasons = _compare(view, good_fate, bad_fate, better, worse)
    extra_bonus = better.bonus - worse.bonus
    if extra_bonus >= MIN_BONUS_WORTH_TELLING:
        reasons.append(CoachReason(Fact.BRINGS_A_BONUS, good_fate.card, extra_bonus))
    return advice._replace(reasons=tuple(reasons))


def fate_of_card(view: RoundView, card: Card, prospect: Prospect) -> CoachReason:
    """Return what becomes of the card in this trick, as a certainty or a chance."""
    if card is VOLLEY and len(view.hand) > 1:
        return CoachReason(Fact.PLAYS_AGAIN, card)
    # Cards with the unpredictable roles, such as the sea monsters, never take a trick.
    if card.role not in _PREDICTABLE_ROLES:
        return CoachReason(Fact.LOSES, card)

    trick = view.trick + (card,)
    cards_to_come = len(view.still_to_play) - 1
    possible_cards = as_playable(tuple(view.unseen)) if cards_to_come else ()
    chance = prospect.chance_of_a_trick[as_held(card)]
    if not _is_predictable(trick, possible_cards, cards_to_come):
        return CoachReason(Fact.MAY_WIN, card, chance)

    def wins_with(cards: tuple[Card, ...]) -> bool:
        return judge(view.rules, cards).winner == len(view.trick)

    is_winning = wins_with(trick)
    turning_cards = [
        as_held(later)
        for later in possible_cards
        if wins_with(trick + (later,)) != is_winning
    ]
    if not turning_cards:
        return CoachReason(Fact.WINS if is_winning else Fact.LOSES, card)

    # All the copies of a special card are named together, as "a Pirate".
    threat_names = {later if later.suit else later.kind for later in turning_cards}
    if is_winning and len(threat_names) <= MAX_NAMED_THREATS:
        threats = tuple(dict.fromkeys(turning_cards))
        return CoachReason(Fact.ONLY_LOSES_TO, card, chance, threats)
    return CoachReason(Fact.MAY_WIN, card, chance)


def _is_predictable(
    trick: tuple[Card, ...], possible_cards: tuple[Card, ...], cards_to_come: int
) -> bool:
    """Return whether trying each possible card alone shows how the trick can end."""
    # The Plank removes one Pirate from the trick, and its player picks which. Nobody
    # can tell that pick if there are several Pirates, or if more may come.
    if PLANK in trick:
        pirate_count = len(could_walk(trick))
        if pirate_count > 1 or cards_to_come > 0:
            return False
    if all(card.role in _PREDICTABLE_ROLES for card in trick + possible_cards):
        return True
    # With any other role in play, single cards tell the whole story only if at most one
    # more is to come. A Volley would let its player add a second.
    return cards_to_come <= 1 and VOLLEY not in possible_cards


def _compare(
    view: RoundView,
    good_fate: CoachReason,
    bad_fate: CoachReason,
    better: Prospect,
    worse: Prospect,
) -> list[CoachReason]:
    """Return the reasons for the better card, given the fates of both in this trick."""
    # A Volley's second card would blur whatever is said of this trick or of later ones.
    if VOLLEY in (good_fate.card, bad_fate.card):
        return [good_fate] + _why_the_bid_fails(bad_fate.card, better, worse)

    good_cards_chance = better.chance_of_a_trick[as_held(good_fate.card)]
    bad_cards_chance = worse.chance_of_a_trick[as_held(bad_fate.card)]
    extra_chance = good_cards_chance - bad_cards_chance
    # A better chance of taking this trick is good only for a seat that needs tricks.
    advantage = extra_chance if view.my_need > 0 else -extra_chance
    if advantage >= CLEAR_CHANCE_GAP:
        return [good_fate, bad_fate]

    # This trick does not explain the difference, so the rest of the round has to.
    if good_fate.fact is Fact.LOSES and bad_fate.fact is Fact.LOSES:
        good_fate = good_fate._replace(fact=Fact.BOTH_LOSE)
    later_reasons = _reasons_from_the_kept_card(
        view, good_fate.card, bad_fate.card, better, worse
    )
    if not later_reasons:
        later_reasons = _why_the_bid_fails(bad_fate.card, better, worse)
    return [good_fate] + later_reasons


def _reasons_from_the_kept_card(
    view: RoundView, good_card: Card, bad_card: Card, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Return a reason about whichever card stays in the hand, if there is one."""
    good_card = as_held(good_card)
    bad_card = as_held(bad_card)
    if good_card is bad_card:
        return []

    # Each is the chance that the card takes a trick later, if the other is played now.
    bad_card_if_kept = better.chance_of_a_trick[bad_card]
    good_card_if_kept = worse.chance_of_a_trick[good_card]

    if view.my_need > 0:
        if bad_card_if_kept >= max(0.5, good_card_if_kept + CLEAR_CHANCE_GAP):
            return [CoachReason(Fact.WORTH_KEEPING, bad_card, bad_card_if_kept)]
        return []

    # No more tricks are wanted. With the good card played now, either card may still
    # take one: the good card in this trick, or the bad card later.
    risk_of_the_advice = max(bad_card_if_kept, better.chance_of_a_trick[good_card])
    if good_card_if_kept >= risk_of_the_advice + SMALL_CHANCE_GAP:
        return [CoachReason(Fact.RISKY_TO_KEEP, good_card, good_card_if_kept)]
    return []


def _why_the_bid_fails(
    bad_card: Card, better: Prospect, worse: Prospect
) -> list[CoachReason]:
    """Return how the worse card more often misses the bid, if it does."""
    more_often_over = worse.over - better.over
    more_often_short = worse.short - better.short
    if max(more_often_over, more_often_short) < SMALL_CHANCE_GAP:
        return []
    if more_often_over > more_often_short:
        return [CoachReason(Fact.TAKES_TOO_MANY, bad_card, worse.over)]
    return [CoachReason(Fact.TAKES_TOO_FEW, bad_card, worse.short)]
