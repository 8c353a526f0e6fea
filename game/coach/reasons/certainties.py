"""What is certain about a card in the current trick, by the rules alone.

Some cards can be played in several ways, each a `Card` of its own. The Tigress, for
one, can take the `role` of a Pirate or an Escape. `as_playable` lists such ways, and
`as_held` goes back to the card in the hand.
"""

from game.cards import PLANK, VOLLEY, Card, Kind, as_held, as_playable
from game.coach.findings import CoachReason, Fact
from game.options.plank import could_walk
from game.tricks import judge
from game.views import RoundView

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


def fate_of_card(view: RoundView, card: Card) -> CoachReason | None:
    """Return what becomes of the card in this trick, or None if that is open."""
    if card is VOLLEY and len(view.hand) > 1:
        return CoachReason(Fact.PLAYS_AGAIN, (card,))
    # Cards with the unpredictable roles, such as the sea monsters, never take a trick.
    if card.role not in _PREDICTABLE_ROLES:
        return CoachReason(Fact.LOSES, (card,))

    trick = view.trick + (card,)
    cards_to_come = len(view.still_to_play) - 1
    possible_cards = as_playable(tuple(view.unseen)) if cards_to_come else ()
    if not _is_predictable(trick, possible_cards, cards_to_come):
        return None

    def wins_with(cards: tuple[Card, ...]) -> bool:
        return judge(view.rules, cards).winner == len(view.trick)

    is_winning = wins_with(trick)
    turning_cards = [
        as_held(later)
        for later in possible_cards
        if wins_with(trick + (later,)) != is_winning
    ]
    if not turning_cards:
        return CoachReason(Fact.WINS if is_winning else Fact.LOSES, (card,))

    # All the copies of a special card are named together, as "a Pirate".
    threat_names = {later if later.suit else later.kind for later in turning_cards}
    if is_winning and len(threat_names) <= MAX_NAMED_THREATS:
        threats = tuple(dict.fromkeys(turning_cards))
        return CoachReason(Fact.ONLY_LOSES_TO, (card,), threats=threats)
    return None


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
