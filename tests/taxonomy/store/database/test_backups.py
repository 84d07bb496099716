import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from taxonomy.errors import GuidemapError
from taxonomy.exchange.importing import import_files
from taxonomy.store.database.backups import DamagedError, backups, restore, rotate
from taxonomy.store.database.damage import is_sound
from taxonomy.store.database.project import Project
from tests.samples import contents, write_records, zero_page


def test_a_backup_has_a_decision_made_while_it_ran_and_restores_as_a_new_file(
    project, topics, ana, tmp_path
):
    with project.transaction() as connection:  # Large enough to take several steps.
        connection.execute("CREATE TABLE ballast AS SELECT randomblob(5e6)")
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
    rotate(project.path, project.id)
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


def three_old_backups(project):
    project.back_up_if_due()
    [first] = backups()
    paths = [aged(first, minutes=40, seconds=seconds) for seconds in range(3)]
    first.path.unlink()
    return paths


def test_a_damaged_project_is_reported_and_pushes_out_no_backup(project, topics, ana):
    sound = three_old_backups(project)
    zero_page(project.path, project.value("SELECT rootpage FROM sqlite_master WHERE name='shares'"))
    for guideline in ("g1", "g2", "g3"):
        ana.finish(topics, guideline)
        with pytest.raises(DamagedError, match=r"is damaged.*last sound backup"):
            project.back_up_if_due()
    assert sorted(sound[0].parent.iterdir()) == sorted(sound)


def test_any_zeroed_page_is_damage_unless_it_is_free(project, tmp_path):
    long = [{"id": "long", "title": "Long", "abstract": "Many words. " * 2000}]
    import_files(project, [write_records(tmp_path / "long.jsonl", long)])
    project.rows("VACUUM")
    for page in range(1, project.value("PRAGMA page_count") + 1):
        zero_page(copy := Path(shutil.copy(project.path, tmp_path / "copy")), page)
        assert not is_sound(copy), page
    project.rows("PRAGMA secure_delete = ON")
    project.rows("CREATE TABLE ballast AS SELECT randomblob(5e6)")
    project.rows("DROP TABLE ballast")
    assert is_sound(project.path)


def test_backups_dated_in_the_future_neither_stop_nor_push_out_others(project):
    old = three_old_backups(project)
    ahead = [aged(backups()[0], days=-days) for days in range(400, 391, -1)]
    project.back_up_if_due()
    new, *others = [backup.path for backup in backups()]
    assert new not in old + ahead and others[:2] == old[:2] and others[-9:] == ahead


def test_a_new_project_at_the_same_path_leaves_the_old_ones_backups(project):
    old = three_old_backups(project)
    project.close()
    project.path.unlink()
    with Project(project.path, create=True) as new:
        new.back_up_if_due()
    assert [backup.path for backup in backups()][1:] == old


@pytest.mark.skipif(os.name != "posix", reason="a folder's mode means nothing elsewhere")
def test_other_accounts_cannot_read_backups(project):
    project.back_up_if_due()
    assert backups()[0].path.parents[1].stat().st_mode & 0o077 == 0
