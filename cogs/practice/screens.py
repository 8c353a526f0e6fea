"""What Play now adds to the hand, and the screen that sets up the next game."""

from discord import ButtonStyle, ui

from club.practice.games import MOVES_UP_AFTER_A_WIN, level_of, was_won
from club.practice.setups import Setup, level_above
from club.practice.tidying import DAYS_KEPT
from club.tables.views import TableView
from cogs.core.routes import CHOSEN
from cogs.house import routes as house_routes
from cogs.practice import routes
from cogs.ui.controls import Button, MenuOption, button, menu, packed_rows
from cogs.ui.origins import OriginWords
from cogs.ui.parts import Item, Screen, screen
from game.computer.players import Level
from game.rules import MIN_SEATS
from presentation.i18n import N_, _, ngettext
from presentation.options import LEVELS, rules_in_brief
from presentation.text import join_lines, small_print

_LEVEL_DESCRIPTIONS = {
    Level.BEGINNER: N_("For your first games"),
    Level.EASY: N_("Makes a mistake now and then"),
    Level.MEDIUM: N_("Plays a sound game"),
    Level.HARD: N_("The strongest computer"),
}


def play_now_button() -> Button:
    return button(_("Play now"), routes.play_now(), ButtonStyle.success)


def _level_name(level: Level) -> str:
    return _(LEVELS[level])


# On the hand


def new_game_note(view: TableView, follows_expired_game: bool) -> str:
    """Return the lines above a new game's first hand."""
    about_last_game = None
    if follows_expired_game:
        about_last_game = _(
            "Your last game closed after {days} days without a move.", days=DAYS_KEPT
        )
    opponents = ngettext(
        "You play {n} computer, at level **{level}**.",
        "You play {n} computers, at level **{level}**.",
        len(view.seats) - 1,
        level=_level_name(level_of(view)),
    )
    no_hurry = _("Only you see this game. Stop any time: **Play now** brings it back.")
    return join_lines(about_last_game, opponents, small_print(no_hurry))


def resumed_game_note() -> str:
    return small_print(_("Here is your game, as you left it."))


def _play_again_button(_table_id: str) -> Button:
    return button(_("Play again"), routes.play_now(), ButtonStyle.success)


def _hand_buttons(view: TableView) -> list[Button]:
    """Return Setup, and after a win the offer of the next level."""
    setup = button(_("Setup"), routes.practice_setup())
    next_level = level_above(level_of(view))
    if not was_won(view) or next_level is None or _moves_up_by_itself(view):
        return [setup]
    label = _("Next level: {level}", level=_level_name(next_level))
    return [button(label, routes.play_level(next_level), ButtonStyle.primary), setup]


def _closing_words(view: TableView) -> str:
    if not was_won(view) or not _moves_up_by_itself(view):
        return ""
    return _(
        "You have beaten **{level}**! Your next game is at level **{next_level}**.",
        level=_level_name(Level.BEGINNER),
        next_level=_level_name(Level.EASY),
    )


def _moves_up_by_itself(view: TableView) -> bool:
    return view.origin.key == MOVES_UP_AFTER_A_WIN


ORIGIN_WORDS = OriginWords(
    onward=_play_again_button,
    expired=N_("This game was left unfinished, and has closed."),
    title=N_("Play now"),
    hand_buttons=_hand_buttons,
    closing_words=_closing_words,
)


# The setup


def setup_screen(
    setup: Setup, game_under_way: TableView | None, warning: str = ""
) -> Screen:
    """Return the level, table size and rules of the next game, with ways to play."""
    heading = join_lines(
        "### " + _("Your next game"), small_print(_("I remember what you pick here."))
    )
    if game_under_way is None:
        about_game_under_way = None
        buttons = [button(_("Play now"), routes.practice_play(), ButtonStyle.success)]
    else:
        about_game_under_way = _(
            "Your game in round {round} goes on as it was dealt. "
            "To use these settings at once, give it up.",
            round=len(game_under_way.rounds),
        )
        buttons = _game_under_way_buttons(game_under_way)

    return screen(
        heading,
        warning,
        _level_menu(setup),
        _seats_menu(setup),
        _rules_section(setup),
        about_game_under_way,
        below=packed_rows(buttons),
    )


def _game_under_way_buttons(view: TableView) -> list[Button]:
    go_on = button(_("Back to my game"), routes.practice_play(), ButtonStyle.success)
    give_up = button(
        _("Give up and deal"), routes.practice_play(view.id), ButtonStyle.danger
    )
    return [go_on, give_up]


def _level_menu(setup: Setup) -> Item | None:
    choices = {}
    for level, description in _LEVEL_DESCRIPTIONS.items():
        label = _("Level: {level}", level=_level_name(level))
        choices[level] = MenuOption(label=label, description=_(description))
    return menu(routes.practice_level(CHOSEN), _("Level"), choices, chosen=setup.level)


def _seats_menu(setup: Setup) -> Item | None:
    choices = {}
    for seats in range(MIN_SEATS, setup.rules.max_seats + 1):
        choices[seats] = ngettext(
            "You and {n} computer", "You and {n} computers", seats - 1
        )
    return menu(routes.practice_seats(CHOSEN), _("Seats"), choices, chosen=setup.seats)


def _rules_section(setup: Setup) -> Item:
    text = join_lines(f"**{_('Rules')}**", rules_in_brief(setup.rules))
    # No key is needed to say whose rules are meant: they are always the caller's.
    change = button(_("Change"), house_routes.house(routes.RULE_HOLDER, ""))
    return ui.Section(text, accessory=change)
