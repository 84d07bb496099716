"""The keys, as a strip under a screen and as a full list."""

from collections.abc import Collection

from PySide6.QtWidgets import QDialog, QFormLayout, QFrame, QSizePolicy, QWidget

from app.session.actions import LIST_KEYS, MENUS, SPECS, key_text
from app.widgets.controls import STRETCH, column, label, pane, row


def key_strip(handled: Collection[str]) -> QFrame:
    hints = [(name, spec.hint) for name, spec in SPECS.items() if spec.hint and name in handled]
    pairs = (
        row(label(key_text(name), "key"), label(hint, "muted"), spacing=4)
        for name, hint in (*hints, ("undo", "Undo"), ("keys", "All keys"))
    )
    strip = pane(row(*pairs, STRETCH, margins=(12, 5, 12, 5), spacing=14), "keys")
    strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return strip


def key_dialog(parent: QWidget) -> QDialog:
    groups = {
        title.replace("&", ""): [(key_text(s.name), s.text.rstrip("…")) for s in specs if s.keys]
        for title, specs in MENUS.items()
    }
    review = [*LIST_KEYS, *groups.pop("Review")]
    columns = []
    for side in ({"Review": review}, {"Hierarchy": groups.pop("Hierarchy")}, groups):
        form = QFormLayout(horizontalSpacing=14, verticalSpacing=3)
        for title, keys in side.items():
            if keys:
                form.addRow(label(title, "heading"))
            for key, text in keys:
                form.addRow(label(key, "key"), label(text))
        columns.append(column(form, STRETCH))
    dialog = QDialog(parent)
    dialog.setWindowTitle("Keys")
    dialog.setLayout(row(*columns, margins=(20, 14, 20, 14), spacing=28))
    return dialog
