"""`ladderlight doctor`: what is wrong with this Pi, and how to mend it."""

import os
from argparse import Namespace

from ..config import places
from ..doctor.checks import run_checks
from ..doctor.findings import Verdict
from ..errors import BadFile, MachineError
from . import arguments


def add_flags(parser: arguments.Parser) -> None:
    arguments.add_config(parser)
    arguments.add_state_dir(parser)


def main(flags: Namespace) -> int:
    """Print each finding as it comes, and fail if any is a fault."""
    if flags.config and not os.path.lexists(flags.config):
        raise BadFile(str(flags.config), "there is no such file. Check the path after --config.")
    faults = 0
    for finding in run_checks(flags.config, (flags.state_dir or places.daemon_state()).absolute()):
        print(finding, flush=True)
        faults += finding.verdict is Verdict.FAULT
    if faults:
        print(f"\n{faults} fault{'s' * (faults != 1)} to fix.")
        return MachineError.exit_status
    print("\nNo faults. This does not test the wiring. To do that, run: ladderlight selftest")
    return 0
