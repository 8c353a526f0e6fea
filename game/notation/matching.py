"""Applying the rules of `grammar.py` to the known phrases in a stretch of text.

A rule's pattern is a list of parts. Each part names a class of words or a group of
rules. A "?" after it makes it optional, and a "!" before it means that it must not come
next. A rule's code is a template for its meaning, such as "{suit_and_face}X", which is
filled in with what those parts meant. A position is an index into the text's tokens.
"""

from string import Formatter
from typing import NamedTuple

from game.notation.codes import is_card_code
from game.notation.grammar import Grammar, Rule
from game.notation.phrases import Phrases
from game.notation.word_classes import classify
from game.rules import Edition

_EDITIONS_BY_NOTE = {edition.value: edition for edition in Edition}
"""A phrase's `note` names an edition if only that edition uses the phrase."""


class Match(NamedTuple):
    """What one part of a pattern, or a whole rule, has read."""

    meaning: str
    edition: Edition | None
    end: int
    """The position of the first token that has not been read."""
    copies: int = 1
    """How many of the card were named: 2 for "2 pirates"."""


class _Progress(NamedTuple):
    """One way to read the first parts of a pattern."""

    matches: dict[str, Match]
    """What each of those parts has read, by its name."""
    position: int


class Matcher:
    """Finds every way in which the grammar reads the words from some position on."""

    def __init__(self, grammar: Grammar, phrases: Phrases) -> None:
        self._grammar = grammar
        positions = range(len(phrases.tokens) + 1)
        self._word_classes = [classify(phrases, position) for position in positions]
        self._group_cache: dict[tuple[str, int], list[Match]] = {}

    def cards_at(self, position: int) -> list[Match]:
        """Return each card that can begin there, in the order of the rules."""
        matches = self.match("card", position)
        return [match for match in matches if is_card_code(match.meaning)]

    def match(self, name: str, position: int) -> list[Match]:
        """Return the ways to read a word class or a group of rules at that position."""
        if name not in self._grammar:
            return [
                Match(phrase.meaning, _EDITIONS_BY_NOTE.get(phrase.note), phrase.end)
                for phrase in self._word_classes[position].get(name, [])
            ]

        if (name, position) not in self._group_cache:
            matches = []
            for rule in self._grammar[name]:
                matches += self._match_rule(rule, position)
            self._group_cache[name, position] = matches
        return self._group_cache[name, position]

    def _match_rule(self, rule: Rule, position: int) -> list[Match]:
        ways = [_Progress({}, position)]
        for part in rule.pattern.split():
            longer_ways = []
            for way in ways:
                longer_ways += self._read_part(part, way)
            ways = longer_ways

        matches = []
        for way in ways:
            meanings = {name: match.meaning for name, match in way.matches.items()}
            if rule.only_if is None or rule.only_if(meanings):
                code = rule.code.format_map(meanings)
                copies = int(meanings.get("COUNT", 1))
                matches.append(Match(code, _edition(rule, way), way.position, copies))
        return matches

    def _read_part(self, part: str, way: _Progress) -> list[_Progress]:
        """Return the ways to go on through one more part of a pattern."""
        name = part.strip("!?")
        matches = self.match(name, way.position)
        if part.startswith("!"):
            return [] if matches else [way]

        longer_ways = []
        if part.endswith("?"):
            longer_ways.append(way)
        for match in matches:
            longer_ways.append(_Progress(way.matches | {name: match}, match.end))
        return longer_ways


def _edition(rule: Rule, way: _Progress) -> Edition | None:
    """Return the edition of the first part that the rule's code mentions.

    That part is the card's suit or its name, and only those differ between editions.
    """
    for _text, name, _format, _conversion in Formatter().parse(rule.code):
        if name is not None:
            return way.matches[name].edition
    return None
