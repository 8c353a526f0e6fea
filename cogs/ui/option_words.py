"""What is said of each rule option, and of the tricks that its cards turn."""

from typing import NamedTuple

from club.tables.views import TableView
from cogs.i18n import N_, _
from cogs.ui.names import plain
from game.moves import Choose, Decision
from game.options.cannonball import CANNONBALL
from game.outcomes import Why
from game.views import RoundView


class OptionWords(NamedTuple):
    label: str
    about: str
    rule: str


class Twist(NamedTuple):
    symbol: str
    why: str
    cry: str
    meanwhile: str
    """While its card lies in a trick that is still being played."""


OPTION_WORDS = {
    "kraken": OptionWords(
        N_("Kraken"),
        N_("Destroys the trick"),
        N_(
            "The Kraken destroys the trick: nobody takes it, and it pays no bonus. Whoever would have won "
            "leads next. If the White Whale is in the same trick, the one played later acts."
        ),
    ),
    "whale": OptionWords(
        N_("White Whale"),
        N_("The highest number wins, whatever its suit"),
        N_(
            "Under the White Whale no special card can win. The highest number does, whatever its suit; of "
            "equals, the first. With no number the trick is destroyed, and whoever would have won leads next."
        ),
    ),
    "loot": OptionWords(
        N_("Loot"),
        N_("Escapes that ally you with the trick's winner"),
        N_(
            "Loot plays as an Escape, and allies you with whoever takes the trick. If you both make your "
            "bids, you each get 20."
        ),
    ),
    "powers": OptionWords(
        N_("Pirate powers"),
        N_("Each Pirate has a power when it wins a trick"),
        N_(
            "Win a trick with a named Pirate, and you use its power at once. After the last trick only "
            "Harry's works.\n"
            "- **Rosie**: name who leads next\n"
            "- **Bendt**: draw two undealt cards, then discard any two\n"
            "- **Rascal**: wager 0, 10 or 20 on making your bid\n"
            "- **Juanita**: see the undealt cards\n"
            "- **Harry**: raise or lower your bid by one"
        ),
    ),
    "rascal": OptionWords(
        N_("Rascal scoring"),
        N_("No minus points, and half for a near miss"),
        N_(
            "A round is worth 10 for each card dealt, plus your bonuses. An exact bid earns all of it, one "
            "off earns half, and anything else nothing. A zero bid is not special."
        ),
    ),
    "cannonball": OptionWords(
        N_("Cannonball"),
        N_("With Rascal scoring: gamble on all or nothing"),
        N_(
            "When the bids are shown, everyone picks in secret. **Grapeshot** is plain Rascal scoring. "
            "A **cannonball** pays 15 for each card dealt plus bonuses, but only for an exact bid."
        ),
    ),
    "graybeard": OptionWords(
        N_("Graybeard"),
        N_("A ghostly third hand, for two players"),
        N_(
            "Graybeard is a third hand for two players. He turns up his top card, ignores suit, and never "
            "bids or scores. He plays second, unless he took the last trick and leads."
        ),
    ),
}
TWISTS = {
    Why.KRAKEN: Twist(
        "🐙", N_("the Kraken destroys the trick"), N_("**The Kraken** drags it under!"), N_("nobody takes it")
    ),
    Why.WHALE_HIGHEST_NUMBER: Twist(
        "🐳",
        N_("under the White Whale the highest number wins"),
        N_("Whale! Top number: **{name}**"),
        N_("top number wins"),
    ),
    Why.WHALE_NO_NUMBER: Twist(
        "🐳",
        N_("the White Whale destroys a trick with no numbers"),
        N_("**The Whale** swallows it whole!"),
        N_("top number wins"),
    ),
}


def answer(view: TableView, round_: RoundView, move: Choose) -> str:
    match move.decision:
        case Decision.SHOT:
            return _("💣 Cannonball") if move.number == CANNONBALL else _("Grapeshot")
        case Decision.LEAD:
            return plain(view.seats[move.number].name) if move.number < len(view.seats) else _("Graybeard")
        case Decision.PEEK:
            return _("Play on")
        case Decision.REBID:
            bid = (round_.my_bid or 0) + move.number
            return _("Bid {bid}", bid=bid) if move.number else _("Keep {bid}", bid=bid)
        case _:
            return str(move.number)
