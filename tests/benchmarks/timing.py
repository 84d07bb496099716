"""What the benchmarks share. Each is a script: python -m tests.benchmarks.NAME"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np


@contextmanager
def scratch():
    """A folder to work in, with settings and a cache of its own."""
    with tempfile.TemporaryDirectory() as name:
        for kind in ("CONFIG", "DATA", "CACHE"):
            os.environ[f"XDG_{kind}_HOME"] = str(Path(name) / kind.lower())
        yield Path(name)


def resident_megabytes():
    """Now, rather than at the peak."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def guidemap(*words):
    command = [sys.executable, "-m", "app", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def report(name, seconds, target=None):
    """One time, or the 95th percentile of many."""
    figure = np.percentile(seconds, 95)
    line = f"{name:62} {figure * 1000:8.0f} ms"
    if np.ndim(seconds):
        line += f" (95%; median {np.median(seconds) * 1000:.0f}, n={len(seconds)})"
    if target:
        line += f"  target {target * 1000:.0f}{'' if figure <= target else '  SHORT'}"
    print(line, flush=True)
