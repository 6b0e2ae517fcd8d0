"""The Pi's button and its lamp, through gpiozero."""

import contextlib
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..config.pins import describe_pin
from ..config.settings import ButtonSettings
from ..errors import MachineError
from ..notices import Notices
from ..show.machine.button import JAM_NOTICE
from ..show.machine.inputs import Contact, Input, Key
from ..worker import Worker
from . import system
from .gpio import CHARGE_SECONDS, HOLDER, JAMMED_HOLDER, Edge
from .gpio_chip import GpioChip

if TYPE_CHECKING:
    from .line_pin import LinePin

_RETRY_SECONDS = 1

JAM_SECONDS = 30
JAM_FIX = "free the button, look for wires that touch, and use its COM and NO terminals, not NC."

# A level counts once it has lasted this long: far longer than a spike, and too short to feel.
# The kernel's own debounce rounds up to its timer's ticks, and stamps an edge with the wait's end.
_STEADY_SECONDS = 0.00025
_LONGEST_OVERTIME = 0.01  # endless noise must not hold up the loop
_POLL_SECONDS = 0.1  # for an edge that was lost; at each frame it would take 8% of the loop's CPU


class PiControls:
    """The Pi's `Controls`. The pins open on a worker, which retries until they are ready."""

    def __init__(self, settings: ButtonSettings, chip: GpioChip, notices: Notices) -> None:
        self._settings, self._chip, self._notices = settings, chip, notices
        self._button: ButtonPin | None = None
        self._lamp: Any = None
        self._lamp_is_on = self._is_powering_off = False
        # gpiozero takes seconds to load on a Zero, and the lights must not wait for it.
        self._opener: Worker[None] = Worker(
            "gpio", self._open, when_failed=self._report_open_error, repeat_after=_RETRY_SECONDS
        )
        self._opener.submit(None)

    @property
    def is_down(self) -> bool:
        """Whether the button is down, even if it has been from the start and made no contact."""
        return self._button is not None and self._button.is_down

    def now(self) -> float:
        return time.monotonic()

    def wait(self, until: float) -> Sequence[Input]:
        if self._is_powering_off:
            return [Key.QUIT]
        if self._button:
            try:
                contacts = self._button.wait(until)
            except OSError as error:
                self._report_pin_error("contact", error)
            else:
                self._notices.clear("contact")
                self._report_jam(self._button.is_jammed)
                return contacts
        time.sleep(max(until - self.now(), 0))
        return []

    def light_lamp(self, on: bool) -> None:
        if self._lamp is not None and on != self._lamp_is_on:
            try:
                self._lamp.value = on
            except Exception as error:
                self._report_pin_error("lamp", error)
            else:
                self._lamp_is_on = on
                self._notices.clear("lamp")

    def power_off(self) -> None:
        # systemctl can take seconds to answer, and the lights must not wait for it.
        worker: Worker[None] = Worker("power", self._power_off, when_failed=self._report_refusal)
        worker.submit(None)
        worker.close(timeout=0)

    def close(self) -> None:
        self._opener.close()
        self.light_lamp(False)
        for device in filter(None, (self._lamp, self._button)):
            with contextlib.suppress(Exception):  # the kernel frees the lines in any case
                device.close()

    def _open(self, _: None) -> None:
        if self._button is None:
            self._button = ButtonPin(
                self._open_pin("InputDevice", self._settings.pin, pull_up=True)
            )
        if self._lamp is None:
            self._lamp = self._open_pin("OutputDevice", self._settings.lamp_pin)
            self._notices.clear("button")

    def _open_pin(self, kind: str, gpio: int, **options: bool) -> Any:
        factory = self._chip.pin_factory()
        import gpiozero

        try:
            return getattr(gpiozero, kind)(gpio, pin_factory=factory, **options)
        except Exception as error:
            fix = "Stop the program that has it, or choose another pin under [button]."
            raise MachineError(f"cannot use {describe_pin(gpio)}: {error}. {fix}") from None

    def _power_off(self, _: None) -> None:
        system.power_off()
        self._is_powering_off = True

    def _report_refusal(self, error: Exception) -> None:
        self._notices.mention("Cannot power off", str(error))

    def _report_jam(self, is_jammed: bool) -> None:
        if is_jammed:
            cause = f"the button on {describe_pin(self._settings.pin)} is stuck down"
            self._notices.report("button's switch", JAM_NOTICE, f"{cause}: {JAM_FIX}")
        else:
            self._notices.clear("button's switch")

    def _report_open_error(self, error: Exception) -> None:
        notice = "Button or lamp fault" if self._button else "Button: cannot use pin"
        self._notices.report("button", notice, f"waiting for the button and its lamp: {error}")

    def _report_pin_error(self, part: str, error: Exception) -> None:
        message = f"the {part}'s pin fails: {error}. Run `ladderlight doctor`."
        self._notices.report(part, "Button or lamp fault", message)


class ButtonPin:
    """Turns the pin's edges into contacts, leaves out spikes, and notices a jam."""

    def __init__(self, device: Any) -> None:
        """`device` is a gpiozero `InputDevice` with its pull-up on. Down already is no press."""
        self._device = device
        self._pin: LinePin = device.pin
        if not (is_high := self._pin.line.is_high()):
            time.sleep(CHARGE_SECONDS)
            self._pin.line.take_edges()
            is_high = self._pin.line.is_high()
        self._steady = self._latest = Edge(is_high, time.monotonic())
        self._poll_due = 0.0
        self.is_jammed = False

    @property
    def is_down(self) -> bool:
        return not self._steady.is_high

    def wait(self, until: float) -> list[Contact]:
        """Return the contact's changes as soon as there are any, or none at `until`.

        An edge that is being judged at `until` is waited for. Raises `OSError`.
        """
        while True:
            due = self._latest.time + _STEADY_SECONDS if self._is_judging else until
            has_edge = self._pin.line.wait_for_edge(due - time.monotonic())
            if not (has_edge or self._is_judging) and until <= time.monotonic() < self._poll_due:
                return []
            contacts, now = self._take_contacts(), time.monotonic()
            if contacts or now >= until + (_LONGEST_OVERTIME if self._is_judging else 0):
                self.is_jammed = self.is_down and now - self._steady.time >= JAM_SECONDS
                self._pin.hold_as(JAMMED_HOLDER if self.is_jammed else HOLDER)
                self._poll_due = now + _POLL_SECONDS
                return contacts

    def close(self) -> None:
        self._device.close()

    @property
    def _is_judging(self) -> bool:
        return self._latest.is_high != self._steady.is_high

    def _take_contacts(self) -> list[Contact]:
        """Judge each edge by the next one, and the last by the level that the line has now."""
        line, contacts = self._pin.line, []
        now, is_high = time.monotonic(), line.is_high()  # first, so that no edge slips between
        edges = line.take_edges()
        for edge in edges:
            if edge.is_high != self._latest.is_high and not edge.follows_gap:
                contacts += self._accept_if_steady(until=edge.time)
            self._latest = edge
        if is_high == self._latest.is_high:
            return contacts + self._accept_if_steady(until=now)
        if not edges and not line.wait_for_edge(_STEADY_SECONDS):  # lost, not merely on its way
            self._latest = Edge(is_high, now)
        return contacts

    def _accept_if_steady(self, until: float) -> list[Contact]:
        if not self._is_judging or until - self._latest.time < _STEADY_SECONDS:
            return []
        self._steady = self._latest
        return [Contact(not self._steady.is_high, self._steady.time)]
