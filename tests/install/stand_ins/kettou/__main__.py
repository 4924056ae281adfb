"""Describes itself, and then, for each line that is typed, a new worker."""

import multiprocessing
import sys

from kettou import describe

print(describe(), *sys.argv[1:], flush=True)
for _ in sys.stdin:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.apply(describe), flush=True)
