"""Describes itself, and then, for each line that is typed, a new worker."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

from kettou import describe

if "--mistyped" in sys.argv:
    sys.exit(2)
print(describe(), *sys.argv[1:], flush=True)
for _ in sys.stdin:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        description = pool.submit(describe).result()
    print(description, flush=True)  # only now, or a test that ends at this line would orphan the worker
