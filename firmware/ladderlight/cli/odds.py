"""`ladderlight odds`: how long a board takes, and who wins."""

import json
import logging
from argparse import Namespace
from pathlib import Path

from ..audio.clips import Clips, voice_of
from ..config.board_file import load_board
from ..config.settings import Settings
from ..config.system_language import with_system_language
from ..errors import BadInput
from ..odds.chain import Chain
from ..odds.playing_time import typical_minutes
from ..odds.race import Race, fewest_turns
from ..odds.solo import Solo
from ..odds.words import describe_odds
from ..show.sound.cues import PhraseSeconds
from ..voice.importing import converted
from . import arguments
from .drafts import replace_files
from .extras import require_desktop


def add_flags(parser: arguments.Parser) -> None:
    arguments.add_config(parser)
    arguments.add_board(parser)
    arguments.add_players(parser, "the number of players (default: 1)")
    arguments.add_json(parser)
    meaning = (
        "save charts of how long games take and which squares are visited most, as .png or .pdf"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help=meaning)


def main(flags: Namespace) -> int:
    settings = with_system_language(arguments.settings_for(flags))  # for the length of speech
    rules = settings.preferences.rules
    board = load_board(settings.preferences.board, rules)
    if flags.plot:  # refused before the odds are worked out
        arguments.refuse_unwritable("--plot", flags.plot, ".png", ".pdf")
        require_desktop("--plot")
    race = Race(Solo(Chain(board, rules)), flags.players or 1)
    report = _as_json(race) if flags.json else _in_words(race, settings)
    if flags.plot:
        _write_plot(race, flags.plot)
    print(report)
    return 0


def _as_json(race: Race) -> str:
    lengths = {"mean": race.mean, "median": race.median, "mode": race.mode}
    shortest = fewest_turns(race.solo.chain, race.players)
    return json.dumps({**lengths, "shortest": shortest, "wins": race.wins})


def _in_words(race: Race, settings: Settings) -> str:
    pace = settings.preferences.pace
    return describe_odds(race, pace, typical_minutes(race.solo, pace, _phrase_seconds(settings)))


def _phrase_seconds(settings: Settings) -> PhraseSeconds:
    """How long each phrase takes to say: no time at all on a silent board."""
    sound = settings.sound
    speaks = (
        sound.output in ("auto", "speaker") and settings.preferences.volume and sound.max_volume
    )
    clips = Clips(voice_of(settings.preferences), convert=converted)
    return clips.seconds if speaks else lambda phrase: 0


def _write_plot(race: Race, path: Path) -> None:
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # it remarks on its font cache
    from ..odds.plot import plot_odds

    picture = plot_odds(race, file_format=path.suffix[1:].lower())
    try:
        replace_files({path: picture})
    except OSError as error:
        problem = f"--plot cannot write {path} ({error.strerror}). Choose another name or folder."
        raise BadInput(problem) from None
