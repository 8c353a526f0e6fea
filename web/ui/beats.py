"""A scene as a beat: its heading, its felt, the call below that, and its motion.

The "call" is the line or two that says whose turn it is, or who took the trick.
"""

from markupsafe import Markup

from game.tricks import Trick
from presentation import moments, tricks
from presentation.cards import card_in_words
from presentation.i18n import _
from presentation.names import short_name
from presentation.table import last_trick, overview, round_scores, turns
from presentation.text import join_lines, join_with_dots, small_print
from web.core.markup import block_html, plain_text
from web.core.pages import Beat
from web.core.templates import render
from web.ui.commands import Command
from web.ui.felt import Scene, draw_felt
from web.ui.positions import Stage

_WHOLE_NAME_EMS = 40


def draw_beat(
    scene: Scene,
    call: str | None = None,
    seat_commands: dict[int, Command] | None = None,
) -> Beat:
    """Return the beat that leads to a scene. Without a `call`, it has an onlooker's."""
    if call is None:
        call = call_for_onlookers(scene)
    regions = {
        "heading": str(_draw_heading(scene)),
        "stage": str(draw_felt(scene, seat_commands)),
        "call": str(block_html(call)),
    }
    return Beat(regions, _motion_of(scene), plain_text(_what_happened(scene)))


def draw_heading(title: str, details: str = "") -> Markup:
    return render("ui/templates/heading.html", title=title, details=details)


def _draw_heading(scene: Scene) -> Markup:
    round_ = scene.round_then
    details = overview.stage_of(round_)
    if round_.revealed:
        details = join_with_dots(details, overview.sum_of_bids(round_))
    return draw_heading(overview.which_round(round_), details)


def _motion_of(scene: Scene) -> str:
    position = scene.position
    if position.stage is Stage.SCORED:
        return "result"
    if position.stage is Stage.DECIDED:
        return "trick"
    if position.is_bidding:
        return "deal"
    if position.shows_bids:
        return "bids"
    return "card" if position.cards else "clear"


def call_for_onlookers(scene: Scene) -> str:
    round_ = scene.round_then
    if scene.decided_trick:
        return _who_took(scene, scene.decided_trick)
    if round_.scores:
        totals_after = scene.view.totals
        if scene.is_replay or not scene.view.rules.is_at_once(round_.number):
            totals_after = scene.view.totals_after(round_.number)
        return moments.describe_leader(scene.view, scene.totals_before, totals_after)
    if not round_.revealed:
        return last_trick.who_leads_first(scene.view, round_)

    whose_turn = turns.whose_turn(scene.view, round_)
    if scene.position.shows_bids:
        return join_lines(last_trick.bids_are_in(), whose_turn)
    return join_lines(whose_turn, small_print(what_followed_last_trick(scene)))


def what_followed_last_trick(scene: Scene) -> str:
    """Tell of the powers that were used after the last trick, and of any alliances."""
    round_ = scene.round_then
    powers = tricks.describe_powers_after(scene.view, round_, len(round_.tricks))
    alliances = tricks.describe_alliances(scene.view, round_.tricks)
    return join_with_dots(*powers.splitlines(), alliances)


def _who_took(scene: Scene, trick: Trick) -> str:
    view = scene.view
    title = moments.shout_if_zero_sunk(view, scene.round, scene.position.trick)
    if trick.winner is None:
        title = _("Nobody takes the trick")
    elif not title and trick.winner == scene.round.seat:
        title = _("**You** take the trick")
    elif not title:
        name = short_name(view, trick.winner, _WHOLE_NAME_EMS)
        title = _("**{name}** takes the trick", name=name)
    return join_lines(title, tricks.explain_outcome(view, trick))


def _what_happened(scene: Scene) -> str:
    """Put the step that leads to a scene into words, for a screen reader."""
    view = scene.view
    round_ = scene.round_then
    if round_.scores:
        result = round_scores.titled_score_lines(view, scene.round)
        return join_lines(result, call_for_onlookers(scene))
    if scene.position.is_bidding:
        return overview.whereabouts(round_)
    if scene.position.shows_bids:
        return last_trick.bids(view, round_)
    if not round_.trick:
        return ""

    seat, card = round_.on_table[-1]
    card_name = card_in_words(view.rules, card)
    if seat == scene.round.seat:
        played = _("You play {card}.", card=card_name)
    else:
        name = short_name(view, seat, _WHOLE_NAME_EMS)
        played = _("{name} plays {card}.", name=name, card=card_name)
    trick = scene.decided_trick
    return join_lines(played, _who_took(scene, trick) if trick else None)
