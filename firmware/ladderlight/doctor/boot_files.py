"""Checks the Pi's model and its boot files."""

from collections.abc import Iterator

from ..boot.files import CONFIG, I2C_HERTZ, I2C_ON, I2C_SPEED, SPI_ON, BootConfig, read_config
from ..config.settings import Settings
from ..devices.models import UNKNOWN, model_named
from ..errors import BadFile
from .findings import INSTALL, Finding, advice, fault, ok
from .host import check_overlay


def check_boot(name: str, settings: Settings) -> Iterator[Finding]:
    """Check that the model is known, and that config.txt suits it and the settings."""
    model = model_named(name)
    if model is UNKNOWN:
        fix = f"if the LEDs flicker, {_fix_by_hand('core_freq_fixed=1')}"
        yield advice(
            "Model",
            f"this version does not know the {name}, so its clock speed was not checked.",
            fix,
        )
    else:
        yield ok("Model", name)
    try:
        config = read_config(model)
        otherwise = read_config(model, unjudged_match=True)
    except OSError as error:
        yield advice("Boot", f"cannot read {CONFIG} ({error.strerror}), so it was not checked.")
    except BadFile as error:
        yield fault("Boot", str(error))
    else:
        findings = list(_check_config(config, otherwise, settings))
        yield from findings or [ok("Boot", f"{CONFIG} suits this model")]
    yield from check_overlay()


def _check_config(
    config: BootConfig, otherwise: BootConfig, settings: Settings
) -> Iterator[Finding]:
    """Yield the mistakes that hold whether or not the unjudged filters match, and name those."""
    mistakes, other_mistakes = (list(_mistakes(each, settings)) for each in (config, otherwise))
    yield from (mistake for mistake in mistakes if mistake in other_mistakes)
    if mistakes != other_mistakes or config.command_line_file != otherwise.command_line_file:
        yield advice(
            "Boot",
            f"cannot tell whether {' or '.join(config.unjudged)} applies, and that affects the "
            "lights, the screen or how the Pi starts.",
            f"move those lines of {CONFIG} below a line [all], or remove them.",
        )


def _mistakes(config: BootConfig, settings: Settings) -> Iterator[Finding]:
    if not config.has_spi:
        yield fault(
            "Boot",
            "SPI, the Pi's link to the LEDs, is not switched on.",
            _fix_by_hand_or_installer(SPI_ON),
        )
    if config.core_clock_moves:
        cause = (
            "the speed of the Pi's core clock can change, so the LEDs will flicker or turn white."
        )
        yield fault("Boot", cause, _fix_by_hand_or_installer(*config.model.clock_lines))
    if settings.oled.driver == "none":
        return
    if not config.has_i2c:
        yield fault(
            "Boot",
            "I2C, the Pi's link to the screen, is not switched on.",
            _fix_by_hand_or_installer(I2C_ON),
        )
    if config.i2c_hertz < I2C_HERTZ:
        cause = (
            f"I2C, the Pi's link to the screen, is slow ({config.i2c_hertz // 1000} kHz), so the "
            "pictures lag."
        )
        yield advice("Boot", cause, _fix_by_hand_or_installer(I2C_SPEED))


def _fix_by_hand(*lines: str) -> str:
    return f"add {' and '.join(lines)} at the end of {CONFIG}, below a line [all], and reboot."


def _fix_by_hand_or_installer(*lines: str) -> str:
    return (
        f"{_fix_by_hand(*lines)} Or run {INSTALL} to add them, but your own lines further down "
        "override those."
    )
