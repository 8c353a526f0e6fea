"""Dealing or resuming a practice game, and setting up the next one."""

from functools import partial

from club.practice import games, setups
from club.tables.table import Table
from cogs.core.hands import show_hand
from cogs.core.held_rules import Edit, HeldRules
from cogs.core.tap import Tap
from cogs.practice import routes, screens
from cogs.ui.controls import button
from cogs.ui.focus import Focus
from cogs.ui.parts import Screen
from game.computer.players import Level
from game.errors import UnplayableRules
from presentation.i18n import _
from presentation.reasons import explain

# Playing


@routes.play_now.handler
async def play_now(tap: Tap) -> None:
    await _play(tap, fresh=True)


@routes.play_level.handler
async def play_at_level(tap: Tap, level: Level) -> None:
    """Deal a game at another level. If one is under way, the tap is an old one."""
    game_under_way = await _find_game_under_way(tap)
    if game_under_way is None:
        person = await tap.person()
        await setups.choose_level(tap.club, person.player.id, level)
    await _play(tap, fresh=True)


@routes.practice_play.handler
async def play_from_setup(tap: Tap, giving_up: str = "") -> None:
    await _play(tap, fresh=False, giving_up=giving_up)


async def _play(tap: Tap, *, fresh: bool, giving_up: str = "") -> None:
    """Show the caller's hand. With `fresh`, the tapped message stays as it is."""
    person = await tap.person()
    practice = await games.resume_or_deal(
        tap.club, person, tap.interaction.guild_id, tap.channel_id, giving_up
    )
    if giving_up and practice.is_new:
        tap.services.hands.discard(giving_up, tap.caller.user_id)

    view = tap.tables.view(practice.table)
    if practice.is_new:
        note = screens.new_game_note(view, practice.follows_expired_game)
    else:
        note = screens.resumed_game_note()
    await show_hand(tap, view, Focus(note=note), fresh=fresh)


async def _find_game_under_way(tap: Tap) -> Table | None:
    player_id = await tap.club.people.player_id(tap.caller.user_id)
    table = await games.find_latest_game(tap.club, player_id, tap.interaction.guild_id)
    if table is None or table.status.is_over:
        return None
    return table


# The setup


@routes.practice_setup.handler
async def open_setup(tap: Tap, in_place: int = 0) -> None:
    if in_place:
        await tap.answer.edit_or_send(await _draw_setup(tap))
    else:
        # The tap was on a hand, which must stay, even if its game is over.
        await tap.answer.send_private(await _draw_setup(tap))


@routes.practice_level.handler
async def choose_level(tap: Tap, level: Level) -> None:
    person = await tap.person()
    await setups.choose_level(tap.club, person.player.id, level)
    await tap.answer.edit_or_send(await _draw_setup(tap))


@routes.practice_seats.handler
async def choose_seats(tap: Tap, seats: int) -> None:
    person = await tap.person()
    warning = ""
    try:
        await setups.choose_seats(tap.club, person.player.id, seats)
    except UnplayableRules as refusal:
        # The screen is drawn again, or its menu would go on showing the refused size.
        warning = f"⚠️ {explain(refusal)}"
    await tap.answer.edit_or_send(await _draw_setup(tap, warning))


async def _draw_setup(tap: Tap, warning: str = "") -> Screen:
    setup = await _load_setup(tap)
    table = await _find_game_under_way(tap)
    game_under_way = tap.tables.view(table) if table else None
    return screens.setup_screen(setup, game_under_way, warning)


async def _load_setup(tap: Tap) -> setups.Setup:
    player_id = await tap.club.people.player_id(tap.caller.user_id)
    return await setups.load_setup(tap.club, player_id)


async def load_held_rules(tap: Tap, _key: str) -> HeldRules:
    """Return the rules of the caller's next game, for the shared rules screen."""
    setup = await _load_setup(tap)
    return HeldRules(
        title=_("Play now"),
        rules=setup.rules,
        apply_edit=partial(_edit_rules, tap),
        aside=_("These rules apply from your next game."),
        buttons=[button(_("Back"), routes.practice_setup(1))],
    )


async def _edit_rules(tap: Tap, edit: Edit) -> None:
    person = await tap.person()
    await setups.edit_rules(tap.club, person.player.id, edit)
