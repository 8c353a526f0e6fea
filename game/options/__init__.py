"""The optional rules: those in the box, those of the Expansion Pack, and house rules.

Each is a subclass of `Option` that overrides only what it changes. Start with
`option.py`, which lists all that an option can do, and `kraken.py`, the shortest one.
The rest of the engine names no option, and finds them through the lists below.
"""

from game.options.cannonball import Cannonball
from game.options.con import Con
from game.options.graybeard import Graybeard
from game.options.house import BonusAfterMiss, NoClock, NoMermaids, Tiebreak
from game.options.kraken import Kraken
from game.options.locker import Locker
from game.options.loot import Loot
from game.options.option import Option
from game.options.pack import Pack
from game.options.plank import Plank
from game.options.powers import Powers
from game.options.rascal import Rascal
from game.options.stingray import Stingray
from game.options.volley import Volley
from game.options.whale import Whale

IN_THE_BOX: tuple[Option, ...] = (
    Kraken(),
    Whale(),
    Loot(),
    Powers(),
    Rascal(),
    Cannonball(),
    Graybeard(),
)
IN_THE_PACK: tuple[Option, ...] = (
    Pack(),
    Con(),
    Stingray(),
    Locker(),
    Plank(),
    Volley(),
)
OF_THE_HOUSE: tuple[Option, ...] = (
    BonusAfterMiss(),
    NoMermaids(),
    Tiebreak(),
    NoClock(),
)
OPTIONS = IN_THE_BOX + IN_THE_PACK + OF_THE_HOUSE
"""All options, in the order in which screens list them and the engine asks them."""

BY_CARD = {card: option for option in OPTIONS for card in option.cards}
"""The option that adds each optional card to the deck."""

BY_DECISION = {decision: option for option in OPTIONS for decision in option.decisions}
"""The option that asks for each decision other than a bid or a card."""
