"""Tell a file's format from its content, and read it. A reader loads when it is needed."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from taxonomy.concepts import Hierarchy
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.hierarchy_reading import (
    by_layout,
    read_hierarchy_element,
    read_hierarchy_json,
    read_hierarchy_text,
)
from taxonomy.formats.parsing import unread
from taxonomy.formats.parsing.sources import READ_ERRORS, Source, check_size, decoded, describe
from taxonomy.formats.parsing.xml_document import line_of, parse_xml, root_name, stream_xml, tag_of
from taxonomy.formats.records.json_lines import read_json_lines
from taxonomy.formats.records.record_table import ReferenceRow, read_rows
from taxonomy.formats.tables.columns import NEEDS, Kind
from taxonomy.formats.tables.delimited_text import delimited, is_tabular
from taxonomy.formats.tables.label_table import LabelRow
from taxonomy.formats.tables.table import Header, Table, find_table, sheets
from taxonomy.guidelines import Record

Item = Record | Hierarchy | LabelRow | ReferenceRow | Header | Problem

_TOP = 20_000
_MARKUP = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<\0?(?!https?:|urn:)[?!:_A-Za-z\x80-\xff]")
_HTML_ROOTS = ("html", "head", "body", "meta", "div", "p", "h1", "h2", "main", "br")
_BIBTEX = re.compile(r"^[^\S\n]*+@[a-zA-Z]+ ?[{(]", re.MULTILINE)
_JSON = re.compile(r'\s*\[\s*\{|(?:.*\n){0,3}?\s*\{\s*"')
_FENCE = re.compile(r"\s*(```\w*)")
_PROSE = ("", ".txt", ".text", ".md")
"""Any bytes can pass for prose, so this alone goes by the name's ending."""


class Wishes(NamedTuple):
    """What the user has said of the files, where content alone may not tell."""

    kind: Kind | None = None
    columns: Mapping[str, str] = {}
    """For a table's headings, by `column_key`, the field that each holds."""


def read_source(source: Source, wishes: Wishes = Wishes()) -> Iterator[Item]:
    """What the file holds. Bad input becomes a problem, never an exception."""
    try:
        is_empty = True
        for item in _read(source, wishes):
            is_empty &= isinstance(item, Header)
            yield item
        if is_empty:
            raise UnreadableError("holds no records")
    except UnreadableError as error:
        yield source.problem(error.where, str(error))
    except READ_ERRORS as error:
        yield source.problem("", describe(error))


def read_pasted(text: str) -> tuple[Hierarchy | None, list[Problem]]:
    """An outline or a spreadsheet's cells, as if they were a file."""
    source = Source("What you pasted", lambda: io.BytesIO(text.encode(errors="replace")))
    items = list(read_source(source, Wishes(Kind.HIERARCHY)))
    found = next((item for item in items if isinstance(item, Hierarchy) and item.concepts), None)
    return found, [item for item in items if isinstance(item, Problem)]


def _read(source: Source, wishes: Wishes) -> Iterator[Item]:
    pieces = source.pieces()
    head = next(pieces, b"")
    is_markup = _MARKUP.match(head) and source.suffix != ".md"
    root = root_name(head[:_TOP]) if is_markup else ""
    if root == "descriptorrecordset":
        from taxonomy.formats.hierarchies.mesh_xml import read_descriptors

        return read_descriptors(stream_xml(chain([head], pieces), "DescriptorRecord"), source)
    if root.startswith("pubmed"):
        from taxonomy.formats.records.pubmed_xml import RECORD_TAGS, read_pubmed

        return read_pubmed(stream_xml(chain([head], pieces), *RECORD_TAGS), source)
    data = b"".join([head, *pieces])
    if not data or data.isspace():
        raise UnreadableError("is empty")
    _refuse(unread.unread_binary(data, source.suffix))
    if b"%PDF-" in head[:1024] and not root:
        from taxonomy.formats.documents.pdf import read_pdf

        return _document(read_pdf(data, source), data)
    if head.startswith(b"PK\3\4"):
        return _read_office(data, source, wishes)
    if root in _HTML_ROOTS or (root and source.suffix in (".htm", ".html")):
        return _read_page(data, source)
    if root == "xml" and b"<record" in head.replace(b"\0", b"").lower():
        from taxonomy.formats.records.endnote_xml import read_endnote_xml

        return read_endnote_xml(data, source)
    return _read_xml(data, source) if is_markup else _read_text(data, source, wishes)


def _refuse(reason: str) -> None:
    if reason:
        raise UnreadableError(reason)


def _read_page(data: bytes, source: Source) -> Iterator[Item]:
    from taxonomy.formats.documents.full_text import read_html
    from taxonomy.formats.records.tagged_text import dialect_of

    text = decoded(data)
    if source.suffix == ".xls":
        raise UnreadableError("is a web page with a table; open it in Excel and save it as .xlsx")
    if dialect_of(re.sub(r"<pre[^<>]*>|\r", "\n", text[:_TOP])):
        raise UnreadableError("is a list of records saved as a web page; save it as plain text")
    return _document(read_html(text, source), data)


def _document(items: Iterator[Record | Problem], data: bytes) -> Iterator[Record | Problem]:
    """A file that is one full text comes along with it. Its problems follow its record."""
    start = list(islice(items, 2))
    records = [item for item in start if isinstance(item, Record)]
    if len(records) == 1:
        if not records[0].text.summary:
            _refuse(unread.unread_bibliography(records[0].text.body.splitlines()))
        start[0] = replace(records[0], document=data)
    yield from chain(start, items)


