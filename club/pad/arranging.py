"""Setting a score pad's rules, starting it and finishing it.

A pad keeps the score of a game with real cards. Each function returns the pad as it
should become, or raises if that is not allowed.
"""

from dataclasses import replace

from club.pad import corrections
from club.pad.pad import Pad, PadReason, PadStage
from club.refusals import Refused
from game.pad.checks import ImpossibleRound
from game.rules import MIN_SEATS, Rules


def set_rules(pad: Pad, user_id: int, rules: Rules) -> Pad:
    """Change the rules. After the start, they must allow every round entered so far.

    A change that moves a total, or decides whether the game has a winner, is noted on
    the pad as a correction.
    """
    sheet = pad.sheet
    if pad.stage is PadStage.SETUP:
        # The rules are not checked yet, since the players may still change to fit them.
        return replace(pad, sheet=replace(sheet, rules=rules))

    if len(rules.hand_sizes) < sheet.scheduled_rounds_scored:
        raise Refused(PadReason.RULES_DROP_A_ROUND, str(sheet.scheduled_rounds_scored))
    try:
        changed = replace(pad, sheet=sheet.with_rules(rules))
    except ImpossibleRound as impossible:
        raise Refused(PadReason.RULES_DO_NOT_FIT, str(impossible.round)) from None

    correction = corrections.of_rules(pad.writers_seat(user_id), sheet, changed.sheet)
    if correction.totals or changed.is_abandoned != pad.is_abandoned:
        return changed.with_correction(correction)
    return changed


def start(pad: Pad) -> Pad:
    """Open the first round of a pad that is in setup, if its players fit the rules."""
    if pad.stage is not PadStage.SETUP:
        return pad
    if len(pad.players) < MIN_SEATS:
        raise Refused(PadReason.TOO_FEW_PLAYERS)
    pad.sheet.rules.check_seats(len(pad.sheet.entry(1).playing))
    return replace(pad, stage=PadStage.PLAYING)


def finish(pad: Pad, early: bool = False) -> Pad:
    """End the game. Unless `early` is set, no round may be left to play."""
    if not pad.sheet.scores:
        raise Refused(PadReason.NOTHING_SCORED)
    if pad.open_round and not early:
        raise Refused(PadReason.ROUND_TO_PLAY)
    return replace(pad, stage=PadStage.FINISHED)


def reopen(pad: Pad) -> Pad:
    """Open a finished pad again."""
    if pad.stage is not PadStage.FINISHED:
        return pad
    return replace(pad, stage=PadStage.PLAYING, timed_out=False)
