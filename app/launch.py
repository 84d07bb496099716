"""Start the window."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.system_libraries import require_qt

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_application() -> "QApplication":
    require_qt()
    from PySide6.QtWidgets import QApplication

    from app.theme import prepare_application

    # The window waits one interval for a busy worker at every call into Qt; the default is 5 ms.
    sys.setswitchinterval(0.0002)
    application = QApplication(["guidemap"])
    prepare_application(application)
    return application


def launch(project: Path | None) -> int:
    application = start_application()
    from app.window import Window

    window = Window()
    if project:
        window.open_project(project)
    window.show()
    return application.exec()
