"""The guides and the committed reference kits still say what the code does."""

import re
from pathlib import Path

import pytest

from ladderlight.config.builds import MOST_MILLIAMPS
from ladderlight.config.settings import Settings
from ladderlight_kit.builds import BUILDS
from ladderlight_kit.electrics.wires import numbered
from ladderlight_kit.plan import PAPER_SIZES, plan_build

from .boards import CLASSIC
from .pages import PITCH, make_kit, pages, text_of

HW = Path(__file__).parents[2] / "hw"


def guide(build):
    return (HW / f"{build}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_the_reference_kits_are_up_to_date(kits, string_kits, paper):
    for name, kit in (("kit", kits[paper]), ("string", string_kits[paper])):
        committed, fresh = pages(HW / f"reference/{name}-{paper}.pdf"), pages(kit / "kit.pdf")
        assert list(map(text_of, committed)) == list(map(text_of, fresh)), "run `make kit`"
    fresh = (string_kits[paper] / "ladderlight.toml").read_text()
    assert (HW / "reference/string.toml").read_text() == fresh, "run `make kit`"


@pytest.mark.parametrize("build", BUILDS)
def test_the_guides_steps_name_the_right_wires(build):
    groups = (
        BUILDS[build].electrics(plan_build(CLASSIC, Settings(), PAPER_SIZES["a4"], PITCH)).wires
    )
    numbers, text = numbered(groups), " ".join(guide(build).split())
    for group, wires in groups.items():
        assert f"*{group}*" in text
        for told in re.findall(rf"\*{group}\*, wires (\d+ to \d+)", text):
            assert told == f"{numbers[wires[0]]} to {numbers[wires[-1]]}"


def test_the_panel_builds_minutes_add_up():
    steps = re.findall(r"(?m)^### .*\((\d+) minutes\)$", guide("panel"))
    assert len(steps) == guide("panel").count("\n### ")
    assert f"add up to {sum(map(int, steps))} minutes" in guide("panel")


@pytest.mark.parametrize("build", ["panel", "string"])
def test_the_guides_check_the_card_for_the_builds_current_limit(build):
    assert f"may draw up to {MOST_MILLIAMPS[build]} mA" in guide(build)


@pytest.mark.parametrize(("build", "told"), [("strip", "100 LEDs"), ("string", "100 pixels")])
@pytest.mark.usefixtures("no_pictures")
def test_the_smallest_build_has_a_hundred_leds(tmp_path, capsys, build, told):
    smallest = guide("strip").partition("## The smallest build")[2]
    make_kit(tmp_path, "--build", build, settings=re.search(r"(?s)```toml\n(.*?)```", smallest)[1])
    assert f"It takes {told}" in capsys.readouterr().out
