import os

import numpy as np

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
