"""The kit takes the laptop's language, and names what it cannot print."""

import pytest

from ladderlight.config.settings_file import load_settings
from ladderlight_kit.cli import main


@pytest.mark.usefixtures("no_pictures")
def test_a_kit_states_the_systems_language_and_names_an_undrawn_name(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "de_DE")
    (config := tmp_path / "ours.toml").write_text('names.fox = "美咲"', encoding="utf-8")
    assert main([str(tmp_path / "kit"), "--config", str(config)]) == 0
    assert load_settings(tmp_path / "kit/ladderlight.toml").preferences.language == "de"
    assert '"美咲", so the game calls that player the fox' in capsys.readouterr().out
