"""The options of the modern edition, one a file."""

from game.options.cannonball import Cannonball
from game.options.graybeard import Graybeard
from game.options.kraken import Kraken
from game.options.loot import Loot
from game.options.option import Option
from game.options.powers import Powers
from game.options.rascal import Rascal
from game.options.whale import Whale

OPTIONS: tuple[Option, ...] = (Kraken(), Whale(), Loot(), Powers(), Rascal(), Cannonball(), Graybeard())
"""In the order in which they are listed and have their say."""
BY_CARD = {card: option for option in OPTIONS for card in option.cards}
BY_DECISION = {decision: option for option in OPTIONS for decision in option.decisions}
