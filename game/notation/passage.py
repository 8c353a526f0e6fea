"""Reading a whole passage, which is a stretch of text without commas or brackets.

A passage is read in steps. Each step is a card, a card with its player's name before
it, or a filler word such as "the". The passage is understood if some series of steps
uses up all of its words. A position is an index into the passage's tokens.
"""

import re
from typing import NamedTuple

from game.notation.grammar import GRAMMAR, GRAMMAR_WITH_SUITS_TWICE
from game.notation.lexicon import Lexicon
from game.notation.matching import Matcher
from game.notation.phrases import find_phrases
from game.notation.tokens import Token
from game.notation.typed_card import TypedCard
from game.notation.vocabulary import FILLER, LINKS, PLAYED
from game.notation.word_classes import is_spanish_and

_MAX_NAME_LENGTH = 32


class _Step(NamedTuple):
    cards: list[TypedCard]
    """No card for a filler, and several for words such as "2 pirates"."""
    end: int
    """The position of the first token after the step."""


class Passage:
    def __init__(
        self,
        lexicon: Lexicon,
        text: str,
        *,
        expect_one: bool,
        suits_twice: bool = False,
    ) -> None:
        """Read the text.

        `expect_one` says that the text is probably one card. "Harry - green 7" is then
        a player and a card, and not a Pirate and a card. `suits_twice` lets a card
        have two words for its suit, as in "green parrot 7".
        """
        self._text = text
        self._expect_one = expect_one
        self._phrases = find_phrases(lexicon, text, suits_twice=suits_twice)
        self._tokens = self._phrases.tokens
        grammar = GRAMMAR_WITH_SUITS_TWICE if suits_twice else GRAMMAR
        self._matcher = Matcher(grammar, self._phrases)
        self._cards_from = self._read_from_every_position()

    @property
    def cards(self) -> list[TypedCard] | None:
        """The cards of the passage, or None if no reading uses up every word."""
        return self._cards_from.get(0)

    def unknown_tokens(self) -> list[Token]:
        """Return the first words that make no card, in a passage not understood."""
        # The unknown words start where no further step can be taken from the front, and
        # end where the rest of the passage can be read.
        start = 0
        while True:
            steps = self._plain_steps(start) or self._steps_with_a_player(start)
            if not steps:
                break
            start = steps[0].end
        end = min(position for position in self._cards_from if position > start)

        # In "Ada: gren 7" the name is not what is wrong, so skip to the last ":" or
        # word such as "played".
        card_starts = [start]
        for position in range(start + 1, end):
            card_starts += self._phrases.ends_of(PLAYED, position)
        card_start = max(position for position in card_starts if position < end)
        return self._tokens[card_start:end]

    def _read_from_every_position(self) -> dict[int, list[TypedCard]]:
        """Map each position from which the rest is readable to the cards in that rest.

        This works backwards, so it knows whether the rest can be read after any step.
        """
        cards_from: dict[int, list[TypedCard]] = {len(self._tokens): []}
        for start in reversed(range(len(self._tokens))):
            for step in self._steps_by_preference(start):
                if step.end in cards_from:
                    cards_from[start] = step.cards + cards_from[step.end]
                    break
        return cards_from

    def _steps_by_preference(self, start: int) -> list[_Step]:
        plain_steps = self._plain_steps(start)
        player_steps = self._steps_with_a_player(start)

        # "Tigress: escape" is one card, and not a player who is called Tigress.
        is_the_tigress = bool(self._phrases.ends_of("TIG", start))
        if self._expect_one and start == 0 and not is_the_tigress:
            return player_steps + plain_steps
        return plain_steps + player_steps

    def _plain_steps(self, start: int) -> list[_Step]:
        """Return the cards and fillers that can begin there, the longest first."""
        card_steps = []
        for match in self._matcher.cards_at(start):
            card = TypedCard(
                code=match.meaning,
                edition=match.edition,
                words=self._typed_text(start, match.end),
                start=self._tokens[start].start,
            )
            card_steps.append(_Step([card] * match.copies, match.end))

        filler_steps = []
        for end in self._phrases.ends_of(FILLER, start):
            # The "A" of a player who is called "A_da" is no filler.
            if not self._text.startswith("_", self._tokens[end - 1].end):
                filler_steps.append(_Step([], end))

        # A "y" before a word is more likely the Spanish "and" than the code for yellow.
        if is_spanish_and(self._phrases, start):
            return filler_steps + card_steps
        return sorted(card_steps + filler_steps, key=lambda step: -step.end)

    def _steps_with_a_player(self, start: int) -> list[_Step]:
        """Return the steps that are a name, a word such as "played", and a card."""
        steps = []
        for name_end in range(start + 1, len(self._tokens)):
            name = self._player_name(start, name_end)
            if name is None:
                break
            for step in self._card_steps_after_played(name_end):
                card = step.cards[0]
                if not self._is_the_cards_own_name(start, name_end, card):
                    cards = [card._replace(player=name), *step.cards[1:]]
                    steps.append(_Step(cards, step.end))
        return steps

    def _player_name(self, start: int, end: int) -> str | None:
        """Return those tokens as a player's name, or None if they cannot be one."""
        name = self._typed_text(start, end)
        if len(name) > _MAX_NAME_LENGTH or ":" in name:
            return None

        # After another card a name is one word, since nothing shows where it begins.
        if start > 0:
            return None if re.search(r"\s", name) else name

        # A number before the name's last word would belong to a card.
        if re.search(r"\d\s", name):
            return None
        # A name at the start of the passage keeps any emojis and punctuation around it.
        return self._text[: self._tokens[end].start].strip()

    def _card_steps_after_played(self, position: int) -> list[_Step]:
        """Return the cards that follow a word such as "played" at that position."""
        card_starts = []
        for end in self._phrases.ends_of(PLAYED, position):
            card_starts.append(end)
            card_starts += self._phrases.ends_of(FILLER, end)

        steps = []
        for card_start in card_starts:
            steps += [step for step in self._plain_steps(card_start) if step.cards]
        return steps

    def _is_the_cards_own_name(self, start: int, end: int, card: TypedCard) -> bool:
        """Return whether the supposed player is the card itself.

        "Rosie la pirata" is one Pirate, although "la" is the Norwegian for "played".
        """
        # The word taken for "played" must also be a linking word, like "the" or "la".
        if self._phrases.word(end) not in LINKS:
            return False
        # "Rosie" means "PIR1", for example, and the code of any Pirate is "PIR".
        return any(
            phrase.end == end and phrase.meaning.startswith(card.code)
            for phrase in self._phrases.at(start)
        )

    def _typed_text(self, start: int, end: int) -> str:
        """Return the text of those tokens, as it was typed."""
        return self._text[self._tokens[start].start : self._tokens[end - 1].end]
