"""Makes the first scene of a run, from its options and what was saved."""

import os
from dataclasses import replace
from random import Random

from ..config.board_file import built_in_names, load_board
from ..config.languages import languages
from ..devices.models import Model
from ..notices import Notices
from ..rules.board import LARGEST_GRID, Board
from ..rules.game import Game
from ..rules.players import first_players
from ..show.machine.inputs import Chance
from ..show.panels import LARGEST_BOARD
from ..show.preferences import MenuOverrides
from ..show.saved import LedType, Saved
from ..show.scene import RunConfig, Scene
from .launch_args import LaunchArgs


def first_scene(
    args: LaunchArgs, saved: Saved, overrides: MenuOverrides, pi: Model | None = None
) -> Scene:
    """Return the scene to start from. A saved game that cannot resume goes on the shelf.

    Without a `pi`, the settings of its LEDs and its OLED do not limit the game.
    """
    config = _run_config(args, pi)
    flags = {"board": args.board.source} if args.board_is_flag else {}
    chosen = config.preferences.overridden(overrides, flags).board
    board = next((board for board in config.boards if board.source == chosen), args.board)
    if game := saved.game:
        can_go_on = game.is_over or _resumes(game, board, args)
        saved = saved if can_go_on and game.board.fits(config.grid) else saved.shelved()
    return Scene(config=config, saved=saved, overrides=overrides, next_board=board)


def explain_resume(args: LaunchArgs, found: Saved, scene: Scene, notices: Notices) -> None:
    """Say why the saved game does not resume, or why it does not follow a file that was edited."""
    game, config = found.unfinished, scene.config
    if args.board_problem:
        message = f"{args.board_problem} Going on with the saved game's copy of the board."
        is_gone = not os.path.exists(args.board.source)
        notices.mention("Board file is missing" if is_gone else "Board file has a mistake", message)
    elif not game:
        return
    elif not game.board.fits(config.grid):
        size, grid = f"{game.board.columns}×{game.board.rows}", "×".join(map(str, config.grid))
        fix = "To bring it back in the menu, raise [leds] columns and rows."
        if config.has_panels:
            fix = "The panels cannot show it."
        cause = f"The saved game is {size}, but the lights cover only {grid}, so it was put aside."
        notices.mention("Old game does not fit", f"{cause} {fix}")
    elif not scene.saved.unfinished:
        notices.log("The saved game is not the one asked for. The menu can bring it back.")
    elif game.board != scene.next_board:
        message = f"The saved game keeps its board. A new game will use {scene.next_board.name}."
        if scene.next_board is args.board:
            notices.mention("New board: next game", message)
        else:
            notices.log(message)  # it was chosen in the menu, which says "Next board"
    elif game.rules != scene.next_rules and scene.next_rules == config.preferences.rules:
        message = "The saved game keeps its rules. A new game will use those of the settings."
        notices.mention("New rules: next game", message)


def chance_for(args: LaunchArgs) -> Chance:
    """Return the run's random numbers: the spins of `--spins` first, then those of `--seed`."""
    spinner = Random(args.seed)

    def draw_spin(game: Game) -> int:
        scripted = args.spins[game.spins] if game.spins < len(args.spins) else None
        if scripted and scripted in game.board.spins:  # a resumed game may have a smaller spinner
            return scripted
        return spinner.choice(game.board.spins)

    return Chance(draw_spin, draw_tap_count=Random().choice)


def _resumes(game: Game, board: Board, args: LaunchArgs) -> bool:
    same_board = game.board.source == board.source or game.board == board
    if args.players:
        return same_board and len(game.players) == args.players
    return same_board or not args.board_is_flag


def _run_config(args: LaunchArgs, pi: Model | None) -> RunConfig:
    settings = args.settings
    grid = settings.leds.grid if pi else LARGEST_GRID
    if pi and settings.kit.has_panels:
        grid = LARGEST_BOARD
    names = [name for name in built_in_names() if name != args.board.source]
    others = [load_board(name, settings.preferences.rules) for name in names]
    volume = min(settings.preferences.volume, settings.sound.max_volume)
    return RunConfig(
        preferences=replace(settings.preferences, board=args.board.source, volume=volume),
        boards=(args.board, *(board for board in others if board.fits(grid))),
        grid=grid,
        max_volume=settings.sound.max_volume,
        home_pads=settings.leds.home_pads,
        languages=tuple(languages().items()),
        has_panels=settings.kit.has_panels,
        has_screen=not pi or settings.oled.driver != "none",
        led_type=LedType(settings.leds.order, settings.leds.driver) if pi else None,
        has_two_drivers=bool(pi and not pi.is_pi_5),
        speed=args.speed,
        line_up=first_players(args.players or 0),
        demo=args.demo,
    )
