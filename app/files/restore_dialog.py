"""Choose a backup to restore."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from app.widgets.confirmation import Confirmation
from taxonomy.store.database.backups import Backup, backups


def _described(backup: Backup) -> str:
    megabytes = f"{backup.path.stat().st_size / 1e6:,.1f} MB"
    parts = backup.project, f"{backup.moment.astimezone():%d %b %Y, %H:%M}", megabytes
    remarks = ["before an upgrade"] * backup.before_upgrade
    return "  ·  ".join((*parts, *remarks, *["dated in the future"] * backup.is_postdated))


class RestoreDialog(Confirmation):
    def __init__(
        self, parent: QWidget, project: Path | None, restore: Callable[[Backup], object]
    ) -> None:
        """The backups of `project` come first."""
        found = list(dict.fromkeys([*backups(project), *backups()]))
        self.list = QListWidget()
        self.list.setAccessibleName("Backups")
        self.list.setSpacing(3)
        self.list.addItems(list(map(_described, found)))
        self.list.setCurrentRow(0)
        text = "It is restored as a new file. The project itself is left as it is."
        super().__init__(
            parent,
            "Restore a backup",
            text if found else "There is none yet. A project is backed up while it is open.",
            "Restore…",
            lambda: restore(found[self.list.currentRow()]),
            self.list,
        )
        self.confirm.setEnabled(bool(found))
        self.list.itemActivated.connect(self.confirm.click)
        self.list.setFocus()
        self.resize(620, 420)
