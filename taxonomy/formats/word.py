"""Word documents (.docx)."""

import html
import io
import re
from collections.abc import Iterator

import docx
from docx.document import Document
from docx.table import Table

from taxonomy.errors import UnreadableError
from taxonomy.formats.full_text import Block, from_blocks, real_title
from taxonomy.formats.markup import one_line
from taxonomy.formats.sources import Source
from taxonomy.guidelines import BULLET, Record


def _table(table: Table) -> Block:
    rows = [[one_line(cell.text) for cell in row.cells] for row in table.rows]
    cells = ("".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows)
    markup = "".join(f"<tr>{row}</tr>" for row in cells)
    return Block(
        "\n".join(cell for row in rows for cell in row if cell), f"<table>{markup}</table>"
    )


def read_docx(data: bytes, source: Source) -> Iterator[Record]:
    try:
        title, blocks = _read(docx.Document(io.BytesIO(data)))
    except Exception as error:  # python-docx checks little, and trips wherever a part is amiss.
        raise UnreadableError("is a damaged Word document; save it again from Word") from error
    yield from_blocks(title, blocks, source)


def _read(document: Document) -> tuple[str, list[Block]]:
    # Asking each paragraph for its style would search the list of styles every time.
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    blocks, title = [], ""
    for part in document.iter_inner_content():
        if isinstance(part, Table):
            blocks.append(_table(part))
        # Not `part.text`, which leaves out tracked insertions.
        elif text := one_line(
            "".join(e.text or " " for e in part._p.iter("{*}t", "{*}tab", "{*}br"))
        ):
            style = styles.get(part._p.style or "", "")
            title = title or (text if style == "title" else "")
            if style.startswith("list") or (
                part._p.find("{*}pPr/{*}numPr") is not None and "heading" not in style
            ):
                blocks.append(Block(BULLET + text, f"<ul><li>{html.escape(text)}</li></ul>"))
            else:
                blocks.append(Block(text, is_heading=bool(re.match("heading|title", style))))
    first = next((block.text for block in blocks[:1] if len(block.text) < 300), "")
    return title or real_title(document.core_properties.title) or one_line(first), blocks
