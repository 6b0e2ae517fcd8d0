"""When the host stood still. A virtual machine loses a core for milliseconds at a time."""

import os
import select
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress

_NAP = 0.001


@contextmanager
def watching():
    """Yield a list, which afterwards holds the start and end of each stall on any core."""
    stalls = []
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        watchers = [
            stack.enter_context(subprocess.Popen([sys.executable, __file__, str(core)], **pipes))
            for core in os.sched_getaffinity(0)
        ]
        yield stalls
        for watcher in watchers:
            lines = watcher.communicate()[0].splitlines()
            stalls += [tuple(map(float, line.split())) for line in lines]


def lost_between(start, end, stalls):
    """Return the seconds between two times in which some core stood still."""
    lost = 0
    for began, ended in sorted(stalls):
        if (overlap := min(ended, end) - max(began, start)) > 0:
            lost, start = lost + overlap, ended
    return lost


def _watch(core):
    """Nap on one core until standard input closes, and list each late wake.

    As root it runs ahead of all other programs, so that their work never counts as a stall.
    """

    os.sched_setaffinity(0, {core})
    with suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    late, due = [], time.monotonic() + _NAP
    while not select.select([sys.stdin], [], [], _NAP)[0]:
        if (now := time.monotonic()) > due + _NAP / 2:
            late.append(f"{due} {now}")
        due = now + _NAP
    print(*late, sep="\n", end="")


if __name__ == "__main__":
    _watch(int(sys.argv[1]))
