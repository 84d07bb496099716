"""Copies of project files in the user's data folder, which rotate by themselves."""

import re
import shutil
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from taxonomy.cache import fingerprint
from taxonomy.whole_file import whole_file

INTERVAL_SECONDS = 30 * 60
_LATEST, _DAYS, _MOST_BYTES = 3, 7, 3 * 1024**3
_MOMENT = "%Y-%m-%d %H%M%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d{6})( before upgrade)?\.guidemap")


class Backup(NamedTuple):
    moment: datetime
    path: Path
    before_upgrade: bool

    @property
    def project(self) -> str:
        return self.path.parent.name.rpartition(" ")[0]


def _root() -> Path:
    return user_data_path("guidemap", appauthor=False) / "backups"


def _folder(project: Path) -> Path:
    return _root() / f"{project.stem[:80]} {fingerprint([str(project.resolve())])[:8]}"


def _listed(paths: Iterable[Path]) -> list[Backup]:
    found = (
        Backup(datetime.strptime(name[1], _MOMENT).replace(tzinfo=UTC), path, bool(name[2]))
        for path in paths
        if (name := _NAME.fullmatch(path.name))
    )
    return sorted(found, reverse=True)


def backups(project: Path | None = None) -> list[Backup]:
    """Of one project or of all, the newest first."""
    return _listed(_folder(project).glob("*") if project else _root().glob("*/*"))


def is_due(project: Path) -> bool:
    """Whether it has changed since its last backup, and that is half an hour old."""
    last = next((backup.moment.timestamp() for backup in backups(project)), 0)
    return project.stat().st_mtime > last and abs(time.time() - last) > INTERVAL_SECONDS


def back_up(project: Path, copy: Callable[[Path], object], *, before_upgrade: bool = False) -> None:
    """`copy` writes a sound copy of the project to the path that it is given."""
    name = f"{datetime.now(UTC):{_MOMENT}}{' before upgrade' * before_upgrade}.guidemap"
    folder = _folder(project)
    with whole_file(folder / name) as draft:
        folder.mkdir(parents=True, exist_ok=True)
        copy(draft)
    rotate(project)


def rotate(project: Path) -> None:
    """Keep the latest three, the last of each of seven days, and those from before an upgrade."""
    usual = [backup for backup in backups(project) if not backup.before_upgrade]
    daily = {backup.moment.astimezone().date(): backup for backup in reversed(usual)}
    wanted, size = {*usual[:_LATEST], *list(daily.values())[-_DAYS:]}, 0
    for place, backup in enumerate(usual):
        size += backup.path.stat().st_size * (backup in wanted)
        if backup not in wanted or (size > _MOST_BYTES and place > 1):
            backup.path.unlink()
    for draft in _folder(project).glob(".*"):  # Left by a crash.
        if time.time() - draft.stat().st_mtime > INTERVAL_SECONDS:
            draft.unlink()


def restore(backup: Backup, path: Path) -> None:
    """As a new file: the present one may hold later work, however damaged it looks."""
    with whole_file(path, replace=False) as draft:
        shutil.copyfile(backup.path, draft)
