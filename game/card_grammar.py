"""How words make cards: "7 of parrots", "2 pirates", "tigress as a flag", "Ada: green seven"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.card_words import (
    AS,
    EITHER,
    FIFTEEN,
    FILLER,
    LINKS,
    LONGEST_PHRASE,
    PLAYED,
    PLURAL,
    SECOND,
    SUITS,
    ZERO,
    Lexicon,
    Meaning,
    Token,
    tokens_of,
)
from game.cards import BY_ID, WILD, Kind
from game.rules import Edition

ROLES = {"PIR": "TIG:P", "ESC": "TIG:E"}
_MOST_COPIES = 9
_LONGEST_NAME = 32


class TypedCard(NamedTuple):
    code: str
    edition: Edition | None = None
    """The only one that has a card of that name."""
    words: str = ""
    """As they were typed."""
    player: str = ""
    start: int = 0
    """Where its words begin in their passage."""

    @property
    def end(self) -> int:
        return self.start + len(self.words)


Step = tuple[list[TypedCard], int]
"""What some tokens say, and where they end."""


class Passage:
    """A stretch of text without commas or brackets."""

    def __init__(
        self, lexicon: Lexicon, text: str, alone: bool, suits_twice: bool = False
    ) -> None:
        """`alone`: it is probably one card, so "Harry - green 7" is a player and not a Pirate.

        With `suits_twice`, a number card may have two words for its suit, as in "green parrot 7".
        """
        self._text = text
        self._suits_twice = suits_twice
        self._look_up(lexicon, tokens_of(text))
        if not all(token.is_symbol for token in self._tokens):
            self._look_up(
                lexicon,
                [
                    token
                    for at, token in enumerate(self._tokens)
                    if not self._adorns(at)
                ],
            )
        self._join_synonyms()
        # From the end backwards: how the rest reads from each token, preferring long names.
        self._readings: dict[int, list[TypedCard]] = {len(self._tokens): []}
        for start in reversed(range(len(self._tokens))):
            plain, named = self._steps(start), [*self._named_steps(start)]
            by_name_first = alone and start == 0 and not self._ends(0, "TIG")
            for cards, end in named + plain if by_name_first else plain + named:
                if end in self._readings:
                    self._readings.setdefault(start, cards + self._readings[end])
        self.cards = self._readings.get(0)
        """None unless they use up every word."""

    def unknown(self) -> list[Token]:
        """The first words that make no card."""
        start = 0
        while steps := self._steps(start) or [*self._named_steps(start)]:
            start = steps[0][1]
        end = min(end for end in self._readings if end > start)
        after_name = [
            past
            for at in range(start + 1, end)
            for past in self._ends(at, PLAYED)
            if past < end
        ]
        return self._tokens[max(after_name, default=start) : end]

    def _look_up(self, lexicon: Lexicon, tokens: list[Token]) -> None:
        self._tokens, self._known = (
            tokens,
            [[*lexicon.phrases(tokens, at)] for at in range(len(tokens))],
        )

    def _join_synonyms(self) -> None:
        """Make one phrase of two that can only mean one card together, such as "Con the first mate"."""
        # From the front, so that no joined phrase is joined again: a long run would have too many readings.
        for start in range(len(self._tokens)):
            joined = [
                (meaning, past)
                for first, end in self._known[start]
                for at in self._past_a_link(end)
                for second, past in self._phrases(at)
                if (meaning := self._joint_meaning(first, second))
                if self._texts(start, end) != self._texts(at, past)
            ]
            phrases = dict.fromkeys(self._known[start] + joined)
            self._known[start] = sorted(phrases, key=lambda phrase: -phrase[1])

    def _joint_meaning(self, first: Meaning, second: Meaning) -> Meaning | None:
        if {first.code, second.code} == {WILD.id, FIFTEEN}:
            return Meaning(WILD.id)
        if first.code != second.code or (
            first.note and second.note and first.note != second.note
        ):
            return None
        is_the_only_copy = first.code in BY_ID
        if is_the_only_copy or (self._suits_twice and first.code in SUITS):
            return Meaning(first.code, first.note or second.note)
        return None

    def _past_a_link(self, at: int) -> list[int]:
        is_a_link = at < len(self._tokens) and self._tokens[at].text in LINKS
        return [at, at + 1] if is_a_link else [at]

    def _texts(self, start: int, end: int) -> list[str]:
        return [token.text for token in self._tokens[start:end]]

    def _adorns(self, at: int) -> bool:
        """Whether it is a symbol that adds nothing: one that is no card, or stands by its card's name."""
        if not self._tokens[at].is_symbol:
            return False
        if not self._known[at]:
            # Between two cards it may well be a third, unless a word follows that it illustrates.
            following = self._tokens[at + 1].text if at + 1 < len(self._tokens) else ""
            return (
                at == 0 or not following or (following.isalpha() and len(following) > 3)
            )
        own, _end = self._known[at][-1]
        for start in range(max(at - LONGEST_PHRASE, 0), min(at + 2, len(self._tokens))):
            for meaning, end in (
                () if self._tokens[start].is_symbol else self._known[start]
            ):
                if own.code in (meaning.code, meaning.code.rstrip("123456")) and (
                    start == at + 1 or end == at
                ):
                    return True
                if (
                    own.code == meaning.code in SUITS and end == at - 1
                ):  # As in "green 7 🦜".
                    return not any(self._numbers(at + 1))
        return False

    def _phrases(self, start: int) -> list[tuple[Meaning, int]]:
        return self._known[start] if start < len(self._known) else []

    def _ends(self, start: int, code: str) -> list[int]:
        return [end for meaning, end in self._phrases(start) if meaning.code == code]

    def _numbers(self, start: int, most: int = 14) -> Iterator[tuple[int, int]]:
        for meaning, end in self._phrases(start):
            if meaning.code.isdecimal() and 1 <= int(meaning.code) <= most:
                yield int(meaning.code), end

    def _past(self, start: int, *codes: str) -> list[int]:
        """That place, and the one after a word with any of those meanings."""
        return [start, *(end for code in codes for end in self._ends(start, code))]

    def _steps(self, start: int) -> list[Step]:
        steps = [
            ([self._typed(card, start, end)] * count, end)
            for card, count, end in self._cards(start)
        ]
        # Not the "A" of a player called "A_da".
        apart = (
            end
            for end in self._ends(start, FILLER)
            if self._text[self._tokens[end - 1].end :][:1] != "_"
        )
        passed_over: list[Step] = [([], end) for end in apart]
        if self._is_not_yellow(start):
            return passed_over + steps
        return sorted(steps + passed_over, key=lambda step: -step[1])

    def _is_not_yellow(self, at: int) -> bool:
        """Before a word, "y" is sooner the Spanish "and"."""
        this, following = [
            *(token.text for token in self._tokens[at : at + 2]),
            "",
            "",
        ][:2]
        return this == "y" and following.isalpha()

    def _named_steps(self, start: int) -> Iterator[Step]:
        """With a player's name. After another card that is one word, as nothing says where it begins."""
        for mark in range(start + 1, len(self._tokens)):
            name = self._words(start, mark)
            # A number before its last word would be a card's.
            if len(name) > _LONGEST_NAME or re.search(
                r"\d\s|:" if start == 0 else r"\s|:", name
            ):
                return
            if start == 0:
                name = self._text[: self._tokens[mark].start].strip()
            for after in self._ends(mark, PLAYED):
                for at in self._past(after, FILLER):
                    for cards, end in self._steps(at):
                        if cards and not self._is_its_own_name(start, mark, cards[0]):
                            yield [cards[0]._replace(player=name), *cards[1:]], end

    def _is_its_own_name(self, start: int, mark: int, card: TypedCard) -> bool:
        """Return whether the name is the card's, as in "Rosie la pirata". In Norwegian, "la" is "played"."""
        if self._tokens[mark].text not in LINKS:
            return False
        return any(
            end == mark and name.code.startswith(card.code)
            for name, end in self._phrases(start)
        )

    def _typed(self, card: Meaning, start: int, end: int) -> TypedCard:
        return TypedCard(
            card.code,
            _edition(card),
            self._words(start, end),
            start=self._tokens[start].start,
        )

    def _words(self, start: int, end: int) -> str:
        return self._text[self._tokens[start].start : self._tokens[end - 1].end]

    def _cards(self, start: int) -> Iterator[tuple[Meaning, int, int]]:
        """Each way to read a card here, with how many of it there are and where its words end."""
        yield from ((card, 1, end) for card, end in self._number_cards(start))
        for card, end in self._special_cards(start):
            yield card, 1, end
            if self._is_x(end):
                yield from (
                    (card, count, past)
                    for count, past in self._numbers(end + 1, _MOST_COPIES)
                )
        for count, end in self._numbers(start, _MOST_COPIES):
            # "2 pirate" is not read as two, since it may be the second line of a list.
            if self._is_x(end) or count == 1:
                yield from (
                    (card, count, past)
                    for card, past in self._special_cards(end + self._is_x(end))
                )
            for card, past in self._phrases(end + self._is_x(end)):
                if card.note == PLURAL:
                    yield Meaning(card.code), count, past

    def _is_x(self, at: int) -> bool:
        return at < len(self._tokens) and self._tokens[at].text == "x"

    def _number_cards(self, start: int) -> Iterator[tuple[Meaning, int]]:
        for at in self._past(start, SECOND):
            for suit, face, end in self._suits_and_faces(at):
                code = face.format(suit.code) + Kind.SECOND * (at > start)
                # As in "7 verde novo". Anywhere but last, the word may begin the next card.
                if f"{code}X" in BY_ID and len(self._tokens) in self._ends(end, SECOND):
                    yield suit._replace(code=f"{code}X"), len(self._tokens)
                if code not in BY_ID:
                    continue
                yield from self._declared(suit._replace(code=code), end)
                if self._suits_twice:  # As in "yellow 5 chest".
                    yield from (
                        (suit._replace(code=code), past)
                        for past in self._ends(end, suit.code)
                    )

    def _suits_and_faces(self, start: int) -> Iterator[tuple[Meaning, str, int]]:
        for suit, end in self._phrases(start):
            if suit.code not in SUITS:
                continue
            # "Green as 14" is all that a button of the 0/14 says.
            for at in (
                each
                for each in self._ends(end, AS)
                if self._tokens[each - 1].text.isalpha()
            ):
                yield from (
                    (suit, f"{{}}Z:{rank.code}", past)
                    for rank, past in self._phrases(at)
                )
            for at in self._past(end, FILLER, AS):
                yield from ((suit, face, past) for face, past in self._faces(at))
        seconds = (
            (f"{{}}{n}X", past)
            for n, end in self._numbers(start)
            for past in self._ends(end, SECOND)
        )
        for face, end in (*self._faces(start), *seconds):
            for suit, past in (
                each for at in self._past(end, FILLER) for each in self._phrases(at)
            ):
                if suit.code in SUITS and not (
                    WILD.id in face and self._is_not_yellow(past - 1)
                ):
                    yield suit, face, past

    def _faces(self, start: int) -> Iterator[tuple[str, int]]:
        """What is on a number card but for its suit, as a code with a gap for that. Not all of them exist."""
        yield from (("{}Z", end) for end in self._ends(start, EITHER))
        for at in self._ends(start, SECOND):
            yield from ((f"{{}}{rank}X", end) for rank, end in self._numbers(at))
        yield from (
            ("{}Z:0", past)
            for end in self._ends(start, ZERO)
            for past in self._past(end, EITHER)
        )
        for rank, end in self._numbers(start):
            yield f"{{}}{rank}", end
            yield from ((f"{{}}Z:{rank}", past) for past in self._ends(end, EITHER))
            if self._is_x(end):
                yield f"{{}}{rank}X", end + 1
        yield from (
            (WILD.id + ":{}", end)
            for code in (WILD.id, str(WILD.rank))
            for end in self._ends(start, code)
        )

    def _declared(self, card: Meaning, end: int) -> Iterator[tuple[Meaning, int]]:
        """The card as it is, and with the number or suit that follows, if it takes one."""
        for at in self._past(end, AS):
            for way, past in self._phrases(at):
                # In "wild green 7" the green is the next card's.
                is_free = (
                    at > end or not any(self._faces(past)) or way.code not in SUITS
                )
                if (
                    is_free
                    and not (at == end and self._is_not_yellow(at))
                    and (code := f"{card.code}:{way.code}") in BY_ID
                ):
                    yield card._replace(code=code), past
        yield card, end

    def _special_cards(self, start: int) -> Iterator[tuple[Meaning, int]]:
        for card, end in self._phrases(start):
            if card.code == "TIG":
                yield from (
                    (card._replace(code=code), past)
                    for code, past in self._roles(end, True)
                )
            if card.code in ROLES.values():  # Her two symbols may come before her name.
                named = (
                    each
                    for at in self._ends(end, "TIG")
                    for each in self._roles(at, True)
                )
                yield from ((card, past) for code, past in named if code == card.code)
            if card.code.isupper() and card.code not in SUITS and card.note != PLURAL:
                yield from self._declared(card, end)
        # All that her buttons say.
        if start == 0:
            yield from (
                (Meaning(code), past) for code, past in self._roles(start, False)
            )

    def _roles(self, start: int, by_letter: bool) -> Iterator[tuple[str, int]]:
        for at in self._past(start, AS):
            letter = self._tokens[at].text if at < len(self._tokens) else ""
            if letter in ("p", "e"):
                if by_letter and not (at == start and self._is_an_and(at)):
                    yield f"TIG:{letter.upper()}", at + 1
            elif at > start:
                roles = (
                    each
                    for past in self._past(at, FILLER)
                    for each in self._phrases(past)
                )
                yield from (
                    (ROLES[role.code], end) for role, end in roles if role.code in ROLES
                )

    def _is_an_and(self, at: int) -> bool:
        """As the letter is in "tigresa e sereia"."""
        is_english = self._tokens[at - 1].text in ("tig", "tigress")
        return (
            not is_english
            and at + 1 < len(self._tokens)
            and bool(self._ends(at, FILLER))
        )


def _edition(meaning: Meaning) -> Edition | None:
    return Edition(meaning.note) if meaning.note else None
