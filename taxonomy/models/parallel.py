"""Array work on a long list, a block at a time in each of two threads.

Most steps of a block are too small for BLAS to share among cores, and NumPy lets go of the
interpreter's lock for enough of them to keep a second thread busy.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from math import ceil
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from taxonomy.progress import Progress, blocks

Item = TypeVar("Item")
Result = TypeVar("Result")

_THREADS, _LARGEST_BLOCK, _WORTH_A_THREAD = 2, 250, 30
_blas = cache(ThreadpoolController)


def in_blocks(
    work: Callable[[Sequence[Item], Progress], Result], items: Sequence[Item], progress: Progress
) -> list[Result]:
    """The result of `work` for each block, in order. Their progress is told as one."""
    if len(items) < _THREADS * _WORTH_A_THREAD:
        return [work(items, progress)] if items else []
    rounds = ceil(len(items) / _LARGEST_BLOCK / _THREADS)
    parts = blocks(len(items), ceil(len(items) / rounds / _THREADS))
    shares = [0.0] * len(parts)

    def run(number: int) -> Result:
        def overall(activity: str, share: float) -> None:
            shares[number] = max(share, shares[number])
            progress(activity, sum(shares) / len(shares))

        overall("", 0)
        result = work(items[parts[number]], overall)
        shares[number] = 1
        return result

    cores = max(1, (os.cpu_count() or 1) // _THREADS)
    with _blas().limit(limits=cores, user_api="blas"), ThreadPoolExecutor(_THREADS) as threads:
        return list(threads.map(run, range(len(parts))))
