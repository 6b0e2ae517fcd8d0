"""`make bench`: each benchmark in a process of its own. Fails if any misses a goal."""

import subprocess
import sys

missed = False
for name in ("daemon", "spin", "panels", "frames", "simulator", "kit", "odds", "editor"):
    missed |= subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}"]) != 0
    print(flush=True)
sys.exit(missed)
