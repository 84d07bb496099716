import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from taxonomy.errors import GuidemapError
from taxonomy.store.backups import backups, restore, rotate
from taxonomy.store.project import Project
from tests.samples import contents


def test_a_backup_has_a_decision_made_while_it_ran_and_restores_as_a_new_file(
    project, topics, ana, tmp_path
):
    with project.transaction() as connection:  # Large enough to take several steps.
        connection.execute("CREATE TABLE ballast AS SELECT zeroblob(5e6)")
    waiting = ["g1"]
    project.back_up_if_due(lambda *_: waiting and ana.finish(topics, waiting.pop()))
    [backup] = backups()
    assert backup.project == "small" and not waiting
    with pytest.raises(GuidemapError, match="exists already"):
        restore(backup, project.path)
    restore(backup, tmp_path / "again.guidemap")
    with Project(tmp_path / "again.guidemap") as again:
        assert contents(again) == contents(project)


def aged(backup, **ago):
    name = f"{datetime.now(UTC) - timedelta(**ago):%Y-%m-%d %H%M%S}.guidemap"
    return Path(shutil.copy(backup.path, backup.path.with_name(name)))


def test_one_is_due_after_half_an_hour_and_a_change(project, topics, ana):
    project.back_up_if_due()
    [first] = backups()
    aged(first, minutes=20)
    first.path.unlink()
    project.back_up_if_due()
    [second] = backups()
    aged(second, minutes=40)
    second.path.unlink()
    os.utime(project.path, (0, 0))
    project.back_up_if_due()
    assert len(backups()) == 1
    ana.finish(topics, "g1")
    project.back_up_if_due()
    assert len(backups()) == 2


def test_rotation_keeps_the_latest_and_one_a_day_for_seven_days(project):
    project.back_up_if_due()
    [first] = backups()
    for hours in range(4, 24 * 12, 4):
        aged(first, hours=hours)
    latest = backups()[:3]
    rotate(project.path)
    assert backups()[:3] == latest and len(backups()) <= 9
    assert len({backup.moment.astimezone().date() for backup in backups()}) == 7


def test_a_file_is_backed_up_as_it_was_before_a_migration(tmp_path):
    old = Path(shutil.copy(Path(__file__).with_name("format-1.guidemap"), tmp_path))
    for _ in range(2):
        Project(old).close()
    [backup] = backups(old)
    with closing(sqlite3.connect(backup.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)
        assert connection.execute("SELECT count(*) FROM decisions").fetchone() == (2,)
    assert backup.before_upgrade
