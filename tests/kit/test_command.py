"""`ladderlight-kit`, as it is typed."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ladderlight_kit.cli import main

from .pages import chapter, make_kit, pages, text_of

FILES = {"kit.pdf", "board-full-size.pdf", "board-to-colour.pdf", "baffle.svg", "parts.csv"}
FILES |= {"ladderlight.toml"}
WITHOUT_THE_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["reportlab", "pypdfium2", "font_fredoka_one"]))
from ladderlight_kit.cli import main
sys.exit(main())
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_replaces_its_own_files_with_the_same_bytes_each_time_and_leaves_others(kits, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "kit.pdf").write_text("old")
    assert main([str(tmp_path)]) == 0
    assert set(contents(kits["a4"])) == FILES
    assert contents(tmp_path) == contents(kits["a4"]) | {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("flags", "settings", "cause"),
    [
        *(
            (["--pitch", p], "", "from 6 to 100")
            for p in ("0", "-5", "5.9", "101", "nan", "inf", "x")
        ),
        (["--paper", "a3"], "", "one of a4, letter"),
        (["--build", "rope"], "", "one of strip, string"),
        (["--build", "string", "--pitch", "15"], "", "--pitch 16 or more"),
        (["--build", "string", "--board", "huge.toml"], "", "LEDs"),
        (["--board", "nowhere"], "", "nowhere"),
        ([], "[leds]\ncolumns = 8", "LED grid is only 8×10"),
        ([], "[button]\npin = 10", "clashes with SPI"),
        ([], "[kit]\nthickness = 0.5\nkerf = 0.5", "kerf less than thickness"),
        (["--pitch", "10"], "[kit]\nthickness = 6", "thickness to 5 or less"),
        (["--board", "huge.toml"], "[leds]\nskip_between = 1", "Raise [leds] max_milliamps"),
        (["--board", "huge.toml"], f"[leds]\nmap = {list(range(100))}", "LED grid is only 10×10"),
        (["--board", "huge.toml"], f"[leds]\nskip_at_turns = {[2] * 9}", "LED grid is only 10×10"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(
    tmp_path, monkeypatch, capsys, flags, settings, cause
):
    monkeypatch.chdir(tmp_path)
    Path("settings.toml").write_text(settings)
    Path("huge.toml").write_text("columns = 32\nrows = 32")
    assert main(["kit", "--config", "settings.toml", *flags]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not Path("kit").exists()


@pytest.mark.parametrize("folder", ["file", "file/kit", "."])
@pytest.mark.usefixtures("no_pdf")
def test_a_place_that_cannot_take_the_kit_is_refused(tmp_path, capsys, folder):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "parts.csv").mkdir()
    assert main([str(tmp_path / folder)]) == 2
    assert str(tmp_path) in capsys.readouterr().err
    assert {path.name for path in tmp_path.iterdir()} == {"file", "parts.csv"}


@pytest.mark.usefixtures("no_pdf")
def test_a_full_disk_leaves_the_old_kit_whole(tmp_path, monkeypatch, capsys):
    (tmp_path / "kit.pdf").write_text("old")
    synced = []

    def fill_up(descriptor):
        synced.append(descriptor)
        if len(synced) == len(FILES):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    assert main([str(tmp_path)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert contents(tmp_path) == {"kit.pdf": b"old"}


@pytest.mark.parametrize("locked", ["kit.pdf", "parts.csv", "ladderlight.toml"])
@pytest.mark.usefixtures("no_pdf")
def test_a_file_that_is_open_in_a_viewer_leaves_the_old_kit_whole(
    kits, tmp_path, monkeypatch, capsys, locked
):
    shutil.copytree(kits["a4"], tmp_path, dirs_exist_ok=True)
    (tmp_path / "board-to-colour.pdf").unlink()
    before, replace = contents(tmp_path), Path.replace

    def as_on_windows(draft, target):
        if target.name == locked:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert main([str(tmp_path), "--build", "string", "--board", "short"]) == 2
    assert "Close kit.pdf" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.usefixtures("no_pictures")
def test_a_large_board_grows_the_grid_and_says_what_the_pi_needs(tmp_path, capsys):
    kit = make_kit(tmp_path, board="columns = 12\nrows = 4")
    assert capsys.readouterr().out.endswith("[leds]\ncolumns = 12\nrows = 10\n")
    assert "[leds] columns = 12 rows = 10" in text_of(pages(kit / "kit.pdf")[0])
    assert "127 LEDs" in text_of(chapter(kit, "Parts")[0])


@pytest.mark.usefixtures("no_pdf")
def test_a_small_board_gets_the_templates_of_the_whole_grid(kits, tmp_path):
    kit = make_kit(tmp_path, "--board", "short")
    assert all(
        contents(kit)[name] == contents(kits["a4"])[name] for name in ("baffle.svg", "parts.csv")
    )


@pytest.mark.parametrize("pitch", ["6", "100"])
def test_the_extremes_of_pitch_make_a_kit(tmp_path, pitch):
    settings = "[leds]\ncolumns = 3\nrows = 3"
    kit = make_kit(
        tmp_path,
        "--pitch",
        pitch,
        "--paper",
        "letter",
        settings=settings,
        board="columns = 3\nrows = 3",
    )
    assert f"squares of {pitch} mm" in text_of(pages(kit / "kit.pdf")[0])


@pytest.mark.parametrize(
    "name", ["Łódź Ősz Țară ğ", "Φιδάκι της Ζωής", "Їжак ђак Жук", "=1+(2) <b>&\\"]
)
def test_a_name_comes_out_as_text(tmp_path, name):
    kit = make_kit(tmp_path, board=f"name = '{name}'\ncolumns = 6\nrows = 3")
    assert text_of(pages(kit / "board-full-size.pdf")[0]).count(name) == 2  # the title and the foot
    assert name in text_of(chapter(kit, "Rules and pawns")[0])
    assert not any(name.encode() in contents(kit)[file] for file in ("parts.csv", "baffle.svg"))


def test_characters_that_the_fonts_lack_are_marked_and_reported(tmp_path, capsys):
    kit = make_kit(tmp_path, board='name = "Zoe\\u0308 双六\\u001b"\ncolumns = 6\nrows = 3')
    printed = capsys.readouterr().out
    assert "lack 3 of the characters" in printed
    assert "\x1b" not in printed
    assert "Zoë ???" in text_of(pages(kit / "board-full-size.pdf")[0])


@pytest.mark.parametrize(
    ("word", "status", "told"), [("kit", 1, 'pip install ".[desktop]"'), ("--help", 0, "--pitch")]
)
def test_without_the_desktop_extra(tmp_path, word, status, told):
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, word]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status
    assert told in done.stdout + done.stderr
    assert not list(tmp_path.iterdir())
