"""`skullking judge`: who takes a trick, for people and (with `--jsonl`) for programs."""

import argparse
import io
import json
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from cli import Failed
from cli.lines import json_lines
from cogs.learning.rulings import LONGEST_TRICK, as_trick, outcomes, ruling, whole_deck
from cogs.ui.names import plain
from cogs.ui.reasons import REFUSALS, explain
from game.cards import LOCKER, Card, as_held
from game.following import legal_cards, suit_to_follow
from game.notation import BadCard, Misreading, read_cards
from game.options import IN_THE_PACK
from game.options.plank import could_walk
from game.options.powers import WAGERS
from game.rules import MAX_HAND, Edition, Rules
from game.scoring import score_seat
from game.tricks import judge

Question = Mapping[str, Any]
LONGEST_LINE = 100_000
_PACK = {card for option in IN_THE_PACK for card in option.cards}


class BadQuestion(Exception):
    pass


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="*", help='in the order played: G7 B2 PIR, or "green 7, pirate"'
    )
    parser.add_argument(
        "--edition",
        type=str.lower,
        choices=[each.value for each in Edition],
        help="if left out, the one that the cards' names belong to, or else modern",
    )
    parser.add_argument(
        "--jsonl",
        action="store_true",
        help="answer one JSON question a line from standard input",
    )


def run(cards: list[str], edition: str | None, jsonl: bool) -> int:
    if jsonl:
        too_long = {"error": f"The line is longer than {LONGEST_LINE} characters."}
        for line in json_lines(cast(io.BufferedReader, sys.stdin.buffer), LONGEST_LINE):
            print(
                json.dumps(
                    too_long if line is None else answer(line), separators=(",", ":")
                ),
                flush=True,
            )
        return 0
    try:
        print(
            _unescaped(_settle(" ".join(cards), Edition(edition) if edition else None))
        )
    except (BadQuestion, *REFUSALS) as error:
        raise Failed(_why_not(error), 2) from error
    return 0


def answer(line: str) -> dict[str, Any]:
    try:
        question = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "The line is not JSON."}
    try:
        if not isinstance(question, dict):
            raise BadQuestion("A question is a JSON object.")
        kinds = {"trick": _trick, "legal": _legal, "score": _score}
        return kinds[_one_of(question, "kind", list(kinds))](
            question,
            whole_deck(Edition(_one_of(question, "edition", list(Edition), "modern"))),
        )
    except (BadQuestion, *REFUSALS) as error:
        if isinstance(error, BadCard) and error.problem is Misreading.UNKNOWN:
            return {
                "error": f'"{plain(error.text, 60)}" is not a card code, such as G7, PIR or TIG:P.'
            }
        return {"error": _why_not(error)}


def _why_not(error: Any) -> str:
    return str(error) if isinstance(error, BadQuestion) else _unescaped(explain(error))


def _unescaped(text: str) -> str:
    """The bot's own words, without the escapes that Discord needs."""
    return re.sub(r"\\(.)|\u200b", r"\1", text)


def _settle(typed: str, edition: Edition | None) -> str:
    if not typed.strip():
        raise BadQuestion(
            "Give the cards in the order played, for example: skullking judge G7 B2 PIR"
        )
    if len(typed) > LONGEST_TRICK:
        raise BadQuestion(
            f"That is too long for one trick: at most {LONGEST_TRICK} characters are read."
        )
    return "\n".join(ruling(typed, edition))


def _trick(question: Question, rules: Rules) -> dict[str, Any]:
    cards = as_trick(
        read_cards(_codes(question, "cards"), rules), rules, partial(outcomes, rules)
    )
    if not cards:
        raise BadQuestion('"cards" is empty.')
    outcome = judge(rules, cards, _off_the_plank(question, cards))
    usual = {"winner": outcome.winner, "leads": outcome.leads, "bonus": outcome.bonus}
    if _PACK.isdisjoint(map(as_held, cards)):
        return usual
    locker = sum(
        extra.bonus.points
        for extra in outcome.extras
        if cards[extra.position] is LOCKER
    )
    return usual | {"extra": outcome.haul - outcome.bonus, "locker": locker}


def _off_the_plank(question: Question, cards: tuple[Card, ...]) -> int | None:
    pirates, given = could_walk(cards), question.get("plank")
    if not pirates or (given is None and len(pirates) == 1):
        return None
    if isinstance(given, bool) or given not in pirates:
        raise BadQuestion(
            f'"plank" must be the position of the Pirate who is taken out: one of {pirates}.'
        )
    return int(given)


def _legal(question: Question, rules: Rules) -> dict[str, Any]:
    table, hand = _codes(question, "table"), _codes(question, "hand")
    cards = read_cards(table + hand, rules)
    held = cards[len(table) :]
    suit_of = partial(suit_to_follow, rules)
    legal = legal_cards(held, suit_of(as_trick(cards[: len(table)], rules, suit_of)))
    return {
        "legal": [code for code, card in zip(hand, held, strict=True) if card in legal]
    }


def _score(question: Question, rules: Rules) -> dict[str, Any]:
    rascal = (
        _one_of(question, "scoring", ["standard", "rascal"], "standard") == "rascal"
    )
    cannonball = question.get("cannonball", False)
    if not isinstance(cannonball, bool):
        raise BadQuestion('"cannonball" must be true or false.')
    wager = _count(question, "wager", 0, max(WAGERS), 0)
    if wager not in WAGERS:
        raise BadQuestion('"wager" must be 0, 10 or 20.')
    rules = replace(rules, rascal=rascal, cannonball=cannonball, powers=bool(wager))
    dealt = _count(question, "cards_dealt", 1, MAX_HAND)
    bid, won = _count(question, "bid", 0, dealt), _count(question, "won", 0, dealt)
    bonus, loot = (
        _count(question, "bonus", 0, 1000, 0),
        _count(question, "loot", 0, 40, 0),
    )
    extra = _count(question, "extra", -1000, 1000, 0)
    score = score_seat(
        rules,
        dealt,
        bid,
        won,
        bonus=bonus,
        loot=loot,
        wager=wager,
        cannonball=cannonball,
        extra=extra,
    )
    return {"points": score.points}


def _codes(question: Question, key: str) -> list[str]:
    codes = question.get(key)
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise BadQuestion(f'"{key}" must be a list of card codes.')
    return codes


def _one_of(
    question: Question, key: str, allowed: list[str], default: str | None = None
) -> str:
    value = question.get(key, default)
    if not isinstance(value, str) or value.lower() not in allowed:
        raise BadQuestion(f'"{key}" must be one of: {", ".join(allowed)}.')
    return value.lower()


def _count(
    question: Question, key: str, least: int, most: int, default: int | None = None
) -> int:
    value = question.get(key, default)
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or value not in range(least, most + 1)
    ):
        raise BadQuestion(f'"{key}" must be a whole number from {least} to {most}.')
    return int(value)
