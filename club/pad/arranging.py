"""A pad's rules, its start and its end. Each function returns the pad as it should become."""

from dataclasses import replace

from club.pad.pad import Pad, PadReason, PadStage
from club.refusals import Refused
from game.pad.checks import Impossible
from game.rules import MIN_SEATS, Rules


def set_rules(pad: Pad, rules: Rules) -> Pad:
    sheet = pad.sheet
    if pad.stage is PadStage.SETUP:  # The players may yet be made to fit them.
        return replace(pad, sheet=replace(sheet, rules=rules))
    if len(rules.hand_sizes) < (
        scored := min(len(sheet.scores), len(sheet.rules.hand_sizes))
    ):
        raise Refused(PadReason.RULES_DROP_A_ROUND, str(scored))
    try:
        return replace(pad, sheet=sheet.with_rules(rules))
    except Impossible as impossible:
        raise Refused(PadReason.RULES_DO_NOT_FIT, str(impossible.round)) from None


def start(pad: Pad) -> Pad:
    if pad.stage is not PadStage.SETUP:
        return pad
    if len(pad.players) < MIN_SEATS:
        raise Refused(PadReason.TOO_FEW_PLAYERS)
    pad.sheet.rules.check_seats(len(pad.players))
    return replace(pad, stage=PadStage.PLAYING)


def finish(pad: Pad, early: bool = False) -> Pad:
    if not pad.sheet.scores:
        raise Refused(PadReason.NOTHING_SCORED)
    if pad.open_round and not early:
        raise Refused(PadReason.ROUND_TO_PLAY)
    return replace(pad, stage=PadStage.FINISHED)


def carry_on(pad: Pad) -> Pad:
    return (
        replace(pad, stage=PadStage.PLAYING) if pad.stage is PadStage.FINISHED else pad
    )
