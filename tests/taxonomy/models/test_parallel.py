import threading

import pytest

from taxonomy.models.parallel import in_blocks
from taxonomy.progress import CancelledError, silent, tracked


def doubled(items, progress):
    return [2 * item for item in tracked(items, "Doubling", progress)]


@pytest.mark.parametrize("count", [0, 1, 59, 60, 61, 500, 501, 1777])
def test_every_item_is_worked_on_once_and_in_order(count):
    shares = []
    parts = in_blocks(doubled, range(count), lambda _, share: shares.append(share))
    assert [each for part in parts for each in part] == list(range(0, 2 * count, 2))
    assert all(0 <= share <= 1 for share in shares)


def test_two_blocks_run_at_once():
    both = threading.Barrier(2, timeout=10)
    assert sorted(in_blocks(lambda *_: both.wait(), range(400), silent)) == [0, 1]


def test_a_cancel_stops_the_blocks_that_have_yet_to_start():
    started = []

    def work(items, progress):
        started.append(items)
        return doubled(items, progress)

    def cancelling(activity, share):
        if started:
            raise CancelledError

    with pytest.raises(CancelledError):
        in_blocks(work, range(10_000), cancelling)
    assert len(started) <= 2
