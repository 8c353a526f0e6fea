"""Finding every known phrase in a passage, which is text without commas or brackets.

A phrase is one or more tokens in a row, together with one meaning that they have.
"""

from game.cards import BY_ID, WILD
from game.notation.lexicon import HIGHEST_NUMBER, MAX_PHRASE_TOKENS, Lexicon, Phrase
from game.notation.tokens import Token, tokens_of
from game.notation.vocabulary import FIFTEEN, LINKS, SUITS


class Phrases:
    """The tokens of a passage, and all the phrases that begin at each of them.

    Phrases may overlap: in "pirate map 7", both "pirate" and "pirate map" begin at the
    first token. Positions are indexes into `tokens`.
    """

    def __init__(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.by_start = {
            start: lexicon.phrases_at(tokens, start) for start in range(len(tokens))
        }

    def at(self, start: int) -> list[Phrase]:
        """Return the phrases that begin at that position, the longest first."""
        return self.by_start.get(start, [])

    def ends_of(self, meaning: str, start: int) -> list[int]:
        """Return where each phrase with that meaning and that start ends."""
        return [phrase.end for phrase in self.at(start) if phrase.meaning == meaning]

    def word(self, position: int) -> str:
        """Return the text of one token, or an empty string past the last token."""
        if position >= len(self.tokens):
            return ""
        return self.tokens[position].text

    def words(self, start: int, end: int) -> list[str]:
        return [token.text for token in self.tokens[start:end]]


def find_phrases(lexicon: Lexicon, text: str, *, suits_twice: bool) -> Phrases:
    """Return the phrases of the text, without emojis that only decorate it.

    With `suits_twice`, two words for one suit make one phrase, as in "green parrot 7".
    """
    phrases = Phrases(lexicon, tokens_of(text))
    is_all_emojis = all(token.is_symbol for token in phrases.tokens)
    if not is_all_emojis:
        kept_tokens = [
            token
            for position, token in enumerate(phrases.tokens)
            if not _is_decoration(phrases, position)
        ]
        phrases = Phrases(lexicon, kept_tokens)

    # Going from the front means that no joined phrase is joined again. Otherwise a
    # long run of one card's words would have too many readings.
    for start in range(len(phrases.tokens)):
        joined = _joined_synonyms(phrases, start, suits_twice)
        distinct = dict.fromkeys(phrases.at(start) + joined)
        phrases.by_start[start] = sorted(distinct, key=lambda phrase: -phrase.end)
    return phrases


def _is_decoration(phrases: Phrases, position: int) -> bool:
    """Return whether the token is an emoji that adds nothing to the words around it."""
    if not phrases.tokens[position].is_symbol:
        return False
    is_a_known_emoji = bool(phrases.at(position))
    if is_a_known_emoji:
        return _repeats_a_neighbour(phrases, position)

    # An unknown emoji between two cards may well be meant as a third. It is dropped
    # only at either end of the passage, or before a word that it illustrates.
    next_word = phrases.word(position + 1)
    is_at_an_end = position == 0 or not next_word
    # A very short word, such as "and" or "the", is not one that an emoji illustrates.
    illustrates_a_word = next_word.isalpha() and len(next_word) > 3
    return is_at_an_end or illustrates_a_word


def _repeats_a_neighbour(phrases: Phrases, position: int) -> bool:
    """Return whether a known emoji means the same as the words beside it."""
    # The last phrase is the shortest, which leaves out any tokens after the emoji.
    emoji = phrases.at(position)[-1]
    first_start = max(position - MAX_PHRASE_TOKENS, 0)
    last_start = min(position + 1, len(phrases.tokens) - 1)

    for start in range(first_start, last_start + 1):
        if phrases.tokens[start].is_symbol:
            continue
        for phrase in phrases.at(start):
            # A named Pirate means "PIR1" to "PIR6", and the emoji for a Pirate, which
            # means "PIR", repeats any of them.
            kind = phrase.meaning.rstrip("123456")
            is_adjacent = start == position + 1 or phrase.end == position
            if is_adjacent and emoji.meaning in (phrase.meaning, kind):
                return True

            # In "green 7 🦜" the emoji repeats the suit, unless a number follows it.
            is_same_suit = emoji.meaning in SUITS and emoji.meaning == phrase.meaning
            has_one_token_between = phrase.end == position - 1
            if is_same_suit and has_one_token_between:
                return not _is_a_number(phrases, position + 1)
    return False


def _is_a_number(phrases: Phrases, position: int) -> bool:
    return any(
        phrase.is_number_up_to(HIGHEST_NUMBER) for phrase in phrases.at(position)
    )


def _joined_synonyms(phrases: Phrases, start: int, suits_twice: bool) -> list[Phrase]:
    """Return a longer phrase for each pair that can only mean one thing together.

    For example, the deck has only one Con, so "Con the first mate" is one card.
    """
    joined = []
    for first in phrases.at(start):
        second_starts = [first.end]
        if phrases.word(first.end) in LINKS:
            second_starts.append(first.end + 1)

        for second_start in second_starts:
            for second in phrases.at(second_start):
                first_words = phrases.words(start, first.end)
                second_words = phrases.words(second_start, second.end)
                pair = _join(first, second, suits_twice)
                # The same words twice, as in "kraken kraken", are not joined.
                if pair is not None and first_words != second_words:
                    joined.append(pair)
    return joined


def _join(first: Phrase, second: Phrase, suits_twice: bool) -> Phrase | None:
    """Return the two phrases as one, or None if they may be two things."""
    if {first.meaning, second.meaning} == {WILD.id, FIFTEEN}:
        return Phrase(meaning=WILD.id, note="", end=second.end)
    if first.meaning != second.meaning:
        return None
    # A note is an edition or the plural. Words with different notes do not go together.
    if first.note and second.note and first.note != second.note:
        return None

    # A meaning that is a card's id, such as "PIR5" but not "PIR", is a single card.
    is_the_only_copy = first.meaning in BY_ID
    is_a_doubled_suit = suits_twice and first.meaning in SUITS
    if is_the_only_copy or is_a_doubled_suit:
        return Phrase(first.meaning, first.note or second.note, second.end)
    return None
