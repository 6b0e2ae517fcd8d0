"""The command line: the parser, and one module for each command."""

import gc

# Imports make many objects and no garbage, so the usual threshold only slows each command's start.
gc.set_threshold(50_000)
