"""The notes on a score pad that say who has corrected it, and what they changed."""

from collections.abc import Sequence

from club.pad.corrections import THE_RULES, Correction
from club.pad.pad import Pad
from cogs.pad.screens import words
from game.pad.entry import RoundEntry
from game.rules import Rules
from presentation.i18n import _
from presentation.names import escaped_name
from presentation.options import rule_items
from presentation.text import join_lines, join_with_dots, number_text, unbreakable


def describe_corrections(pad: Pad) -> str:
    """Return a few lines for each of the pad's latest corrections, oldest first."""
    return join_lines(*(_describe(pad, correction) for correction in pad.corrections))


def _describe(pad: Pad, correction: Correction) -> str:
    writer = escaped_name(pad.names[correction.by])
    if correction.round == THE_RULES:
        title = _("Rules changed by {name}", name=writer)
    else:
        round_title = words.round_title(pad, correction.round)
        title = _("{round}: corrected by {name}", round=round_title, name=writer)

    names = words.short_names(pad, max_ems=5)
    lines = [f"✏️ {title}"]
    if correction.entries:
        lines += _changes_to_round(names, *correction.entries)
    if correction.rules:
        before, after = map(Rules.from_json, correction.rules)
        lines += _changes_to_rules(before, after)
    if correction.totals:
        changes = [
            _change(names[moved.seat], moved.before, moved.after)
            for moved in correction.totals
        ]
        lines.append(_("Totals: {changes}", changes=", ".join(changes)))
    return join_lines(*lines)


def _changes_to_round(
    names: list[str], before: RoundEntry, after: RoundEntry
) -> list[str]:
    lines = []
    if bids := _changed_numbers(names, before.bids, after.bids):
        lines.append(_("Bids: {changes}", changes=bids))
    if tricks := _changed_numbers(names, before.won, after.won):
        lines.append(_("Tricks: {changes}", changes=tricks))
    added = _only_in(after, before, names)
    removed = _only_in(before, after, names)
    return lines + _added_and_removed(added, removed)


def _changed_numbers(
    names: list[str], before: Sequence[int | None], after: Sequence[int | None]
) -> str:
    changes = []
    for name, old_number, new_number in zip(names, before, after, strict=False):
        if old_number != new_number:
            changes.append(_change(name, old_number or 0, new_number or 0))
    return ", ".join(changes)


def _change(name: str, before: int, after: int) -> str:
    return unbreakable(f"{name} {number_text(before)} → {number_text(after)}")


def _only_in(entry: RoundEntry, other: RoundEntry, names: list[str]) -> list[str]:
    """Describe the feats and cannonballs that one entry has and the other lacks."""
    feats = list(entry.feats)
    for feat in other.feats:
        if feat in feats:
            feats.remove(feat)
    texts = list(words.describe_feats(names, entry.but(feats=tuple(feats))).values())

    for seat in entry.cannonballs:
        if seat not in other.cannonballs:
            texts.append(f"{names[seat]}: {_('Cannonball')}")
    return texts


def _changes_to_rules(before: Rules, after: Rules) -> list[str]:
    old_items = rule_items(before)
    new_items = rule_items(after)
    added = [item for item in new_items if item not in old_items]
    removed = [item for item in old_items if item not in new_items]
    return _added_and_removed(added, removed)


def _added_and_removed(added: list[str], removed: list[str]) -> list[str]:
    lines = []
    if added:
        lines.append(_("Added: {things}", things=join_with_dots(*added)))
    if removed:
        lines.append(_("Removed: {things}", things=join_with_dots(*removed)))
    return lines
