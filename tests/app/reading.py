"""What a user sees and does in the reader."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.panes.reader.marks import Style

HIGHLIGHTS = Style.PASSAGE, Style.MENTION


def text_of(reader):
    """As much of what is shown as has been read yet."""
    return "\n".join(each.text for _, each in sorted(reader.view.sheets.texts.items()))


def marks(reader, *styles):
    """The words and the first area of each such mark that is on screen."""
    view = reader.view
    return [
        (view.sheets.texts[sheet].text[slice(*mark.span)], rects[0])
        for style in styles
        for sheet in view.visible
        for mark, rects in view.marks(sheet)
        if mark.style is style and rects and view.viewport().rect().intersects(rects[0].toRect())
    ]


def marked(reader, *styles):
    return [words for words, _ in marks(reader, *styles or HIGHLIGHTS)]


def point_of(reader, words):
    """The middle of those words, or None if they are not on screen."""
    view = reader.view
    for sheet in filter(view.sheets.texts.__contains__, view.visible):
        start = view.sheets.texts[sheet].text.find(words)
        for rect in view.sheets.rects(sheet, (start, start + len(words))) if start >= 0 else ():
            if view.is_on_screen(sheet, rect):
                return (rect.center() + view.corner(sheet)).toPoint()
    return None


def click(reader, point):
    QTest.mouseClick(reader.view.viewport(), Qt.MouseButton.LeftButton, pos=point)


def drag(reader, start, end):
    viewport = reader.view.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(viewport, end)
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=end)
