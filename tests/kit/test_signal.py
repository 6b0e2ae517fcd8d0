"""The signal that each kit's own settings give, on the virtual Pi."""

import pytest

from .pages import make_kit


@pytest.fixture(params=["strip", "string"])
def settings_file(request, tmp_path, no_pdf):
    return make_kit(tmp_path / "made", "--build", request.param) / "ladderlight.toml"


@pytest.mark.parametrize("pi", ["zero2", "pi4", "pi5"], indirect=True)
def test_every_frame_is_inside_every_data_sheet(settings_file, pi, daemon):
    daemon.start("--config", settings_file, "--players", 2, "--speed", 20, "--spins", "2,3")
    daemon.play_turn()
    assert pi.stop() == 0
    frames = {frame.sent: frame for frame in pi.frames if any(frame.sent)}.values()
    assert any(frame.lit for frame in frames)
    for asked in frames:
        for frame in asked, asked.divided_from(pi.model.spi_clock_hz):
            assert min(frame.lows) >= 580 and min(frame.bits) >= 1250
            assert not frame.marginal_pulses