def _read_office(data: bytes, source: Source, wishes: Wishes) -> Iterator[Item]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(member.file_size for member in archive.infolist()))
    _refuse(unread.unread_package(archive))
    names = archive.namelist()
    if any(name.startswith("word/") for name in names):
        from taxonomy.formats.documents.word import docx_outline, read_docx
        from taxonomy.formats.hierarchies.outline import read_outline_file

        if wishes.kind is Kind.HIERARCHY:
            return read_outline_file(docx_outline(archive), source)
        return _document(read_docx(archive, source), data)
    if "content.xml" in names or any(name.startswith("xl/") for name in names):
        return _read_workbook(data, source, wishes)
    raise UnreadableError("is an archive inside an archive, or no Word or Excel file; unpack it")


def _read_workbook(data: bytes, source: Source, wishes: Wishes) -> Iterator[Item]:
    """One sheet is read. Any other is named if it has more than a note in it."""
    book = sheets(data)
    table = by_layout(find_table(map(iter, book.values()), *wishes), data, *wishes)
    first = list(islice(table.rows, 1)) if table and table.header.kind else []
    yield from _read_table(table and table._replace(rows=chain(first, table.rows)), source, wishes)
    for name, lines in book.items():
        filled = [where for where, cells in lines if any(cells)]
        if first and len(filled) > 1 and first[0][0] not in filled:
            cause = "only one sheet of a workbook is; to import this one, save it as a file"
            yield source.problem(f"sheet {name}", f"is not read, as {cause}")


def _read_xml(data: bytes, source: Source) -> Iterator[Item]:
    from taxonomy.formats.documents.jats import read_jats
    from taxonomy.formats.records.ngc import read_ngc

    root = parse_xml(data)
    name = tag_of(root)
    _refuse(unread.unread_xml(root))
    if name == "version":
        return read_ngc(root, source)
    if name in ("article", "pmc-articleset"):
        return _document(read_jats(root, source), data)
    _refuse(unread.unknown_records(root))
    if hierarchies := read_hierarchy_element(root, source):
        return hierarchies
    raise UnreadableError(
        f"is XML, but <{name}> holds no known records or concepts; {unread.AS_RIS}, "
        "or a hierarchy as SKOS or a table",
        line_of(root),
    )


def _unfenced(text: str) -> str:
    """What is copied from a chat may be in a Markdown code block. Lines keep their numbers."""
    fence = _FENCE.match(text)
    is_fenced = fence and text.rstrip().endswith("```") and text.count("```") == 2
    return text.replace(fence[1], "", 1).rstrip().rstrip("`") if fence and is_fenced else text


def _read_text(data: bytes, source: Source, wishes: Wishes) -> Iterator[Item]:
    text = _unfenced(decoded(data))
    if not text or text.isspace():
        raise UnreadableError("is empty")
    top = re.sub(r"\r\n?", "\n", text[:_TOP])
    if _is_bibtex(top, source):
        from taxonomy.formats.records.bibtex import read_bibtex

        return read_bibtex(text, source)
    if _JSON.match(top):
        return read_hierarchy_json(text, source) or read_json_lines(text, source, wishes.columns)
    from taxonomy.formats.documents.full_text import read_plain_text
    from taxonomy.formats.hierarchies.outline import looks_like_outline, read_outline_file
    from taxonomy.formats.records.tagged_text import dialect_of, read_tagged

    if dialect := dialect_of(top):
        return read_tagged(text, dialect, source)
    if hierarchies := read_hierarchy_text(text, source):
        return hierarchies
    _refuse(unread.unread_export(top))
    table = find_table(delimited(text), *wishes)
    is_prose = source.suffix in _PROSE and "\0" not in top
    if is_prose and source.suffix != ".md" and wishes.kind is not Kind.HIERARCHY:
        is_prose = not is_tabular(top) or ("\t" in top and looks_like_outline(top))  # As Word's.
    # In prose, a line that only says "Title" or "Name" is no header.
    if not is_prose or (table and table.header.kind and sum(map(bool, table.header.headings)) > 1):
        if source.suffix == ".xml" and not (table and table.header.kind):
            raise UnreadableError("is not XML: it does not start with <", "line 1")
        return _read_table(by_layout(table, text, *wishes), source, wishes)
    if wishes.kind is Kind.HIERARCHY or (wishes.kind is None and looks_like_outline(text)):
        return read_outline_file(text, source)
    if source.suffix == ".md":
        return (replace(record, document=data) for record in read_plain_text(text, source))
    _refuse(unread.unread_list(top))
    return _document(read_plain_text(text, source), data)


def _is_bibtex(top: str, source: Source) -> bool:
    """A guideline may end with an entry by which to cite it, so little text may come before."""
    found = _BIBTEX.search(top)
    before = re.sub(r"(?m)^%.*", "", top[: found.start()]) if found else ""
    return bool(found) and (source.suffix == ".bib" or len(before.split()) < 25)


def _read_table(table: Table | None, source: Source, wishes: Wishes) -> Iterator[Item]:
    if table and table.header.headings:
        yield table.header
    if table is None or table.header.kind is None:
        kinds = [wishes.kind] if wishes.kind else [Kind.GUIDELINES, Kind.HIERARCHY]
        needs = " ".join(NEEDS[kind] for kind in kinds)
        if table and len(table.header.headings) == len(table.header.first_row):
            raise UnreadableError(
                f"seems to be a table, but its headings are not known. {needs} "
                "Rename them, or say what the file and its columns hold",
                "line 1",
            )
        raise UnreadableError(
            f"is in no known format; {unread.AS_RIS}. If it is a table, it lacks a header. {needs}",
            "line 1",
        )
    if table.header.kind is Kind.HIERARCHY:
        from taxonomy.formats.hierarchies.sheets.hierarchy_table import read_hierarchy_table

        yield from read_hierarchy_table(table, source)
    else:
        yield from read_rows(table, source)
    yield from (source.problem(where, reason) for where, reason in table.left_out)
