import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from taxonomy.cache import cache_folder, load_arrays, save_arrays, trim_cache


def test_what_has_gone_unused_the_longest_is_cleared_first(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "own"))
    paths = [cache_folder("scores") / f"{age}.npz" for age in (3, 2, 1)]
    for number, path in enumerate(paths):
        save_arrays(path, {"values": np.zeros(1000)})
        os.utime(path, (number, number))
    load_arrays(paths[0])
    trim_cache(2 * paths[0].stat().st_size)
    assert [path.exists() for path in paths] == [True, False, True]


@pytest.mark.parametrize("flipped", [1, 0x40, 0xFF])
def test_one_changed_byte_gives_the_same_arrays_or_a_miss_that_clears_the_file(flipped):
    path, arrays = cache_folder("scores") / "a.npz", {"a": np.arange(9999), "b": np.ones(3)}
    save_arrays(path, arrays)
    sound = path.read_bytes()
    for place in (*range(250), *range(len(sound) - 400, len(sound))):
        path.write_bytes(sound[:place] + bytes([sound[place] ^ flipped]) + sound[place + 1 :])
        if (found := load_arrays(path)) is None:
            assert not path.exists()
        else:
            np.testing.assert_equal(found, arrays)


@pytest.mark.parametrize(
    ("changed", "is_dropped"),
    [
        ("taxonomy/models/taxsom.py", True),
        ("taxonomy/text/words.py", True),
        ("taxonomy/atomic_write.py", True),  # Three imports away.
        ("resources/mesh/descriptors-2024.tsv.gz", True),
        ("taxonomy/exchange/exporting.py", False),
    ],
)
def test_a_cache_goes_with_the_code_that_filled_it(tmp_path, changed, is_dropped):
    for package in ("taxonomy", "resources"):
        unneeded = shutil.ignore_patterns("__pycache__", "starter", "example")
        shutil.copytree(Path(__file__).parents[2] / package, tmp_path / package, ignore=unneeded)
    code = (
        "from taxonomy.cache import versioned_folder\n"
        "from taxonomy.models.catalogue import MODELS\n"
        "print(MODELS['taxsom'].revision, versioned_folder('a', 'taxonomy.models.taxsom').name)"
    )

    def versions():
        return set(subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).split())

    before = versions()
    with (tmp_path / changed).open("ab") as file:
        file.write(b"\n")
    assert versions() & before == (set() if is_dropped else before)
