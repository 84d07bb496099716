"""The page that the window opens on."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame

from app.session.actions import Actions
from app.widgets.controls import (
    STRETCH,
    button,
    column,
    label,
    logo,
    pane,
    row,
    tooltip,
    without_mnemonics,
)


class Welcome(QFrame):
    def __init__(
        self, actions: Actions, recent: Sequence[Path], open_project: Callable[[Path], object]
    ) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self.example = button("Try the example", partial(actions.run, "example"), "primary")
        content = column(
            row(logo(), label("Guidemap", "brand"), STRETCH, spacing=14),
            label(
                "File clinical practice guidelines under the concepts of your hierarchy, with "
                "suggestions to accept or reject. Your documents stay on this computer.",
                "muted",
                wrap=True,
            ),
            row(
                self.example,
                button("New project…", partial(actions.run, "new"), icon_name="add"),
                button("Open project…", partial(actions.run, "open"), icon_name="open"),
                STRETCH,
                margins=(0, 6, 0, 14),
                spacing=8,
            ),
            spacing=14,
        )
        if recent:
            content.addWidget(label("Recent projects", "heading"))
            links = column(spacing=2)
            for path in recent:
                link = button(without_mnemonics(path.stem), partial(open_project, path), "link")
                link.setToolTip(tooltip(str(path)))
                links.addLayout(row(link, label(path.parent.name, "muted"), STRETCH))
            content.addLayout(links)
        restore = button("Restore a backup…", partial(actions.run, "restore"), "link")
        content.addLayout(row(restore, STRETCH))
        card = pane(content, "")
        card.setFixedWidth(500)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, margins=(0, 0, 0, 80)))
