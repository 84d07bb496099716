"""Word documents (.docx): the archive, and its parts."""

import posixpath
import zipfile
from collections.abc import Iterator

from taxonomy.errors import UnreadableError
from taxonomy.formats.documents.full_text import Block, real_title, with_imprint
from taxonomy.formats.documents.word_styles import Styles
from taxonomy.formats.documents.word_text import WordText
from taxonomy.formats.parsing.sources import Source
from taxonomy.formats.parsing.xml_document import Element, parse_xml
from taxonomy.guidelines import Record
from taxonomy.text.markup import one_line

_DAMAGED = "is a damaged Word document; save it again from Word"


def _part(archive: zipfile.ZipFile, name: str | None) -> Element | None:
    try:
        return parse_xml(archive.read(name)) if name in archive.namelist() and name else None
    except UnreadableError as error:
        raise UnreadableError(_DAMAGED) from error


def _related(archive: zipfile.ZipFile, name: str, by: str = "Type") -> dict[str, str]:
    """The parts that one refers to, by id or by their type's last word, which Strict XML shares."""
    folder, file = posixpath.split(name)
    links = _part(archive, posixpath.join(folder, "_rels", f"{file}.rels"))
    return {
        link.get(by, "").rpartition("/")[2]: posixpath.normpath(
            posixpath.join(folder, link.get("Target", ""))
        ).lstrip("/")
        for link in (() if links is None else links)
    }


def _read(archive: zipfile.ZipFile, package: dict[str, str]) -> tuple[WordText, list[Block]]:
    main = package.get("officeDocument", "word/document.xml")
    document, related = _part(archive, main), _related(archive, main)
    if document is None or (body := document.find("{*}body")) is None:
        raise UnreadableError(_DAMAGED)
    if body.find(".//{*}altChunk") is not None:
        raise UnreadableError("has text that Word has yet to convert; save it again from Word")
    styles, *notes = (
        _part(archive, related.get(kind, f"word/{kind}.xml"))
        for kind in ("styles", "footnotes", "endnotes")
    )
    by_id = _related(archive, main, by="Id")
    text = WordText(
        Styles(styles),
        [part for part in notes if part is not None],
        lambda key: _part(archive, by_id.get(key)),
    )
    try:
        return text, text.read(body)
    except (ValueError, OverflowError, RecursionError) as error:
        raise UnreadableError(_DAMAGED) from error


def docx_outline(archive: zipfile.ZipFile) -> str:
    text, blocks = _read(archive, _related(archive, ""))
    if any(block.html.startswith("<table>") for block in blocks):
        raise UnreadableError("has a table; to import that as a hierarchy, copy it into Excel")
    return "\n".join(text.outline)


def read_docx(archive: zipfile.ZipFile, source: Source) -> Iterator[Record]:
    package = _related(archive, "")
    text, blocks = _read(archive, package)
    details = _part(archive, package.get("core-properties"))
    named = "" if details is None else real_title(details.findtext("{*}title", ""))
    first = next((block.text for block in blocks[:1] if len(block.text) < 300), "")
    yield with_imprint(text.title or named or one_line(first), blocks, source)
