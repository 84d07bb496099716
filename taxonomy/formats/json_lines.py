"""JSON Lines: one record, or one row of exported labels, to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from taxonomy.errors import Problem
from taxonomy.formats.label_table import LabelRow, is_label_header, label_row
from taxonomy.formats.markup import one_line, without_inline_tags
from taxonomy.formats.sources import Source
from taxonomy.formats.table import column_key
from taxonomy.guidelines import Record, Text

_PMID = re.compile(r"(?:pmid|pubmed)?[: ]*0*([1-9][0-9]{0,8})(?:\.0)?", re.IGNORECASE)


def read_json_lines(text: str, source: Source) -> Iterator[Record | LabelRow | Problem]:
    # Not splitlines(): JSON strings may hold U+2028 and its kin unescaped.
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not line.strip():
            continue
        where = f"line {number}"
        try:
            parsed = json.loads(line)
            if not isinstance(parsed, dict):
                raise ValueError("is not a JSON object")
            fields = {column_key(key): value for key, value in parsed.items()}
            if is_label_header(fields):
                yield label_row({key: _string(fields, key) for key in fields}, where)
            else:
                yield _record(fields)
        except json.JSONDecodeError as error:
            yield source.problem(
                f"{where}, column {error.colno}",
                f"is not one whole JSON object, or is cut short: {error.msg}",
            )
        except (ValueError, RecursionError) as error:
            yield source.problem(where, str(error))


def _as_text(value: object, key: str) -> str:
    if isinstance(value, dict | list):
        raise ValueError(f"“{key}” should be text")
    if value is None or value != value:  # pandas writes a missing value as NaN.
        return ""
    # A lone surrogate, from text cut in the middle of a character, cannot be stored.
    return str(value).encode(errors="replace").decode().replace("\0", "").strip()


def _string(fields: dict[str, Any], key: str) -> str:
    return _as_text(fields.get(key), key)


def _strings(fields: dict[str, Any], key: str) -> tuple[str, ...]:
    given = fields.get(key)
    items = given if isinstance(given, list) else re.split("[;|]", _string(fields, key))
    return tuple(dict.fromkeys(filter(None, (_as_text(item, key) for item in items))))


def _pmid(text: str) -> str:
    if match := _PMID.fullmatch(text):
        return match[1]
    raise ValueError(f"“{text[:40]}” is not a PMID")


def _record(fields: dict[str, Any]) -> Record:
    title = one_line(without_inline_tags(_string(fields, "title")))
    summary = without_inline_tags(_string(fields, "abstract"))
    body = _string(fields, "text")
    pmid = _pmid(given) if (given := _string(fields, "pmid")) else ""
    headings = _strings(fields, "mesh")
    if not (title or summary or body or (pmid and headings)):
        raise ValueError("has no “title”, “abstract” or “text”")
    year = re.search(r"\b[12]\d{3}\b", _string(fields, "year"))
    return Record(
        text=Text(title, summary=summary, body=body),
        id=pmid or _string(fields, "id"),
        id_is_global=bool(pmid),
        pmid=pmid,
        year=int(year[0]) if year else None,
        developer=one_line(_string(fields, "developer")),
        references=tuple(map(_pmid, _strings(fields, "references"))),
        headings=headings,
    )
