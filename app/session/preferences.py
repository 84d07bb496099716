"""What is remembered for this user, outside any project."""

from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path
from PySide6.QtCore import QSettings

from taxonomy.cache import make_private


class Preferences:
    def __init__(self) -> None:
        path = user_config_path("guidemap", appauthor=False) / "preferences.ini"
        with suppress(OSError):
            make_private(path.parent, path.parent)  # It may hold an API key.
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def get(self, key: str, default: str = "") -> str:
        return str(self._settings.value(key, default))

    def set(self, key: str, value: str) -> None:
        self._settings.setValue(key, value)

    def flush(self) -> None:
        self._settings.sync()

    def recent_projects(self) -> list[Path]:
        paths = map(Path, filter(None, self.get("recent").split("\n")))
        return [path for path in paths if path.exists()]

    def remember_project(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent_projects()])
        self.set("recent", "\n".join(map(str, list(paths)[:6])))
