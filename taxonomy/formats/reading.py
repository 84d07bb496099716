"""Tell a file's format from its content, and read it."""

import re
from collections.abc import Iterator
from itertools import chain

from taxonomy.concepts import Hierarchy
from taxonomy.errors import Problem, UnreadableError
from taxonomy.formats.hierarchy_xml import holds_concepts, read_hierarchy_xml
from taxonomy.formats.json_lines import read_json_lines
from taxonomy.formats.label_table import LabelRow, is_label_header, read_label_table
from taxonomy.formats.mesh_xml import read_descriptors
from taxonomy.formats.ngc import read_ngc
from taxonomy.formats.skos import read_skos
from taxonomy.formats.sources import READ_ERRORS, Source, decoded, describe
from taxonomy.formats.table import table_rows
from taxonomy.formats.xml_document import line_of, parse_xml, root_name, stream_xml, tag_of
from taxonomy.guidelines import Record

Item = Record | Hierarchy | LabelRow | Problem

_XML_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<")
_TURTLE = re.compile(r"^\s*(?:@prefix|@base|PREFIX) ", re.MULTILINE)
_JSON_LINE = re.compile(r"^\s*\{", re.MULTILINE)


def read_source(source: Source) -> Iterator[Item]:
    """What the file holds. Bad input becomes a problem, never an exception."""
    try:
        empty = True
        for item in _read(source):
            empty = False
            yield item
        if empty:
            raise UnreadableError("has no rows")
    except UnreadableError as error:
        yield source.problem(error.where, str(error))
    except READ_ERRORS as error:
        yield source.problem("", describe(error))


def _read(source: Source) -> Iterator[Item]:
    pieces = source.pieces()
    head = next(pieces, b"")
    if _XML_START.match(head) and root_name(head[:20_000]) == "descriptorrecordset":
        return read_descriptors(stream_xml(chain([head], pieces), "DescriptorRecord"), source)
    data = b"".join([head, *pieces])
    if not data.strip():
        raise UnreadableError("is empty")
    if _XML_START.match(data):
        root = parse_xml(data)
        if tag_of(root) == "version":
            return read_ngc(root, source)
        if tag_of(root) == "rdf":
            return read_skos(data, source)
        if holds_concepts(root):
            return read_hierarchy_xml(root, source)
        raise UnreadableError(
            f"is XML, but <{tag_of(root)}> holds neither an NGC summary nor named concepts",
            line_of(root),
        )
    text = decoded(data)
    if _TURTLE.search(text, endpos=20_000):
        return read_skos(text, source)
    if (
        rows := table_rows(text, is_label_header) if text.lstrip()[:1] != "{" else None
    ) is not None:
        return read_label_table(rows, source)
    if _JSON_LINE.search(text, endpos=10_000):
        return read_json_lines(text, source)
    raise UnreadableError(
        "is not XML, JSON Lines or a table with guideline_id and concept_id columns", "line 1"
    )
